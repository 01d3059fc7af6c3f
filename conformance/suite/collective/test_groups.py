"""Subgroups, barriers, and the beginning and end of a group's life."""

from __future__ import annotations

import contextlib
import dataclasses
import time
from collections.abc import Iterator

import pytest
import torch.distributed as dist

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.assertions import (
    assert_equal,
)
from conformance.suite.collective.buffers import Buffers
from conformance.suite.collective.cases import (
    GROUP_WIDE,
    POINT_TO_POINT,
    each_collective,
)
from conformance.suite.collective.exchanges import Exchange, verify_collective

CYCLES = 3
# Long enough for a rank that does not wait to get ahead. No check fails because it is short.
DELAY_SECONDS = 0.05


@contextlib.contextmanager
def subgroup(rank: Rank, parts: int) -> Iterator[Exchange]:
    """Deal the ranks out to `parts` groups, and judge the buffers once this rank's is gone."""
    subsets = [tuple(range(first, rank.world_size, parts)) for first in range(parts)]
    # Every rank takes part in creating every group.
    groups = [dist.new_group(list(each), timeout=rank.backend_timeout) for each in subsets]
    mine = rank.index % parts
    x = Exchange(rank=rank, buffers=Buffers(rank), group=groups[mine], subset=subsets[mine])
    try:
        yield x
        rank.synchronize()
    finally:
        dist.destroy_process_group(x.group)
    x.buffers.verify()


@check(level="must", ranks=(2, "all"), guards="tensor-, data- and expert-parallel groups")
@each_collective(GROUP_WIDE)
def test_subgroup(rank: Rank, collective: str) -> None:
    """The even and the odd ranks each run a collective, naming peers by their global ranks."""
    with subgroup(rank, parts=2) as x:
        x.complete(collective)


@check(level="should", ranks=4, guards="pipeline stages inside a larger job")
@each_collective(POINT_TO_POINT)
def test_subgroup_point_to_point(rank: Rank, collective: str) -> None:
    """Within a subgroup, a message goes to the peer that its global rank names."""
    with subgroup(rank, parts=2) as x:
        x.complete(collective)


@check(level="must", ranks=(2, "all"), guards="rebuilding the weight-sync group for each update")
def test_subgroup_recreated(rank: Rank) -> None:
    """A group can be made, used and destroyed repeatedly, and the default group outlives it."""
    for cycle in range(CYCLES):
        with subgroup(rank, parts=1) as x:
            dataclasses.replace(x, seed=cycle).complete("all_reduce")
    verify_collective(rank, "all_reduce")


@check(level="should", ranks=2, group=False, guards="restarting a job's workers in place")
def test_default_group_recreated(rank: Rank) -> None:
    """The default group works again after it has been destroyed and initialised anew."""
    buffers = Buffers(rank)
    for cycle in range(CYCLES):
        rank.join_group(f"cycle-{cycle}")
        Exchange(rank=rank, buffers=buffers, seed=cycle).complete("all_reduce")
        rank.synchronize()
        dist.destroy_process_group()
        rank.meet(f"destroyed-{cycle}")
    buffers.verify()


@check(level="must", ranks=(2, "all"), guards="the end of a weight sync, and of the job")
def test_shutdown_leaves_nobody_waiting(rank: Rank) -> None:
    """When one rank finishes and destroys the group, slower ranks still finish and leave."""
    with subgroup(rank, parts=1) as x:
        # Backends connect at first use, which would hold the fast rank back.
        x.complete("all_reduce")
        tensor = x.outgoing() if rank.index == 0 else x.incoming(0)
        if rank.index:
            time.sleep(DELAY_SECONDS)
        handle = dist.broadcast(tensor, 0, x.group, async_op=True)
        if rank.index:
            time.sleep(DELAY_SECONDS)
        handle.wait()


@check(level="must", ranks=(2, "all"), guards="checkpoints, and turns between rollout and training")
@pytest.mark.parametrize("async_op", [False, True])
def test_barrier(rank: Rank, async_op: bool) -> None:
    """No rank passes a barrier before the last has reached it, be that the first or last rank."""
    arrivals = []
    for late in (0, rank.world_size - 1):
        if rank.index == late:
            time.sleep(DELAY_SECONDS)
        rank.store.add(f"arrived/{late}", 1)
        handle = dist.barrier(async_op=async_op)
        if handle is not None:
            handle.wait()
        # A device backend may hold back only the stream.
        rank.synchronize()
        arrivals.append(rank.store.add(f"arrived/{late}", 0))
    assert_equal(
        min(arrivals), rank.world_size, "ranks that had reached the barrier when it opened"
    )
