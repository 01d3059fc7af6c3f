"""The engine's log-probabilities against the trainer's."""

from __future__ import annotations

import dataclasses

from conformance.protocol.limits import LIMIT, Limit
from conformance.runtime.check import Unavailable, Unsupported
from conformance.runtime.rank import Rank
from conformance.suite.rollout.comparison import assert_agrees
from conformance.suite.rollout.drivers.worker import EngineFailure
from conformance.suite.rollout.prompts import requests
from conformance.suite.rollout.session import engine_check, using_engine
from conformance.suite.rollout.starts import Option, on

GUARDS = "the policy ratio of every RL step"
# More tokens than an engine reads in one step.
BATCH = (0.01, 0.6, 0.03, 0.9, 0.05, 0.3) * 4
# An engine with several of these to show is judged on each by one check.
SHOWN_ALONE = {"embedded": Option.FLOAT16, "parallel": Option.EXPERT_PARALLELISM}


@engine_check(level="must", guards=GUARDS)
@on("dense", "moe", "named", should=("embedded", "parallel"))
def test_logprobs_agree_alone(rank: Rank, engine: str, start: str) -> None:
    """For one request at a time, the engine's log-probabilities are the trainer's."""
    with using_engine(rank, engine, start) as running:
        if start in SHOWN_ALONE:
            running.require(rank, SHOWN_ALONE[start])
        asked = requests(rank, running.weights, [0.02, 0.2, 1])
        samples = [running.generate([each])[0] for each in asked]
        assert_agrees(rank, running, samples, "on single requests")


@engine_check(level="must", guards=GUARDS)
@on("dense", "moe", "parallel", "named", should=("embedded",))
def test_logprobs_agree_in_a_batch(rank: Rank, engine: str, start: str) -> None:
    """For requests of many lengths at once, the engine's log-probabilities are the trainer's."""
    with using_engine(rank, engine, start) as running:
        asked = requests(rank, running.weights, BATCH)
        # They end at different steps, so the batch takes many sizes.
        asked = [
            dataclasses.replace(each, length=max(each.length - index, each.length // 2))
            for index, each in enumerate(asked)
        ]
        assert_agrees(rank, running, running.generate(asked), "in a batch")


@engine_check(level="should", guards="GRPO's groups and multi-turn rollouts, which share prefixes")
@on("dense", "moe")
def test_logprobs_agree_from_the_prefix_cache(rank: Rank, engine: str, start: str) -> None:
    """They are the trainer's with a cold cache, for the same prompts again, and for a next turn."""
    with using_engine(rank, engine, start) as running:
        running.call("clear_cache")
        asked = requests(rank, running.weights, [0.4, 0.7])
        cold = running.generate(asked)
        assert_agrees(rank, running, cold, "with a cold prefix cache")
        turns = [dataclasses.replace(asked[0], prompt=[*x.prompt, *x.tokens]) for x in cold]
        warm = running.generate([*asked, *asked, *turns])
        assert_agrees(rank, running, warm, "with a warm prefix cache")
        rank.record("cached tokens", cached := sum(each.cached for each in warm))
        if not cached:
            rank.record(LIMIT, Limit.PREFIX_CACHE.value)
            raise Unsupported(f"{Limit.PREFIX_CACHE.value}: {engine} reused no token")


@engine_check(level="should", guards="the frameworks' default, which is not `enforce_eager`")
@on("dense", "moe", "parallel", "named")
def test_starts_with_its_graphs(rank: Rank, engine: str, start: str) -> None:
    """The engine starts with its default graphs and compilation, which the other checks use."""
    with using_engine(rank, engine, start) as running:
        graphs, refusal = running.started.graphs, running.refused.get(Option.GRAPHS)
    if refusal:
        raise EngineFailure(f"{running} starts only without graphs and compilation: {refusal}")
    if graphs is None:
        raise Unavailable("the engine's command does not say whether it uses graphs")
    if not graphs:
        rank.record(LIMIT, Limit.ENGINE_GRAPHS.value)
        raise Unsupported(f"{Limit.ENGINE_GRAPHS.value}: {engine} runs eagerly here")
    rank.record("graphs", graphs)
