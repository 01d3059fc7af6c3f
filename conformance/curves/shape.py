"""The two ways in which a reward can rise on the whole and still be wrong."""

from __future__ import annotations

import bisect
import itertools
import math
import statistics
from dataclasses import dataclass

from conformance.curves.noise import deviation, mean
from conformance.curves.steps import ByStep

# With fewer values, noise cannot be told from a trend.
FEWEST = 10
# A collapse loses this share of the whole rise. A start gains that one.
COLLAPSE, START = 0.5, 0.1
# How many standard errors put each beyond doubt.
COLLAPSE_ERRORS, START_ERRORS = 6.0, 2.0
# A sound run may stay flat for this many values, however short it is.
WARM_UP = 25


@dataclass(frozen=True)
class Miss:
    """How a curve breaks a rule, and at which step if there is one."""

    message: str
    step: int | None = None


def collapse(curve: ByStep) -> Miss | None:
    steps, values = list(curve), list(curve.values())
    width = min(max(len(values) // 40 * 2 + 1, 3), 11)
    # Medians, since one odd batch is neither a peak nor a collapse.
    levels = [statistics.median(values[x : x + width]) for x in range(len(values) - width + 1)]
    noise = COLLAPSE_ERRORS * deviation(values) * math.sqrt(2 / width)
    allowed = max(COLLAPSE * (max(levels) - levels[0]), noise)
    peaks = itertools.accumulate(levels, max)
    for step, level, peak in zip(steps[width // 2 :], levels, peaks, strict=False):
        if peak - level > allowed:
            found = f"collapsed at step {step}: the median of {width} values fell"
            return Miss(
                f"{found} from {peak:.4g} to {level:.4g}, required at least {peak - allowed:.4g}",
                step,
            )
    return None


def latest_start(curve: ByStep) -> int | None:
    """Return the step by which a rise must start by default, unless the curve ends before."""
    return next(itertools.islice(curve, max(len(curve) // 3, WARM_UP), None), None)


def late_start(curve: ByStep, by: int) -> Miss | None:
    """Say so if the values from step `by` on are, beyond doubt, still where the curve began."""
    steps, values = list(curve), list(curve.values())
    index = bisect.bisect_left(steps, by)
    first = values[: max(index // 4, 1)]
    start = mean(first)
    required = START * (mean(values[-(len(values) // 4) :]) - start)
    noise = deviation(values[: max(index, FEWEST)])
    for count, total in enumerate(itertools.accumulate(values[index:]), 1):
        gain, doubt = total / count - start, noise * math.sqrt(1 / count + 1 / len(first))
        if count >= len(first) and gain + START_ERRORS * doubt < required:
            found = f"had not started to rise by step {by}: it began at {start:.4g}"
            then = f"the mean of steps {steps[index]} to {steps[index + count - 1]}"
            return Miss(
                f"{found}, and {then} is {start + gain:.4g}, required {start + required:.4g}", by
            )
    return None
