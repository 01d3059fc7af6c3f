"""Finding the frameworks and their versions without importing them."""

from __future__ import annotations

import contextlib
import functools
import importlib.metadata
import importlib.util
import re
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from conformance.features import FRAMEWORKS, UNKNOWN_VERSION, Package
from conformance.protocol.plan import Plan
from conformance.protocol.results import Cause, Result
from conformance.protocol.serving import NAMED, PLACEHOLDER, ROLLOUT, Serving

NO_ENGINE = "no inference engine is installed: neither vLLM nor SGLang"
NO_TRAINER = "transformers is not installed"
_DECLARATIONS = (
    r"\A(\d\S*)\s*\Z",
    r"""\b_*version_*\s*=\s*["'](\d[^"']*)["']""",
    r"MAJOR = (\d+)\s+MINOR = (\d+)\s+PATCH = (\d+)",
)


@functools.cache
def locate(package: Package) -> Path | None:
    """The folder that importing the package would use, if it is this package."""
    spec = importlib.util.find_spec(package.module)
    for folder in map(Path, (spec and spec.submodule_search_locations) or ()):
        if any((folder / landmark).exists() for landmark in package.landmarks or ["."]):
            return folder
    return None


def absence(feature: str, parameters: Mapping[str, object], plan: Plan) -> Result | None:
    """Return the result of a built-in check for which this stack lacks a package, if it does."""
    if (package := FRAMEWORKS.get(feature)) and locate(package) is None:
        return Result.not_run(Cause.NOT_INSTALLED, f"{package.distribution} is not installed")
    if feature != ROLLOUT:
        return None
    engine, is_named = str(parameters["engine"]), parameters["start"] == NAMED
    lacks = {name: _lacks(each, bool(each.command)) for name, each in plan.rollout.items()}
    present = [name for name, lack in lacks.items() if not lack]
    serving = plan.rollout.get(engine)
    # The matrix asks for an engine by naming it, and otherwise for those that are installed.
    asked = [name for name, each in plan.rollout.items() if each.is_named] + present
    if not asked:
        message = NO_TRAINER if NO_TRAINER in lacks.values() else NO_ENGINE
        return Result.not_run(Cause.NOT_INSTALLED, message)
    if serving is None or engine not in asked:
        return Result.not_run(
            Cause.NOT_APPLICABLE, f"the run checks {' and '.join(sorted({*asked}))}"
        )
    if is_named and not serving.model:
        return Result.not_run(Cause.NOT_APPLICABLE, "the matrix names no model")
    if lack := _lacks(serving, is_named and bool(serving.command)):
        return Result.not_run(Cause.NOT_INSTALLED, lack)
    return None


def _lacks(serving: Serving, is_served: bool) -> str | None:
    """Say what an engine lacks: as its command serves it, or as a library."""
    if is_served:
        program, path = serving.command[0], serving.env.get("PATH")
        # A program with a path is one that the matrix expects, and its lack is an error.
        if not ("/" in program or PLACEHOLDER.search(program) or shutil.which(program, path=path)):
            return f"{program} is not installed"
    module = serving.python_module or (None if is_served else serving.engine)
    if module and importlib.util.find_spec(module.partition(".")[0]) is None:
        return f"{module} is not installed"
    return NO_TRAINER if importlib.util.find_spec("transformers") is None else None


def version_of(package: Package) -> str | None:
    """The version of the code that would be imported, as 0.3.0+g8eb27cc for a git checkout."""
    folder = locate(package)
    if folder is None:
        return None
    # A checkout may shadow an installed copy, so only metadata beside the package counts.
    beside = importlib.metadata.distributions(name=package.distribution, path=[str(folder.parent)])
    installed = next((each.version for each in beside), None)
    tag = _git(folder, "describe", "--tags", "--abbrev=0", "--match=v[0-9]*").removeprefix("v")
    version = _declared(package, folder) or tag or installed or UNKNOWN_VERSION
    commit = _git(folder, "rev-parse", "--short=7", "HEAD")
    return f"{version}+g{commit}" if commit else installed or version


def _declared(package: Package, folder: Path) -> str | None:
    if package.version_file and (path := folder / package.version_file).is_file():
        text = path.read_text(encoding="utf-8", errors="replace")
        for pattern in _DECLARATIONS:
            if match := re.search(pattern, text):
                return ".".join(match.groups())
    return None


def _git(folder: Path, *arguments: str) -> str:
    # Not any repository above: a virtual environment often lies in an unrelated one.
    top = folder.parent.parent if folder.parent.name == "src" else folder.parent
    if (top / ".git").exists():
        with contextlib.suppress(OSError, subprocess.SubprocessError):
            command = ["git", "-C", str(top), *arguments]
            return subprocess.run(
                command, capture_output=True, text=True, timeout=30
            ).stdout.strip()
    return ""
