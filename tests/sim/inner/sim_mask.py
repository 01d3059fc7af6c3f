"""Runs with SIM_DEVICE_COUNT=8 and SIM_VISIBLE_DEVICES=7,2."""

import pytest
import torch

from conformance.sim import devices


def test_only_masked_devices_exist():
    assert torch.sim.device_count() == torch.accelerator.device_count() == 2
    with pytest.raises(RuntimeError, match="invalid device ordinal 2"):
        torch.empty(1, device="sim:2")


def test_uuids_belong_to_physical_devices(monkeypatch):
    masked = [torch.sim.get_device_properties(index).uuid for index in (0, 1)]
    monkeypatch.setattr(devices, "visible", lambda: tuple(range(8)))
    assert masked == [devices.properties(7).uuid, devices.properties(2).uuid]
    assert masked[0] != masked[1]
