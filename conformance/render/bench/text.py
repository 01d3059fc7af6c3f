"""Benchmarks and their differences, for a terminal and as JSON."""

from __future__ import annotations

from collections import Counter
from typing import Any

from conformance.evidence.bench.changes import Pair, differences, pairs
from conformance.evidence.bench.record import Bench, Figure
from conformance.render import marks
from conformance.render.bench.labels import LABELS, LEGEND, number, views
from conformance.render.terminal import print_grid

MOST_LISTED = 25


def print_bench(bench: Bench) -> None:
    for view in views(bench):
        if view.is_empty:
            print(view.title)
        else:
            print(f"{view.title} ({view.unit})")
            rows = [
                [size, *(f"{text} +/-{spread}" if spread else text for text, spread in cells)]
                for size, cells in view.rows()
            ]
            print_grid([view.axis, *view.names], rows)
        print(*(f"  {remark}\n" for remark in view.remarks()), sep="")
    if bench.figures:
        print(f"{LEGEND}\n{LABELS[bench.role]}".strip())


def bench_data(bench: Bench) -> dict[str, Any]:
    data = bench.model_dump(mode="json", exclude={"output", "figures"})
    figures = [
        {**figure.model_dump(mode="json", exclude={"details"}), **(_summary(figure) or {})}
        for figure in bench.figures
    ]
    return {**data, "figures": figures}


def print_changes(old: Bench, new: Bench) -> None:
    found = [pair for pair in pairs(old, new) if pair.change != "unmeasured"]
    tally = ", ".join(f"{n} {change}" for change, n in Counter(x.change for x in found).items())
    print(f"{new.platform}: benchmark, which decides nothing: {tally or 'no figure'}")
    lines = [
        *filter(None, [LABELS[new.role]]),
        *(f"{x}: {a or 'none'} -> {b or 'none'}" for x, (a, b) in differences(old, new).items()),
    ]
    # Failures first, then the largest changes.
    notable = sorted(
        (pair for pair in found if pair.change in ("failed", "slower", "faster")),
        key=lambda pair: min(pair.ratio, 1 / pair.ratio) if pair.ratio else 0,
    )
    for line in (*lines, *map(_line, notable[:MOST_LISTED])):
        print(f"  {marks.quoted(line)}")
    if len(notable) > MOST_LISTED:
        print(f"  and {len(notable) - MOST_LISTED} more; --json lists them")


def changes_data(old: Bench, new: Bench) -> dict[str, Any]:
    figures = [
        {
            **pair.figure.model_dump(include={"kind", "name", "size", "payload", "ranks"}),
            "change": pair.change,
            "time_ratio": pair.ratio,
            "old": _summary(pair.old),
            "new": _summary(pair.new),
        }
        for pair in pairs(old, new)
    ]
    versions = {x: {"old": a, "new": b} for x, (a, b) in differences(old, new).items()}
    return {
        "old": old.id,
        "new": new.id,
        "role": new.role,
        "versions": versions,
        "figures": figures,
    }


def _summary(figure: Figure | None) -> dict[str, Any] | None:
    if figure is None or not figure.seconds:
        return None
    return {
        "median_seconds": figure.median,
        "quartile_seconds": figure.quartiles,
        "gb_per_second": figure.rate(figure.median),
    }


def _line(pair: Pair) -> str:
    def words(figure: Figure | None) -> str:
        if figure is None or not figure.seconds:
            return marks.words(figure.outcome) if figure else "absent"
        rate = number(figure.rate(figure.median))
        return f"{number(figure.median * 1e3)} ms +/-{figure.spread:.0%} ({rate} GB/s)"

    factor = f"{max(pair.ratio, 1 / pair.ratio):.2f}x " if pair.ratio else ""
    return f"{pair.figure.title}: {factor}{pair.change}: {words(pair.old)} -> {words(pair.new)}"
