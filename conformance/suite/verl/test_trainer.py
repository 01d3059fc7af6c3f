"""verl's own trainer, with Ray, FSDP2, the installed engine and its weight sync."""

from __future__ import annotations

import math
import statistics

import torch

from conformance.oracles.assertions import assert_true
from conformance.oracles.tolerances.rollout import GAP, LEAST_RISE
from conformance.protocol.limits import LIMIT, Limit
from conformance.runtime.check import Unavailable, check
from conformance.runtime.rank import Rank
from conformance.suite.frameworks import layers
from conformance.suite.frameworks.access import VERL
from conformance.suite.verl import job, layer
from conformance.suite.verl.recipe import STEPS

REWARD, K3_KL = "critic/rewards/mean", "rollout_corr/k3_kl"

_outcomes: list[job.Training | Exception] = []


class TrainerFailure(Exception):
    """The job did not reach its last step."""


def run_the_job(rank: Rank) -> None:
    """Train once for both checks. That takes longer than a check may."""
    if not _outcomes:
        try:
            layers.require_picked(rank, layer.ask())
            _outcomes.append(job.train(rank))
        except Exception as error:
            _outcomes.append(error)


def _curve(rank: Rank, metric: str) -> list[float]:
    """Return a metric at each step that the job finished."""
    if isinstance(training := _outcomes[0], Exception):
        raise training
    rank.record(
        "trained with", f"{training.recipe.serving.engine}, {training.recipe.ranks} rank(s)"
    )
    if not training.recipe.compiles:
        rank.record(LIMIT, Limit.COMPILE.value)
    steps = [each for each in training.steps if REWARD in each]
    if any(metric not in each for each in steps):
        raise Unavailable(f"API drift in {VERL}: its trainer does not log {metric}")
    # JSON has no NaN, so verl writes null for it.
    return [math.nan if each[metric] is None else float(each[metric]) for each in steps]


def _require_the_end(curve: list[float]) -> None:
    (training,) = _outcomes
    assert isinstance(training, job.Training)
    if training.failure or len(curve) < STEPS:
        when = f"after step {len(curve)} of {STEPS}" if curve else "before its first step"
        raise TrainerFailure(f"verl's trainer stopped {when}: {training.failure}")


@check(level="must", ranks=1, group=False, setup=run_the_job, guards="on-policy training in verl")
def test_engine_follows_the_trainer(rank: Rank) -> None:
    """At each step of verl's GRPO, the engine's log-probabilities are the trainer's."""
    gaps, bound = _curve(rank, K3_KL), GAP[torch.bfloat16].k3_kl
    rank.record(f"largest {K3_KL}", f"{max(gaps, default=0):.3g}")
    for step, gap in enumerate(gaps, 1):
        assert_true(
            gap <= bound,
            f"the engine disagrees with verl's trainer from step {step}, as after a weight sync "
            f"that did not arrive whole: {K3_KL} is {gap:.3g}, allowed {bound:g}",
        )
    _require_the_end(gaps)


@check(level="must", ranks=1, group=False, setup=run_the_job, guards="any training in verl")
def test_reward_rises(rank: Rank) -> None:
    """verl's `main_ppo` runs GRPO to its end, and the reward rises."""
    rewards = _curve(rank, REWARD)
    rank.record("rewards", ", ".join(f"{each:.3f}" for each in rewards))
    _require_the_end(rewards)
    start, end = rewards[0], statistics.fmean(rewards[-2:])
    assert_true(
        end - start >= LEAST_RISE,
        f"in {STEPS} steps of verl's GRPO the reward went from {start:.3f} to {end:.3f}, "
        f"required a rise of {LEAST_RISE:g}",
    )
