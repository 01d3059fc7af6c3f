"""A run folder on disk: `junit.xml`, `run.json` and `logs/`."""

from __future__ import annotations

import dataclasses
import datetime
import functools
import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from conformance.errors import UsageError
from conformance.evidence.files import (
    BadRun,
    file_digest,
    read_file,
    read_json,
    refusing,
    with_unix_line_ends,
    write_atomically,
    writing,
)
from conformance.evidence.journal import JOURNAL, RunJournal, replay
from conformance.evidence.junit import TITLE, read_failures, read_junit, write_junit
from conformance.evidence.record import FORMAT, Record
from conformance.evidence.whitespace import agrees_with_logs, is_trimmed, trimmed
from conformance.protocol.results import Result
from conformance.text import printable

RECORD = "run.json"
JUNIT = "junit.xml"
PUBLISHED = Path("reports/published")
# Only a check that failed has a log of its own.
CHECK_LOG = re.compile(r"logs/.*-[0-9a-f]{6}\.log")
_SELECTS_BENCH = re.compile(rb'"features":\s*\[\s*("bench"\s*\])?')
_FEATURE = re.compile(rb'classname="[^"]*\.([^".]*)"')


@dataclass(frozen=True, eq=False)
class Run:
    """A run's folder, with its record."""

    folder: Path
    record: Record
    # Of a run that never ended, the files that were made from its journal.
    recovered: Mapping[str, bytes] = field(default_factory=dict)
    # Why that could not be done, starting with the file.
    damage: str | None = None

    @property
    def order(self) -> tuple[datetime.datetime, str]:
        """Sorts runs oldest first."""
        return self.record.started, self.record.id

    @functools.cached_property
    def results(self) -> dict[str, Result]:
        """By check id. Read on demand, since most stored runs decide no cell."""
        path = self.folder / JUNIT
        try:
            report = read_junit(self.record.platform, self.read(JUNIT))
        except ValueError as error:
            raise BadRun(f"{path}: {error}") from None
        if report.problems:
            raise BadRun(f"{path}: {report.problems[0]}")
        return report.results

    def read(self, name: str) -> bytes:
        """A file of the run, provided that it is as the run left it, white space apart."""
        content = self.stored(name)
        if not self.is_unchanged(name, content) and not self._was_only_trimmed(name, content):
            raise BadRun(f"{self.folder / name}: the file has changed since the run (wrong digest)")
        return content

    def stored(self, name: str) -> bytes:
        """A file of the run, whatever its digest."""
        if self.damage:
            raise BadRun(self.damage)
        return self.recovered.get(name) or read_file(self.folder, name)

    def contents(self) -> dict[str, bytes]:
        """The record and the files that it vouches for, to make a copy from."""
        files = {name: self.read(name) for name in self.present()} | {RECORD: self.stored(RECORD)}
        return {name: with_unix_line_ends(content) for name, content in files.items()}

    def is_unchanged(self, name: str, content: bytes) -> bool:
        return file_digest(content) == self.record.files.get(name)

    def present(self) -> list[str]:
        """The files that the record lists, less the logs that an ignore rule has left behind."""
        given = {JUNIT, *self.recovered}
        return [x for x in self.record.files if x in given or os.path.lexists(self.folder / x)]

    def _was_only_trimmed(self, name: str, content: bytes) -> bool:
        """A run that was not written trimmed may have met a fixer, which no digest survives.

        Its logs decide nothing. Its report has spaces to lose only in the text of a failure, and
        the record and the logs then still say which checks failed, and how.
        """
        if self.record.trimmed or name not in self.record.files or not is_trimmed(content):
            return False
        if name != JUNIT:
            return True
        try:
            failures = read_failures(self.record.platform, content)
        except ValueError:
            return False
        names = {check_id: log_name(check_id) for check_id in failures}
        if {*names.values()} != set(filter(CHECK_LOG.fullmatch, self.record.files)):
            return False
        present = self.present()
        logs = {x: read_file(self.folder, log) for x, log in names.items() if log in present}
        lost_spaces = any(
            x not in logs or not self.is_unchanged(names[x], logs[x])
            for x, result in failures.items()
            if result.outcome.is_failure
        )
        texts = {x: log.decode(errors="replace") for x, log in logs.items()}
        return lost_spaces and agrees_with_logs(failures, texts)


