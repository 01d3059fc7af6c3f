"""The curve of a command's metric as a plot, with its baseline, its band and its rule."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance.curves.steps import by_step
from conformance.evidence.metrics import quarters
from conformance.protocol.results import (
    BAND,
    BASELINE,
    BASELINE_STEPS,
    CURVE,
    LEFT_AT,
    RULE,
    STEPS,
    UNTIL,
    WITHIN,
    Outcome,
    Result,
)
from conformance.render import marks
from conformance.render.site.markup import counted, render
from conformance.render.site.plot import Axis, Plot, Point, Series

PROPERTIES = (CURVE, STEPS, BASELINE, BASELINE_STEPS, WITHIN, BAND, LEFT_AT, RULE, UNTIL)
NO_MARK = "This earns no mark: nothing shows where the log was made. Only a run earns one."
# Beyond this, the plot's arithmetic could overflow.
LARGEST = 1e100
# About one for each unit of the plot's width.
MOST_GROUPS = 250

Values = Sequence[float | None]


@dataclass(frozen=True, kw_only=True)
class Curve:
    """A check's curve. It has no plot if none of its values can be drawn."""

    name: str
    outcome: Outcome
    plot: Plot | None
    remarks: list[str]


def curves_page(files: Sequence[Path], results: Mapping[str, Result]) -> str:
    """Return a page with the curves of a log that no run recorded."""
    curves = [
        curve_of(name, result)
        or Curve(name=name, outcome=result.outcome, plot=None, remarks=list(_verdict(result)))
        for name, result in results.items()
    ]
    names = ", ".join(file.name for file in files)
    return render("curves.html", files=names, no_mark=NO_MARK, curves=curves)


def curve_of(name: str, result: Result) -> Curve | None:
    """None if the result has no curve. Its properties may hold anything."""
    if CURVE not in result.properties:
        return None
    data = {key: _parse(result.properties.get(key, "")) for key in PROPERTIES}
    values = _values(data[CURVE])
    if not (drawn := [value for value in values if value is not None]):
        remarks = ["The curve holds no number that can be drawn.", *_verdict(result)]
        return Curve(name=name, outcome=result.outcome, plot=None, remarks=remarks)

    summary = (
        f"{counted(len(values), 'value')}: first {drawn[0]:g}, last {drawn[-1]:g}, "
        f"lowest {min(drawn):g}, highest {max(drawn):g}."
    )
    remarks = [summary]
    if missing := len(values) - len(drawn):
        remarks.append(f"{missing} of them cannot be drawn: not a finite number, or too large.")
    steps = _steps(data[STEPS], len(values))
    if (until := _number(data[UNTIL])) is not None:
        judged = [pair for pair in zip(steps, values, strict=True) if pair[0] <= until]
        if len(judged) < len(values) and any(value is not None for _, value in judged):
            steps, values = [step for step, _ in judged], [value for _, value in judged]
            remarks.append(f"Only those up to step {until:.0f} are drawn.")
    series = [Series(name="this run", points=list(_points(steps, values)))]
    stored, band = _values(data[BASELINE]), list(_band(data[BAND], WITHIN not in result.properties))
    stored_steps = _steps(data[BASELINE_STEPS], len(stored))
    if any(value is not None for value in stored):
        points = list(_points(stored_steps, stored))
        series += _baseline(points, None if band else _number(data[WITHIN]))
    elif BASELINE in result.properties:
        remarks.append("The baseline holds no number that can be drawn.")
    series += band
    remarks[0] = " ".join([summary, *_measured(steps, values, stored_steps, stored)])

    heights = [point[1] for each in series for point in each.points if point]
    up = Axis.linear(marks.quoted(name.removeprefix("metric:"), 40), min(heights), max(heights))
    if (left := _number(data[LEFT_AT])) is not None:
        line: list[Point | None] = [(left, up.low), (left, up.high)]
        series.append(Series(name=f"broke the rule at step {left:.0f}", points=line))
    places = [*steps, *(point[0] for each in series for point in each.points if point)]
    first, last = min(places), max(places)
    labels = {step: f"{step:.0f}" for step in (first, (first + last) // 2, last)}
    plot = Plot(
        description=f"{name} by step. {summary}",
        across=Axis("step", first, last, labels),
        up=up,
        series=series,
    )
    remarks += _verdict(result)
    return Curve(name=name, outcome=result.outcome, plot=plot, remarks=remarks)


def _measured(
    steps: Sequence[float], values: Values, stored_steps: Sequence[float], stored: Values
) -> Iterator[str]:
    """Give the figures that rules are about, so that a pass also shows its margin."""
    curve, baseline = _by_step(steps, values), _by_step(stored_steps, stored)
    if len(curve) > 1 and None not in values:
        start, end = map(float, quarters(curve))
        yield (
            f"The mean is {start:.4g} in the first quarter and {end:.4g} in the last, "
            f"a change of {end - start:+.4g}."
        )
    if distances := {x: abs(curve[x] - baseline[x]) for x in curve if x in baseline}:
        step = max(distances, key=distances.__getitem__)
        yield f"The largest distance from the baseline is {distances[step]:.4g}, at step {step}."


def _by_step(steps: Sequence[float], values: Values) -> dict[int, float]:
    known = [(int(step), x) for step, x in zip(steps, values, strict=True) if x is not None]
    return by_step([step for step, _ in known], [value for _, value in known])


def _verdict(result: Result) -> Iterator[str]:
    if rule := result.properties.get(RULE):
        yield f"The rule: {marks.quoted(rule, 1000)}"
    if result.message:
        yield f"Found: {marks.quoted(result.message, 1000)}"


def _baseline(points: list[Point | None], within: float | None) -> Iterator[Series]:
    yield Series(name="baseline", points=points)
    if within is not None and within > 0:
        above, below = ([x and (x[0], x[1] + by) for x in points] for by in (within, -within))
        yield Series(name=f"baseline ± {within:g}", points=[*above, None, *below], is_band=True)


def _band(data: object, is_smoothed: bool) -> Iterator[Series]:
    rows = [_values(row) for row in data] if isinstance(data, list) else []
    if rows := [row for row in rows if len(row) == 4 and row[0] is not None]:
        steps = _steps([row[0] for row in rows], len(rows))
        means, low, high = (list(_points(steps, [row[x] for row in rows])) for x in (1, 2, 3))
        yield Series(name="band", points=[*high, None, *low], is_band=True)
        if is_smoothed:
            yield Series(name="this run, smoothed", points=means)


def _steps(data: object, count: int) -> Sequence[float]:
    """Return the stored steps if there is one for each value, and else count from 1."""
    steps = [step for step in _values(data) if step is not None]
    return steps if len(steps) == count else range(1, count + 1)


def _points(steps: Sequence[float], values: Values) -> Iterator[Point | None]:
    """Of a long curve, the lowest and the highest of each group, so that a spike still shows."""
    size = math.ceil(len(values) / MOST_GROUPS)
    for start in range(0, len(values), size):
        group = list(zip(steps[start : start + size], values[start : start + size], strict=True))
        known = sorted(((step, x) for step, x in group if x is not None), key=lambda x: x[1])
        yield from sorted({*known[:1], *known[-1:]})
        if len(known) < len(group):
            yield None


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _values(data: object) -> Values:
    return [_number(each) for each in data] if isinstance(data, list) else []


def _number(data: object) -> float | None:
    if isinstance(data, bool) or not isinstance(data, (int, float)):
        return None
    return float(data) if abs(data) <= LARGEST else None
