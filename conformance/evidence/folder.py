"""A run folder on disk: `junit.xml`, `run.json` and `logs/`."""

from __future__ import annotations

import datetime
import functools
import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from conformance.errors import EnvironmentFault, UsageError
from conformance.evidence.files import (
    BadRun,
    file_digest,
    read_file,
    read_json,
    refusing,
    write_atomically,
)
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
        content = read_file(self.folder, name)
        if not self.is_unchanged(name, content) and not self._was_only_trimmed(name, content):
            raise BadRun(f"{self.folder / name}: the file has changed since the run (wrong digest)")
        return content

    def is_unchanged(self, name: str, content: bytes) -> bool:
        return file_digest(content) == self.record.files.get(name)

    def present(self) -> list[str]:
        """The files that the record lists, less the logs that an ignore rule has left behind."""
        return [x for x in self.record.files if x == JUNIT or os.path.lexists(self.folder / x)]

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


def save_run(
    folder: Path, record: Record, results: Mapping[str, Result], logs: Mapping[str, str]
) -> Run:
    """Write the files, and last the record that vouches for them."""
    texts = {name: trimmed(printable(text)) for name, text in sorted(logs.items())}
    files = {name: f"{text}\n".encode() for name, text in texts.items() if text}
    files[JUNIT] = write_junit(record.platform, results)
    counts = Counter(result.outcome.value for result in results.values())
    digests = {name: file_digest(content) for name, content in files.items()}
    undecided = sorted(key for key, result in results.items() if result.outcome.is_undecided)
    summary = {"counts": dict(counts), "undecided": file_digest(repr(undecided).encode())[:12]}
    record = record.model_copy(update={**summary, "files": digests, "trimmed": True})
    files[RECORD] = record.model_dump_json(indent=1).encode() + b"\n"
    try:
        (folder / "logs").mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            write_atomically(folder / name, content)
    except OSError as error:
        raise EnvironmentFault(f"cannot write the run to {folder}: {error.strerror}") from None
    return Run(folder, record)


def open_run(folder: Path) -> Run:
    with refusing(folder / RECORD):
        return Run(folder, Record.model_validate(read_json(folder, RECORD, FORMAT)))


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
    return f'name="{TITLE} '.encode() in remains(folder, JUNIT)[:500]
