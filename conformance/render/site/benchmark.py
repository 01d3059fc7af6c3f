"""The benchmark that a row shows, and its plots."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from conformance.bench.points import size_words
from conformance.evidence.bench.record import Bench
from conformance.evidence.table import Row
from conformance.render.bench.labels import LABELS, LEGEND, View, views
from conformance.render.site.plot import Axis, Plot, Series


@dataclass(frozen=True)
class BenchView:
    """A benchmark under a row."""

    bench: Bench
    is_of_another_stack: bool

    @property
    def legend(self) -> tuple[str, str]:
        """What its figures are of, and how to read them."""
        return LABELS[self.bench.role], LEGEND.replace("+/-", "±")

    def figures(self) -> list[tuple[View, Plot | None]]:
        return [(view, None if view.is_empty else _plot(view)) for view in views(self.bench)]


def bench_view(benches: Sequence[Bench], row: Row, rows: Sequence[Row]) -> BenchView | None:
    """That of the row's stack, else one that none of `rows` has. `benches` are newest first."""
    own = [each for each in benches if each.ran_on(row.observed)]
    spare = [each for each in benches if not any(each.ran_on(x.observed) for x in rows)]
    if not (own or spare):
        return None
    return BenchView((own or spare)[0], not own and row.observed is not None)


def _plot(view: View) -> Plot:
    """Sizes and times are on logarithmic axes, and rates on one that starts at 0."""
    sizes: dict[float, str] = {each.size: size_words(each.size) for each in view.figures}
    series = [_series(view, name) for name in view.names]
    values = [value for each in series for whisker in each.whiskers for _, value in whisker]
    if view.shows_time:
        up = Axis.decades(view.unit, min(values), max(values))
    else:
        up = Axis.linear(view.unit, 0, max(values))
    return Plot(
        description=f"{view.title}: {view.unit} by {view.axis}. The table has the same figures.",
        across=Axis(view.axis, min(sizes), max(sizes), sizes, is_logarithmic=True),
        up=up,
        series=series,
        whiskers="the first to the third quartile of the rounds",
    )


def _series(view: View, name: str) -> Series:
    own = sorted((each for each in view.figures if each.name == name), key=lambda x: x.size)
    timed = [each for each in own if each.seconds]
    return Series(
        name=name,
        points=[(x.size, view.value(x, x.median)) if x.seconds else None for x in own],
        whiskers=tuple([(x.size, view.value(x, time)) for time in x.quartiles] for x in timed),
        has_markers=True,
    )