def log_name(check_id: str) -> str:
    """Short and plain enough for Windows and for artifact uploads."""
    readable = re.sub(r"[^A-Za-z0-9_.=-]+", "-", check_id).strip("-")[:90]
    return f"logs/{readable}-{file_digest(check_id.encode())[:6]}.log"


def log_content(text: str) -> bytes:
    """A log as it is stored. An empty one is not."""
    text = trimmed(printable(text))
    return f"{text}\n".encode() if text else b""


def save_run(
    folder: Path,
    record: Record,
    results: Mapping[str, Result],
    logs: Mapping[str, str],
    journal: RunJournal | None = None,
) -> Run:
    """Write the files, and last the record that vouches for them and for those that it lists."""
    record, files = files_of(record, results, logs)
    if journal:
        journal.append(report=record.files[JUNIT])
    write_files(folder, files)
    return Run(folder, record)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    with writing(folder):
        (folder / "logs").mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            write_atomically(folder / name, content)


def open_run(folder: Path) -> Run:
    """Read a run's record. A run that never ended is read as far as its journal goes."""
    with refusing(folder / RECORD):
        run = Run(folder, Record.model_validate(read_json(folder, RECORD, FORMAT)))
    if not run.record.journal:
        return run
    try:
        return Run(folder, *files_of(*replay(folder / JUNIT, run.record)))
    except BadRun as error:
        return dataclasses.replace(run, damage=str(error))


def files_of(
    record: Record, results: Mapping[str, Result], logs: Mapping[str, str]
) -> tuple[Record, dict[str, bytes]]:
    """The record with its counts and digests, and the files in the order of their writing."""
    files = {name: content for name in sorted(logs) if (content := log_content(logs[name]))}
    files[JUNIT] = write_junit(record.platform, results)
    counts = Counter(result.outcome.value for result in results.values())
    digests = {**record.files, **{name: file_digest(content) for name, content in files.items()}}
    undecided = sorted(key for key, result in results.items() if result.outcome.is_undecided)
    summary = {"counts": dict(counts), "undecided": file_digest(repr(undecided).encode())[:12]}
    record = record.model_copy(
        update={**summary, "files": dict(sorted(digests.items())), "trimmed": True}
    )
    return record, {**files, RECORD: record.model_dump_json(indent=1).encode() + b"\n"}


def find_runs(roots: Iterable[Path]) -> list[Path]:
    """Runs are known by their content, since downloads rename the folders around them.

    Links to folders are not followed. A folder that cannot be listed is returned, to be refused.
    Benchmarks are left out.
    """
    found = {}
    pending = [root for root in roots if root.is_dir()]
    while pending:
        folder = pending.pop()
        try:
            with os.scandir(folder) as listing:
                entries = {entry.name: entry.is_dir(follow_symlinks=False) for entry in listing}
        except OSError:
            entries = {RECORD: False}
        if RECORD in entries or (JUNIT in entries and _is_a_report(folder)):
            found[folder.resolve()] = folder
            entries.pop("logs", None)
        pending.extend(folder / name for name, is_folder in entries.items() if is_folder)
    return sorted(folder for folder in found.values() if not holds_a_benchmark(folder))


def holds_a_benchmark(folder: Path) -> bool:
    """Say whether a run, damaged or not, is a benchmark. One with any other result is not."""
    selected = _SELECTS_BENCH.search(remains(folder, RECORD))
    if selected and not selected[1]:
        return False
    features = set(_FEATURE.findall(remains(folder, JUNIT)))
    return features == {b"bench"} if features else bool(selected)


def remains(folder: Path, name: str) -> bytes:
    """A file's content, or nothing if it cannot be read."""
    try:
        return read_file(folder, name)
    except BadRun:
        return b""


def runs_under(path: Path) -> list[Path]:
    """What a user means by RUN: a run's folder, one of its two files, or a folder of runs."""
    if not path.exists():
        raise UsageError(f"{path}: no such folder")
    folders = find_runs([path.parent if path.name in (RECORD, JUNIT) else path])
    if not folders:
        raise UsageError(f"{path}: found no run, required a folder with {RECORD} and {JUNIT}")
    return folders


def _is_a_report(folder: Path) -> bool:
    """Tell a run that has lost its record from some other program's junit.xml."""
    if (folder / JOURNAL).is_file() and not remains(folder, JOURNAL):
        # It was killed before its first record, and nothing had run.
        return False
    return f'name="{TITLE} '.encode() in remains(folder, JUNIT)[:500]
