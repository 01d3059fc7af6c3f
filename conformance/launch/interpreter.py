"""Running the target side in a Python on this machine, without installing anything into it."""

from __future__ import annotations

import contextlib
import importlib.util
import os
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from conformance.errors import UsageError
from conformance.launch.planning import platform_variables
from conformance.launch.scratch import scratch_folder
from conformance.launch.target import Command
from conformance.matrix import Platform
from conformance.protocol.digest import PACKAGE
from conformance.protocol.plan import TOOLBOX_VARIABLE, Plan

SOURCE_THEN_RUN = Path(__file__).with_name("source.sh")
# pytest and all that it imports, less what torch itself requires. All is pure Python.
TOOLBOX = (
    *("pytest", "_pytest", "py", "pluggy", "iniconfig", "packaging", "pygments"),
    *("exceptiongroup", "tomli"),
)


@dataclass(frozen=True)
class Interpreter:
    python: str = sys.executable

    @classmethod
    def named(cls, name: str | None) -> Interpreter:
        """Find an interpreter on PATH or at its path. With no name, return this one."""
        if name is None:
            return cls()
        found = shutil.which(Path(name).expanduser() if name.startswith("~") else name)
        if found is None:
            raise UsageError(f"--python {name}: no such executable")
        # Not resolved: a virtual environment's python is a link to one that lacks its packages.
        return cls(str(Path(found).absolute()))

    @property
    def description(self) -> str:
        return f"the interpreter {self.python}"

    @contextlib.contextmanager
    def prepare(
        self, platform: Platform, devices: list[int] | None, plan: Plan, *, dry_run: bool = False
    ) -> Iterator[Command]:
        with scratch_folder() as scratch:
            harness, toolbox, work = (scratch / each for each in ("harness", "toolbox", "work"))
            for folder in (harness, toolbox, work):
                folder.mkdir()
            # Links to single packages: the host's whole site-packages would shadow the vendor's.
            (harness / PACKAGE.name).symlink_to(PACKAGE.absolute())
            for source in toolbox_paths():
                (toolbox / source.name).symlink_to(source)

            variables = platform_variables(platform, devices)
            inherited = variables.get("PYTHONPATH", os.environ.get("PYTHONPATH", ""))
            # The target works in another folder, where a relative entry would mean nothing.
            paths = [Path(entry).absolute() for entry in inherited.split(os.pathsep) if entry]
            variables["PYTHONPATH"] = os.pathsep.join(map(str, [harness, *paths]))
            variables[TOOLBOX_VARIABLE] = str(toolbox)
            arguments = [self.python, "-m", "conformance.target"]
            if platform.setup:
                scripts = [platform.setup_done or "", *platform.setup]
                arguments = ["bash", str(SOURCE_THEN_RUN.absolute()), *scripts, "--", *arguments]
            yield Command(
                arguments=arguments,
                variables=variables,
                cwd=work,
                plan=plan,
                supervised=sys.platform == "linux",
            )


def toolbox_paths() -> list[Path]:
    """Where the host has each package or module that the target may need to borrow."""
    specs = filter(None, map(importlib.util.find_spec, TOOLBOX))
    origins = [Path(spec.origin) for spec in specs if spec.origin]
    paths = [path.parent if path.name.startswith("__init__.") else path for path in origins]
    # With their metadata, from which pluggy reads its version.
    records = [record for path in paths for record in path.parent.glob(f"{path.stem}-*.dist-info")]
    return [*paths, *records]


def interpreters_to_try(platform: Platform) -> list[Interpreter]:
    names = ("python", "python3", *platform.interpreters, sys.executable)
    found = [Interpreter.named(name) for name in names if shutil.which(name)]
    # python and python3 in one folder are one environment.
    return list({Path(each.python).parent: each for each in found}.values())
