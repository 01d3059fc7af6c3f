"""Actors communicate over the platform's backend."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import assert_arrived, assert_equal, assert_exact
from conformance.runtime.check import Unavailable, check
from conformance.runtime.rank import Rank
from conformance.suite.ray import jobs, teams
from conformance.suite.shared import model_versions
from conformance.suite.shared.model_versions import assert_output

HOST = torch.device("cpu")


@check(
    level="must",
    ranks=1,
    devices=2,
    group=False,
    guards="every trainer that Ray starts",
    revision=2,
)
@pytest.mark.parametrize("noset", [False, True])
def test_actors_form_a_process_group(rank: Rank, noset: bool) -> None:
    """Two actors of a placement group meet at their node's address, then reduce and gather."""
    _require_own_groups(rank)
    with teams.pair(rank, masked=not noset) as team:
        results = team.run(jobs.reduce_and_gather)
    first, second = jobs.contribution(0), jobs.contribution(1)
    for index, held in enumerate(results):
        assert_equal(held.device_type, rank.device.type, f"device type of actor {index}")
        assert_exact(held.tensors["sum"], first + second, f"actor {index}'s all-reduce")
        assert_exact(held.tensors["all"], torch.cat([first, second]), f"actor {index}'s all-gather")


@check(
    level="must",
    ranks=1,
    devices=2,
    group=False,
    guards="weight sync between Ray actors",
    revision=2,
)
def test_trainer_actor_syncs_a_rollout_actor(rank: Rank) -> None:
    """After each sync over a side group, the rollout actor holds and uses the trainer's weights."""
    _require_own_groups(rank)
    with teams.pair(rank, masked=True) as team:
        _, rollout = team.run(jobs.sync_weights)
    for version, held in zip(jobs.VERSIONS, rollout, strict=True):
        expected = model_versions.weights(version)
        logits = held.tensors.pop("logits")
        assert_equal(held.device_type, rank.device.type, "device type of the rollout actor")
        assert_arrived(held.tensors.items(), expected, HOST, f"version {version}")
        assert_output(
            logits, model_versions.reference_logits(expected), HOST, "the rollout's logits"
        )


def _require_own_groups(rank: Rank) -> None:
    backend = rank.backend
    if rank.plan.launcher:
        raise Unavailable(f"the entry has a launcher start the ranks of {backend}, and not Ray")
