"""Putting the engine to sleep, waking it, and giving it new weights."""

from __future__ import annotations

import time

from conformance.oracles.assertions import assert_true
from conformance.oracles.tolerances import rollout as bounds
from conformance.runtime.check import Unavailable, Unsupported, check
from conformance.runtime.rank import Rank
from conformance.suite.rollout import gap
from conformance.suite.rollout.client import Rejected
from conformance.suite.rollout.session import (
    Engine,
    assert_agrees,
    draw,
    free_bytes,
    reported,
    start_engine,
    using_engine,
)
from conformance.suite.rollout.trainer import score

# The same in every round, and long enough for a prefix cache to keep: a stale one then shows.
SHARES = [0.02, 0.1, 0.3, 0.8]
COLOCATED = "training and rollout on the same devices"
# An engine may answer before the driver has its memory back.
RELEASE_SECONDS = 20.0


@check(level="should", ranks=1, group=False, setup=start_engine, guards=COLOCATED)
def test_answers_survive_sleep(rank: Rank) -> None:
    """After each of two sleeps, the engine's log-probabilities are still the trainer's."""
    with using_engine(rank, needs="sleep") as engine:
        draw(rank, engine, SHARES, together=True)
        _sleep(engine)
        engine.client.send(engine.serving.wake)
        samples = draw(rank, engine, SHARES, together=True)
        assert_agrees(rank, engine, samples, "after one sleep", engine.checkpoint)
        engine.client.send([*engine.serving.sleep, *engine.serving.wake])
        samples = draw(rank, engine, SHARES, together=True)
        assert_agrees(rank, engine, samples, "after two sleeps", engine.checkpoint)


@check(level="should", ranks=1, group=False, setup=start_engine, guards=COLOCATED)
def test_sleep_frees_memory(rank: Rank) -> None:
    """A sleeping engine gives back at least half as much device memory as its weights fill."""
    if (before := free_bytes(rank)) is None:
        raise Unavailable("only a real accelerator shows the memory of another process")
    with using_engine(rank, needs="sleep") as engine:
        _sleep(engine)
        deadline = time.monotonic() + RELEASE_SECONDS
        while (freed := (free_bytes(rank) or 0) - before) < engine.least_held:
            assert_true(
                time.monotonic() < deadline,
                f"sleep freed {freed >> 20} MiB, required at least {engine.least_held >> 20}",
            )
            time.sleep(0.1)
        rank.record("freed MiB", freed >> 20)
        engine.client.send(engine.serving.wake)


@check(level="must", ranks=1, group=False, setup=start_engine, guards="on-policy rollouts")
def test_update_changes_the_answers(rank: Rank) -> None:
    """After a weight update the engine answers as the new model, and after another as the old."""
    with using_engine(rank, needs="update") as engine:
        old = engine.checkpoint
        new = old.changed(rank.scratch / "updated", bounds.UPDATE_SHARE)
        draw(rank, engine, SHARES, together=True)
        try:
            engine.client.send(engine.serving.update, {"weights": new.folder})
        except Rejected as error:
            raise Unavailable(f"no weight update: {error}") from None
        samples = draw(rank, engine, SHARES, together=True)
        stale = score(old, samples, rank.device, engine.dtype)
        if not gap.excesses(score(new, samples, rank.device, engine.dtype), stale, engine.dtype):
            raise Unavailable("the update changes this model's answers too little to be seen")
        assert_true(
            gap.excesses(reported(samples), stale, engine.dtype),
            "after the update, the engine still answers as the old model",
        )
        assert_agrees(rank, engine, samples, "after an update", new)

        engine.client.send(engine.serving.update, {"weights": old.folder})
        samples = draw(rank, engine, SHARES, together=True)
        assert_agrees(rank, engine, samples, "after a second update", old)


def _sleep(engine: Engine) -> None:
    """Put it to sleep for the first time, which it may refuse."""
    try:
        engine.client.send(engine.serving.sleep)
    except Rejected as error:
        raise Unsupported(f"no sleep: {error}") from None
