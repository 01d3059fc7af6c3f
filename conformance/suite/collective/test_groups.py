"""Subgroups, barriers, and the beginning and end of a group's life."""

from __future__ import annotations

import time
from collections.abc import Callable

import pytest
import torch.distributed as dist

from conformance.oracles.assertions import assert_equal
from conformance.runtime.check import check, probing
from conformance.runtime.rank import Rank
from conformance.suite.collective.buffers import Buffers
from conformance.suite.collective.cases import GROUP_WIDE, POINT_TO_POINT, each_collective
from conformance.suite.collective.exchanges import Exchange, verify_collective

CYCLES = 3
# Long enough for a rank that does not wait to get ahead. No check fails because it is short.
DELAY_SECONDS = 0.05


def verify_in_subgroup(
    rank: Rank, parts: int, action: Callable[[Exchange], None], seed: int = 0
) -> None:
    """Deal the ranks out to `parts` groups, act in this rank's, destroy it, and judge."""
    subsets = [tuple(range(first, rank.world_size, parts)) for first in range(parts)]
    subset = subsets[rank.index % parts]
    # Every rank takes part in creating every group.
    groups = {each: dist.new_group(list(each), timeout=rank.backend_timeout) for each in subsets}
    buffers = Buffers(rank)
    try:
        action(Exchange(rank=rank, buffers=buffers, group=groups[subset], subset=subset, seed=seed))
        rank.synchronize()
    finally:
        dist.destroy_process_group(groups[subset])
        # Before the buffers: torch 2.5's gloo can deadlock if a group outlives its last tensors.
        groups.clear()
    buffers.verify()


@check(
    level="must", ranks=(2, "all"), guards="tensor-, data- and expert-parallel groups", revision=2
)
@each_collective(GROUP_WIDE)
def test_subgroup(rank: Rank, collective: str) -> None:
    """The even and the odd ranks each run a collective, naming peers by their global ranks."""
    verify_in_subgroup(rank, 2, lambda x: x.complete(collective))


@check(level="should", ranks=4, guards="pipeline stages inside a larger job")
@each_collective(POINT_TO_POINT)
def test_subgroup_point_to_point(rank: Rank, collective: str) -> None:
    """Within a subgroup, a message goes to the peer that its global rank names."""
    verify_in_subgroup(rank, 2, lambda x: x.complete(collective))


@check(level="must", ranks=(2, "all"), guards="rebuilding the weight-sync group for each update")
def test_subgroup_recreated(rank: Rank) -> None:
    """A group can be made, used and destroyed repeatedly, and the default group outlives it."""
    for cycle in range(CYCLES):
        verify_in_subgroup(rank, 1, lambda x: x.complete("all_reduce"), seed=cycle)
    verify_collective(rank, "all_reduce")


@check(
    level="should", ranks=2, group=False, guards="restarting a job's workers in place", revision=2
)
def test_default_group_recreated(rank: Rank) -> None:
    """The default group works again after it has been destroyed and initialised anew."""
    buffers = Buffers(rank)

    def live(cycle: int) -> None:
        rank.join_group(f"cycle-{cycle}")
        Exchange(rank=rank, buffers=buffers, seed=cycle).complete("all_reduce")
        rank.synchronize()
        dist.destroy_process_group()
        rank.meet(f"destroyed-{cycle}")

    live(0)
    # A backend may allow one life only. One that allows two must not run out later.
    with probing("second default group"):
        live(1)
    for cycle in range(2, CYCLES):
        live(cycle)
    buffers.verify()


@check(level="must", ranks=(2, "all"), guards="the end of a weight sync, and of the job")
def test_shutdown_leaves_nobody_waiting(rank: Rank) -> None:
    """When one rank finishes and destroys the group, slower ranks still finish and leave."""

    def finish_apart(x: Exchange) -> None:
        # Backends connect at first use, which would hold the fast rank back.
        x.complete("all_reduce")
        tensor = x.outgoing() if rank.index == 0 else x.incoming(0)
        if rank.index:
            time.sleep(DELAY_SECONDS)
        handle = dist.broadcast(tensor, 0, x.group, async_op=True)
        if rank.index:
            time.sleep(DELAY_SECONDS)
        handle.wait()

    verify_in_subgroup(rank, 1, finish_apart)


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
