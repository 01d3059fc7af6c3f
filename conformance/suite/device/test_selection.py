"""Counting devices, selecting one, and keeping them apart."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor

import torch

from conformance.oracles.assertions import assert_equal, assert_exact, assert_on, assert_true
from conformance.oracles.inputs import integers
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.shared.requirements import require_accelerator


@check(level="must", ranks=1, group=False, alone=True, guards="placing one worker on each device")
def test_counted_devices_describe_themselves(rank: Rank) -> None:
    """Every index below the device count has a name and a memory size."""
    require_accelerator(rank)
    assert_true(rank.api.is_available(), "is_available() is false on a working device")
    count, highest = rank.api.device_count(), max(device.index for device in rank.devices)
    assert_true(count > highest, f"the device count is {count}, yet device {highest} works")
    for index in range(count):
        name = rank.api.get_device_name(index)
        assert_true(isinstance(name, str) and name, f"device {index} is named {name!r}")
        total = rank.api.get_device_properties(index).total_memory
        assert_true(total > 0, f"device {index} has {total} bytes of memory")


@check(level="must", ranks=1, devices=2, group=False, guards="every rank but the first")
def test_new_tensors_go_to_the_selected_device(rank: Rank) -> None:
    """set_device and the device context decide where a tensor that names no index is made."""
    require_accelerator(rank)
    first, second = rank.devices[:2]
    rank.api.set_device(second.index)
    _assert_selected(rank, second, "after set_device")
    with rank.api.device(first.index):
        _assert_selected(rank, first, "inside a device context")
    _assert_selected(rank, second, "after a device context")


@check(level="should", ranks=1, devices=2, group=False, guards="engines' worker threads")
def test_threads_select_their_own_device(rank: Rank) -> None:
    """A new thread can select any device, and leaves the main thread's selection alone."""
    require_accelerator(rank)

    def work(device: torch.device) -> None:
        rank.api.set_device(device.index)
        _assert_selected(rank, device, "in a new thread")
        rank.synchronize()

    first, second = rank.devices[:2]
    for own, other in ((first, second), (second, first)):
        rank.api.set_device(own.index)
        with ThreadPoolExecutor(1) as pool:
            pool.submit(work, other).result()
        _assert_selected(rank, own, "after another thread's set_device")


@check(level="must", ranks=1, devices=2, group=False, guards="models that span devices")
def test_devices_keep_their_own_data(rank: Rank) -> None:
    """A copy to another device arrives whole, and writing to either side spares the other."""
    require_accelerator(rank)
    second = rank.devices[1]
    values = integers(70_001, low=-999, high=999, seed=1).float()
    original = rank.put(values)
    copy = original.to(second)
    assert_on(copy, second, "the copy")
    with rank.api.device(second.index):
        copy.add_(1)
        rank.synchronize()
    original.neg_()
    assert_exact(copy, values + 1, f"the copy on {second}")
    assert_exact(original, -values, f"the original on {rank.device}")


@check(level="should", ranks=1, group=False, guards="noticing weights that were left offloaded")
def test_host_operands_are_refused(rank: Rank) -> None:
    """A product of a device matrix and a host matrix raises, and is not quietly computed."""
    require_accelerator(rank)
    host = torch.ones(8, 8)
    device = rank.put(host)
    assert_exact(device @ device, host @ host, "a product on the device")
    try:
        product = device @ host
        rank.synchronize()
    except RuntimeError:
        return
    raise AssertionError(f"{rank.device} times cpu gave a result on {product.device}, not an error")


def _assert_selected(rank: Rank, device: torch.device, when: str) -> None:
    assert_equal(rank.api.current_device(), device.index, f"current device {when}")
    made = torch.ones(4, device=device.type)
    assert_on(made, device, f"a tensor made {when}")
    assert_on(torch.ones(4).to(device.type), device, f"a tensor moved {when}")
    assert_exact(made + made, torch.full((4,), 2.0), f"a sum {when}")
