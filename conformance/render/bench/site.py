"""A platform's benchmark on the site: each plot with its table."""

from __future__ import annotations

from collections.abc import Sequence

from conformance.evidence.bench.record import Bench
from conformance.evidence.record import Observed
from conformance.render import marks
from conformance.render.bench.labels import LABELS, LEGEND, View, views
from conformance.render.bench.plot import key, plot
from conformance.render.site.markup import Html, facts, fold, join, tag

MOST_REMARKS = 10


def render_bench(benches: Sequence[Bench], shown: Observed | None) -> Html | None:
    """That of the stack which the row shows, else the newest. `benches` are newest first."""
    if not benches:
        return None
    bench = next((each for each in benches if each.ran_on(shown)), benches[0])
    assert bench.observed, "a benchmark without a stack is not sound"
    elsewhere = shown is not None and not bench.ran_on(shown)
    notes = [
        *([bench.role] if bench.role != "hardware" else []),
        *(["another stack"] if elsewhere else []),
        *([f"{len(bench.failures)} failed"] if bench.failures else []),
    ]
    about = [
        ("Date", str(bench.started.date())),
        ("Devices", marks.devices(bench.observed)),
        ("Versions", marks.versions(bench.observed)),
        ("Note", "This is not the stack of the checks above." if elsewhere else None),
    ]
    return fold(
        join([tag("b", "Benchmark"), " ", tag("small", ", ".join(notes))]),
        tag("p", tag("b", LABELS[bench.role]), " ", LEGEND.replace("+/-", "±")),
        facts(about),
        *map(_figure, views(bench)),
        class_="bench",
    )


def _figure(view: View) -> Html:
    remarks = [tag("p", remark) for remark in view.remarks()[:MOST_REMARKS]]
    if view.is_empty:
        return tag("figure", tag("figcaption", view.title), *remarks)
    caption = tag("figcaption", f"{view.title} ({view.unit})")
    return tag("figure", caption, tag("div", plot(view), key(view)), _table(view), *remarks)


def _table(view: View) -> Html:
    head = tag("tr", *(tag("th", title, scope="col") for title in (view.axis, *view.names)))
    rows = [
        tag(
            "tr",
            tag("th", size, scope="row"),
            *(
                tag("td", text, " ", spread and tag("small", f"±{spread}"))
                for text, spread in cells
            ),
        )
        for size, cells in view.rows()
    ]
    return tag("div", tag("table", tag("thead", head), tag("tbody", *rows)))
