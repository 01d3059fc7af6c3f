"""Runs a command, and ends every process that it leaves behind: `supervisor.py COMMAND...`.

A vendor's package may start a daemon in a session of its own, which no process group covers.
As a subreaper, this process becomes the parent of every such orphan. It is run as a script, and
imports only the standard library.

With `--left-behind FILE` first, it writes there which programs the command did not wait for.
"""

from __future__ import annotations

import contextlib
import ctypes
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

PR_SET_PDEATHSIG, PR_SET_CHILD_SUBREAPER = 1, 36
# How long the command may take to stop. The host waits longer before it kills this process.
STOP_SECONDS = 4
LEFT_BEHIND = "--left-behind"
# Helpers such as a compiler's workers end by themselves soon after their parent.
ORPHAN_SECONDS = 3


def main(command: list[str]) -> None:
    report = None
    if command[0] == LEFT_BEHIND:
        report, command = Path(command[1]), command[2:]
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
    code = process.returncode = os.waitstatus_to_exitcode(ended[1])
    try:
        if report and code == 0:
            # From now on, the command's own time limit is met.
            report.touch()
            report.write_text(json.dumps(_await_orphans()))
    finally:
        _kill_descendants()
    if code < 0:
        # The host reports the signal that ended the command.
        with contextlib.suppress(OSError):
            signal.signal(-code, signal.SIG_DFL)
        os.kill(os.getpid(), -code)
    sys.exit(code)


def _await_orphans() -> dict[str, str]:
    """By program, say what became of the orphans that fail, or that do not end soon."""
    deadline, found = time.monotonic() + ORPHAN_SECONDS, {}
    while True:
        running = {}
        for pid in (children := _children()):
            name = Path(f"/proc/{pid}/comm").read_text(errors="replace").strip()
            ended, status = os.waitpid(pid, os.WNOHANG)
            if not ended:
                running[name] = f"{name} was still running when the command ended"
            # A higher code is a shell's word for a signal, which the command may have sent.
            elif 0 < (code := os.waitstatus_to_exitcode(status)) < 128:
                found[name] = f"{name} exited with code {code} after the command had ended"
        if not children or time.monotonic() > deadline:
            return found | running
        time.sleep(0.05)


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
