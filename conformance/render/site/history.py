"""A row's runs, newest first, under the stacks that they ran on."""

from __future__ import annotations

from dataclasses import dataclass

from conformance.evidence.folder import Run
from conformance.evidence.record import Record, Stack
from conformance.evidence.table import Row, build_table
from conformance.evidence.verdict import Status
from conformance.matrix import Matrix

# A verdict means parsing runs, so older stacks are listed without one.
MOST_JUDGED = 6


@dataclass(frozen=True, kw_only=True)
class StackView:
    """One stack in a row's history."""

    # Each record, and whether its run was rejected.
    runs: list[tuple[Record, bool]]
    # By feature, of those that ran.
    verdicts: dict[str, Status]
    is_shown: bool


def stacks_of(matrix: Matrix, row: Row) -> list[StackView]:
    stacks: dict[Stack | None, list[Run]] = {}
    for run in reversed(row.history):
        stacks.setdefault(run.record.stack, []).append(run)
    shown = row.runs[-1].record.stack if row.runs else None
    views = []
    for index, (stack, runs) in enumerate(stacks.items()):
        judged = row if stack and stack == shown else None
        if judged is None and stack and index < MOST_JUDGED:
            table = build_table(matrix, runs, [row.name], unreadable=row.rejections)
            judged = table.platforms[row.name]
        cells = judged.cells if judged else {}
        rejected = {each.folder for each in (judged or row).rejections}
        records = {run.record.id: (run.record, run.folder in rejected) for run in runs}
        verdicts = {x: cell.status for x, cell in cells.items() if cell.run and x in row.cells}
        views.append(
            StackView(runs=[*records.values()], verdicts=verdicts, is_shown=stack == shown)
        )
    return views
