"""The optional members of the device's module that verl and ROLL call."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import assert_equal, assert_exact, assert_true
from conformance.runtime.check import check, probing
from conformance.runtime.rank import Rank
from conformance.suite.shared import memory
from conformance.suite.shared.requirements import require_accelerator

PEAKS = {
    "reset_max_memory_allocated": "max_memory_allocated",
    "reset_max_memory_cached": "max_memory_reserved",
}
BOOKKEEPING = {
    "init": (),
    "reset_accumulated_memory_stats": (),
    "set_allocator_settings": ("expandable_segments:False",),
}


@check(level="should", ranks=1, group=False, guards="ROLL's memory metrics at each offload")
@pytest.mark.optional
@pytest.mark.parametrize("member", PEAKS)
def test_older_reset_clears_the_peak(rank: Rank, member: str) -> None:
    """The older ways to reset a peak forget a tensor that is gone."""
    memory.require_figures(rank)
    reset, peak = getattr(rank.api, member), getattr(rank.api, PEAKS[member])
    _blocks(rank, 1)
    memory.read(rank)
    before = peak()
    reset(rank.device.index)
    assert_true(peak() < before, f"{PEAKS[member]} is {peak()} after {member}, and was {before}")


@check(level="should", ranks=1, group=False, guards="sharing a device with an inference engine")
def test_memory_fraction_limits_the_process(rank: Rank) -> None:
    """A tensor within the limit is granted, and a larger one only once that is lifted."""
    memory.require_figures(rank)
    set_fraction = rank.api.set_per_process_memory_fraction
    total = rank.api.get_device_properties(rank.device.index).total_memory
    limit = memory.read(rank).reserved + 2 * memory.block_bytes(rank)
    with probing("a limit on memory"):
        set_fraction(min(1.0, limit / total))
    try:
        _blocks(rank, 1)
        try:
            _blocks(rank, 4)
        except (RuntimeError, MemoryError):
            pass
        else:
            size = 4 * memory.block_bytes(rank)
            raise AssertionError(f"{size} bytes were granted under a limit of {limit}")
    finally:
        set_fraction(1.0)
    assert_exact(_blocks(rank, 4)[-8:], torch.ones(8), "a tensor once the limit is lifted")


@check(level="should", ranks=1, group=False, guards="starting workers beside loaded weights")
@pytest.mark.optional
@pytest.mark.parametrize("member", BOOKKEEPING)
def test_bookkeeping_leaves_memory_alone(rank: Rank, member: str) -> None:
    """A call that only sets the runtime up changes neither a live tensor nor its count."""
    memory.require_figures(rank)
    call = getattr(rank.api, member)
    kept = rank.put(torch.arange(1000.0))
    before = memory.read(rank).allocated
    if BOOKKEEPING[member]:
        rank.spoil("the allocator's settings are no longer the caller's")
    call(*BOOKKEEPING[member])
    assert_equal(rank.api.memory_allocated(), before, f"allocated bytes after {member}")
    assert_exact(kept + 1, torch.arange(1000.0) + 1, f"a sum after {member}")


@check(level="should", ranks=1, devices=2, group=False, guards="resuming from ROLL's checkpoint")
def test_states_of_all_devices_are_restored(rank: Rank) -> None:
    """The random states that were saved together bring back each device's next numbers."""
    require_accelerator(rank)
    rank.api.require("get_rng_state_all", "set_rng_state_all")
    devices = rank.devices[:2]

    def draw(device: torch.device) -> torch.Tensor:
        with rank.api.device(device.index):
            return torch.rand(256, device=device).cpu()

    rank.seed(1)
    # Now the two states differ.
    draw(devices[1])
    with probing("saving the states of all devices"):
        states = rank.api.get_rng_state_all()
    expected = [draw(device) for device in devices]
    rank.api.set_rng_state_all(states)
    for device, numbers in zip(devices, expected, strict=True):
        assert_exact(draw(device), numbers, f"the draw on {device} after restoring")


def _blocks(rank: Rank, count: int) -> torch.Tensor:
    """A stack that queues its work may refuse memory only at the wait."""
    tensor = torch.ones(count * memory.block_bytes(rank) // 4, device=rank.device)
    rank.synchronize()
    return tensor
