"""Falling back on the pytest that the host brought, where the target has none that will do."""

from __future__ import annotations

import importlib.metadata
import os
import sys

TOOLBOX_VARIABLE = "CONFORMANCE_TOOLBOX"
OLDEST_PYTEST = 7


def ensure_pytest() -> None:
    try:
        major = int(importlib.metadata.version("pytest").partition(".")[0])
    except (importlib.metadata.PackageNotFoundError, ValueError):
        major = 0
    if major < OLDEST_PYTEST and TOOLBOX_VARIABLE in os.environ:
        # First, so that it does not meet an older pluggy. Spawned ranks inherit sys.path.
        sys.path.insert(0, os.environ[TOOLBOX_VARIABLE])
