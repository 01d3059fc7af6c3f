"""Imports the entry's `imports` right after torch, in every Python that a user's feature starts.

Python runs this file at start-up, since its folder is first on PYTHONPATH. Waiting for torch lets
a script set its variables first, and costs a program that does not use torch nothing.
"""

from __future__ import annotations

import importlib
import importlib.machinery
import importlib.util
import os
import sys
from pathlib import Path
from types import ModuleType
from typing import Any


class _AfterTorch:
    """Finds torch as the other finders would, and adds to what loading it does."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name != "torch":
            return None
        others = [x for x in sys.meta_path if x is not self and hasattr(x, "find_spec")]
        spec: Any = next(filter(None, (x.find_spec(name, path, target) for x in others)), None)
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_with_vendor(module: ModuleType) -> None:
                execute(module)
                _import_vendor()

            spec.loader.exec_module = execute_with_vendor
        return spec


def _import_vendor() -> None:
    for name in filter(None, os.environ.get("CONFORMANCE_IMPORTS", "").split(",")):
        importlib.import_module(name)


def _run_the_hidden_one() -> None:
    """A vendor's image may have a sitecustomize of its own."""
    here = Path(__file__).parent
    rest = [entry for entry in sys.path if not Path(entry).match(f"own/{here.name}")]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", rest)
    if spec and spec.loader:
        sys.modules["sitecustomize"] = module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)


if __name__ == "sitecustomize":
    if "torch" in sys.modules:
        _import_vendor()
    else:
        sys.meta_path.insert(0, _AfterTorch())
    _run_the_hidden_one()
