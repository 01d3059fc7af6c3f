"""The engine's log-probabilities against the trainer's."""

from __future__ import annotations

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.rollout.session import assert_agrees, draw, start_engine, using_engine

GUARDS = "the policy ratio of every RL step"


@check(level="must", ranks=1, group=False, setup=start_engine, guards=GUARDS)
def test_logprobs_agree_alone(rank: Rank) -> None:
    """For one request at a time, the engine's log-probabilities are the trainer's."""
    with using_engine(rank) as engine:
        samples = draw(rank, engine, [0.02, 0.2, 1], together=False)
        assert_agrees(rank, engine, samples, "alone", engine.checkpoint)


@check(level="must", ranks=1, group=False, setup=start_engine, guards=GUARDS)
def test_logprobs_agree_in_a_batch(rank: Rank) -> None:
    """For requests of many lengths at once, the engine's log-probabilities are the trainer's."""
    shares = [0.01, 0.6, 0.03, 0.1, 0.05, 0.3]
    with using_engine(rank) as engine:
        samples = draw(rank, engine, shares * (4 if rank.full_size else 1), together=True)
        assert_agrees(rank, engine, samples, "in a batch", engine.checkpoint)
