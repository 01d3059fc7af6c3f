"""The support table as JSON."""

from __future__ import annotations

import json
from typing import Any

from conformance.evidence.table import Row, Table
from conformance.evidence.verdict import Cell
from conformance.render import marks
from conformance.runtime.results import Outcome


def render_json(table: Table) -> str:
    platforms = {row.name: _row(row) for row in table.rows}
    return json.dumps({"platforms": platforms, "problems": table.problems}, indent=2) + "\n"


def _row(row: Row) -> dict[str, Any]:
    observed = row.runs[-1].record.observed if row.runs else None
    return {
        "status": row.status.value,
        "name": row.platform.name,
        "features": {feature: _cell(cell) for feature, cell in row.cells.items()},
        "observed": observed and observed.model_dump(),
        "runs": [run.record.id for run in row.runs],
        "notes": row.notes,
    }


def _cell(cell: Cell) -> dict[str, Any]:
    results = cell.results.items()
    return {
        "status": cell.status.value,
        "reasons": list(cell.reasons),
        "counts": {outcome.value: count for outcome, count in cell.counts.items()},
        "failures": [check for check, result in results if result.outcome.is_failure],
        "waived": [check for check, result in results if result.outcome is Outcome.WAIVED],
        "flaky": list(cell.flaky),
        "adapters": marks.adapters(cell),
    }
