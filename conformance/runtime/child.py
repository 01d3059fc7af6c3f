"""A child process that may hang or crash without harm to its parent."""

from __future__ import annotations

import contextlib
import faulthandler
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

from conformance.runtime.lifeline import die_with
from conformance.runtime.results import clip

STACK_SIGNAL = signal.SIGUSR1
OUTPUT_LIMIT = 20_000

# A forked child must not hold the parent's end of any pipe, or no lifeline would ever close.
_parent_ends: set[Connection] = set()


def _close_parent_ends() -> None:
    while _parent_ends:
        _parent_ends.pop().close()


os.register_at_fork(after_in_child=_close_parent_ends)


class Gone:
    """Received in place of a message from a child that has ended."""


class Child:
    """Runs `target(connection, *args)` in its own process group, with its output in `log`."""

    def __init__(self, target: Callable[..., None], *args: object, log: Path, fork: bool) -> None:
        context: Any = multiprocessing.get_context("fork" if fork else "spawn")
        self.log = log
        self._connection, connection = context.Pipe()
        lifeline, self._lifeline = context.Pipe(duplex=False)
        _parent_ends.update((self._connection, self._lifeline))
        log.write_bytes(b"")
        self._process = context.Process(
            target=_bootstrap, args=(target, connection, lifeline, log, args)
        )
        self._process.start()
        connection.close()
        lifeline.close()

    def send(self, message: object) -> None:
        # A child that has died is noticed by whoever waits for its answer.
        with contextlib.suppress(OSError):
            self._connection.send(message)

    def poll(self) -> object | None:
        """Return the next message, Gone if there will be none, or None if there is none yet."""
        alive = self._process.is_alive()
        try:
            if self._connection.poll():
                message: object = self._connection.recv()
                return message
        except (EOFError, OSError):
            self._process.join(1)
            return Gone()
        return None if alive else Gone()

    def ending(self) -> str:
        code = self._process.exitcode
        if code is None:
            return "closed its connection"
        if code < 0:
            with contextlib.suppress(ValueError):
                return f"was killed by {signal.Signals(-code).name}"
        return f"exited with code {code}"

    def log_size(self) -> int:
        return self.log.stat().st_size

    def output(self, since: int = 0) -> str:
        with self.log.open("rb") as log:
            log.seek(since)
            return clip(log.read().decode(errors="replace"), OUTPUT_LIMIT)

    def dump_stack(self) -> None:
        """Have the child write its threads' stacks to its log."""
        if not self._process.is_alive():
            return
        before = last = self.log_size()
        os.kill(self._process.pid, STACK_SIGNAL)
        deadline = time.monotonic() + 1
        while time.monotonic() < deadline:
            time.sleep(0.02)
            size = self.log_size()
            if before < size == last:
                return
            last = size

    def kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        for end in (self._connection, self._lifeline):
            _parent_ends.discard(end)
            end.close()

    def join(self, seconds: float) -> None:
        self._process.join(seconds)
        if not self._process.is_alive():
            tidy_up_after(self._process.pid)


def tidy_up_after(pid: int) -> None:
    """LLVM's OpenMP leaves a file behind for each process that skips its exit handlers."""
    with contextlib.suppress(OSError):
        Path(f"/dev/shm/__KMP_REGISTERED_LIB_{pid}_{os.getuid()}").unlink()


def wait_for_any(children: Iterable[Child], seconds: float) -> None:
    # A dead child's own children can keep its connection open, so callers must poll again soon.
    wait([child._connection for child in children], max(0.0, min(seconds, 0.25)))


def _bootstrap(
    target: Callable[..., None],
    connection: Connection,
    lifeline: Connection,
    log: Path,
    args: tuple[object, ...],
) -> None:
    die_with(lifeline.fileno())
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with log.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.stdout = sys.stderr = os.fdopen(2, "w", buffering=1, errors="replace", closefd=False)
    faulthandler.enable(2)
    faulthandler.register(STACK_SIGNAL, 2, all_threads=True)
    target(connection, *args)
