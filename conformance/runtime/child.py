"""A child process that may hang or crash without harm to its parent."""

from __future__ import annotations

import contextlib
import faulthandler
import math
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any
from unittest import mock

from conformance.runtime.parent_death import die_with

STACK_SIGNAL = signal.SIGUSR1
OUTPUT_LIMIT = 20_000

# A forked child must not hold the parent's end of any pipe, or that pipe would never close.
_parent_ends: set[Connection] = set()


def _close_parent_ends() -> None:
    while _parent_ends:
        _parent_ends.pop().close()


os.register_at_fork(after_in_child=_close_parent_ends)


class Gone:
    """Received in place of a message from a child that has ended."""


class Handle:
    """The parent's ends of a process: its connection, the pipe that it dies with, and its log."""

    def __init__(
        self, process: Any, connection: Connection, parent_pipe: Connection, log: Path
    ) -> None:
        self.log = log
        self._process, self._connection, self._parent_pipe = process, connection, parent_pipe
        _parent_ends.update((connection, parent_pipe))
        log.write_bytes(b"")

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

    def receive(self, deadline: float = math.inf) -> object | None:
        """Wait for what `poll` returns, but only until a time on the monotonic clock."""
        while (message := self.poll()) is None and time.monotonic() < deadline:
            wait_for_any([self], deadline - time.monotonic())
        return message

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

    def output(self, since: int = 0, limit: int = OUTPUT_LIMIT) -> str:
        """Both ends of what it has printed, which may be more than fits in memory."""
        half = limit // 2
        with self.log.open("rb") as log:
            log.seek(since)
            start, gap = log.read(half), b""
            if (left_out := self.log_size() - half - log.tell()) > 0:
                log.seek(left_out, os.SEEK_CUR)
                gap = f"\n[{left_out} bytes left out]\n".encode()
            return (start + gap + log.read(half)).decode(errors="replace")

    def dump_stack(self) -> None:
        """Have the child write its threads' stacks to its log."""
        if not self._process.is_alive():
            return
        before = last = self.log_size()
        with contextlib.suppress(ProcessLookupError):
            os.kill(self._process.pid, STACK_SIGNAL)
        deadline = time.monotonic() + 1
        while time.monotonic() < deadline:
            time.sleep(0.02)
            size = self.log_size()
            if before < size == last:
                return
            last = size

    def resume(self) -> None:
        """Let the child go on, if a signal has stopped it."""
        if self._process.is_alive():
            os.kill(self._process.pid, signal.SIGCONT)

    def kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        for end in (self._connection, self._parent_pipe):
            _parent_ends.discard(end)
            end.close()

    def has_processes(self) -> bool:
        """Say whether any process of its group is left."""
        try:
            os.killpg(self._process.pid, 0)
        except ProcessLookupError:
            return False
        return True

    def join(self, seconds: float) -> None:
        self._process.join(seconds)
        if not self._process.is_alive():
            tidy_up_after(self._process.pid)


class Child(Handle):
    """Runs `target(connection, *args)` in its own process group, with its output in `log`."""

    def __init__(
        self,
        target: Callable[..., None],
        *args: object,
        log: Path,
        fork: bool,
        variables: Mapping[str, str] | None = None,
    ) -> None:
        context: Any = multiprocessing.get_context("fork" if fork else "spawn")
        ours, connection = context.Pipe()
        parent_pipe, our_end = context.Pipe(duplex=False)
        process = context.Process(
            target=bootstrap, args=(target, connection, parent_pipe, log, args)
        )
        super().__init__(process, ours, our_end, log)
        # Set here, since a spawned child imports torch before it runs any code of ours.
        with mock.patch.dict(os.environ, variables or {}):
            process.start()
        connection.close()
        parent_pipe.close()


def tidy_up_after(pid: int) -> None:
    """LLVM's OpenMP leaves a file behind for each process that skips its exit handlers."""
    with contextlib.suppress(OSError):
        Path(f"/dev/shm/__KMP_REGISTERED_LIB_{pid}_{os.getuid()}").unlink()


def wait_for_any(children: Iterable[Handle], seconds: float) -> None:
    # A dead child's own children can keep its connection open, so callers must poll again soon.
    wait([child._connection for child in children], max(0.0, min(seconds, 0.25)))


def bootstrap(
    target: Callable[..., None],
    connection: Connection,
    parent_pipe: Connection,
    log: Path,
    args: tuple[object, ...],
) -> None:
    """Become a child that its `Handle` can watch, and run `target`."""
    die_with(parent_pipe.fileno())
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with log.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.stdout = sys.stderr = os.fdopen(2, "w", buffering=1, errors="replace", closefd=False)
    faulthandler.enable(2)
    faulthandler.register(STACK_SIGNAL, 2, all_threads=True)
    target(connection, *args)
