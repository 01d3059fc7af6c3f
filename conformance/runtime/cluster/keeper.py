"""The Ray actor that holds one node's devices, and has that node's ranks as its children.

Ranks crash, hang and end with their parent here just as they do on a single machine.
"""

from __future__ import annotations

import contextlib
import getpass
import importlib.util
import os
import re
import shutil
import socket
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.protocol.digest import suite_digest
from conformance.protocol.events import Preflight, Private
from conformance.protocol.plan import TOOLBOX_VARIABLE, Plan
from conformance.runtime.check import load
from conformance.runtime.child import Child, wait_for_any
from conformance.runtime.cluster import network
from conformance.runtime.cluster.connection import SHIPPED_TOOLBOX
from conformance.runtime.fallback_pytest import ensure_pytest
from conformance.runtime.messages import Call, Shape
from conformance.runtime.preflight import run_preflight
from conformance.runtime.sites import start_rank
from conformance.runtime.surroundings import prepare_process

TOOL_SECONDS = 30


@dataclass(frozen=True, kw_only=True)
class Inspection:
    preflight: Preflight
    driver: str | None
    digest: str


class Keeper:
    def __init__(self, variables: dict[str, str], address: str) -> None:
        os.environ.update(variables)
        prepare_process()
        network.point_gloo_at(address)
        if (toolbox := importlib.util.find_spec(SHIPPED_TOOLBOX)) is not None:
            os.environ[TOOLBOX_VARIABLE] = next(iter(toolbox.submodule_search_locations or ()))
            ensure_pytest()
        self._scratch = Path(tempfile.mkdtemp(prefix="conformance-"))
        self._folder = self._scratch / "ranks"
        self._ranks: dict[int, Child] = {}
        os.chdir(self._scratch)

    def private(self) -> Private:
        """Return what must not reach the evidence."""
        names = [socket.gethostname()]
        with contextlib.suppress(KeyError, OSError):
            names.append(getpass.getuser())
        return Private.of_this_process(names)

    def inspect(self, plan: Plan) -> Inspection:
        preflight = run_preflight(plan, self._scratch)
        return Inspection(preflight=preflight, driver=_driver_version(plan), digest=suite_digest())

    def start(self, plan: Plan, shape: Shape, index: int, store: tuple[str, int] | None) -> None:
        self._folder.mkdir(exist_ok=True)
        self._ranks[index] = start_rank(
            plan, shape, index, self._folder, store, fork=not plan.hardware
        )

    def prepare(self, call: Call) -> None:
        load(call.function)

    def ask(self, index: int, method: str, *arguments: object) -> Any:
        return getattr(self._ranks[index], method)(*arguments)

    def wait(self, index: int, seconds: float) -> None:
        wait_for_any([self._ranks[index]], seconds)

    def remove(self, name: str) -> None:
        """Remove something of the ranks' folder, or with no name all of it."""
        shutil.rmtree(self._folder / name, ignore_errors=True)

    def leave(self) -> None:
        shutil.rmtree(self._scratch, ignore_errors=True)


def _driver_version(plan: Plan) -> str | None:
    """The host reads its own machine's; this is for comparing the nodes."""
    if plan.driver_pattern is None:
        return None
    for command in plan.driver_commands:
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            done = subprocess.run(command, capture_output=True, timeout=TOOL_SECONDS)
            text = (done.stdout + done.stderr).decode(errors="replace")
            if match := re.search(plan.driver_pattern, text, re.MULTILINE):
                return match[min(1, match.re.groups)]
    return None
