"""Telling a leak from the noise in the memory figures."""

from __future__ import annotations

from collections.abc import Callable

from conformance.runtime.rank import Rank
from conformance.suite import memory
from conformance.suite.votes import everywhere

WARM_UP_CYCLES = 2
# A thread's heap may hold a few freed tensors at one reading and none at the next. That can hide
# one round's leak, or look like one, and another job may start on the card. So these figures are
# judged over several rounds. Only the driver's shows what a communicator takes.
NOISY_FIGURES = ("host", "driver")
SPAN = 3
MOST_ROUNDS = 7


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
            if not unsteady if alone else everywhere(rank, not unsteady):
                return
    if "driver" in unsteady and memory.is_moved_by_others(rank):
        rank.record("the driver's figure", "not judged, since another process moves it")
        unsteady.remove("driver")
    memory.assert_no_growth(*span, SPAN * block, f"{SPAN * cycles} more {what}", unsteady)
