"""A run that is left out of the table, and what can still be told from its remains."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from conformance.evidence.files import BadRun, read_file
from conformance.evidence.folder import JUNIT, RECORD, Run
from conformance.evidence.junit import shows_a_failure
from conformance.evidence.record import Record
from conformance.protocol.results import Outcome

_FAILURES = [each.value for each in Outcome if each.is_failure or each is Outcome.WAIVED]
_PLATFORM = re.compile(rb'"platform": *"([\w.-]{1,64})"|classname="([\w.-]{1,64})\.[\w-]{1,64}"')
# Only a check that failed has a log of its own.
_CHECK_LOGS = f"logs/*-{'[0-9a-f]' * 6}.log"


@dataclass(frozen=True, kw_only=True)
class Rejection:
    folder: Path
    # Each starts with its file.
    causes: list[str]
    # Those that the run may belong to.
    platforms: frozenset[str]
    # If so, leaving the run out must not turn its platform green.
    may_hold_a_failure: bool


def reject(folder: Path, causes: list[str], record: Record | None = None) -> Rejection:
    junit = _remains(folder, JUNIT)
    files = (junit, _remains(folder, RECORD))
    names = {(hit[1] or hit[2]).decode() for x in files if (hit := _PLATFORM.search(x))}
    if record:
        names.add(record.platform)
    unknown = record is None and not junit.rstrip().endswith(b"</testsuites>")
    return Rejection(
        folder=folder,
        causes=causes,
        platforms=frozenset(names or {folder.absolute().parent.name}),
        may_hold_a_failure=unknown
        or shows_a_failure(junit)
        or bool(record and _counts_a_failure(record))
        or any(folder.glob(_CHECK_LOGS)),
    )


def is_spotless(run: Run) -> bool:
    """Say, at a fraction of the cost of parsing, that both files are free of failures."""
    try:
        return not _counts_a_failure(run.record) and not shows_a_failure(run.read(JUNIT))
    except BadRun:
        return False


def _counts_a_failure(record: Record) -> bool:
    return any(record.counts.get(outcome) for outcome in _FAILURES)


def _remains(folder: Path, name: str) -> bytes:
    try:
        return read_file(folder, name)
    except BadRun:
        return b""
