"""A view as inline SVG. Lines differ by dash and marker, so that colour is never needed."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator

from conformance.bench.points import size_words
from conformance.render.bench.labels import View
from conformance.render.site.markup import Html, tag

# A phone's width, so that the text is never scaled down.
WIDTH, HEIGHT = 340, 210
LEFT, RIGHT, TOP, BOTTOM = 50, 312, 24, 172
MOST_TICKS = 5
# A dash pattern, and a marker's path from its centre.
_STROKES = [
    ("none", "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0"),
    ("7 3", "m-3-3h6v6h-6z"),
    ("2 3", "m0-4l4 7h-8z"),
    ("9 3 2 3", "m0-4l4 4l-4 4l-4-4z"),
    ("4 5", "m-3.5-3.5l7 7m0-7l-7 7"),
]

Scale = Callable[[float], float]
Place = tuple[float, float]


def plot(view: View) -> Html:
    """Sizes and times are on logarithmic axes, and rates on one that starts at 0."""
    measured = [figure for figure in view.figures if figure.seconds]
    sizes = sorted({figure.size for figure in view.figures})
    values = [view.value(figure, seconds) for figure in measured for seconds in figure.quartiles]
    ticks = _decades(min(values), max(values)) if view.shows_time else _steps(max(values))
    x = _scale(sizes[0], sizes[-1], LEFT + 6, RIGHT, math.log)
    y = _scale(ticks[0], ticks[-1], BOTTOM, TOP, math.log if view.shows_time else float)

    parts = list(_axes(view, sizes, ticks, x, y))
    for index, name in enumerate(view.names):
        own = sorted((each for each in view.figures if each.name == name), key=lambda f: f.size)
        # A line breaks where a figure is missing.
        stretches = [
            [(x(each.size), y(view.value(each, each.median))) for each in stretch]
            for has_times, stretch in itertools.groupby(own, lambda each: bool(each.seconds))
            if has_times
        ]
        whiskers = [
            _path([(x(each.size), y(view.value(each, seconds))) for seconds in each.quartiles])
            for each in own
            if each.seconds
        ]
        parts.append(_series(index, stretches, [*itertools.chain(*stretches)], "".join(whiskers)))
    about = f"{view.title}: {view.unit} by {view.axis}. The table has the same figures."
    return tag("svg", *parts, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=about)


def key(view: View) -> Html:
    def sample(index: int) -> Html:
        line = _series(index, [[(0, 6), (44, 6)]], [(22, 6)], "")
        return tag("svg", line, viewBox="0 0 44 12", aria_hidden="true")

    return tag("ul", *(tag("li", sample(index), name) for index, name in enumerate(view.names)))


def _axes(view: View, sizes: list[int], ticks: list[float], x: Scale, y: Scale) -> Iterator[Html]:
    def text(words: str, across: float, down: float, anchor: str) -> Html:
        return tag("text", words, x=f"{across:.1f}", y=f"{down:.1f}", text_anchor=anchor)

    for tick in ticks:
        yield tag("path", d=_path([(LEFT, y(tick)), (RIGHT + 6, y(tick))]), class_="rule")
        yield text(f"{tick:g}", LEFT - 5, y(tick) + 4, "end")
    free = math.inf
    for size in reversed(sizes):
        if x(size) <= free:
            yield text(size_words(size), x(size), BOTTOM + 17, "middle")
            free = x(size) - 56
    yield text(view.unit, LEFT - 5, 11, "end")
    yield text(view.axis, (LEFT + RIGHT) / 2, HEIGHT - 4, "middle")


def _series(index: int, lines: list[list[Place]], markers: list[Place], whiskers: str) -> Html:
    dashes, marker = _STROKES[index % len(_STROKES)]
    return tag(
        "g",
        tag("path", d="".join(map(_path, lines)), stroke_dasharray=dashes),
        tag("path", d=whiskers, class_="whisker"),
        tag("path", d="".join(_path([place]) + marker for place in markers), class_="marker"),
        class_=f"series-{index % len(_STROKES)}",
    )


def _path(places: list[Place]) -> str:
    return "M" + "L".join(f"{across:.1f} {down:.1f}" for across, down in places)


def _scale(low: float, high: float, start: float, end: float, warp: Scale) -> Scale:
    span = warp(high) - warp(low)
    return lambda value: start + (end - start) * ((warp(value) - warp(low)) / span if span else 0.5)


def _decades(low: float, high: float) -> list[float]:
    first, last = math.floor(math.log10(low)), math.floor(math.log10(high)) + 1
    step = math.ceil((last - first) / MOST_TICKS)
    return [10.0**power for power in range(first, last + step, step)]


def _steps(high: float) -> list[float]:
    decade = 10.0 ** math.floor(math.log10(high / MOST_TICKS))
    step = next(x * decade for x in (1, 2, 5, 10, 20) if x * decade * MOST_TICKS >= high)
    return [step * count for count in range(math.ceil(high / step) + 1)]
