"""Giving each value of a curve its step."""

from __future__ import annotations

import itertools
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

# One value for each step, in the order of the steps.
ByStep = dict[int, float]
# The share of a baseline's steps that must be there to compare with.
COVERAGE = 0.9


class Unreadable(ValueError):
    """A curve cannot be read or compared. That says nothing about the hardware."""


@dataclass(frozen=True)
class Reference:
    """The curve of a reference run. A plain list of numbers has no steps."""

    values: list[float]
    steps: list[int] | None = None


def by_step(steps: Sequence[int], values: Sequence[float]) -> ByStep:
    """Average a step's adjacent values, as of ranks. A later one, as after a resume, replaces."""
    found = {}
    for step, pairs in itertools.groupby(zip(steps, values, strict=True), key=lambda x: x[0]):
        distinct = {value for _, value in pairs}
        found[step] = statistics.mean(distinct) if len(distinct) > 1 else distinct.pop()
    return dict(sorted(found.items()))


def usable_steps(steps: Sequence[int | None], values: Sequence[float]) -> list[int] | None:
    """Return a log's steps, unless one is missing, or they stand still or start with each epoch."""
    known = [step for step in steps if step is not None]
    if not known or len(known) < len(steps) or len(set(known)) == 1 < len(set(values)):
        return None
    for index in range(len(known) - 1, 0, -1):
        if known[index] == known[0] != known[index - 1]:
            # A run that was started anew gets further than before.
            is_new = list(values[index:]) != list(values[: len(values) - index])
            return None if is_new and max(known[index:]) <= max(known[:index]) else known
    return known


def numbered(count: int, like: Sequence[int], *, may_start_late: bool = True) -> list[int]:
    """Return steps for `count` values that have none, from those of the curve to compare with."""
    if count == len(like) and may_start_late:
        return list(like)
    stride = statistics.median_low([b - a for a, b in itertools.pairwise(like)] or [1])
    if stride == 1 or not like:
        first = 0 if like and like[0] == 0 else 1
        return list(range(first, first + count))
    return [*like[:count], *(like[-1] + stride * x for x in range(1, count - len(like) + 1))]


def shared_steps(baselines: Sequence[Sequence[int]], until: int | None) -> list[int]:
    """Return the steps over which a run is compared with several baselines, or with one."""
    kept = [[x for x in steps if until is None or x <= until] for steps in baselines]
    shared = sorted(set(kept[0]).intersection(*kept[1:]))
    spans = "; ".join(dict.fromkeys(map(span, baselines)))
    if until and not (all(kept) and min(x[-1] for x in baselines) >= COVERAGE * until):
        raise Unreadable(f"the baseline has {spans}, required those up to {until}, as `until` says")
    if len(shared) < COVERAGE * max(map(len, kept)):
        raise Unreadable(
            f"the baselines share only {len(shared)} steps ({spans}); "
            "take runs that log the same steps, or end the comparison with `until`"
        )
    return shared


def span(steps: Sequence[int]) -> str:
    return f"{len(steps)} step(s), from {steps[0]} to {steps[-1]}"
