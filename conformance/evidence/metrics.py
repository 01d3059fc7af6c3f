"""Judges a curve by a metric's criteria. A run and its reviewer use the same function."""

from __future__ import annotations

import dataclasses
import json
import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from conformance.curves.files import place, read_logged
from conformance.curves.shape import FEWEST, Miss, collapse, late_start, latest_start
from conformance.curves.steps import ByStep, Unreadable, by_step, span
from conformance.evidence.tracking import Comparison, compare, exact, steps_for
from conformance.matrix.metrics import Metric, Tracks
from conformance.protocol.logged import Logged, read_number
from conformance.protocol.results import (
    BAND,
    BASELINE,
    BASELINE_STEPS,
    CURVE,
    LEFT_AT,
    MOST_POINTS,
    RULE,
    STEPS,
    UNTIL,
    WITHIN,
    Cause,
    Outcome,
    Result,
)

# The band is stored only to be drawn.
MOST_BAND_ROWS = 250
# A criterion in words, and how the curve misses it if it does.
Finding = tuple[str, Miss | None]


def judge_metric(metric: Metric, logged: Sequence[Logged]) -> Result:
    """Return the result for what the pattern captured. What cannot be read is not run."""
    numbers = [read_number(each.text) for each in logged[:MOST_POINTS]]
    is_sound = [x is not None and math.isfinite(x) for x in numbers]
    # The stored curve ends before any bad value.
    end = is_sound.index(False) if False in is_sound else len(numbers)
    known = read_logged(logged[:end], needs_steps=False)
    steps = known.steps or steps_for(metric.tracks, end)
    properties = {CURVE: json.dumps(known.values), STEPS: json.dumps(steps)}
    for index, value in enumerate(numbers):
        if value is not None and not math.isfinite(value):
            message = f"{place(logged, index)} is {value}, required a finite number"
            return _failed([Miss(message, logged[index].step)], properties)
    try:
        if not logged:
            raise Unreadable(f"no line of the output matches {metric.pattern}")
        read_logged(logged, needs_steps=bool(metric.step))
        return _judge(metric, steps, known.values, properties, is_counted=not known.steps)
    except Unreadable as error:
        return _not_judged(str(error), properties)


def pass_problem(metric: Metric, result: Result) -> str | None:
    """Why a stored pass does not follow from its own curve, if it does not."""
    if result.outcome is not Outcome.PASSED:
        return None
    curve = _stored(result, CURVE, (int, float))
    if curve is None:
        return "it has no curve"
    steps = _stored(result, STEPS, (int,)) if STEPS in result.properties else [None] * len(curve)
    if steps is None or len(steps) != len(curve):
        return "its steps are not those of its curve"
    again = judge_metric(metric, list(map(Logged, map(repr, curve), steps)))
    if again.outcome is not Outcome.PASSED:
        return again.message
    if any(result.properties.get(key) != again.properties.get(key) for key in (BASELINE, WITHIN)):
        return "its baseline is not the matrix's"
    return None


def _stored(result: Result, key: str, kinds: tuple[type, ...]) -> list[Any] | None:
    try:
        found = json.loads(result.properties.get(key, ""))
    except (ValueError, RecursionError):
        return None
    return found if isinstance(found, list) and all(type(x) in kinds for x in found) else None


def _judge(
    metric: Metric,
    steps: list[int],
    values: list[float],
    properties: dict[str, str],
    *,
    is_counted: bool,
) -> Result:
    until = metric.until
    kept = [pair for pair in zip(steps, values, strict=True) if not until or pair[0] <= until]
    if until and (max(steps) < until or not kept):
        found = f"the run has {span(sorted(set(steps)))}"
        raise Unreadable(f"{found}, required those up to {until}, as `until` says")
    every = [value for _, value in kept]
    curve = by_step([step for step, _ in kept], every)
    findings, lack = [*_rise(metric, curve), *_bounds(metric, curve, every)], ""
    if metric.starts_by and (len(curve) < FEWEST or min(curve) >= metric.starts_by):
        lack = f"the run has {span(list(curve))}, too few before and after `starts_by`"
    if metric.tracks:
        comparison = compare(metric.tracks, steps, values, until)
        findings.append((comparison.rule, comparison.miss))
        properties = {**properties, **_drawn(metric.tracks, comparison)}
        lack = lack or comparison.lack

    rules = [f"every value is finite{f', and up to step {until}:' if until else ';'}"]
    rules += [f"{rule};" for rule, _ in findings if rule]
    counted = " The log has no usable steps, so values are taken in order." if is_counted else ""
    properties = {**properties, RULE: f"{' '.join(rules)[:-1]}.{counted}"}
    if until:
        properties[UNTIL] = str(until)
    if misses := [miss for _, miss in findings if miss]:
        return _failed(misses, properties)
    if lack:
        return _not_judged(lack, properties)
    return Result(outcome=Outcome.PASSED, properties=properties)


