"""Failures that match a defect which its makers already know, so that the user can upgrade."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from conformance.evidence.data import read_shipped
from conformance.evidence.folder import Run
from conformance.evidence.record import Record
from conformance.evidence.verdict import Cell
from conformance.matrix.versions import unmet_requirements
from conformance.matrix.waivers import WAIVED
from conformance.protocol.results import ANOTHER_DEFECT, Result
from conformance.protocol.selection import Predicate, matches_any

# A message may come from a stranger's run, and the time of a search grows fast with its length.
MOST_SEARCHED = 1500


@dataclass(frozen=True, kw_only=True)
class Defect:
    """A reported defect, and how a failure shows it. All conditions must hold."""

    summary: str
    report: str
    # As `torch 2.9`. It is None while no release is known to have the fix.
    fixed_in: str | None = None
    # The patterns of the checks, and an expression to find in one defect of a failure's message.
    checks: tuple[str, ...]
    message: str
    # Ranges as in a waiver. A library of kernels goes by its name in the suite.
    versions: dict[str, str] = field(default_factory=dict)
    # Expressions to find in the entry's `library`, the device's `model` and the count of `nodes`.
    where: dict[str, str] = field(default_factory=dict)

    @functools.cached_property
    def has(self) -> Predicate:
        return matches_any(self.checks)

    def is_possible_in(self, record: Record) -> bool:
        if (observed := record.observed) is None:
            return False
        facts = {
            "library": str(record.entry.get("library")),
            "model": ", ".join(observed.models),
            "nodes": str(observed.nodes),
        }
        versions = {**observed.versions, **(observed.kernels.libraries if observed.kernels else {})}
        is_there = all(re.search(pattern, facts[key]) for key, pattern in self.where.items())
        return is_there and not unmet_requirements(self.versions, versions)

    def is_shown_by(self, check_id: str, result: Result) -> bool:
        return self.has(check_id) and any(re.search(self.message, x) for x in _defects(result))


@dataclass(frozen=True, kw_only=True)
class RowDefect:
    """A known defect, and the failures of a row that match it."""

    summary: str
    report: str
    fixed_in: str | None
    checks: list[str]


@functools.cache
def known_defects() -> list[Defect]:
    files = ("stack_defects", "library_defects")
    return [each for name in files for each in read_shipped(list[Defect], name)]


def defects_of(cells: Iterable[Cell]) -> list[RowDefect]:
    """Return the known defects among the cells' failures, waived or not."""
    by_run: dict[Run, list[tuple[str, Result]]] = {}
    for cell in cells:
        for key, run in cell.failed_in.items():
            by_run.setdefault(run, []).append((key, cell.results[key]))
    found = []
    for defect in known_defects() if by_run else ():
        checks = {
            key
            for run, failures in by_run.items()
            if defect.is_possible_in(run.record)
            for key, result in failures
            if defect.is_shown_by(key, result)
        }
        if checks:
            about = {"summary": defect.summary, "report": defect.report}
            found.append(RowDefect(**about, fixed_in=defect.fixed_in, checks=sorted(checks)))
    return found


def _defects(result: Result) -> Iterator[str]:
    """Each defect that a failure names, on one line and without its rank."""
    message = re.sub(r"^rank \d+: ", "", result.message.partition(WAIVED)[0])
    return (" ".join(x[:MOST_SEARCHED].split()) for x in message.split(ANOTHER_DEFECT))
