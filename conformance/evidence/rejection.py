"""A run that is left out of the table, and what can still be told from its remains."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path

from conformance.evidence.folder import CHECK_LOG, JUNIT, RECORD, remains
from conformance.evidence.journal import JOURNAL
from conformance.evidence.junit import shows_a_failure
from conformance.evidence.record import Record
from conformance.protocol.results import Outcome

_FAILURES = [each.value for each in Outcome if each.is_failure or each is Outcome.WAIVED]
_PLATFORM = re.compile(rb'"platform": *"([\w.-]{1,64})"|classname="([\w.-]{1,64})\.[\w-]{1,64}"')


@dataclass(frozen=True, kw_only=True)
class Rejection:
    """A run whose files cannot be believed."""

    folder: Path
    # Each starts with its file.
    causes: list[str]
    # Those that the run may belong to.
    platforms: frozenset[str]
    # If so, leaving the run out must not turn its platform green.
    may_hold_a_failure: bool


def reject(folder: Path, causes: list[str], record: Record | None = None) -> Rejection:
    junit = remains(folder, JUNIT)
    files = (junit, remains(folder, RECORD))
    names = {(hit[1] or hit[2]).decode() for x in files if (hit := _PLATFORM.search(x))}
    if record:
        names.add(record.platform)
    unknown = record is None and not junit.rstrip().endswith(b"</testsuites>")
    unknown |= bool(record and record.journal) or os.path.lexists(folder / JOURNAL)
    return Rejection(
        folder=folder,
        causes=causes,
        platforms=frozenset(names or {folder.absolute().parent.name}),
        may_hold_a_failure=unknown
        or shows_a_failure(junit)
        or bool(record and counted_failures(record))
        or any(CHECK_LOG.fullmatch(f"logs/{path.name}") for path in folder.glob("logs/*")),
    )


def counted_failures(record: Record) -> int:
    """How many failures, waived or not, the record states."""
    return sum(record.counts.get(outcome, 0) for outcome in _FAILURES)
