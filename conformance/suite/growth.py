"""Telling a leak from the noise in the memory figures."""

from __future__ import annotations

from collections.abc import Callable

from conformance.runtime.rank import Rank
from conformance.suite import memory
from conformance.suite.votes import everywhere

WARM_UP_CYCLES = 2
# A thread's heap may hold a few freed tensors at one reading and none at the next. That can hide
# one round's leak, or look like one, so the host's figure is judged over this many rounds.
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
    readings, block, steady = [memory.read(rank)], memory.block_bytes(rank), False
    for done in range(1, MOST_ROUNDS + 1):
        for _ in range(cycles):
            cycle()
        readings.append(memory.read(rank))
        memory.assert_no_growth(readings[-2], readings[-1], block, f"{cycles} more {what}")
        if done >= SPAN:
            span = readings[-1 - SPAN], readings[-1]
            steady = steady or span[1].host - span[0].host <= memory.slack(SPAN * block)
            if steady if alone else everywhere(rank, steady):
                return
    if not steady:
        memory.assert_no_growth(*span, SPAN * block, f"{SPAN * cycles} more {what}", ["host"])
