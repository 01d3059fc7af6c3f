"""The file of known uses, with which only new ones fail."""

from __future__ import annotations

import dataclasses
import json
import operator
import os
from collections import defaultdict, deque
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from conformance.errors import UsageError
from conformance.evidence.files import write_atomically
from conformance.scan.uses import Rule, Scan, Status, Use


class Entry(BaseModel, frozen=True):
    """A use without its line's number, which changes with every edit above it."""

    path: str
    rule: Rule
    name: str
    scope: str
    code: str


class _Content(BaseModel):
    format: Literal[1]
    uses: list[Entry]


@dataclass(frozen=True)
class Baseline:
    path: Path
    entries: list[Entry]

    @classmethod
    def read(cls, path: Path, *, may_be_new: bool) -> Baseline:
        if may_be_new and not path.exists():
            return cls(path, [])
        try:
            return cls(path, _Content.model_validate(json.loads(path.read_bytes())).uses)
        except OSError as error:
            raise UsageError(f"{path}: {error.strerror}; --update writes a new baseline") from None
        except ValidationError as error:
            problem = error.errors()[0]
            reason = f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}"
        except ValueError as error:
            reason = str(error)
        raise UsageError(f"{path} is no baseline of format 1: {reason}")

    def apply(self, scan: Scan, rules: Collection[Rule]) -> int:
        """Mark the findings that it knows. Return how many of its uses are gone."""
        names = {path: self._name_of(path) for path in scan.files}
        scanned = set(names.values())
        left = [x for x in self.entries if x.path in scanned and x.rule in rules]
        # A use stays known if its line was edited, or if its function was renamed.
        for fields in (("scope", "code"), ("scope",), ("code",)):
            kind_of = operator.attrgetter("rule", "name", *fields)
            waiting: dict[object, deque[Entry]] = defaultdict(deque)
            for entry in left:
                waiting[entry.path, kind_of(entry)].append(entry)
            for index, use in enumerate(scan.uses):
                if use.status is Status.FINDING and (
                    known := waiting[names[use.path], kind_of(use)]
                ):
                    known.popleft()
                    scan.uses[index] = dataclasses.replace(use, status=Status.BASELINE)
            left = [entry for entries in waiting.values() for entry in entries]
        return len(left)

    def updated(self, scan: Scan, rules: Collection[Rule]) -> Baseline:
        """Store today's findings. What this scan did not look at stays, if its file does."""
        scanned = set(map(self._name_of, scan.files))
        kept = [
            entry
            for entry in self.entries
            if (entry.path not in scanned or entry.rule not in rules)
            and (self.path.parent / entry.path).exists()
        ]
        entries = sorted([*kept, *map(self._entry, scan.findings)], key=lambda entry: entry.path)
        # A line for each, so that a review shows what was added.
        lines = ",\n".join(f"  {json.dumps(entry.model_dump())}" for entry in entries)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, f'{{"format": 1, "uses": [\n{lines}\n]}}\n'.encode())
        except OSError as error:
            raise UsageError(f"cannot write {self.path}: {error.strerror}") from None
        return Baseline(self.path, entries)

    def _entry(self, use: Use) -> Entry:
        path = self._name_of(use.path)
        return Entry(path=path, rule=use.rule, name=use.name, scope=use.scope, code=use.code)

    def _name_of(self, path: Path) -> str:
        """From the baseline's folder, so that it holds in any clone and from any folder."""
        return Path(os.path.relpath(path.resolve(), self.path.resolve().parent)).as_posix()
