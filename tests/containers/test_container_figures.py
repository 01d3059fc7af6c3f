"""The preflight's figures of free memory."""

import json
import shutil
from types import SimpleNamespace

import torch

from conformance.launch.resources import GIB, find_shortage
from conformance.matrix import Platform
from conformance.protocol.plan import Plan
from conformance.runtime.probe import free_memory


def test_a_busy_device_is_found_and_one_that_cannot_answer_is_not_blamed(monkeypatch):
    answers = {0: (31 * GIB, 32 * GIB), 2: (GIB, 32 * GIB)}
    stack = SimpleNamespace(set_device=lambda index: None, mem_get_info=answers.__getitem__)
    monkeypatch.setattr(torch, "xpu", stack)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=2 * GIB))
    figures = free_memory(Plan(device="xpu", backend="xccl"), [0, 1, 2])
    assert figures.pop("open_files") > 0
    assert figures == {"devices": answers, "shared_memory": 2 * GIB}

    platform = Platform(name="Acme", device="xpu", backend="xccl")
    reason = find_shortage(platform, json.loads(json.dumps(figures))).reason
    assert reason.startswith("a device is busy: device 2 has 31744 of 32768 MiB in use,")


def test_another_job_may_hold_a_card_that_still_has_room():
    platform = Platform(name="Acme", device="xpu", backend="xccl")
    assert find_shortage(platform, {"devices": {"0": (40 * GIB, 80 * GIB)}}) is None
