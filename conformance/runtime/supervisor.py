"""Runs a command, and ends every process that it leaves behind: `supervisor.py COMMAND...`.

A vendor's package may start a daemon in a session of its own, which no process group covers.
As a subreaper, this process becomes the parent of every such orphan. It is run as a script, and
imports only the standard library.
"""

from __future__ import annotations

import contextlib
import ctypes
import os
import signal
import subprocess
import sys
from pathlib import Path

PR_SET_PDEATHSIG, PR_SET_CHILD_SUBREAPER = 1, 36
# How long the command may take to stop. The host waits longer before it kills this process.
STOP_SECONDS = 4


def main(command: list[str]) -> None:
    prctl = ctypes.CDLL(None).prctl
    prctl(PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))
    try:
        # Not posix_spawn, which cannot start a session in conda's builds of Python.
        process = subprocess.Popen(command, start_new_session=True, close_fds=False)
    except OSError as error:
        sys.exit(f"cannot start {command[0]}: {error.strerror}")
    pid = process.pid

    def stop(*_: object) -> None:
        _signal(pid, signal.SIGTERM)
        signal.alarm(STOP_SECONDS)

    signal.signal(signal.SIGTERM, stop)
    signal.signal(signal.SIGALRM, lambda *_: _signal(-pid, signal.SIGKILL))
    signal.signal(signal.SIGCONT, lambda *_: _signal(-pid, signal.SIGCONT))
    prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGTERM))

    while (ended := os.wait())[0] != pid:
        pass
    _kill_descendants()
    code = process.returncode = os.waitstatus_to_exitcode(ended[1])
    if code < 0:
        # The host reports the signal that ended the command.
        with contextlib.suppress(OSError):
            signal.signal(-code, signal.SIG_DFL)
        os.kill(os.getpid(), -code)
    sys.exit(code)


def _kill_descendants() -> None:
    """The children of each process that is killed become ours in turn."""
    while killed := [pid for pid in _children() if _signal(pid, signal.SIGKILL)]:
        for pid in killed:
            os.waitpid(pid, 0)


def _children() -> list[int]:
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if int((folder / "stat").read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(folder.name))
    return found


def _signal(pid: int, number: int) -> bool:
    try:
        os.kill(pid, number)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    main(sys.argv[1:])
