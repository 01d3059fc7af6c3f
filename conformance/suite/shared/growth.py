"""Finding leaks of memory, descriptors and threads, and telling them from noise."""

from __future__ import annotations

import dataclasses
import gc
import itertools
import time
from collections.abc import Callable
from pathlib import Path

from conformance.oracles.assertions import assert_true
from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.shared import memory

WARM_UP_CYCLES = 2
# A thread's heap may hold a few freed tensors at one reading and none at the next. That can hide
# one round's leak, or look like one, and another job may start on the card. So these figures are
# judged over several rounds. Only the driver's shows what a communicator takes.
NOISY_FIGURES = ("host", "driver")
SPAN = 3
MOST_ROUNDS = 7

# A communicator shows as some of each.
_FOLDERS = {"open descriptors": Path("/proc/self/fd"), "threads": Path("/proc/self/task")}
HANDLE_ROUNDS = 8
# A backend may close a communicator in the background.
PATIENCE_SECONDS = 2.0

# What each step of a long loop may add. The allocator's own count has no noise, so it shows one
# small activation. In the other figures, a leak below this takes a thousand steps to reach 1 GiB.
MAX_GROWTH_IN_A_STEP = {
    "allocated": 1024,
    **dict.fromkeys(("reserved", "driver", "host"), memory.MIB),
    **dict.fromkeys(_FOLDERS, 0.5),
}


def assert_steady(
    rank: Rank, cycle: Callable[[], object], what: str, *, cycles: int = 3, alone: bool = False
) -> None:
    """Once warm, repeating `cycle` grows neither device nor host memory.

    A leak shows if, over a round of `cycles`, it exceeds the noise that is allowed beside one
    block. All ranks call this and repeat equally often, unless one does so `alone`.
    """
    memory.require_figures(rank)
    for _ in range(WARM_UP_CYCLES):
        cycle()
    readings, block, unsteady = [memory.read(rank)], memory.block_bytes(rank), list(NOISY_FIGURES)
    for done in range(1, MOST_ROUNDS + 1):
        for _ in range(cycles):
            cycle()
        readings.append(memory.read(rank))
        memory.assert_no_growth(readings[-2], readings[-1], block, f"{cycles} more {what}")
        if done >= SPAN:
            span = readings[-1 - SPAN], readings[-1]
            unsteady = [
                figure
                for figure in unsteady
                if getattr(span[1], figure) - getattr(span[0], figure) > memory.slack(SPAN * block)
            ]
            if not unsteady if alone else rank.all_agree(not unsteady):
                return
    if "driver" in unsteady and memory.is_moved_by_others(rank):
        rank.record("the driver's figure", "not judged, since another process moves it")
        unsteady.remove("driver")
    memory.assert_no_growth(*span, SPAN * block, f"{SPAN * cycles} more {what}", unsteady)


def _count_handles() -> dict[str, int]:
    return {kind: len(list(folder.iterdir())) for kind, folder in _FOLDERS.items()}


def assert_handles_steady(action: Callable[[], None], what: str) -> None:
    """Fail if repeating `action` leaks descriptors or threads.

    A leak takes at least one each round. A pool that fills up lazily takes fewer.
    """
    for _ in range(WARM_UP_CYCLES):
        action()
    # Earlier garbage, freed midway, would hide a leak.
    gc.collect()
    before = _count_handles()
    for _ in range(HANDLE_ROUNDS):
        action()
    give_up = time.monotonic() + PATIENCE_SECONDS
    while (leaks := _leaks(before)) and time.monotonic() < give_up:
        gc.collect()
        time.sleep(0.2)
    assert_true(not leaks, f"over {HANDLE_ROUNDS} {what}, {' and '.join(leaks)}")


def _leaks(before: dict[str, int]) -> list[str]:
    return [
        f"{kind} grew from {before[kind]} to {now}"
        for kind, now in _count_handles().items()
        if now - before[kind] >= HANDLE_ROUNDS
    ]


def read_levels(rank: Rank) -> dict[str, int]:
    """Read each figure of `MAX_GROWTH_IN_A_STEP` that this stack has."""
    try:
        figures = dataclasses.asdict(memory.read(rank))
    except Unavailable as reason:
        rank.record("device memory", f"not judged: {reason}")
        gc.collect()
        figures = {"host": memory.host_bytes()}
    return figures | _count_handles()


def assert_level(rank: Rank, readings: dict[int, dict[str, int]]) -> None:
    """Fail if a figure grew between every two readings, which are by step.

    A cache or a pool that grows once or twice is no leak.
    """
    first, *_, last = readings
    for figure in readings[first]:
        rates = [
            (readings[end][figure] - readings[start][figure]) / (end - start)
            for start, end in itertools.pairwise(readings)
        ]
        if min(rates) <= MAX_GROWTH_IN_A_STEP[figure]:
            continue
        if figure == "driver" and memory.is_moved_by_others(rank):
            rank.record("the driver's figure", "not judged, since another process moves it")
            continue
        amount = f"{min(rates):.1f}" if figure in _FOLDERS else f"{min(rates) / 1024:.1f} KiB"
        raise AssertionError(
            f"{memory.LABELS.get(figure, figure)} grew by at least {amount} for each step, "
            f"from step {first} to step {last}"
        )
