"""Imports the entry's `imports` right after torch, in every Python that a user's feature starts.

Python runs this file at start-up, since its folder is first on PYTHONPATH. Waiting for torch lets
a script set its variables first, and costs a program that does not use torch nothing.
"""

from __future__ import annotations

import functools
import importlib
import importlib.machinery
import importlib.util
import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

# Names a module whose `install()` is called after those imports. The shadow starts in this way.
HOOK_VARIABLE = "CONFORMANCE_HOOK"


class _AfterImport:
    """Finds some modules as the other finders would, and adds to what loading them does."""

    def __init__(self, names: list[str], action: Callable[[], object]) -> None:
        self._names, self._action, self._loading = names, action, 0

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in self._names:
            return None
        others = [x for x in sys.meta_path if x is not self and hasattr(x, "find_spec")]
        spec: Any = next(filter(None, (x.find_spec(name, path, target) for x in others)), None)
        if spec and spec.loader:
            spec.loader.exec_module = functools.partial(self._execute, spec.loader.exec_module)
        return spec

    def _execute(self, execute: Callable[[ModuleType], None], module: ModuleType) -> None:
        self._loading += 1
        try:
            execute(module)
        finally:
            self._loading -= 1
        # One loader may serve many modules.
        if not self._loading and module.__name__ in self._names and self in sys.meta_path:
            sys.meta_path.remove(self)
            self._action()


def after_import(names: list[str], action: Callable[[], object]) -> None:
    """Act once: when the first of the modules has loaded, with any others that it imports."""
    if any(name in sys.modules for name in names):
        action()
    else:
        sys.meta_path.insert(0, _AfterImport(names, action))


def _start(vendors: list[str]) -> None:
    for name in vendors:
        importlib.import_module(name)
    if hook := os.environ.get(HOOK_VARIABLE):
        importlib.import_module(hook).install()


def _run_the_hidden_one() -> None:
    """A vendor's image may have a sitecustomize of its own."""
    here = Path(__file__).parent
    rest = [entry for entry in sys.path if not Path(entry).match(f"own/{here.name}")]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", rest)
    if spec and spec.loader:
        sys.modules["sitecustomize"] = module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)


if __name__ == "sitecustomize":
    _vendors = list(filter(None, os.environ.get("CONFORMANCE_IMPORTS", "").split(",")))
    after_import(["torch", *_vendors], lambda: _start(_vendors))
    _run_the_hidden_one()
