"""Where a pool's ranks run."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Protocol, cast

from conformance.runtime import worker
from conformance.runtime.child import Child, wait_for_any
from conformance.runtime.messages import Call, Shape
from conformance.runtime.plan import Plan


class Process(Protocol):
    """A rank's process, here or on another node. `Child` explains the methods."""

    def send(self, message: object) -> None: ...
    def poll(self) -> object | None: ...
    def ending(self) -> str: ...
    def log_size(self) -> int: ...
    def output(self, since: int = 0) -> str: ...
    def dump_stack(self) -> None: ...
    def kill(self) -> None: ...
    def join(self, seconds: float) -> None: ...


class Site(Protocol):
    def start(self, shape: Shape, call: Call) -> Iterator[Process]:
        """Start ranks in a new folder. `call` is the first that they will serve."""

    def wait(self, ranks: Sequence[Process], seconds: float) -> None:
        """Return when it is worth polling them, which may be early."""

    def remove(self, name: str = "") -> None:
        """Remove something of the ranks' folder, or with no name all of it."""


class LocalSite:
    def __init__(self, plan: Plan, scratch: Path, *, fork: bool) -> None:
        self._plan = plan
        self._scratch = scratch
        self._fork = fork
        self._folder = scratch / "ranks"

    def start(self, shape: Shape, call: Call) -> Iterator[Process]:
        self._folder = Path(tempfile.mkdtemp(prefix="ranks-", dir=self._scratch))
        for index in range(shape.world_size):
            arguments = (self._plan, shape, index, self._folder)
            log = self._folder / f"rank-{index}.log"
            yield Child(worker.serve, *arguments, log=log, fork=self._fork)

    def wait(self, ranks: Sequence[Process], seconds: float) -> None:
        wait_for_any(cast("Sequence[Child]", ranks), seconds)

    def remove(self, name: str = "") -> None:
        shutil.rmtree(self._folder / name, ignore_errors=True)
