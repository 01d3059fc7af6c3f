"""A platform's runs, newest first, under the stacks that they ran on."""

from __future__ import annotations

from conformance.evidence.folder import Run
from conformance.evidence.record import Stack
from conformance.evidence.table import Row, build_table
from conformance.matrix import Matrix
from conformance.protocol.results import Outcome
from conformance.render import marks
from conformance.render.site.checks import tally
from conformance.render.site.markup import Html, fold, join, status, tag

# A verdict means parsing runs, so older stacks are listed without one.
MOST_JUDGED = 6


def render_history(matrix: Matrix, row: Row) -> Html:
    stacks: dict[Stack | None, list[Run]] = {}
    for run in reversed(row.history):
        stacks.setdefault(run.record.stack, []).append(run)
    shown = row.runs[-1].record.stack if row.runs else None
    blocks = []
    for index, (stack, runs) in enumerate(stacks.items()):
        judged = row if stack == shown else None
        if judged is None and stack and index < MOST_JUDGED:
            judged = build_table(matrix, runs, [row.name], unreadable=row.rejections).rows[0]
        blocks.append(_stack(runs, judged if stack else None, row, is_shown=stack == shown))
    count = len({run.record.id for run in row.history})
    summary = join([tag("b", "History"), tag("small", f"{count} run(s)")])
    return fold(summary, *blocks, class_="history")


def _stack(runs: list[Run], judged: Row | None, row: Row, *, is_shown: bool) -> Html:
    record = runs[0].record
    title = "No device was observed"
    if record.observed:
        fault = f"; fault {record.fault}" if record.fault else ""
        title = f"{marks.versions(record.observed)}; suite {record.suite.version}{fault}"
    cells = [
        tag("span", f"{feature} ", status(cell.status))
        for feature, cell in (judged.cells.items() if judged else ())
        if cell.run
    ]
    rejected = {each.folder for each in (judged or row).rejections}
    lines = {run.record.id: _run(run, run.folder in rejected) for run in runs}
    return tag(
        "div",
        tag("p", tag("b", marks.quoted(title)), " (shown in the grid)" if is_shown else None),
        tag("p", *cells, class_="verdicts") if cells else None,
        tag("ul", *lines.values()),
        class_="stack",
    )


def _run(run: Run, rejected: bool) -> Html:
    record = run.record
    counts = tally({each: record.counts.get(each.value, 0) for each in Outcome})
    filtered = ", filtered" if record.selection.is_filtered else ""
    text = "rejected" if rejected else f"{record.state}{filtered}; it reports {counts}"
    return tag("li", f"{record.started:%Y-%m-%d} ", tag("code", record.id), f" {text}")
