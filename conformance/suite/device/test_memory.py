"""Memory figures that really move, the cache, and running out."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import assert_equal, assert_exact, assert_true
from conformance.runtime.check import Unavailable, check
from conformance.runtime.rank import Rank
from conformance.suite.shared import memory

# So far beyond any device that no driver lends host memory for it. It is never written.
TOO_MANY_BYTES = 1 << 44
# Another job may take or free memory during one attempt, but hardly during each.
ATTEMPTS = 3


@check(
    level="must",
    ranks=1,
    group=False,
    guards="memory metrics, and every judgement of an offload",
    revision=2,
)
def test_figures_follow_an_allocation(rank: Rank) -> None:
    """Allocated and reserved memory rise with a new tensor."""
    before = memory.read(rank)
    block = _block(rank)
    memory.assert_rose(before, memory.peek(rank), block.nbytes, "allocating a block")


@check(level="should", ranks=1, group=False, guards="sizing the KV cache from free memory")
@pytest.mark.optional
@pytest.mark.parametrize("freed_by", ["deleting", "resizing"])
def test_free_memory_follows_an_allocation(rank: Rank, freed_by: str) -> None:
    """The driver's free memory falls with a new tensor, and returns when that is freed."""
    memory.require_figures(rank)
    free, total = rank.api.mem_get_info()
    assert_true(0 <= free <= total, f"{free} of {total} bytes are free")
    for attempt in range(1, ATTEMPTS + 1):
        before = memory.read(rank)
        blocks = [_block(rank)]
        held = memory.peek(rank)
        if freed_by == "resizing":
            blocks[0].untyped_storage().resize_(0)
        else:
            blocks.clear()
        after, nbytes = memory.read(rank), memory.block_bytes(rank)
        if before.reserved + nbytes // 2 < after.reserved:
            raise Unavailable("the allocator kept the block, which another check reports")
        try:
            memory.assert_rose(before, held, nbytes, "allocating a block", ["driver"])
            memory.assert_fell(held, after, nbytes, f"{freed_by} a block", ["driver"])
            return
        except AssertionError:
            if memory.is_moved_by_others(rank):
                raise Unavailable("another process moves the driver's figure") from None
            if attempt == ATTEMPTS:
                raise


@check(
    level="must", ranks=1, group=False, guards="handing memory to a colocated engine", revision=2
)
def test_empty_cache_returns_freed_memory(rank: Rank) -> None:
    """A deleted tensor's memory leaves the allocator, and a live tensor keeps its values."""
    memory.read(rank)
    kept, block = rank.put(torch.arange(1000.0)), _block(rank)
    before = memory.peek(rank)
    del block
    rank.synchronize()
    rank.api.empty_cache()
    memory.assert_fell(before, memory.peek(rank), memory.block_bytes(rank), "emptying the cache")
    assert_exact(kept, torch.arange(1000.0), "a live tensor")


@check(
    level="must",
    ranks=1,
    group=False,
    guards="memory metrics and an engine's profiling run",
    revision=2,
)
def test_peaks_last_until_reset(rank: Rank) -> None:
    """The peak figures remember a tensor that is gone, until they are reset."""
    memory.require_figures(rank)
    block = _block(rank)
    held = memory.peek(rank)
    del block
    memory.read(rank)
    peaks = {
        "allocated": rank.api.max_memory_allocated,
        "reserved": rank.api.max_memory_reserved,
    }
    for name, peak in peaks.items():
        least = getattr(held, name)
        assert_true(peak() >= least, f"peak {name} memory is {peak()}, required {least} or more")
    rank.api.reset_peak_memory_stats()
    for name, peak in peaks.items():
        old = getattr(held, name)
        assert_true(peak() < old, f"peak {name} memory is {peak()} after a reset, down from {old}")


@check(
    level="must", ranks=1, devices=2, group=False, guards="every rank's memory metrics", revision=2
)
def test_figures_belong_to_one_device(rank: Rank) -> None:
    """A tensor counts towards the device that holds it, and towards no other."""
    memory.require_figures(rank)
    first, second = (device.index for device in rank.devices[:2])
    memory.read(rank)
    before = [rank.api.memory_allocated(index) for index in (first, second)]
    with rank.api.device(second):
        block = _block(rank, rank.devices[1])
        rank.synchronize()
    assert_equal(rank.api.memory_allocated(first), before[0], f"bytes on device {first}")
    rise = rank.api.memory_allocated(second) - before[1]
    assert_true(rise >= block.nbytes, f"device {second} gained {rise} of {block.nbytes} bytes")


@check(
    level="must", ranks=1, group=False, guards="the device doing the work, not the host", revision=2
)
def test_results_take_device_memory(rank: Rank) -> None:
    """An operator's result lives in the device's memory."""
    memory.require_figures(rank)
    block = _block(rank)
    before = memory.read(rank)
    result = block + block
    memory.assert_rose(before, memory.peek(rank), result.nbytes, "computing a block")


@check(
    level="must",
    ranks=1,
    group=False,
    guards="searching for the largest batch that fits",
    revision=2,
)
def test_work_goes_on_after_out_of_memory(rank: Rank) -> None:
    """A request beyond the device's memory raises, and leaves it and its tensors usable."""
    memory.require_figures(rank)
    kept = rank.put(torch.arange(1000.0))
    before = memory.read(rank)
    try:
        torch.empty(TOO_MANY_BYTES, dtype=torch.uint8, device=rank.device)
    except (RuntimeError, MemoryError) as error:
        rank.record("out-of-memory error", type(error).__name__)
    else:
        raise AssertionError(f"{TOO_MANY_BYTES} bytes, more than any device has, were granted")
    assert_exact(kept + _block(rank)[-1000:], torch.arange(1000.0) + 1, "a sum afterwards")
    memory.assert_no_growth(before, memory.read(rank), memory.block_bytes(rank), "running out")


def _block(rank: Rank, device: torch.device | None = None) -> torch.Tensor:
    """Written to, since a driver may commit pages only then."""
    return torch.ones(memory.block_bytes(rank) // 4, device=device or rank.device)
