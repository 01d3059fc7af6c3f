"""What one process of the job has found, in files that are whole whenever it is killed."""

from __future__ import annotations

import array
import contextlib
import copyreg
import dataclasses
import json
import mmap
import os
import pkgutil
import secrets
import threading
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch

from conformance.protocol.shadow import Finding

# Pairs of an outcome and an operator. Any more share the last counter.
MAX_COUNTERS = 1 << 13
COUNTER_BYTES = 8 * MAX_COUNTERS
# After the counters, room for the entries that a full disk keeps out of the journal.
SPARE_BYTES = 1 << 17
SUFFIX = ".journal"
# This file exists for as long as no entry has been lost.
WHOLE = "whole"
# torch cannot pickle these, and many calls have one.
copyreg.pickle(torch.memory_format, lambda x: (pkgutil.resolve_name, (str(x),)))


class Journal:
    """The writing end. It never stops the job, and an entry that is lost leaves a sign."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._stem = folder, folder / f"{os.getpid()}-{secrets.token_hex(4)}"
        size = COUNTER_BYTES + SPARE_BYTES
        try:
            # Its blocks are taken now, while the disk has room.
            (counts := self._stem.with_suffix(".counts")).write_bytes(bytes(size))
            with counts.open("r+b") as file:
                memory = mmap.mmap(file.fileno(), 0)
            self._stem.with_suffix(SUFFIX).touch()
        except OSError:
            memory = mmap.mmap(-1, size)
            _note_a_loss(folder)
        self._counts = memoryview(memory)[:COUNTER_BYTES].cast("q")
        self._spare = memoryview(memory)[COUNTER_BYTES:]
        self._places: dict[tuple[str, str], int] = {}
        self._lock = threading.RLock()

    def count(self, outcome: str, operator: str, number: int = 1) -> None:
        if (place := self._places.get((outcome, operator))) is None:
            with self._lock:
                if (place := len(self._places)) < MAX_COUNTERS:
                    self._places[outcome, operator] = place
                    self.add("counter", place=place, outcome=outcome, operator=operator)
        self._counts[min(place, MAX_COUNTERS - 1)] += number

    def add(self, kind: str, data: object = None, **fields: Any) -> None:
        """Write an entry. `data` may hold tensors, and goes into a file that the entry names."""
        with self._lock:
            if data is not None:
                name = f"{self._stem}-{secrets.token_hex(4)}.pt"
                try:
                    torch.save(data, name)
                    fields["file"] = name
                except Exception:
                    # A finding counts even if what its reproducer needs cannot be saved.
                    if "finding" not in fields:
                        _note_a_loss(self._folder)
            # The first line end closes what a full disk may have cut.
            line = f"\n{json.dumps({'kind': kind, **fields})}\n".encode()
            try:
                # Opened each time, since a job may close descriptors that it does not know.
                with self._stem.with_suffix(SUFFIX).open("ab") as file:
                    file.write(line)
            except OSError:
                _note_a_loss(self._folder)
                # Counters may take half of the spare room, and findings all of it.
                room = len(self._spare) - (0 if "finding" in fields else SPARE_BYTES // 2)
                if (kind == "counter" or "finding" in fields) and len(line) <= room:
                    self._spare[: len(line)] = line
                    self._spare = self._spare[len(line) :]

    def report(self, kind: str, finding: Finding, data: object = None) -> None:
        self.add(kind, data, finding=dataclasses.asdict(finding))


def _note_a_loss(folder: Path) -> None:
    """Removing a file needs neither room on the disk nor a descriptor."""
    with contextlib.suppress(OSError):
        (folder / WHOLE).unlink()


class Journals:
    """The reading end, for every process of the job. It is made before the job starts."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        (folder / WHOLE).touch()
        self._read: Counter[Path] = Counter()
        # By journal, and then by counter, the outcome and the operator.
        self._labels: dict[Path, dict[int, tuple[str, str]]] = {}

    @property
    def processes(self) -> set[int]:
        return {int(path.name.partition("-")[0]) for path in self._labels}

    @property
    def is_whole(self) -> bool:
        """Whether no process has failed to write something down."""
        return (self._folder / WHOLE).exists()

    def new_entries(self) -> Iterator[dict[str, Any]]:
        has_spares = not self.is_whole
        for path in self._folder.glob(f"*{SUFFIX}"):
            labels, lines = self._labels.setdefault(path, {}), self._new_lines(path)
            if has_spares:
                lines += self._new_lines(path.with_suffix(".counts"), COUNTER_BYTES)
            for line in lines:
                try:
                    entry = json.loads(line)
                except ValueError:
                    # It is empty, or a full disk has cut it.
                    continue
                if entry["kind"] == "counter":
                    labels[entry["place"]] = entry["outcome"], entry["operator"]
                else:
                    yield entry

    def counts(self) -> Counter[tuple[str, str]]:
        """By outcome and operator."""
        found: Counter[tuple[str, str]] = Counter()
        for path, labels in self._labels.items():
            if labels:
                with self.reading(), path.with_suffix(".counts").open("rb") as file:
                    numbers = array.array("q", file.read(COUNTER_BYTES))
                    found.update({label: numbers[place] for place, label in labels.items()})
        return found

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        """Go on without a file that is gone, since a job may clean its temporary folder."""
        try:
            yield
        except OSError:
            _note_a_loss(self._folder)

    def _new_lines(self, path: Path, start: int = 0) -> list[bytes]:
        lines = []
        with self.reading(), path.open("rb") as file:
            file.seek(start + self._read[path])
            lines = [line for line in file if line.endswith(b"\n") and b"\0" not in line]
        self._read[path] += sum(map(len, lines))
        return lines


def take_data(entry: dict[str, Any]) -> Any:
    """Read an entry's data, and remove its file."""
    path = Path(entry["file"])
    data = torch.load(path, weights_only=False)
    path.unlink()
    return data
