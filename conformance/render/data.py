"""The support table as JSON."""

from __future__ import annotations

import json
import re
from typing import Any

from conformance.evidence.table import Row, Table
from conformance.evidence.verdict import Cell
from conformance.protocol.results import Outcome
from conformance.render import marks


def render_json(table: Table) -> str:
    platforms = {row.name: _row(row) for row in table.rows}
    return to_json({"platforms": platforms, "problems": table.problems})


def to_json(data: object) -> str:
    # A CI runner obeys `##[error]` anywhere in a line of its log.
    return re.sub(r"##(?=(vso)?\[)", r"#\\u0023", json.dumps(data, indent=2)) + "\n"


def _row(row: Row) -> dict[str, Any]:
    observed = row.observed
    return {
        "status": row.status.value,
        "name": row.platform.name,
        "features": {feature: _cell(cell) for feature, cell in row.cells.items()},
        "observed": observed and observed.model_dump(),
        "communication": {"library": row.platform.library, "backend": row.platform.backend},
        "date": row.date and row.date.isoformat(),
        "guide": row.platform.guide,
        "runs": [run.record.id for run in row.runs],
        "notes": row.notes,
    }


def _cell(cell: Cell) -> dict[str, Any]:
    results = [(check, cell.results[check]) for check in cell.failed_in]
    return {
        "status": cell.status.value,
        "reasons": list(cell.reasons),
        "run": cell.run and cell.run.record.id,
        "counts": {outcome.value: count for outcome, count in cell.counts.items()},
        "failures": [check for check, result in results if result.outcome.is_failure],
        "waived": [check for check, result in results if result.outcome is Outcome.WAIVED],
        "hazards": [key for key, each in cell.results.items() if each.outcome is Outcome.HAZARD],
        "flaky": list(cell.flaky),
        "adapters": marks.adapters(cell),
    }
