"""Putting the engine to sleep and waking it, as between the steps of a colocated job."""

from __future__ import annotations

import itertools
import math
import time
from collections.abc import Sequence

import pytest

from conformance.oracles.assertions import assert_true
from conformance.oracles.tolerances.rollout import LEAK_BYTES, TRAINER_DRIFT
from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.rollout.comparison import assert_agrees
from conformance.suite.rollout.engine import Engine, free_bytes
from conformance.suite.rollout.prompts import requests
from conformance.suite.rollout.session import engine_check, using_engine
from conformance.suite.rollout.starts import STARTS, Option, on

COLOCATED = "training and rollout on the same devices"
# An engine may answer before the driver has its memory back.
RELEASE_SECONDS = 10.0
# Another job on the card can hide what one sleep frees, and look like a leak in one span.
SLEEPS, SPANS = 3, 3
WARM_UP_CYCLES, SPAN_CYCLES, HOST_SPAN_CYCLES = 2, 6, 2


@engine_check(level="should", guards=COLOCATED)
@on("dense", "moe", "parallel", "embedded", "named")
def test_answers_survive_sleep(rank: Rank, engine: str, start: str) -> None:
    """After each of two sleeps with no update, the engine's log-probabilities are the trainer's."""
    with using_engine(rank, engine, start) as running:
        running.require(rank, Option.SLEEP)
        asked = requests(rank, running.weights)
        assert_agrees(rank, running, running.generate(asked), "before it sleeps")
        for count in ("one sleep", "two sleeps"):
            running.sleep(rank, 1)
            running.wake(rank)
            when = f"after {count} with no update, though it agreed before"
            assert_agrees(rank, running, running.generate(asked), when)


@engine_check(level="should", guards=COLOCATED)
@on("dense", "moe", "parallel", "embedded", "named")
def test_sleep_frees_memory(rank: Rank, engine: str, start: str) -> None:
    """A sleeping engine frees at least half of what it holds, and half of its weights' memory."""
    if free_bytes(rank) is None:
        raise Unavailable("only a real accelerator shows the memory of another process")
    with using_engine(rank, engine, start) as running:
        least = {"in all": running.least_held, "of its weights": running.least_for_weights}
        freed = dict.fromkeys(least, 0)
        for _ in range(SLEEPS):
            found = _sleep_and_wake(rank, running)
            freed = {part: max(freed[part], x) for part, x in zip(least, found, strict=True)}
            if all(freed[part] >= least[part] for part in least):
                break
    for part, size in freed.items():
        rank.record(f"freed MiB {part}", size >> 20)
        assert_true(
            size >= least[part],
            f"the sleep of {running} freed {size >> 20} MiB {part}, "
            f"required at least {least[part] >> 20}",
        )


@engine_check(level="should", guards="every step of a colocated job")
@pytest.mark.parametrize("level", [1, 2])
@on("dense", "moe", "parallel")
def test_cycles_of_sleep_update_and_wake(rank: Rank, engine: str, start: str, level: int) -> None:
    """Over many cycles, the engine answers as its newest weights, and takes no more memory."""
    span = SPAN_CYCLES if rank.full_size else HOST_SPAN_CYCLES
    with using_engine(rank, engine, start) as running:
        asked, free = requests(rank, running.weights), []
        for cycle in range(1, WARM_UP_CYCLES + SPANS * span + 1):
            running.sleep(rank, level)
            running.wake(rank, running.next_version())
            when = f"after {cycle} cycle(s) of sleep at level {level}, update and wake"
            assert_agrees(rank, running, running.generate(asked), when)
            free.append(free_bytes(rank))
    rank.record("cycles", len(free))
    _assert_level(rank, running, free[WARM_UP_CYCLES - 1 :: span], span)


@engine_check(level="should", guards="verl before 0.7 and TRL, which embed the engine")
@on("embedded")
def test_trainer_and_engine_take_turns(rank: Rank, engine: str, start: str) -> None:
    """In one process, neither changes the other's answers, and their memory stays level."""
    span = SPAN_CYCLES if rank.full_size else HOST_SPAN_CYCLES
    with using_engine(rank, engine, start) as running:
        running.require(rank, Option.EMBEDDED)
        sleeps = Option.SLEEP not in running.refused
        asked, first, free = requests(rank, running.weights), running.call("train"), []
        for turn in range(1, WARM_UP_CYCLES + SPANS * span + 1):
            if sleeps:
                running.sleep(rank, 1)
            found = running.call("train")
            assert_true(
                all(
                    math.isclose(*x, rel_tol=TRAINER_DRIFT) for x in zip(found, first, strict=True)
                ),
                f"beside {running}, the trainer's loss and gradient norm went from {first} to "
                f"{found} in turn {turn}, on the same weights and batch",
            )
            if sleeps:
                running.wake(rank)
            when = f"after {turn} step(s) of the trainer"
            assert_agrees(rank, running, running.generate(asked), when)
            free.append(free_bytes(rank))
    _assert_level(rank, running, free[WARM_UP_CYCLES - 1 :: span], span)


def _sleep_and_wake(rank: Rank, engine: Engine) -> tuple[int, int]:
    """Return the bytes that sleep freed, and those that the weights took again."""
    awake = free_bytes(rank) or 0
    engine.sleep(rank, 1)
    deadline = time.monotonic() + (RELEASE_SECONDS if rank.plan.hardware else 0)
    while (asleep := free_bytes(rank) or 0) - awake < engine.least_held:
        if time.monotonic() > deadline:
            break
        time.sleep(0.1)
    engine.call("wake", "weights")
    with_weights = free_bytes(rank) or 0
    # As in a job, so that a defect of waking without an update fails only its own check.
    engine.finish_waking(rank, engine.weights if STARTS[engine.name].moe else None)
    return asleep - awake, asleep - with_weights


def _assert_level(rank: Rank, engine: Engine, free: Sequence[int | None], span: int) -> None:
    """Fail if free memory fell in every span. `free` is what it was between the spans."""
    if None in free:
        rank.record("memory", "not judged, since only a real accelerator shows another process's")
        return
    lost = min((before or 0) - (after or 0) for before, after in itertools.pairwise(free)) // span
    rank.record("MiB lost in a cycle", max(lost, 0) >> 20)
    assert_true(
        lost < LEAK_BYTES,
        f"each cycle of sleep and wake of {engine} strands {lost >> 20} MiB of the device, "
        f"over {SPANS * span} cycles",
    )
