"""The parts of the device checks that only real hardware would otherwise exercise."""

import os
from types import SimpleNamespace

import pytest

from conformance.suite.device import fallbacks, masks, numa

FALLS_BACK = "backend and will fall back to run on the CPU."


@pytest.mark.parametrize(
    ("line", "names"),
    [
        (
            f"CAUTION: The operator 'aten::add.out' is not supported on the NPU {FALLS_BACK}",
            {"add"},
        ),
        (
            f"The operator 'aten::masked_fill_.Scalar' fails on the MLU {FALLS_BACK}",
            {"masked_fill"},
        ),
        (
            "The operator 'aten::_softmax on the XPU backend is falling back to run on the CPU.",
            {"_softmax"},
        ),
        ("Aten Op fallback from XPU to CPU happends.", {fallbacks.UNNAMED}),
        ("The operator 'aten::add' is deprecated.", set()),
    ],
)
def test_fallback_reports_are_parsed(line, names):
    assert fallbacks.parse(f"earlier output\n[W] Warning: {line}\n") == names


@pytest.mark.parametrize(
    ("environment", "variables", "ids"),
    [
        ({}, ["HIP"], ["0", "1"]),
        ({"HIP": "4, 6"}, ["HIP"], ["4", "6"]),
        ({"ROCR": "4,6"}, ["HIP"], ["0", "1"]),
        ({"CUDA": "4,6"}, ["HIP", "CUDA"], ["4", "6"]),
        ({"CUDA": "4,5,6"}, ["HIP"], ["0", "1"]),
        ({"HIP": "1,2", "CUDA": "1,2", "ROCR": "4,5,6"}, ["HIP", "CUDA"], ["1", "2"]),
    ],
)
def test_mask_composes_with_those_in_force(monkeypatch, environment, variables, ids):
    suffix = "_VISIBLE_DEVICES"
    monkeypatch.setattr(os, "environ", {name + suffix: mask for name, mask in environment.items()})
    assert masks.in_force("HIP" + suffix, "cuda", 2) == ([each + suffix for each in variables], ids)


def test_local_cpus_come_from_the_pci_address(monkeypatch, tmp_path):
    monkeypatch.setattr(numa, "PCI_DEVICES", tmp_path)
    (tmp_path / "0000:3b:00.0").mkdir()
    (tmp_path / "0000:3b:00.0" / "local_cpulist").write_text("0-2,8\n")
    card = SimpleNamespace(pci_domain_id=0, pci_bus_id=0x3B, pci_device_id=0)
    assert numa.local_cpus(numa.pci_folder(card)) == {0, 1, 2, 8}
    assert numa.local_cpus(numa.pci_folder(SimpleNamespace())) == set()
