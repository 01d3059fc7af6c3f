"""Plain text, for a terminal or a log."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from conformance.evidence.table import Row, Table
from conformance.evidence.verdict import Status
from conformance.features import CORE_FEATURES
from conformance.render import causes, marks

MOST_CAUSES = 10


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # rich would exit with 1, which means that a check failed.
        raise BrokenPipeError


def console(stream: TextIO) -> Console:
    # A file or a CI log has no width to respect.
    width = None if stream.isatty() else 400
    return _Console(file=stream, width=width, markup=False, emoji=False, highlight=False)


def print_grid(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for title in header:
        grid.add_column(title, overflow="fold")
    for row in rows:
        grid.add_row(*map(marks.one_line, row))
    console(sys.stdout).print(grid)


def print_table(table: Table) -> None:
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")

    def cell(status: Status) -> str:
        return marks.MARKS[status] if unicode else marks.words(status)

    # A terminal has no room for the columns of integrations that ran nowhere.
    idle = (Status.NOT_RUN, Status.NOT_APPLICABLE)
    features = [
        name
        for name in table.features
        if name in (*CORE_FEATURES, *table.own_features)
        or any(row.cells[name].status not in idle for row in table.rows)
    ]
    print_grid(
        ["platform", *(marks.column(table, feature) for feature in features), "status"],
        [
            [
                marks.plain(row.label),
                *(cell(row.cells[feature].status) for feature in features),
                marks.row_status(row, with_mark=unicode),
            ]
            for row in table.rows
        ],
    )
    if unicode:
        print(f"\n{marks.legend(table, features)}")
    for row in table.rows:
        _print_causes(row)
    for row in table.rows:
        for remark in marks.remarks(row):
            print(remark)
    for note in table.notes:
        print(marks.quoted(note, 1000))


def _print_causes(row: Row) -> None:
    found = causes.by_size(row)
    for cause in found[:MOST_CAUSES]:
        print("", "\n  ".join(causes.account(row, cause)), sep="\n")
    if len(found) > MOST_CAUSES:
        more = causes.counted(len(found) - MOST_CAUSES, "more cause")
        print(f"\n{marks.quoted(row.label)} has {more}.")
    if found:
        print("", *itertools.islice(causes.next_steps(row), MOST_CAUSES), "", sep="\n")
