"""The results behind the table as one JUnit file, for a CI system's test view."""

from __future__ import annotations

from conformance.evidence.junit import TITLE, write_suites
from conformance.evidence.table import Table
from conformance.evidence.verdict import Status
from conformance.protocol.results import Outcome, Result
from conformance.render import marks


def render_junit(table: Table) -> str:
    """Some CI systems ignore the classname, so the names alone are unique."""
    suites: dict[str, dict[str, Result]] = {}
    for row in table.rows:
        name = marks.quoted(row.label)
        for feature, cell in row.cells.items():
            cases = {f"{name}/{check}": result for check, result in cell.results.items()}
            # Its checks are merely skipped, which a CI system would show as green.
            if cell.status is Status.ERROR:
                cases[f"{name}/{feature}/environment"] = _error("; ".join(cell.reasons))
            if cases:
                suites[f"{name}.{feature}"] = cases
    if table.problems:
        numbered = enumerate(table.problems, 1)
        suites["rejected"] = {f"rejected/{number}": _error(text) for number, text in numbered}
    return marks.defused(write_suites(TITLE, suites).decode())


def _error(message: str) -> Result:
    return Result(outcome=Outcome.CRASHED, message=message)
