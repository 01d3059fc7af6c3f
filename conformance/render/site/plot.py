"""The geometry of a line plot. templates/plot.html draws it as inline SVG."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar

MOST_TICKS = 5
# The room that a label of the horizontal axis needs.
LABEL_WIDTH = 56

Point = tuple[float, float]


@dataclass(frozen=True)
class Axis:
    """A range of values, and the ones that are labelled."""

    title: str
    low: float
    high: float
    labels: dict[float, str]
    is_logarithmic: bool = False

    @classmethod
    def linear(cls, title: str, low: float, high: float) -> Axis:
        """Round steps around two values, which may be equal."""
        # Any narrower, and the labels would need more digits than they have room for.
        span = max(high - low, abs(high) / 100)
        span = span if span > 1e-100 else 1
        decade = 10.0 ** math.floor(math.log10(span / MOST_TICKS))
        step = next(x * decade for x in (1, 2, 5, 10, 20) if x * decade * MOST_TICKS >= span)
        ticks = [step * x for x in range(math.floor(low / step), math.ceil(high / step) + 1)]
        return cls(title, ticks[0], ticks[-1], {tick: f"{tick:g}" for tick in ticks})

    @classmethod
    def decades(cls, title: str, low: float, high: float) -> Axis:
        """Powers of ten around two positive values."""
        first, last = math.floor(math.log10(low)), math.floor(math.log10(high)) + 1
        step = math.ceil((last - first) / MOST_TICKS)
        ticks = [10.0**power for power in range(first, last + step, step)]
        return cls(title, ticks[0], ticks[-1], {tick: f"{tick:g}" for tick in ticks}, True)

    @property
    def caption(self) -> str:
        return f"{self.title} (log scale)" if self.is_logarithmic else self.title

    def place(self, value: float, start: float, end: float) -> float:
        warp: Callable[[float], float] = math.log if self.is_logarithmic else float
        span = warp(self.high) - warp(self.low)
        share = (warp(value) - warp(self.low)) / span if span else 0.5
        return round(start + (end - start) * share, 1)


@dataclass(frozen=True, kw_only=True)
class Series:
    """One line of a plot."""

    name: str
    # The line breaks at each None.
    points: list[Point | None]
    whiskers: tuple[list[Point], ...] = ()
    # Without them, only a point that no line reaches is marked.
    has_markers: bool = False
    # Whether its two lines are the edges of an area, which is shaded.
    is_band: bool = False

    @property
    def area(self) -> list[list[Point]]:
        """The outline of a band. One with a break has only its edges."""
        lines = self.lines
        return [[*lines[0], *reversed(lines[1])]] if self.is_band and len(lines) == 2 else []

    @property
    def lines(self) -> list[list[Point]]:
        parts = itertools.groupby(self.points, bool)
        return [list(filter(None, part)) for is_drawn, part in parts if is_drawn]

    @property
    def markers(self) -> list[Point]:
        return [x for line in self.lines if self.has_markers or len(line) == 1 for x in line]


@dataclass(frozen=True, kw_only=True)
class Plot:
    """Lines on two axes, in the SVG's units."""

    # A phone's width, so that the text is never scaled down.
    WIDTH: ClassVar = 340
    HEIGHT: ClassVar = 210
    LEFT: ClassVar = 50
    RIGHT: ClassVar = 312
    TOP: ClassVar = 24
    BOTTOM: ClassVar = 172

    # For a reader who cannot see it.
    description: str
    across: Axis
    up: Axis
    series: list[Series]
    # What the whiskers of the series span.
    whiskers: str = ""

    def x(self, value: float) -> float:
        return self.across.place(value, self.LEFT + 6, self.RIGHT)

    def y(self, value: float) -> float:
        return self.up.place(value, self.BOTTOM, self.TOP)

    def places(self, points: Iterable[Point]) -> list[str]:
        return [f"{self.x(across)} {self.y(up)}" for across, up in points]

    def path(self, lines: Iterable[Iterable[Point]]) -> str:
        return "".join(f"M{'L'.join(self.places(line))}" for line in lines)

    def labels_across(self) -> dict[float, str]:
        """By place, as many as fit, starting from the last."""
        found: dict[float, str] = {}
        for value, label in sorted(self.across.labels.items(), reverse=True):
            if self.x(value) <= min(found, default=math.inf) - LABEL_WIDTH:
                found[self.x(value)] = label
        return found
