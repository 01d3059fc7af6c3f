"""How much a curve varies from one step to the next, apart from its trend."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence


def residuals(values: Sequence[float]) -> list[float]:
    """Return an estimate of the standard deviation from each three neighbouring values."""
    triples = zip(values, values[1:], values[2:], strict=False)
    # For normal noise, the mean size of a second difference is the deviation times this.
    scale = math.sqrt(12 / math.pi)
    sizes = [abs(a - 2 * b + c) / scale for a, b, c in triples]
    # A spike or a collapse is no noise, and must not widen what is allowed.
    largest = 2 * sorted(sizes)[-max(len(sizes) // 10, 2) - 1]
    return [min(size, largest) for size in sizes]


def deviation(values: Sequence[float]) -> float:
    return mean(residuals(values))


def mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def moving_means(values: Sequence[float], width: int) -> list[float]:
    """Return the mean of each `width` consecutive values."""
    sums = [0.0, *itertools.accumulate(values)]
    return [(after - before) / width for before, after in zip(sums, sums[width:], strict=False)]
