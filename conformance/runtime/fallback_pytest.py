"""Falling back on the pytest that the host brought, where the target has none that will do."""

from __future__ import annotations

import importlib.metadata
import os
import sys

from conformance.protocol.plan import TOOLBOX_VARIABLE

OLDEST_PYTEST = 7


def ensure_pytest() -> None:
    toolbox = os.environ.get(TOOLBOX_VARIABLE)
    if toolbox and _major_version("pytest") < OLDEST_PYTEST:
        # First, so that it does not meet an older pluggy. Child processes read the variable.
        sys.path.insert(0, toolbox)
        paths = filter(None, [toolbox, os.environ.get("PYTHONPATH")])
        os.environ["PYTHONPATH"] = os.pathsep.join(paths)


def _major_version(distribution: str) -> int:
    try:
        return int(importlib.metadata.version(distribution).partition(".")[0])
    except (importlib.metadata.PackageNotFoundError, ValueError):
        return 0