def _rise(metric: Metric, curve: ByStep) -> Iterator[Finding]:
    if metric.rises_by is None:
        return
    if len(curve) < 2:
        raise Unreadable("found one value, required at least two for a rise")
    start, end = quarters(curve)
    found = f"rose by {end - start:.6g}, from {start:.6g} to {end:.6g}"
    has_risen = end - start >= exact(metric.rises_by)
    yield (
        f"the last quarter is {metric.rises_by:g} or more above the first",
        None if has_risen else Miss(f"{found}, required {metric.rises_by:g}"),
    )
    if metric.rises_steadily and len(curve) >= FEWEST:
        fall = collapse(curve)
        yield "it never loses half of its rise", fall
        if by := metric.starts_by or latest_start(curve):
            can_be_late = has_risen and not fall and min(curve) < by
            yield f"it starts to rise by step {by}", late_start(curve, by) if can_be_late else None


def _bounds(metric: Metric, curve: ByStep, every: Sequence[float]) -> Iterator[Finding]:
    """A bound on every value also holds for those that a later one of their step replaced."""
    last = "the mean of the last quarter", quarters(curve)[1]
    if metric.at_least is not None:
        what, value = ("the smallest value", exact(min(every))) if metric.over == "all" else last
        bound = f"at least {metric.at_least:g}"
        miss = Miss(f"{what} is {float(value):.6g}, required {bound}")
        yield f"{what} is {bound}", miss if value < exact(metric.at_least) else None
    if metric.at_most is not None:
        what, value = last if metric.over == "end" else ("the largest value", exact(max(every)))
        bound = f"at most {metric.at_most:g}"
        miss = Miss(f"{what} is {float(value):.6g}, required {bound}")
        yield f"{what} is {bound}", miss if value > exact(metric.at_most) else None


def quarters(curve: ByStep) -> tuple[Decimal, Decimal]:
    """Return the means of the first quarter and of the last."""
    values, count = list(map(exact, curve.values())), max(1, len(curve) // 4)
    return sum(values[:count], Decimal()) / count, sum(values[-count:], Decimal()) / count


def _drawn(tracks: Tracks, comparison: Comparison) -> dict[str, str]:
    properties = {
        BASELINE: json.dumps(comparison.baseline),
        BASELINE_STEPS: json.dumps(comparison.steps),
    }
    if tracks.within is not None:
        properties[WITHIN] = json.dumps(tracks.within)
    if band := comparison.band:
        stride, left = math.ceil(len(band) / MOST_BAND_ROWS), comparison.miss
        rows = sorted({*band[::stride], band[-1], *(x for x in band if left and x[0] == left.step)})
        properties[BAND] = json.dumps([[x[0], *(float(f"{y:.6g}") for y in x[1:])] for x in rows])
    return properties


def _failed(misses: Sequence[Miss], properties: dict[str, str]) -> Result:
    if steps := [miss.step for miss in misses if miss.step is not None]:
        properties = {**properties, LEFT_AT: str(min(steps))}
    message = "; ".join(miss.message for miss in misses)
    return Result(
        outcome=Outcome.FAILED, cause=Cause.WRONG_ANSWER, message=message, properties=properties
    )


def _not_judged(reason: str, properties: dict[str, str]) -> Result:
    return dataclasses.replace(Result.not_run(Cause.UNAVAILABLE, reason), properties=properties)
