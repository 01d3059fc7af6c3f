"""Keeps the import paths of released modules working after the modules have moved."""

from __future__ import annotations

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

# From the released path to today's, both without "conformance.".
MOVED = {
    "commands.rerun": "commands.only_failed",
    "commands.running": "commands.device_options",
    "launch.admission": "launch.preflight_verdict",
    "launch.choice": "launch.find_interpreter",
    "launch.concealment": "launch.redaction",
    "launch.supervisor": "runtime.supervisor",
    "matrix.complaints": "matrix.errors",
    "matrix.schema": "generate",
    "render.bench.words": "render.bench.labels",
    "runtime.digest": "protocol.digest",
    "runtime.events": "protocol.events",
    "runtime.faults": "protocol.faults",
    "runtime.lifeline": "runtime.parent_death",
    "runtime.members": "protocol.members",
    "runtime.plan": "protocol.plan",
    "runtime.results": "protocol.results",
    "runtime.selection": "protocol.selection",
    "runtime.shares": "runtime.device_partition",
    "runtime.toolbox": "runtime.fallback_pytest",
    "runtime.trials": "runtime.selftest_plugin",
    "runtime.worker": "runtime.rank_process",
    "runtime.workers": "runtime.parallel_plugin",
}


class MovedModules:
    """An import hook that gives today's module for a released path."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, rest = name.partition(".")
        if package != "conformance" or rest not in MOVED:
            return None
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        new = MOVED[module.__name__.partition(".")[2]]
        sys.modules[module.__name__] = importlib.import_module(f"conformance.{new}")
