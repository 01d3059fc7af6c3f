"""A run folder on disk: `junit.xml`, `run.json` and `logs/`."""

from __future__ import annotations

import functools
import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from conformance.errors import EnvironmentFault, UsageError
from conformance.evidence.junit import printable, read_junit, write_junit
from conformance.evidence.record import FORMAT, Record
from conformance.runtime.results import Result

RECORD = "run.json"
JUNIT = "junit.xml"
MOST_BYTES = 64 << 20


class BadRun(UsageError):
    """A run folder cannot be read. The message starts with the file."""


@dataclass(frozen=True)
class Run:
    folder: Path
    record: Record

    @functools.cached_property
    def results(self) -> dict[str, Result]:
        """By check id. Read on demand, since most stored runs decide no cell."""
        path = self.folder / JUNIT
        content = _read(path)
        if file_digest(content) != self.record.files.get(JUNIT):
            raise BadRun(f"{path}: the file has changed since the run")
        try:
            return read_junit(self.record.platform, content)
        except ValueError as error:
            raise BadRun(f"{path}: {error}") from None


def file_digest(content: bytes) -> str:
    # git on Windows may change line ends, and no file of a run holds a carriage return.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def log_name(check_id: str) -> str:
    """Short and plain enough for Windows and for artifact uploads."""
    readable = re.sub(r"[^A-Za-z0-9_.=-]+", "-", check_id).strip("-")[:90]
    return f"logs/{readable}-{file_digest(check_id.encode())[:6]}.log"


def save_run(
    folder: Path, record: Record, results: Mapping[str, Result], logs: Mapping[str, str]
) -> Run:
    """Write the files, and last the record that vouches for them."""
    files = {name: printable(text).encode() for name, text in sorted(logs.items())}
    files[JUNIT] = write_junit(record.platform, results)
    counts = Counter(result.outcome.value for result in results.values())
    digests = {name: file_digest(content) for name, content in files.items()}
    record = record.model_copy(update={"files": digests, "counts": dict(counts)})
    files[RECORD] = record.model_dump_json(indent=1).encode() + b"\n"
    try:
        (folder / "logs").mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            write_atomically(folder / name, content)
    except OSError as error:
        raise EnvironmentFault(f"cannot write the run to {folder}: {error.strerror}") from None
    return Run(folder, record)


def write_atomically(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def open_run(folder: Path) -> Run:
    path = folder / RECORD
    try:
        data = json.loads(_read(path))
        found = data.get("format") if isinstance(data, dict) else None
        if found != FORMAT:
            raise ValueError(f"found format {found!r}, required {FORMAT}")
        return Run(folder, Record.model_validate(data))
    except ValidationError as error:
        first = error.errors()[0]
        raise BadRun(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except (ValueError, RecursionError) as error:
        raise BadRun(f"{path}: {error}") from None


def find_runs(roots: Iterable[Path]) -> list[Path]:
    """Runs are known by their content, since downloads rename the folders around them."""
    found = {path.parent.resolve(): path.parent for root in roots for path in root.rglob(RECORD)}
    return sorted(found.values())


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise BadRun(f"{path}: the file is over 64 MiB")
        return path.read_bytes()
    except OSError as error:
        raise BadRun(f"{path}: {error.strerror}") from None
