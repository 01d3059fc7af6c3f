"""Falling back on the pytest that the host brought, where the target has none that will do."""

from __future__ import annotations

import importlib.metadata
import os
import sys

from conformance.protocol.plan import TOOLBOX_VARIABLE

OLDEST = {"pytest": 7, "pytest-xdist": 3}


def ensure_pytest(*, xdist: bool = False) -> None:
    needed = ["pytest", "pytest-xdist"] if xdist else ["pytest"]
    toolbox = os.environ.get(TOOLBOX_VARIABLE)
    if toolbox and any(_major_version(name) < OLDEST[name] for name in needed):
        # First, so that it does not meet an older pluggy. xdist's workers read the variable.
        sys.path.insert(0, toolbox)
        paths = filter(None, [toolbox, os.environ.get("PYTHONPATH")])
        os.environ["PYTHONPATH"] = os.pathsep.join(paths)


def _major_version(distribution: str) -> int:
    try:
        return int(importlib.metadata.version(distribution).partition(".")[0])
    except (importlib.metadata.PackageNotFoundError, ValueError):
        return 0
