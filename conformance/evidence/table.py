"""The support table: one row for each platform, device model and stack."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from conformance.evidence.files import BadRun
from conformance.evidence.folder import RECORD, Run, holds_a_benchmark, open_run
from conformance.evidence.mustpass import current_list
from conformance.evidence.rejection import Rejection, reject
from conformance.evidence.rows import Row as Row
from conformance.evidence.rows import rows_of, worst_of
from conformance.evidence.run_redaction import with_failures_redacted
from conformance.evidence.stacks import gather
from conformance.evidence.verdict import Cell, Status
from conformance.features import CORE_FEATURES, INTEGRATIONS
from conformance.matrix import Matrix
from conformance.matrix.model import TableChoice


@dataclass(frozen=True, kw_only=True)
class Table:
    """Columns and rows. The rows of one platform follow each other."""

    features: list[str]
    rows: list[Row]
    # Why runs were left out, each with its file.
    problems: list[str]
    # The columns that the matrix defines, and that are no part of the suite.
    own_features: list[str] = field(default_factory=list)
    # On failures of platforms that the table leaves out.
    notes: list[str] = field(default_factory=list)
    # The rows, with only those cells that the table leaves out and that must still be told of.
    hidden: list[Row] = field(default_factory=list)

    @property
    def platforms(self) -> dict[str, Row]:
        """By name, each platform as one row: the worst of those that have evidence."""
        names = dict.fromkeys(row.name for row in self.rows)
        return {name: worst_of([row for row in self.rows if row.name == name]) for name in names}

    def narrowed(self, choice: TableChoice) -> Table:
        """Only the chosen rows and columns. Failures in the others become notes."""
        features = list(dict.fromkeys(choice.features or self.features))
        names = dict.fromkeys(choice.platforms or [row.name for row in self.rows])
        rows = [
            dataclasses.replace(
                row,
                cells={x: row.cells[x] for x in features if x in row.cells},
                notes=[*row.notes, *_left_out(row, features)],
            )
            for name in names
            for row in self.rows
            if row.name == name
        ]
        others = [row for row in self.rows if row.name not in names]
        notes = [f"{row.label}: {note}" for row in others for note in _left_out(row, [])]
        hidden = [
            dataclasses.replace(row, cells=cells)
            for row in self.rows
            if (cells := _telling(row, features if row.name in names else []))
        ]
        return dataclasses.replace(
            self,
            features=[name for name in features if name in self.features],
            rows=rows,
            notes=[*self.notes, *notes],
            hidden=hidden,
        )


def load_table(
    matrix: Matrix,
    folders: Iterable[Path],
    expected: Collection[str] = (),
    lost: Iterable[Rejection] = (),
) -> Table:
    """Read runs into a table. `lost` stands for those that are known to have existed."""
    runs, unreadable = [], list(lost)
    for folder in folders:
        try:
            run = open_run(folder)
            if run.record.selection.is_benchmark and not holds_a_benchmark(folder):
                raise BadRun(f"{folder / RECORD}: it claims to be a benchmark, and is none")
            runs.append(with_failures_redacted(run, matrix))
        except BadRun as error:
            unreadable.append(reject(folder, [str(error)]))
    return build_table(matrix, runs, unreadable=unreadable, expected=expected)


def build_table(
    matrix: Matrix,
    runs: Iterable[Run],
    names: Sequence[str] | None = None,
    *,
    unreadable: Sequence[Rejection] = (),
    expected: Collection[str] = (),
) -> Table:
    """Rows for `names`; by default, for the matrix's platforms and any other that has a run."""
    integrations = [name for name in INTEGRATIONS if name in current_list().by_feature]
    features = [*CORE_FEATURES, *integrations, *matrix.features]
    by_platform: dict[str, list[Run]] = {}
    for run in sorted(runs, key=lambda run: run.order):
        if not run.record.selection.is_benchmark:
            by_platform.setdefault(run.record.platform, []).append(run)
    histories = {
        name: by_platform.get(name, [])
        for name in names or [*matrix.platforms, *sorted(by_platform)]
    }
    gathered = {name: gather(matrix, history) for name, history in histories.items()}
    rejections = [*unreadable, *(each for _, found in gathered.values() for each in found)]
    rows = [
        row
        for name, history in histories.items()
        for row in rows_of(
            matrix,
            name,
            gathered[name][0],
            features=features,
            history=history,
            rejections=[each for each in rejections if name in each.platforms],
            expected=name in expected,
        )
    ]
    problems = [cause for rejection in rejections for cause in rejection.causes]
    return Table(features=features, rows=rows, problems=problems, own_features=[*matrix.features])


def _telling(row: Row, shown: Collection[str]) -> dict[str, Cell]:
    """Return the cells that are not shown, and that failed, broke or keep the row from its mark."""
    has_a_mark = any(row.cells[x].status is Status.SUPPORTED for x in shown if x in row.cells)
    return {
        feature: cell
        for feature, cell in row.cells.items()
        if feature not in shown
        if cell.status in (Status.FAILED, Status.ERROR)
        or (has_a_mark and feature in row.required and cell.status is not Status.SUPPORTED)
    }


def _left_out(row: Row, shown: Collection[str]) -> list[str]:
    notes = []
    by_status: dict[Status, list[str]] = {}
    for feature, cell in _telling(row, shown).items():
        if cell.status is Status.FAILED:
            runs = ", ".join(dict.fromkeys(run.record.id for run in cell.failed_in.values()))
            notes.append(f"{feature} failed in {runs}, and the matrix's `table` leaves it out")
        else:
            by_status.setdefault(cell.status, []).append(feature)
    return notes + [
        f"{status.value.replace('-', ' ')}, and not in the matrix's `table`: {', '.join(names)}"
        for status, names in by_status.items()
    ]
