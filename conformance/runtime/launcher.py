"""Having the entry's `launcher`, such as mpirun or torchrun, start a pool's ranks."""

from __future__ import annotations

import contextlib
import os
import pickle
import select
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from multiprocessing.connection import Connection, Pipe
from pathlib import Path

from conformance.protocol.plan import Plan
from conformance.runtime import rank_process
from conformance.runtime.child import Child, Handle
from conformance.runtime.launched import RANK_VARIABLES, exit_file, socket_path
from conformance.runtime.messages import Call, Shape
from conformance.runtime.sites import LocalSite, Process, SiteError, rank_variables

# How long a launcher may take to remove its files once its ranks are gone.
EXIT_SECONDS = 5.0
POLL_SECONDS = 0.005

# It is a program for mpirun, which executes it, and a script for torchrun, which runs it in Python.
_SCRIPT = """\
#!/bin/sh
'''exec' {python} "$0"
'''
from pathlib import Path
from conformance.runtime.launched import main
main(Path(__file__).parent)
"""


class LauncherSite(LocalSite):
    def __init__(self, plan: Plan, scratch: Path) -> None:
        super().__init__(plan, scratch, fork=False)
        self._launcher: Child | None = None

    def start(self, shape: Shape, call: Call) -> Iterator[Process]:
        self._folder = Path(tempfile.mkdtemp(prefix="ranks-", dir=self._scratch))
        ranks: dict[int, Handle] = {}
        try:
            command = self._command(shape.world_size)
            with self._listening() as listener:
                log = self._folder / "launcher.log"
                self._launcher = Child(_run_launcher, command, log=log, fork=True)
                deadline = time.monotonic() + self._plan.startup_timeout
                while len(ranks) < shape.world_size:
                    self._await_call(listener, deadline, f"{len(ranks)} of {shape.world_size}")
                    self._admit(listener.accept()[0], shape, ranks)
        except BaseException:
            for rank in ranks.values():
                rank.kill()
            self.remove()
            raise
        return iter([ranks[index] for index in range(shape.world_size)])

    def remove(self, name: str = "") -> None:
        if not name and self._launcher:
            launcher, self._launcher = self._launcher, None
            launcher.join(EXIT_SECONDS)
            launcher.kill()
            launcher.join(EXIT_SECONDS)
        super().remove(name)

    def _command(self, ranks: int) -> list[str]:
        script = self._folder / "rank.py"
        script.write_text(_SCRIPT.format(python=shlex.quote(sys.executable)))
        script.chmod(0o700)
        name, *words = (
            word.replace("{ranks}", str(ranks)).replace("{python}", sys.executable)
            for word in self._plan.launcher
        )
        # torchrun lies beside the vendor's interpreter, whose folder need not be on PATH.
        program = shutil.which(name, path=Path(sys.executable).parent) or shutil.which(name)
        if program is None:
            raise SiteError(f"the launcher {name} is neither on PATH nor beside {sys.executable}")
        return [program, *words, str(script)]

    @contextlib.contextmanager
    def _listening(self) -> Iterator[socket.socket]:
        folder = os.open(self._folder, os.O_RDONLY)
        try:
            with socket.create_server(socket_path(folder), family=socket.AF_UNIX) as listener:
                yield listener
        finally:
            os.close(folder)

    def _await_call(self, listener: socket.socket, deadline: float, progress: str) -> None:
        assert self._launcher
        while not select.select([listener], [], [], 0.05)[0]:
            if self._launcher.poll() is not None:
                raise self._error(f"{self._launcher.ending()} after starting {progress} rank(s)")
            if time.monotonic() > deadline:
                raise self._error(f"started {progress} rank(s) in {self._plan.startup_timeout:g} s")

    def _admit(self, link: socket.socket, shape: Shape, ranks: dict[int, Handle]) -> None:
        with link:
            connection = Connection(os.dup(link.fileno()))
            try:
                number, pid = connection.recv()
                free = [str(each) for each in range(shape.world_size) if each not in ranks]
                if number not in free:
                    raise self._error(
                        f"started a rank numbered {number}, required one of {', '.join(free)} "
                        f"in one of the variables {', '.join(RANK_VARIABLES)}"
                    )
                index, log = int(number), self._folder / f"rank-{number}.log"
                theirs, parent_pipe = Pipe(duplex=False)
                ranks[index] = Handle(_Launched(self._folder, pid), connection, parent_pipe, log)
                with theirs:
                    socket.send_fds(link, [b"."], [theirs.fileno()])
            except (EOFError, OSError):
                raise self._error("started a rank that ended at once") from None
        job = pickle.dumps((rank_process.serve, self._plan, shape, index, self._folder))
        ranks[index].send((log, rank_variables(self._plan, shape, index), job))

    def _error(self, what: str) -> SiteError:
        output = self._launcher.output() if self._launcher else ""
        return SiteError(
            f"the launcher `{shlex.join(self._plan.launcher)}` {what}\n{output}".strip()
        )


class _Launched:
    """What `multiprocessing.Process` offers, for a process that is not our child."""

    def __init__(self, folder: Path, pid: int) -> None:
        self.pid = pid
        self._exit_file = exit_file(folder, pid)

    @property
    def exitcode(self) -> int | None:
        # Its parent writes the file just after the process has gone, unless it was killed too.
        give_up = time.monotonic() + 0.5
        while not (self._exit_file.exists() or self.is_alive() or time.monotonic() > give_up):
            time.sleep(POLL_SECONDS)
        return int(self._exit_file.read_text()) if self._exit_file.exists() else None

    def is_alive(self) -> bool:
        try:
            state = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[0]
        except OSError:
            return False
        return state != "Z" and not self._exit_file.exists()

    def join(self, timeout: float) -> None:
        give_up = time.monotonic() + timeout
        while self.is_alive() and time.monotonic() < give_up:
            time.sleep(POLL_SECONDS)

    def kill(self) -> None:
        if self.is_alive():
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)


def _run_launcher(_: Connection, command: list[str]) -> None:
    """The launcher stays in this process's group, and so ends with the pool."""
    # A number from the job that started this run would pass for the launcher's.
    variables = {name: value for name, value in os.environ.items() if name not in RANK_VARIABLES}
    sys.exit(subprocess.run(command, stdin=subprocess.DEVNULL, env=variables).returncode)
