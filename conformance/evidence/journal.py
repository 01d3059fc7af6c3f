"""journal.jsonl: what has happened since a run's other files were written, one entry a line.

A line is `[DIGEST, ENTRY]`. Its digest covers the entry and the digest before it, and the first
covers the run's id, so a line that was changed, moved or taken out shows.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from conformance.evidence.files import (
    file_digest,
    read_file,
    refusing,
    with_unix_line_ends,
    writing,
)
from conformance.evidence.junit import read_junit
from conformance.evidence.record import Part, Record
from conformance.protocol.results import Result

JOURNAL = "journal.jsonl"
DIGITS = 16
LogName = Annotated[str, Field(pattern=r"^logs/[A-Za-z0-9_=-][A-Za-z0-9_.=-]*$")]


class Entry(BaseModel):
    """One change to a run."""

    model_config = Part.model_config

    # Keys of run.json, with their new values.
    record: dict[str, Any] = {}
    # By check id. None takes a check out of the report.
    results: dict[str, Result | None] = {}
    # The digest of each failure's log, which is written next.
    files: dict[LogName, str] = {}
    # More text for the logs of the session and of the ranks.
    logs: dict[LogName, str] = {}
    # The digest of the final junit.xml, which is written next.
    report: str | None = None


class RunJournal:
    """Appends entries. Each is with the kernel when `append` returns, and so survives a kill."""

    def __init__(self, folder: Path, run_id: str) -> None:
        self._folder = folder
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            self._file = (folder / JOURNAL).open("xb", buffering=0)
        # The size of the whole lines, and the digest of the last.
        self._end = 0, run_id

    def append(self, **entry: Any) -> None:
        """Write a line with these fields of an `Entry`."""
        (size, previous), text = self._end, json.dumps(entry, default=vars).encode()
        digest = _digest(previous, text)
        line = rest = b'["%b", %b]\n' % (digest.encode(), text)
        with writing(self._folder):
            try:
                while rest:
                    rest = rest[self._file.write(rest) :]
                self._end = size + len(line), digest
            except BaseException:
                # After a full disk or an interrupt, the next line must not follow half of one.
                self._file.truncate(self._file.seek(self._end[0]))
                raise

    def remove(self) -> None:
        """Delete the file, once the run's other files hold all of it."""
        self._file.close()
        with contextlib.suppress(OSError):
            (self._folder / JOURNAL).unlink()


def replay(report: Path, record: Record) -> tuple[Record, dict[str, Result], dict[str, str]]:
    """The record, the results and the shared logs of a run as they stood at its last entry."""
    folder = report.parent
    # Before the journal, which announces a new report before that is written.
    content = read_file(folder, report.name)
    with refusing(folder / JOURNAL):
        entries = list(_entries(read_file(folder, JOURNAL), record.id))
    with refusing(report):
        if file_digest(content) not in (
            record.files.get(report.name),
            *(x.report for x in entries),
        ):
            raise ValueError("the file has changed since the run (wrong digest)")
        results: dict[str, Result | None] = {**read_junit(record.platform, content).results}

    fields, files, logs = record.model_dump(), dict(record.files), dict[str, list[str]]()
    for entry in entries:
        fields |= entry.record
        results |= entry.results
        # A power cut leaves a new file empty.
        files |= {name: x for name, x in entry.files.items() if not _is_empty(folder / name)}
        for name, text in entry.logs.items():
            logs.setdefault(name, []).append(text)
    with refusing(folder / JOURNAL):
        record = Record.model_validate({**fields, "files": files, "journal": False})
    known = {key: result for key, result in results.items() if result}
    return record, known, {name: "".join(parts) for name, parts in logs.items()}


def _is_empty(path: Path) -> bool:
    return path.is_file() and not path.stat().st_size


def _entries(content: bytes, run_id: str) -> Iterator[Entry]:
    """Raise ValueError for a changed line. A last line with no end was cut off, and is ignored."""
    digest = run_id
    for number, line in enumerate(with_unix_line_ends(content).split(b"\n")[:-1], 1):
        text = line[len(b'["", ') + DIGITS : -1]
        digest = _digest(digest, text)
        if line != b'["%b", %b]' % (digest.encode(), text):
            raise ValueError(f"the file has changed since the run (wrong digest in line {number})")
        yield Entry.model_validate(json.loads(text))


def _digest(previous: str, text: bytes) -> str:
    return hashlib.sha256(previous.encode() + text).hexdigest()[:DIGITS]
