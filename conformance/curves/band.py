"""The band in which a sound run's smoothed curve stays, from the noise of its baselines."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from conformance.curves.noise import mean, moving_means, residuals

# With fewer values, the band would often pass a faulty run, or fail a sound one.
SHORTEST_BASELINE = 30
# The share of the curve that one mean spans, and the least and the most values in it.
WINDOW, NARROWEST, WIDEST = 0.12, 3, 50
# How many standard errors two sound means may be apart.
ERRORS = 3.6
# Seeds take off at different steps. A run may be this share of the curve early or late.
SHIFT, SHORTEST_SHIFT, LONGEST_SHIFT = 0.1, 10, 50
# At the end it must have caught up, but for this many steps of the baseline's last slope.
LAST_SHIFT = 5
# Seeds also settle at different levels, however long a mean is. This share is always allowed.
LEVEL = 0.05


@dataclass(frozen=True)
class Band:
    """The limits for the mean of each `width` consecutive values."""

    width: int
    shift: int
    low: list[float]
    high: list[float]


def band_of(baselines: Sequence[Sequence[float]]) -> Band:
    """Return the band around baselines that have the same steps."""
    count = len(baselines[0])
    width = min(max(round(WINDOW * count), NARROWEST), WIDEST)
    shift = min(max(round(SHIFT * count), SHORTEST_SHIFT), LONGEST_SHIFT, count // 4)
    # A late run stays longer where it began.
    smoothed = [moving_means([mean(x[:NARROWEST])] * shift + list(x), width) for x in baselines]
    lowest, highest = ([pick(x) for x in zip(*smoothed, strict=True)] for pick in (min, max))
    extent = max(highest) - min(lowest)
    errors = _allowed_errors(baselines, width)
    change = max(abs(x[-1] - x[-1 - width]) for x in smoothed)
    # Noise alone gives a level curve some slope.
    slope = change / width if change > 0.75 * errors[-1] else 0
    low, high = [], []
    for index, error in enumerate(errors, shift):
        reach = min(shift, len(lowest) - 1 - index)
        near = slice(index - reach, index + reach + 1)
        margin = max(error, LEVEL * min(extent, abs(lowest[index])))
        margin += slope * max(LAST_SHIFT - reach, 0)
        low.append(min(lowest[near]) - margin)
        high.append(max(highest[near]) + margin)
    return Band(width, shift, low, high)


def _allowed_errors(baselines: Sequence[Sequence[float]], width: int) -> list[float]:
    """For each window, from the noise around it: a reward near 0 has less than one near 0.5."""
    pooled = [sum(x) / len(x) for x in zip(*map(residuals, baselines), strict=True)]
    around = min(max(4 * width, 40), len(pooled))
    local = moving_means(pooled, around)
    # The noise is itself an estimate, and a poor one from a short curve.
    errors = ERRORS * (1 + 6 / (around * len(baselines)))
    starts = (x - (around - width) // 2 for x in range(len(baselines[0]) - width + 1))
    return [errors * local[min(max(x, 0), len(local) - 1)] * math.sqrt(2 / width) for x in starts]
