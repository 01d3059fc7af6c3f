"""The parts of the device checks that only real hardware would otherwise exercise."""

import os
from types import SimpleNamespace

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from conformance.runtime.check import Unavailable
from conformance.suite.device import numa
from conformance.suite.device.operators import COLUMNS, CORE, OTHER, ROWS
from conformance.suite.shared import fallbacks, races, visible_devices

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
    assert visible_devices.in_force("HIP" + suffix, "cuda", 2) == (
        [each + suffix for each in variables],
        ids,
    )


def test_local_cpus_come_from_the_pci_address(monkeypatch, tmp_path):
    monkeypatch.setattr(numa, "PCI_DEVICES", tmp_path)
    (tmp_path / "0000:3b:00.0").mkdir()
    (tmp_path / "0000:3b:00.0" / "local_cpulist").write_text("0-2,8\n")
    card = SimpleNamespace(pci_domain_id=0, pci_bus_id=0x3B, pci_device_id=0)
    assert numa.local_cpus(numa.pci_folder(card)) == {0, 1, 2, 8}
    assert numa.local_cpus(numa.pci_folder(SimpleNamespace())) == set()


@pytest.mark.parametrize(("near", "bound"), [({1, 9}, [{1}]), ({9}, []), (set(), [])])
def test_binding_keeps_to_the_cpus_that_are_allowed(monkeypatch, near, bound):
    calls = []
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {0, 1})
    monkeypatch.setattr(os, "sched_setaffinity", lambda pid, cpus: calls.append(cpus))
    numa.bind(near)
    assert calls == bound


def calibrate(monkeypatch, *, flops, queues):
    """Calibrate against a card of this speed, on a clock that only its work advances."""
    clock = {"now": 0.0, "queued": 0.0}

    def prepare(rank, side, rounds):
        def issue():
            clock["queued" if queues else "now"] += rounds * 2 * side**3 / flops

        return SimpleNamespace(issue=issue)

    def synchronize():
        clock.update(now=clock["now"] + clock["queued"], queued=0.0)

    monkeypatch.setattr(races, "_prepare", prepare)
    monkeypatch.setattr(races, "time", SimpleNamespace(perf_counter=lambda: clock["now"]))
    return races._calibrate(SimpleNamespace(synchronize=synchronize))


@pytest.mark.parametrize("flops", [1e11, 5e13, 1e15])
def test_delay_is_long_enough_on_slow_and_fast_cards(monkeypatch, flops):
    side, rounds = calibrate(monkeypatch, flops=flops, queues=True)
    assert races.DELAY_SECONDS <= rounds * 2 * side**3 / flops <= 2 * races.DELAY_SECONDS


def test_device_without_a_queue_cannot_race(monkeypatch):
    assert calibrate(monkeypatch, flops=1e11, queues=False) is None


def test_that_nothing_can_race_is_measured_once(monkeypatch):
    measured = []
    monkeypatch.setattr(races, "_calibrations", {})
    monkeypatch.setattr(races, "_calibrate", measured.append)
    monkeypatch.setattr(races, "require_streams", lambda rank: None)
    rank = SimpleNamespace(device="acme:0", plan=SimpleNamespace(hardware=True))
    for _ in range(2):
        with pytest.raises(Unavailable, match="waits for each kernel"), races.delay(rank):
            pass
    assert measured == [rank]


@pytest.mark.parametrize("name", [*CORE, *OTHER])
def test_an_operator_check_runs_no_other_kernel_on_its_operands(name):
    operator, called = {**CORE, **OTHER}[name], set()
    views = {"view", "select", "permute", "transpose", "t", "_to_copy", "detach"}

    class Recorder(TorchDispatchMode):
        def __torch_dispatch__(self, op, types, args=(), kwargs=None):
            storages = {
                x.untyped_storage().data_ptr() for x in tree_leaves(args) if torch.is_tensor(x)
            }
            if storages & own:
                called.add(op.overloadpacket.__name__)
            return op(*args, **(kwargs or {}))

    operands = [x.view(ROWS, COLUMNS) for x in operator.operands(ROWS * COLUMNS, torch.float32)]
    own = {each.untyped_storage().data_ptr() for each in operands}
    with Recorder():
        operator.run(*operands)
    # argmax's indices are looked up on the host.
    allowed = {*operator.aten, *views, "expand", *(["gather"] if name == "argmax" else [])}
    assert called - allowed == set()
    assert called & set(operator.aten)
