"""Side groups beside the default groups."""

from __future__ import annotations

from collections.abc import Sequence

import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_arrived, assert_exact
from conformance.runtime.check import check, probing
from conformance.runtime.rank import Rank
from conformance.suite.shared import model_versions, side_group
from conformance.suite.weight_sync import shards


@check(level="must", ranks=2, group=False, guards="trainer and engine as separate jobs", revision=2)
def test_side_group_is_recreated_between_two_jobs(rank: Rank) -> None:
    """Two jobs create, use, destroy and re-create a side group; their own groups keep working."""
    job = [rank.index]
    _start_job(rank, job)
    for version in (1, 2, 3):
        _sync_over_new_group(rank, (0, 1), version, job)
    _end_job(rank)


@check(level="must", ranks=2, guards="weight sync within one job", revision=2)
def test_side_group_beside_shared_default_group(rank: Rank) -> None:
    """Ranks of one default group sync over a side group, whichever of them is the trainer."""
    for version, members in enumerate([(0, 1), (1, 0)]):
        _sync_over_new_group(rank, members, version, (0, 1))


@check(
    level="should",
    ranks=4,
    group=False,
    guards="a sharded trainer with several engine ranks",
    revision=2,
)
def test_side_group_feeds_several_receivers(rank: Rank) -> None:
    """One of two trainer ranks sends gathered weights to two receivers, which keep their shards.

    The other trainer rank stays outside the side group, yet takes part in each gather.
    """
    trains, position = rank.index < 2, rank.index % 2
    job = (0, 1) if trains else (2, 3)
    _start_job(rank, job)
    values = model_versions.weights(1)
    held = {
        name: shards.place(rank, whole, shards.Split(dim=0), position, 2)
        for name, whole in (values.items() if trains else ())
    }
    if rank.index == 1:
        list(shards.gather_all(held))
    else:
        with side_group.join(rank, (0, 2, 3)) as link:
            with probing("group of three ranks"):
                dist.broadcast(rank.put(torch.zeros(1)), 0, link.group)
                rank.settle()
            if trains:
                side_group.send(link, shards.gather_all(held))
            else:
                kept = shards.cut_for_engine(side_group.receive(link), position, 2)
    _assert_job_communicates(rank, job)
    _end_job(rank)
    if not trains:
        assert_arrived(kept, shards.expected_in_engine(values, position, 2), rank.device)


def _start_job(rank: Rank, job: Sequence[int]) -> None:
    rank.join_group(f"job-{job[0]}", members=job)
    _assert_job_communicates(rank, job)


def _end_job(rank: Rank) -> None:
    rank.meet("done")
    anchor = side_group.anchor_of(dist.distributed_c10d._get_default_group())
    dist.destroy_process_group()
    del anchor


def _assert_job_communicates(rank: Rank, job: Sequence[int]) -> None:
    total = rank.put(torch.tensor([2.0**rank.index]))
    dist.all_reduce(total)
    expected = torch.tensor([sum(2.0**member for member in job)])
    assert_exact(total, expected, "sum over the default group")


def _sync_over_new_group(
    rank: Rank, members: Sequence[int], version: int, job: Sequence[int]
) -> None:
    model = model_versions.on_device(
        rank, version if rank.index == members[0] else model_versions.STALE
    )
    with side_group.join(rank, members) as link:
        side_group.sync_model(link, model)
        _assert_job_communicates(rank, job)
    _assert_job_communicates(rank, job)
    held = model.state_dict().items()
    assert_arrived(held, model_versions.weights(version), rank.device, f"version {version}")
