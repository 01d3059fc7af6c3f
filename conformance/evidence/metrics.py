"""Judges a curve by a metric's criteria. A run and its reviewer use the same function."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Sequence
from decimal import Decimal

from conformance.matrix.features import Metric
from conformance.protocol.results import (
    BASELINE,
    CURVE,
    MOST_POINTS,
    WITHIN,
    Cause,
    Outcome,
    Result,
)


def judge_metric(metric: Metric, captured: Sequence[str]) -> Result:
    """The result for the texts that the pattern captured. The curve ends before any bad one."""
    curve: list[float] = []
    cause, message = Cause.WRONG_ANSWER, ""
    for step, text in enumerate(captured, 1):
        try:
            value = float(text)
        except ValueError:
            cause, message = Cause.EXCEPTION, f"value {step} is {text!r}, required a number"
            break
        if not math.isfinite(value):
            message = f"value {step} is {text}, required a finite number"
            break
        if step > MOST_POINTS:
            cause, message = Cause.EXCEPTION, f"found more than {MOST_POINTS:,} values"
            break
        curve.append(value)
    if not captured:
        cause, message = Cause.EXCEPTION, f"no line of the output matches {metric.pattern}"
    message = message or "; ".join(_misses(metric, curve))
    properties = {CURVE: json.dumps(curve)}
    if metric.tracks:
        properties[BASELINE] = json.dumps(metric.tracks.baseline)
        properties[WITHIN] = json.dumps(metric.tracks.within)
    if not message:
        return Result(outcome=Outcome.PASSED, properties=properties)
    return Result(outcome=Outcome.FAILED, cause=cause, message=message, properties=properties)


def pass_problem(metric: Metric, result: Result) -> str | None:
    """Why a stored pass does not follow from its own curve, if it does not."""
    if result.outcome is not Outcome.PASSED:
        return None
    try:
        curve = json.loads(result.properties.get(CURVE, ""))
    except (ValueError, RecursionError):
        curve = None
    if not isinstance(curve, list) or not all(type(each) in (int, float) for each in curve):
        return "it has no curve"
    again = judge_metric(metric, list(map(repr, curve)))
    if again.outcome is not Outcome.PASSED:
        return again.message
    if any(result.properties.get(key) != again.properties.get(key) for key in (BASELINE, WITHIN)):
        return "its baseline is not the matrix's"
    return None


def _misses(metric: Metric, curve: Sequence[float]) -> Iterator[str]:
    values = list(map(_exact, curve))
    quarter = max(1, len(values) // 4)
    start, end = (sum(part, Decimal()) / quarter for part in (values[:quarter], values[-quarter:]))
    if metric.rises_by is not None:
        if len(values) < 2:
            yield "found one value, required at least two for a rise"
        elif end - start < _exact(metric.rises_by):
            found = f"rose by {end - start:.6g}, from {start:.6g} to {end:.6g}"
            yield f"{found}, required {metric.rises_by:g}"

    last = "the mean of the last quarter"
    if metric.at_least is not None:
        what, value = ("the smallest value", min(values)) if metric.over == "all" else (last, end)
        if value < _exact(metric.at_least):
            yield f"{what} is {value:.6g}, required at least {metric.at_least:g}"
    if metric.at_most is not None:
        what, value = (last, end) if metric.over == "end" else ("the largest value", max(values))
        if value > _exact(metric.at_most):
            yield f"{what} is {value:.6g}, required at most {metric.at_most:g}"

    if tracks := metric.tracks:
        if len(values) != len(tracks.baseline):
            yield f"found {len(values)} value(s), and the baseline has {len(tracks.baseline)}"
        for step, (value, stored) in enumerate(zip(values, tracks.baseline, strict=False), 1):
            if abs(value - _exact(stored)) > _exact(tracks.within):
                yield f"value {step} is {value:.6g}, required {stored:g} within {tracks.within:g}"
                break


def _exact(value: float) -> Decimal:
    """The number as it was written, so that 0.3 is 0.1 above 0.2."""
    return Decimal(repr(value))
