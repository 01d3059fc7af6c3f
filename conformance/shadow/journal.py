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
MOST_COUNTERS = 1 << 13
SUFFIX = ".journal"
# torch cannot pickle these, and many calls have one.
copyreg.pickle(torch.memory_format, lambda x: (pkgutil.resolve_name, (str(x),)))


class Journal:
    """The writing end. A full disk costs entries, and never stops the job."""

    def __init__(self, folder: Path) -> None:
        self._stem = folder / f"{os.getpid()}-{secrets.token_hex(4)}"
        counts = self._stem.with_suffix(".counts")
        counts.write_bytes(bytes(8 * MOST_COUNTERS))
        with counts.open("r+b") as file:
            self._counts = memoryview(mmap.mmap(file.fileno(), 0)).cast("q")
        self._stem.with_suffix(SUFFIX).touch()
        self._places: dict[tuple[str, str], int] = {}
        self._lock = threading.RLock()

    def count(self, outcome: str, operator: str, number: int = 1) -> None:
        if (place := self._places.get((outcome, operator))) is None:
            with self._lock:
                if (place := len(self._places)) < MOST_COUNTERS:
                    self._places[outcome, operator] = place
                    self.add("counter", outcome=outcome, operator=operator)
        self._counts[min(place, MOST_COUNTERS - 1)] += number

    def add(self, kind: str, data: object = None, **fields: Any) -> None:
        """Write an entry. `data` may hold tensors, and goes into a file that the entry names."""
        with self._lock, contextlib.suppress(OSError):
            if data is not None:
                # A finding counts even if what its reproducer needs cannot be saved.
                with contextlib.suppress(Exception):
                    name = f"{self._stem}-{secrets.token_hex(4)}.pt"
                    torch.save(data, name)
                    fields["file"] = name
            # Opened each time, since a job may close descriptors that it does not know.
            with self._stem.with_suffix(SUFFIX).open("a", encoding="ascii") as file:
                file.write(json.dumps({"kind": kind, **fields}) + "\n")

    def report(self, kind: str, finding: Finding, data: object = None) -> None:
        self.add(kind, data, finding=dataclasses.asdict(finding))


class Journals:
    """The reading end, for every process of the job."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._read: Counter[Path] = Counter()
        self._labels: dict[Path, list[tuple[str, str]]] = {}

    @property
    def processes(self) -> set[int]:
        return {int(path.name.partition("-")[0]) for path in self._labels}

    def new_entries(self) -> Iterator[dict[str, Any]]:
        for path in self._folder.glob(f"*{SUFFIX}"):
            labels = self._labels.setdefault(path, [])
            if path.stat().st_size == self._read[path]:
                continue
            with path.open("rb") as file:
                file.seek(self._read[path])
                lines = [line for line in file if line.endswith(b"\n")]
            self._read[path] += sum(map(len, lines))
            for line in lines:
                try:
                    entry = json.loads(line)
                except ValueError:
                    # A full disk has cut it.
                    continue
                if entry["kind"] == "counter":
                    labels.append((entry["outcome"], entry["operator"]))
                else:
                    yield entry

    def counts(self) -> Counter[tuple[str, str]]:
        """By outcome and operator."""
        found: Counter[tuple[str, str]] = Counter()
        for path, labels in self._labels.items():
            if labels:
                numbers = array.array("q", path.with_suffix(".counts").read_bytes())
                found.update(dict(zip(labels, numbers, strict=False)))
        return found


def take_data(entry: dict[str, Any]) -> Any:
    """Read an entry's data, and remove its file."""
    path = Path(entry["file"])
    data = torch.load(path, weights_only=False)
    path.unlink()
    return data
