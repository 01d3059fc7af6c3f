"""The results behind the table as one JUnit file, for a CI system's test view."""

from __future__ import annotations

import dataclasses

from conformance.evidence.junit import TITLE, write_suites
from conformance.evidence.table import Row, Table
from conformance.evidence.verdict import Cell, Status
from conformance.protocol.results import Outcome, Result
from conformance.render import marks


def render_junit(table: Table) -> str:
    """Some CI systems ignore the classname, so the names alone are unique."""
    suites: dict[str, dict[str, Result]] = {}
    for row in (*table.rows, *table.hidden):
        name = marks.quoted(row.label)
        for feature, cell in row.cells.items():
            cases = {**cell.results, **_named_failures(row, cell), **_verdict(feature, cell)}
            if cases:
                suites[f"{name}.{feature}"] = {f"{name}/{key}": x for key, x in cases.items()}
    for row in table.rows:
        name = marks.quoted(row.label)
        cases = {f"limit: {marks.quoted(x.name)}": _gap(marks.limit(x)) for x in row.limits}
        # Its cells may all be green, as without an identity rule.
        if row.status is Status.PARTIAL:
            cases["status"] = _gap("; ".join([marks.row_status(row, with_mark=False), *row.notes]))
        if cases:
            suites[name] = {f"{name}/{key}": x for key, x in cases.items()}
    if table.problems:
        numbered = enumerate(table.problems, 1)
        suites["rejected"] = {f"rejected/{number}": _error(text) for number, text in numbered}
    return marks.defused(write_suites(TITLE, suites).decode())


def _named_failures(row: Row, cell: Cell) -> dict[str, Result]:
    """Return the cell's failures that match a known defect, with a line on that."""
    named: dict[str, Result] = {}
    for defect in row.known_defects:
        for key in cell.failed_in.keys() & defect.checks:
            result = named.get(key, cell.results[key])
            message = f"{result.message}\nMatches a known defect: {marks.known_defect(defect)}"
            named[key] = dataclasses.replace(result, message=message)
    return named


def _verdict(feature: str, cell: Cell) -> dict[str, Result]:
    """Return a test case for a mark that the cell's checks alone would show as green."""
    why = "; ".join(cell.reasons)
    if cell.status is Status.ERROR:
        return {f"{feature}/environment": _error(why)}
    return {f"{feature}/verdict": _gap(why)} if cell.status is Status.PARTIAL else {}


def _gap(message: str) -> Result:
    return Result(outcome=Outcome.NOT_RUN, message=message)


def _error(message: str) -> Result:
    return Result(outcome=Outcome.CRASHED, message=message)
