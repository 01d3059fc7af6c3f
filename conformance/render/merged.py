"""The results behind the table as one JUnit file, for a CI system's test view."""

from __future__ import annotations

from conformance.evidence.junit import TITLE, write_suites
from conformance.evidence.table import Table
from conformance.evidence.verdict import Cell, Status
from conformance.protocol.results import Outcome, Result
from conformance.render import marks


def render_junit(table: Table) -> str:
    """Some CI systems ignore the classname, so the names alone are unique."""
    suites: dict[str, dict[str, Result]] = {}
    for row in (*table.rows, *table.hidden):
        name = marks.quoted(row.label)
        for feature, cell in row.cells.items():
            cases = {**cell.results, **_verdict(feature, cell)}
            if cases:
                suites[f"{name}.{feature}"] = {f"{name}/{key}": x for key, x in cases.items()}
    for row in table.rows:
        # Its cells may all be green, as without an identity rule.
        if row.status is Status.PARTIAL:
            name = marks.quoted(row.label)
            why = "; ".join([marks.row_status(row, with_mark=False), *row.notes])
            suites[name] = {f"{name}/status": _gap(why)}
    if table.problems:
        numbered = enumerate(table.problems, 1)
        suites["rejected"] = {f"rejected/{number}": _error(text) for number, text in numbered}
    return marks.defused(write_suites(TITLE, suites).decode())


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
