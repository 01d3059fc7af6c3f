"""Finding the frameworks and their versions without importing them."""

from __future__ import annotations

import contextlib
import functools
import importlib.metadata
import importlib.util
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Package:
    # The name under which its version is recorded, and which waivers use.
    distribution: str
    module: str
    # Paths in the package, any of which tells it from a stranger's package of the same name.
    landmarks: tuple[str, ...]
    # The file in which a checkout declares its version, from the package's folder.
    version_file: str | None = None


FRAMEWORKS = {
    "ray": Package(distribution="ray", module="ray", landmarks=("actor.py",)),
    "verl": Package(
        distribution="verl",
        module="verl",
        landmarks=("protocol.py", "single_controller"),
        version_file="version/version",
    ),
    "twinkle": Package(
        distribution="twinkle-kit",
        module="twinkle",
        landmarks=("checkpoint_engine", "sampler"),
        version_file="version.py",
    ),
    "roll": Package(
        distribution="roll",
        module="roll",
        landmarks=("pipeline/rlvr", "distributed/strategy"),
        version_file="../setup.py",
    ),
    "relax": Package(
        distribution="relax", module="relax", landmarks=("utils/device.py", "backends/megatron")
    ),
    "megatron": Package(
        distribution="megatron-core",
        module="megatron",
        landmarks=("core/parallel_state.py",),
        version_file="core/package_info.py",
    ),
}
ENGINES = ("vllm", "sglang")
# Recorded with every run, and no part of its stack.
RECORDED = (*(each.distribution for each in FRAMEWORKS.values()), *ENGINES, "mindspeed")
UNKNOWN_VERSION = "unknown"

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
        if any((folder / landmark).exists() for landmark in package.landmarks):
            return folder
    return None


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
