"""The support table as JSON."""

from __future__ import annotations

import dataclasses
import json
import re
from typing import Any

from conformance.evidence.architectures import standings
from conformance.evidence.causes import FailureCause
from conformance.evidence.kernel_libraries import libraries_of
from conformance.evidence.table import Row, Table
from conformance.evidence.verdict import Cell
from conformance.protocol.results import Outcome
from conformance.render import marks
from conformance.render.causes import cause_data


def render_json(table: Table) -> str:
    platforms = {
        name: {**_row(worst), "rows": [_own_row(row) for row in table.rows if row.name == name]}
        for name, worst in table.platforms.items()
    }
    about = {"own_features": table.own_features, "notes": table.notes}
    return to_json({"platforms": platforms, "problems": table.problems, **about})


def to_json(data: object) -> str:
    # A CI runner obeys `##[error]` anywhere in a line of its log.
    return re.sub(r"##(?=(vso)?\[)", r"#\\u0023", json.dumps(data, indent=2)) + "\n"


def _own_row(row: Row) -> dict[str, Any]:
    return {"label": row.label, "models": list(row.models), "stack": row.stack, **_row(row)}


def _row(row: Row) -> dict[str, Any]:
    observed = row.observed
    return {
        "status": row.status.value,
        "edition": row.edition,
        "outdated": row.is_outdated,
        "limits": [dataclasses.asdict(each) for each in row.limits],
        "known_defects": [dataclasses.asdict(each) for each in row.known_defects],
        "name": row.platform.name,
        "features": {name: _cell(cell, row.causes[name]) for name, cell in row.cells.items()},
        "observed": observed and observed.model_dump(),
        "communication": {"library": row.platform.library, "backend": row.platform.backend},
        "date": row.date and row.date.isoformat(),
        "guide": row.platform.guide,
        "runs": [run.record.id for run in row.runs],
        "notes": row.notes,
        "unshown_failures": [
            {"reason": x.reason, "runs": [run.record.id for run in x.runs], "checks": x.checks}
            for x in row.unshown
        ],
    }


def _cell(cell: Cell, causes: list[FailureCause]) -> dict[str, Any]:
    results = [(check, cell.results[check]) for check in cell.failed_in]
    return {
        "status": cell.status.value,
        "causes": [cause_data(cause, cell.failed_in[cause.example]) for cause in causes],
        "reasons": list(cell.reasons),
        "edition": next(iter(cell.editions), None),
        "run": cell.run and cell.run.record.id,
        "runs": [run.record.id for run in cell.runs],
        "counts": {outcome.value: count for outcome, count in cell.counts.items()},
        "failures": [check for check, result in results if result.outcome.is_failure],
        "waived": [check for check, result in results if result.outcome is Outcome.WAIVED],
        "hazards": [key for key, each in cell.results.items() if each.outcome is Outcome.HAZARD],
        "not_run": [dataclasses.asdict(each) for each in cell.not_run],
        "flaky": list(cell.flaky),
        "adapters": marks.adapters(cell),
        "libraries": [dataclasses.asdict(each) for each in libraries_of(cell)],
        "ran_on_host": marks.ran_on_host(cell),
        "engines": marks.engines(cell),
        "architectures": {name: each.value for name, each in standings(cell.results).items()},
    }
