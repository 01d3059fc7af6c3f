"""Whether the engine draws tokens as often as the model says."""

from __future__ import annotations

import dataclasses
from typing import Any

import pytest
import torch

from conformance.oracles.assertions import assert_true
from conformance.oracles.tolerances.rollout import sampling_bound
from conformance.runtime.rank import Rank
from conformance.suite.rollout.drivers.driver import MOST_REQUESTS
from conformance.suite.rollout.gap import likely_excess
from conformance.suite.rollout.prompts import requests
from conformance.suite.rollout.session import engine_check, using_engine
from conformance.suite.rollout.starts import on
from conformance.suite.rollout.trainer import logits_of, trainer_of

# Engines differ on the order in which they apply these, so each has a case of its own.
SETTINGS: dict[str, dict[str, Any]] = {
    "plain": {},
    "temperature": {"temperature": 0.7},
    "top_k": {"top_k": 50},
    "top_p": {"top_p": 0.8},
}
LENGTH = 128


@engine_check(level="must", guards="on-policy samples, and the spread within GRPO's groups")
@pytest.mark.parametrize(
    "setting",
    [x if x == "plain" else pytest.param(x, marks=pytest.mark.should) for x in SETTINGS],
)
@on("dense")
def test_samples_follow_the_model(rank: Rank, engine: str, start: str, setting: str) -> None:
    """The completions of one prompt differ, and each token comes as often as it should."""
    with using_engine(rank, engine, start) as running:
        (request,) = requests(rank, running.weights, [0.02])
        request = dataclasses.replace(request, length=LENGTH, **SETTINGS[setting])
        samples = running.generate([request] * MOST_REQUESTS)
        distinct = len({tuple(each.tokens) for each in samples})
        assert_true(
            distinct == len(samples),
            f"{running} drew only {distinct} different completions of one prompt in {len(samples)}",
        )
        network = trainer_of(running.weights, rank.device, running.dtype)
        logits = torch.cat([each.cpu() for each in logits_of(network, samples)])
        tokens = torch.tensor([token for each in samples for token in each.tokens])
        excess, bound = likely_excess(logits, tokens, request), sampling_bound(len(tokens))
        rank.record("excess of likely tokens", f"{excess:.4f}")
        kind = "likely" if excess > 0 else "unlikely"
        assert_true(
            abs(excess) <= bound,
            f"{running} draws {kind} tokens too often, with {SETTINGS[setting] or 'no setting'}: "
            f"their share of {len(tokens)} is {abs(excess):.3f} too high, allowed {bound:.3f}",
        )
