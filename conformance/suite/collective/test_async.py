"""Handles, and the order of collectives among themselves and among kernels."""

from __future__ import annotations

import contextlib
import time

import pytest
import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_exact, assert_on, assert_true
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.collective import patterns
from conformance.suite.collective.calls import DEFAULT_NUMEL
from conformance.suite.collective.cases import each_collective
from conformance.suite.collective.single_calls import Buffers, verify_collective
from conformance.suite.shared import races

IN_FLIGHT = 8
POLL_SECONDS = 0.5


@check(level="must", ranks=2, guards="overlapping communication with computation", revision=2)
@each_collective()
def test_async_handle(rank: Rank, collective: str) -> None:
    """An asynchronous call returns a handle, and after its wait() the result is there."""
    verify_collective(rank, collective, async_op=True)


@check(level="must", ranks=(2, "all"), guards="gradient buckets, prefetching and pipelines")
@each_collective(["all_reduce", "all_gather_into_tensor", "reduce_scatter_tensor", "send_recv"])
def test_many_in_flight(rank: Rank, collective: str) -> None:
    """Calls of one size that are pending together keep their data apart and their order."""
    buffers = Buffers(rank)
    handles = []
    for seed in range(IN_FLIGHT):
        handles += buffers.start(collective, async_op=True, seed=seed)
    for handle in reversed(handles):
        handle.wait()
    buffers.verify()


@check(
    level="must",
    ranks=2,
    guards="tensor parallelism, which reduces between two kernels",
    revision=2,
)
@pytest.mark.parametrize("async_op", [False, True])
def test_order_with_kernels(rank: Rank, async_op: bool) -> None:
    """With no synchronize, a collective sees a kernel that is still queued, and feeds the next."""
    mine, total = patterns.reduction(
        2**18, torch.float32, "SUM", index=rank.index, ranks=rank.world_size, seed=0
    )
    # With the kernel loaded, since its first call may wait for the whole device.
    tensor = rank.put(mine / 2).mul_(2)
    # The host has no queue: each of its kernels is over when the call returns.
    with races.delay(rank) if rank.device.type != "cpu" else contextlib.nullcontext() as delay:
        busy = delay and delay.queue()
        tensor.mul_(2)
        if busy:
            races.require_pending(busy)
        handle = dist.all_reduce(tensor, async_op=async_op)
        if handle is not None:
            handle.wait()
        negated = -tensor
    assert_on(negated, rank.device, "the result")
    assert_exact(negated, total * -2)


@check(level="should", ranks=2, guards="DDP communication hooks", revision=2)
@pytest.mark.optional
def test_future(rank: Rank) -> None:
    """The future of an all_reduce yields the reduced tensor."""
    mine, total = patterns.reduction(
        DEFAULT_NUMEL, torch.float32, "SUM", index=rank.index, ranks=rank.world_size, seed=0
    )
    buffers = Buffers(rank)
    handle = dist.all_reduce(buffers.changing("the SUM", mine, total, computed=True), async_op=True)
    assert_true(handle is not None, "asynchronous all_reduce returned no handle")
    value = handle.get_future().wait()
    # Backends differ on whether a single tensor comes in a list.
    tensor = value if isinstance(value, torch.Tensor) else value[0]
    assert_exact(tensor, total, "the future's value")
    buffers.verify()


@check(level="should", ranks=2, guards="loops that poll a transfer while they generate", revision=2)
@each_collective(["broadcast", "all_reduce", "reduce_scatter_tensor", "batch_isend_irecv"])
@pytest.mark.optional
def test_polling(rank: Rank, collective: str) -> None:
    """is_completed() turns true without a call of wait()."""
    buffers = Buffers(rank)
    handles = buffers.start(collective, async_op=True)
    # After a later round trip and an idle device, a short deadline is fair on any machine.
    dist.all_reduce(rank.put(torch.ones(1)))
    rank.synchronize()
    deadline = time.monotonic() + POLL_SECONDS
    while True:
        late = time.monotonic() > deadline
        completed = all(handle.is_completed() for handle in handles)
        if completed or late:
            break
        time.sleep(0.01)
    for handle in handles:
        handle.wait()
    buffers.verify()
    assert_true(completed, f"is_completed() was still false {POLL_SECONDS} s after {collective}")
