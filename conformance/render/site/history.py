"""A row's runs, newest first, under the stacks that they ran on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from conformance.evidence.changes import Facts, differing
from conformance.evidence.files import file_digest
from conformance.evidence.folder import Run
from conformance.evidence.record import Record, Stack
from conformance.evidence.table import Row, build_table
from conformance.evidence.verdict import Status
from conformance.matrix import Matrix
from conformance.protocol.results import Outcome
from conformance.render import commands
from conformance.render.site.checks import CellView
from conformance.render.site.logs import Logs

# A verdict means parsing runs. The newest six stacks have one, and six older ones that failed.
MOST_JUDGED = 6


@dataclass(frozen=True, kw_only=True)
class StackView:
    """One stack in a row's history."""

    anchor: str
    # Each record, and whether its run was rejected.
    runs: list[tuple[Record, bool]]
    # By feature, of those that ran.
    verdicts: dict[str, Status]
    is_shown: bool
    # Of a stack that the grid does not show: its value, and that of the stack that it does.
    changes: dict[str, tuple[str | None, str | None]]
    failed_cells: list[CellView]
    # The command that shows the failures of a stack that is too old to be judged here.
    command: str | None


def stacks_of(matrix: Matrix, row: Row, prefix: str, logs: Logs) -> Iterator[StackView]:
    stacks: dict[Stack | None, list[Run]] = {}
    for run in reversed(row.history):
        stacks.setdefault(run.record.stack, []).append(run)
    shown = row.runs[-1].record if row.runs else None
    failing = [x for x, runs in [*stacks.items()][MOST_JUDGED:] if any(map(_has_failed, runs))]
    chosen = [*[*stacks][:MOST_JUDGED], *failing[:MOST_JUDGED]]
    for stack, runs in stacks.items():
        is_shown = stack == (shown and shown.stack)
        judged = row if stack and is_shown else None
        if judged is None and stack and stack in chosen:
            table = build_table(matrix, runs, [row.name], unreadable=row.rejections)
            judged = table.platforms[row.name]
        cells = {x: cell for x, cell in judged.cells.items() if x in row.cells} if judged else {}
        rejected = {each.folder for each in (judged or row).rejections}
        records = {run.record.id: (run.record, run.folder in rejected) for run in runs}
        own = f"{prefix}@{file_digest(repr(stack).encode())[:6]}"
        is_too_old = judged is None and stack and stack in failing
        yield StackView(
            anchor=own,
            runs=[*records.values()],
            verdicts={x: cell.status for x, cell in cells.items() if cell.run},
            is_shown=is_shown,
            changes=differing(_facts(runs[0].record), _facts(shown))
            if stack and shown and not is_shown
            else {},
            failed_cells=[
                CellView(row=judged, feature=feature, prefixes=[own], logs=logs, successor=row)
                for feature, cell in cells.items()
                if judged and not is_shown and cell.status is Status.FAILED
            ],
            command=commands.table_of([*filter(_has_failed, runs)][:3]) if is_too_old else None,
        )


def _has_failed(run: Run) -> bool:
    return any(run.record.counts.get(each.value) for each in Outcome if each.is_failure)


def _facts(record: Record) -> Facts:
    seen = record.observed.facts if record.observed else {}
    return {**seen, "edition": record.suite.version, "fault": record.fault}
