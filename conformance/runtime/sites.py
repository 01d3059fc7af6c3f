"""Where a pool's ranks run."""

from __future__ import annotations

import atexit
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Protocol

from conformance.protocol.plan import Plan
from conformance.runtime.check import load
from conformance.runtime.child import Child, Handle, wait_for_any
from conformance.runtime.messages import Call, Shape
from conformance.runtime.surroundings import without_garbage_collection


class SiteError(Exception):
    """The ranks cannot be started there, which says nothing about the hardware."""


class Process(Protocol):
    """A rank's process, here or on another node. `Handle` explains the methods."""

    def send(self, message: object) -> None: ...
    def poll(self) -> object | None: ...
    def ending(self) -> str: ...
    def log_size(self) -> int: ...
    def output(self, since: int = 0, limit: int = ...) -> str: ...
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
            yield start_rank(self._plan, shape, index, self._folder, fork=self._fork)

    def wait(self, ranks: Sequence[Process], seconds: float) -> None:
        wait_for_any([each for each in ranks if isinstance(each, Handle)], seconds)

    def remove(self, name: str = "") -> None:
        shutil.rmtree(self._folder / name, ignore_errors=True)


def start_rank(
    plan: Plan,
    shape: Shape,
    index: int,
    folder: Path,
    store: tuple[str, int] | None = None,
    *,
    fork: bool,
) -> Child:
    return Child(
        _serve,
        *(plan, shape, index, folder, store),
        log=folder / f"rank-{index}.log",
        fork=fork,
        variables=rank_variables(plan, shape, index),
    )


def _serve(*arguments: object) -> None:
    # Registered first, so that it follows the vendors' handlers, which release the device. It
    # saves the half second that unloading torch takes.
    atexit.register(os._exit, 0)
    try:
        # Loaded late: a node's keeper imports this module before its variables are set.
        with without_garbage_collection():
            serve = load("conformance.runtime.rank_process:serve")
        serve(*arguments)
    except BaseException:
        atexit.unregister(os._exit)
        raise


def rank_variables(plan: Plan, shape: Shape, index: int) -> dict[str, str]:
    """What torchrun tells a rank. Libraries take LOCAL_RANK as the index of its device."""
    devices = shape.order(plan.devices or [0])
    values = {
        "RANK": index,
        "WORLD_SIZE": shape.world_size,
        "LOCAL_RANK": devices[index % len(devices)],
        "LOCAL_WORLD_SIZE": -(-shape.world_size // plan.nodes),
    }
    return {name: str(value) for name, value in values.items()}
