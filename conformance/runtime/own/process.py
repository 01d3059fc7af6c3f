"""A user's program: its output read in bounded memory, and nothing of it left when it ends."""

from __future__ import annotations

import contextlib
import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from conformance.protocol.events import Log
from conformance.runtime import supervisor
from conformance.runtime.own.job import Job

EXIT_SECONDS = 10.0
LONGEST_LINE = 1 << 20
# Of the output, the log keeps this many characters from its start, and as many from its end.
KEPT = 400_000
DETAILS = 8_000
_SUPERVISOR = [sys.executable, "-I", "-S", supervisor.__file__] if sys.platform == "linux" else []

Reader = Callable[[str], None]


class Output:
    """A feature's log. Its start goes to the host at once, and its end on `close`."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._end = ""
        self._size = self._sent = self._mark = 0

    def add(self, text: str) -> None:
        if self._sent == self._size and self._size + len(text) <= KEPT:
            self._job.emit(Log(self._job.name, text))
            self._sent += len(text)
        self._size += len(text)
        self._end += text
        if len(self._end) > 2 * KEPT:
            self._end = self._end[-KEPT:]

    def mark(self) -> None:
        self._mark = self._size

    def since_mark(self) -> str:
        return self._last(min(self._size - self._mark, DETAILS))

    def close(self) -> None:
        unsent = self._size - self._sent
        gap = f"[{unsent - KEPT} characters left out]\n" if unsent > KEPT else ""
        self._job.emit(Log(self._job.name, gap + self._last(min(unsent, KEPT))))

    def _last(self, count: int) -> str:
        return self._end[len(self._end) - count :]


class Program:
    """Runs under the supervisor. Each reader is given whole lines, often several at once."""

    def __init__(
        self,
        arguments: Sequence[str],
        *,
        cwd: Path,
        env: dict[str, str],
        output: Reader,
        errors: Reader | None = None,
        messages: Reader | None = None,
        left_behind: Path | None = None,
    ) -> None:
        """Standard error goes to `errors`, or else to `output`.

        With `messages`, a last argument names a descriptor to which the program writes them.
        The supervisor writes the file `left_behind` once the program has exited with 0.
        """
        options = [supervisor.LEFT_BEHIND, str(left_behind)] if left_behind and _SUPERVISOR else []
        ours, theirs = os.pipe()
        self._process = subprocess.Popen(
            [*_SUPERVISOR, *options, *arguments, *([str(theirs)] if messages else [])],
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if errors else subprocess.STDOUT,
            pass_fds=[theirs] if messages else [],
            # The supervisor must outlive this process's group, to end what the program started.
            start_new_session=True,
        )
        os.close(theirs)
        self._readers = {ours: messages or output}
        for stream, reader in ((self._process.stdout, output), (self._process.stderr, errors)):
            if stream and reader:
                with stream:
                    self._readers[os.dup(stream.fileno())] = reader
        self._pending = dict.fromkeys(self._readers, b"")

    def __enter__(self) -> Program:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        for descriptor in self._readers:
            os.close(descriptor)

    @property
    def code(self) -> int | None:
        return self._process.poll()

    @property
    def ending(self) -> str:
        if self.code and self.code < 0:
            with contextlib.suppress(ValueError):
                return f"was killed by {signal.Signals(-self.code).name}"
        return f"exited with code {self.code}"

    def read(self) -> bool:
        """Wait a moment for output. Return False once the program has ended and all is read."""
        ended = self.code is not None
        if not self._readers:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(0.1)
            return not ended
        ready = select.select(list(self._readers), [], [], 0 if ended else 0.1)[0]
        for descriptor in ready:
            self._take(descriptor, os.read(descriptor, 1 << 16))
        return bool(ready) or not ended

    def stop(self) -> None:
        """End it and all that it started, and read its last words."""
        if self.code is None:
            self._process.terminate()
            deadline = time.monotonic() + supervisor.STOP_SECONDS + EXIT_SECONDS
            while self.read() and time.monotonic() < deadline:
                pass
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)

    def _take(self, descriptor: int, chunk: bytes) -> None:
        data = self._pending[descriptor] + chunk
        # A progress bar ends its lines with a carriage return.
        end = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1 if chunk else len(data)
        if not end and len(data) > LONGEST_LINE:
            end = data.rfind(b" ") + 1 or len(data)
        self._pending[descriptor] = data[end:]
        if end:
            self._readers[descriptor](data[:end].decode(errors="surrogateescape"))
        if not chunk:
            del self._readers[descriptor]
            os.close(descriptor)
