"""The must-pass list: every check of a suite version, known to the host without torch."""

from __future__ import annotations

import functools
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.errors import UsageError, unknown_name
from conformance.features import FEATURES

# Raise it before changing suite/ or runtime/ once a release or published evidence uses this one.
SUITE_VERSION = "2"
LISTS = Path(__file__).parent / "lists"


@dataclass(frozen=True)
class Check:
    feature: str
    name: str
    level: str
    # The fewest devices on which it can run.
    devices: int
    proves: str
    guards: str
    # Whether a wrong answer is only noted.
    hazard: bool = False

    @functools.cached_property
    def id(self) -> str:
        return f"{self.feature}/{self.name}"

    @property
    def function(self) -> str:
        return self.name.partition("[")[0]


@dataclass(frozen=True)
class MustPassList:
    version: str
    digest: str
    by_feature: dict[str, list[Check]]

    @classmethod
    def of(cls, version: str, digest: str, checks: Iterable[Check]) -> MustPassList:
        by_feature: dict[str, list[Check]] = {}
        for check in checks:
            by_feature.setdefault(check.feature, []).append(check)
        return cls(version, digest, by_feature)

    def features(self, names: Sequence[str] | None = None) -> list[str]:
        """The features that a user named, or else all that have checks, in the table's order."""
        for name in names or ():
            if name not in FEATURES:
                raise UsageError(unknown_name("feature", name, FEATURES))
            if name not in self.by_feature:
                raise UsageError(f"suite {self.version} has no check for the feature {name!r}")
        return [name for name in FEATURES if name in (names or self.by_feature)]

    def checks(self, features: Iterable[str]) -> list[Check]:
        return [check for feature in features for check in self.by_feature.get(feature, ())]

    @functools.cached_property
    def by_id(self) -> dict[str, dict[str, Check]]:
        """By feature, and then by check id."""
        return {name: {x.id: x for x in checks} for name, checks in self.by_feature.items()}

    def to_json(self) -> str:
        functions: dict[str, Any] = {}
        for check in self.checks(self.by_feature):
            entry = functions.setdefault(
                f"{check.feature}/{check.function}",
                {"proves": check.proves, "guards": check.guards, "cases": {}},
            )
            case = check.name.removeprefix(check.function)
            entry["cases"][case] = f"{check.level} {check.devices}" + " hazard" * check.hazard
        data = {"version": self.version, "digest": self.digest, "checks": functions}
        return json.dumps(data, indent=1) + "\n"

    @classmethod
    def from_json(cls, text: str) -> MustPassList:
        data = json.loads(text)
        checks = []
        for key, entry in data["checks"].items():
            feature, _, function = key.partition("/")
            for case, needs in entry["cases"].items():
                level, devices, *marks = needs.split()
                about = entry["proves"], entry["guards"], "hazard" in marks
                checks.append(Check(feature, function + case, level, int(devices), *about))
        return cls.of(data["version"], data["digest"], checks)


@functools.cache
def list_for(version: str) -> MustPassList | None:
    # The version may come from a stranger's file, so it is never made into a path.
    for path in LISTS.glob("*.json"):
        if path.stem == version:
            return MustPassList.from_json(path.read_text(encoding="utf-8"))
    return None


def current_list() -> MustPassList:
    found = list_for(SUITE_VERSION)
    if found is None:
        raise FileNotFoundError(f"no list for suite {SUITE_VERSION}; run `nox -s generate`")
    return found
