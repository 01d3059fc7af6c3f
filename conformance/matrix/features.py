"""What a matrix says of a feature, and the files that it names."""

from __future__ import annotations

import functools
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import PrivateAttr, model_validator

from conformance.features import REGISTRY, Definition
from conformance.matrix import values as v
from conformance.matrix.document import Document, Location
from conformance.matrix.entry import Entry, key
from conformance.matrix.metrics import Metric
from conformance.protocol.records import from_data
from conformance.protocol.selection import matches_any


class Package(Entry):
    """A framework that a feature needs. Without it, the feature is not run."""

    distribution: v.Words = key("The name under which its version is recorded.", ...)
    module: v.Module = key("Its top-level module.", ...)
    landmarks: list[v.Words] = key(
        "Paths inside it that distinguish it from a package of the same name.", []
    )
    version_file: v.Words | None = key("The file in which a checkout declares its version.")


class ExpectedSkip(Entry):
    """Tests that may be skipped, or fail under `xfail`, while the cell stays supported."""

    tests: v.Words | None = key("A test's name in the report, with `*` as the only wildcard.")
    message: v.Regex | None = key("A regular expression that the skip's reason must contain.")
    platforms: list[v.PlatformName] | None = key("The platforms where it applies. By default, all.")

    @model_validator(mode="after")
    def _names_something(self) -> ExpectedSkip:
        if not (self.tests or self.message):
            raise ValueError("required 'tests' or 'message'")
        return self

    def covers(self, platform: str, test: str, message: str) -> bool:
        return (
            (self.platforms is None or platform in self.platforms)
            and matches_any([self.tests or "*"])(test)
            and re.search(self.message or "", message) is not None
        )


class Feature(Entry):
    """Your own column. It has one of `checks`, `calls`, `pytest` and `command`."""

    checks: v.Words | None = key(
        "A folder of `@check` functions. Paths start from the matrix's folder."
    )
    calls: v.Words | None = key("A file of operator calls, from `shadow --save-calls`.")
    pytest: list[v.Words] = key("Paths of existing pytest tests, then any options of pytest.", [])
    command: list[v.Text] = key("A program and its arguments. No shell reads them.", [])
    junit: v.Words | None = key("A glob of the JUnit files that the command writes.")
    metrics: dict[v.FeatureName, Metric] = key(
        "Curves to read from the command's output, by name.", {}
    )
    devices: v.Count = key("The number of devices that it needs.", 1)
    timeout: v.Seconds | None = key(
        "The seconds allowed for the command, or for each test or check."
    )
    env: dict[v.Variable, v.Text] = key(
        "Variables for its tests or its command. They override the caller's.", {}
    )
    package: Package | None = key("The framework that it needs.")
    platforms: list[v.PlatformName] | None = key("The platforms where it applies. By default, all.")
    required: bool = key("Whether a platform must pass it to be Supported.", False)
    expected_skips: list[ExpectedSkip] = key(
        "The tests that may be skipped. Any other skip makes the cell partial.", []
    )
    revision: v.Count = key("Raise it after you mend a test, to end earlier failures.", 1)

    _root: Path = PrivateAttr(REGISTRY.parent)

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Feature:
        kinds = [name for name in ("checks", "calls", "pytest", "command") if getattr(self, name)]
        if len(kinds) != 1:
            found = " and ".join(map(repr, kinds)) or "none"
            raise ValueError(
                f"found {found}, required one of 'checks', 'calls', 'pytest' and 'command'"
            )
        if (self.junit or self.metrics) and not self.command:
            raise ValueError("'junit' and 'metrics' work only with 'command'")
        if self.env and (self.checks or self.calls):
            raise ValueError("'env' works only with 'pytest' or 'command'; use the platform's")
        return self

    @property
    def root(self) -> Path:
        """The folder from which its paths start."""
        return self._root

    @property
    def meaning(self) -> dict[str, Any]:
        """The keys that decide what a pass proves. A run must agree with its reviewer on them."""
        others = {"timeout", "platforms", "required", "expected_skips", "revision"}
        return self.model_dump(mode="json", exclude_defaults=True, exclude=others)

    def for_target(self) -> Definition:
        data = {**self.model_dump(mode="json", exclude={"expected_skips"}), "root": str(self._root)}
        return from_data(Definition, data)


@functools.cache
def built_in() -> dict[str, Feature]:
    """The shipped features, read from the registry as a user's are from a matrix."""
    entries = json.loads(REGISTRY.read_bytes())
    return {name: Feature.model_validate(entry) for name, entry in entries.items()}


def anchor(document: Document, features: dict[str, Feature], *, check_paths: bool) -> None:
    """Make the features' paths start from the matrix's folder."""
    root = document.path.absolute().parent
    for name, feature in features.items():
        feature._root = root
        for place, path, is_folder in _paths(feature) if check_paths else ():
            found = root / path
            if not found.exists():
                raise document.error(("features", name, *place), f"found no {path} in {root}")
            if is_folder and not any(found.rglob("test_*.py")):
                problem = f"found no test_*.py in {path}, required a folder of @check functions"
                raise document.error(("features", name, *place), problem)


def _paths(feature: Feature) -> Iterator[tuple[Location, str, bool]]:
    if feature.checks:
        yield ("checks",), feature.checks, True
    if feature.calls:
        yield ("calls",), feature.calls, False
    for index, word in enumerate(feature.pytest):
        if word.startswith("-"):
            break
        yield ("pytest", index), word.partition("::")[0], False
    # A program and its script. Further arguments may name files that do not exist yet.
    for index, word in enumerate(feature.command[:2]):
        if re.fullmatch(r"(?![/-])[\w./ -]+\.(sh|py)|\./\S+", word) and (index or "/" in word):
            yield ("command", index), word, False
