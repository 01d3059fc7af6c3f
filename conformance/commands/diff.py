"""conformance diff"""

from __future__ import annotations

import argparse
import dataclasses
import sys
from pathlib import Path
from typing import Any

from conformance.commands import bench_diff
from conformance.errors import ExitCode, UsageError
from conformance.evidence.causes import FailureCause
from conformance.evidence.changes import Change, Changes, compare, pair_up
from conformance.evidence.folder import runs_under
from conformance.evidence.table import Row, load_table
from conformance.matrix import Matrix
from conformance.protocol.results import Result
from conformance.render import causes, marks
from conformance.render.data import to_json

MAX_LISTED = 25


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("old", type=Path, metavar="OLD", help="a run folder, or a folder of runs")
    add("new", type=Path, metavar="NEW", help="the runs to compare with OLD")
    add("--json", action="store_true", help="list every check, as JSON")


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    benches = bench_diff.pair_up(matrix, options.old, options.new)
    if bench_diff.stands_alone(options.old, options.new):
        return bench_diff.show_alone(options, benches)
    # A run of an older edition is compared by the marks that it had in that edition.
    matrix = matrix.model_copy(update={"edition": matrix.edition or 1})
    old, new = _rows(matrix, options.old), _rows(matrix, options.new)
    if old.keys().isdisjoint(new):
        found = f"{', '.join(old)} in {options.old} and {', '.join(new)} in {options.new}"
        raise UsageError(f"found {found}, required runs of one platform")
    platforms = {
        name: [compare(*pair) for pair in pair_up(old.get(name, []), new.get(name, []))]
        for name in {**old, **new}
    }
    rows = [changes for found in platforms.values() for changes in found]
    regressed = any(changes.regressed for changes in rows)
    if options.json:
        data = {name: _platform_data(found) for name, found in platforms.items()}
        document = {"regression": regressed, "platforms": data, **bench_diff.data(benches)}
        sys.stdout.write(to_json(document))
    else:
        for changes in rows:
            _print(changes)
        bench_diff.show(benches)
    return ExitCode.FAILED if regressed else ExitCode.OK


def _rows(matrix: Matrix, path: Path) -> dict[str, list[Row]]:
    table = load_table(matrix, runs_under(path))
    if table.problems:
        raise UsageError(marks.quoted(table.problems[0], 2000))
    rows: dict[str, list[Row]] = {}
    for row in filter(lambda row: row.runs, table.rows):
        rows.setdefault(row.name, []).append(row)
    return rows


def _print(changes: Changes) -> None:
    print(
        f"{marks.quoted(changes.label)}: {'REGRESSION' if changes.regressed else 'no regression'}"
    )
    versions = changes.versions.items()
    cells = changes.cells.items()
    sections = {
        **{f"{x} causes": list(map(_cause_line, found)) for x, found in changes.causes.items()},
        "known defects": list(map(marks.known_defect, changes.known_defects)),
        **{f"{x} limits": list(map(marks.limit, found)) for x, found in changes.limits.items()},
        "versions": [
            f"{name}: {old or 'none'} -> {new or 'none'}" for name, (old, new) in versions
        ],
        "cells": [
            f"{name}: {marks.words(old)} -> {marks.words(new)}" for name, (old, new) in cells
        ],
        **{kind.value: list(map(_line, found)) for kind, found in changes.checks.items()},
    }
    for title, lines in sections.items():
        if lines:
            print(f"  {title} ({len(lines)})")
        for line in lines[:MAX_LISTED]:
            print(f"    {marks.quoted(line)}")
        if len(lines) > MAX_LISTED:
            print(f"    and {len(lines) - MAX_LISTED} more; --json lists them")


def _cause_line(cause: FailureCause) -> str:
    return f"{cause.feature}: {'. '.join([causes.headline(cause), *causes.explanation(cause)])}"


def _outcome(result: Result | None) -> str:
    return result.outcome.value if result else "absent"


def _line(change: Change) -> str:
    message = change.new.message.partition("\n")[0] if change.new else ""
    line = f"{change.check}: {_outcome(change.old)} -> {_outcome(change.new)}"
    return f"{line} ({message})" if message else line


def _platform_data(rows: list[Changes]) -> dict[str, Any]:
    """The keys of the first row that regressed, or else of the first. Several are all listed."""
    first = max(rows, key=lambda changes: changes.regressed)
    each = {"rows": [{"label": row.label, **_data(row)} for row in rows]} if len(rows) > 1 else {}
    return {**_data(first), **each}


def _data(changes: Changes) -> dict[str, Any]:
    def pairs(changed: dict[str, Any]) -> dict[str, Any]:
        return {name: {"old": old, "new": new} for name, (old, new) in changed.items()}

    checks = {
        kind.name.lower(): pairs({x.check: (_outcome(x.old), _outcome(x.new)) for x in found})
        for kind, found in changes.checks.items()
    }
    return {
        "regression": changes.regressed,
        "causes": {x: list(map(causes.cause_data, found)) for x, found in changes.causes.items()},
        "limits": {x: list(map(dataclasses.asdict, found)) for x, found in changes.limits.items()},
        "known_defects": list(map(dataclasses.asdict, changes.known_defects)),
        "versions": pairs(changes.versions),
        "cells": pairs(changes.cells),
        **checks,
    }
