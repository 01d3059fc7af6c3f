"""Subgroups, barriers, and the beginning and end of a group's life."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable

import pytest
import torch.distributed as dist

from conformance.oracles.assertions import assert_equal
from conformance.runtime.check import check, probing
from conformance.runtime.rank import Rank
from conformance.suite.collective import sequences
from conformance.suite.collective.calls import POINT_TO_POINT, Team
from conformance.suite.collective.cases import GROUP_WIDE, each_collective
from conformance.suite.collective.single_calls import Buffers, verify_collective

CYCLES = 3
# Long enough for a rank that does not wait to get ahead. No check fails because it is short.
DELAY_SECONDS = 0.05


def verify_in_subgroup(rank: Rank, groups: str, action: Callable[[Buffers, Team], None]) -> None:
    """Make the `groups` of `sequences.joined`, act in this rank's, destroy it, and judge."""
    buffers = Buffers(rank)
    with sequences.joined(rank, groups) as team:
        action(buffers, team)
        rank.synchronize()
    # Before the buffers: torch 2.5's gloo can deadlock if a group outlives its last tensors.
    del team
    buffers.verify()


@check(
    level="must", ranks=(2, "all"), guards="tensor-, data- and expert-parallel groups", revision=3
)
@each_collective(GROUP_WIDE)
def test_subgroup(rank: Rank, collective: str) -> None:
    """The even and the odd ranks each run a collective, naming peers by their global ranks."""
    verify_in_subgroup(rank, "alternate", lambda buffers, team: buffers.complete(collective, team))


@check(level="should", ranks=4, guards="pipeline stages inside a larger job")
@each_collective(POINT_TO_POINT)
def test_subgroup_point_to_point(rank: Rank, collective: str) -> None:
    """Within a subgroup, a message goes to the peer that its global rank names."""
    verify_in_subgroup(rank, "alternate", lambda buffers, team: buffers.complete(collective, team))


@check(level="must", ranks=(2, "all"), guards="rebuilding the weight-sync group for each update")
def test_subgroup_recreated(rank: Rank) -> None:
    """A group can be made, used and destroyed repeatedly, and the default group outlives it."""
    seeds = itertools.count()

    def reduce_anew(buffers: Buffers, team: Team) -> None:
        buffers.complete("all_reduce", team, seed=next(seeds))

    for _ in range(CYCLES):
        verify_in_subgroup(rank, "copy", reduce_anew)
    verify_collective(rank, "all_reduce")


@check(
    level="should", ranks=2, group=False, guards="restarting a job's workers in place", revision=2
)
def test_default_group_recreated(rank: Rank) -> None:
    """The default group works again after it has been destroyed and initialised anew."""
    buffers = Buffers(rank)

    def live(cycle: int) -> None:
        rank.join_group(f"cycle-{cycle}")
        buffers.complete("all_reduce", seed=cycle)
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

    def finish_apart(buffers: Buffers, team: Team) -> None:
        # Backends connect at first use, which would hold the fast rank back.
        buffers.complete("all_reduce", team)
        if rank.index:
            time.sleep(DELAY_SECONDS)
        (handle,) = buffers.start("broadcast", team, root=0, async_op=True)
        if rank.index:
            time.sleep(DELAY_SECONDS)
        handle.wait()

    verify_in_subgroup(rank, "copy", finish_apart)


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
