"""The limits of a row: what a job must do without on this stack, and how."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from conformance.evidence.verdict import Cell
from conformance.protocol.limits import ADVICE, LIMIT, Limit


@dataclass(frozen=True, kw_only=True)
class RowLimit:
    """One limit, and the checks that met it."""

    name: str
    # Empty for one that a newer harness has named.
    advice: str
    checks: list[str]


def limits_of(cells: Iterable[Cell]) -> list[RowLimit]:
    checks: dict[str, list[str]] = {}
    for cell in cells:
        for key, result in cell.results.items():
            if LIMIT in result.properties:
                checks.setdefault(result.properties[LIMIT], []).append(key)
    advice = {limit.value: ADVICE[limit] for limit in Limit}
    return [
        RowLimit(name=name, advice=advice.get(name, ""), checks=sorted(checks[name]))
        for name in sorted(checks)
    ]
