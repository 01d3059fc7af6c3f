"""The curve of a command's metric as a plot, with its baseline if it has one."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.protocol.results import CURVE, Outcome, Result
from conformance.render.site.plot import Axis, Plot, Point, Series

PROPERTIES = (CURVE, "baseline", "within")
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


def curve_of(name: str, result: Result) -> Curve | None:
    """None if the result has no curve. Its properties may hold anything."""
    if CURVE not in result.properties:
        return None
    curve, baseline, within = (_parse(result.properties.get(key, "")) for key in PROPERTIES)
    values = _values(curve)
    if not (drawn := [value for value in values if value is not None]):
        remark = "The curve holds no number that can be drawn."
        return Curve(name=name, outcome=result.outcome, plot=None, remarks=[remark])

    summary = (
        f"{len(values)} value(s): first {drawn[0]:g}, last {drawn[-1]:g}, "
        f"lowest {min(drawn):g}, highest {max(drawn):g}."
    )
    remarks = [summary]
    if missing := len(values) - len(drawn):
        remarks.append(f"{missing} of them cannot be drawn: not a finite number, or too large.")
    series = [Series(name="this run", points=list(_points(values)))]
    stored = _values(baseline)
    if any(value is not None for value in stored):
        series += _baseline(stored, _number(within))
    elif "baseline" in result.properties:
        remarks.append("The baseline holds no number that can be drawn.")

    heights = [point[1] for each in series for point in each.points if point]
    steps = max(len(values), len(stored))
    labels: dict[float, str] = {step: str(step) for step in (1, (steps + 1) // 2, steps)}
    plot = Plot(
        description=f"{name} by step. {summary}",
        across=Axis("step", 1, steps, labels),
        up=Axis.linear("value", min(heights), max(heights)),
        series=series,
    )
    return Curve(name=name, outcome=result.outcome, plot=plot, remarks=remarks)


def _baseline(values: Values, within: float | None) -> Iterator[Series]:
    points = list(_points(values))
    yield Series(name="baseline", points=points)
    if within is not None and within > 0:
        above, below = ([x and (x[0], x[1] + by) for x in points] for by in (within, -within))
        yield Series(name=f"baseline ± {within:g}", points=[*above, None, *below])


def _points(values: Values) -> Iterator[Point | None]:
    """Of a long curve, the lowest and the highest of each group, so that a spike still shows."""
    size = math.ceil(len(values) / MOST_GROUPS)
    for start in range(0, len(values), size):
        group = values[start : start + size]
        known = [(step, x) for step, x in enumerate(group, start + 1) if x is not None]
        known.sort(key=lambda point: point[1])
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
