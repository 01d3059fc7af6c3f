"""Runs a command, and ends every process that it leaves behind: `supervisor.py COMMAND...`.

A vendor's package may start a daemon in a session of its own, which no process group covers.
As a subreaper, this process becomes the parent of every such orphan. It is run as a script, and
imports only the standard library. It also removes the shared memory that those processes had no
time to remove.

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
import threading
import time
from pathlib import Path

PR_SET_PDEATHSIG, PR_SET_CHILD_SUBREAPER = 1, 36
# How long the command may take to stop. The host waits longer before it kills this process.
STOP_SECONDS = 4
LEFT_BEHIND = "--left-behind"
# Helpers such as a compiler's workers end by themselves soon after their parent.
ORPHAN_SECONDS = 3
# A process that one of these ends was stopped on purpose.
_STOPPING = (signal.SIGHUP, signal.SIGINT, signal.SIGKILL, signal.SIGPIPE, signal.SIGTERM)

SHARED_MEMORY = Path("/dev/shm")
# What Python, torch, OpenMP, NCCL, SGLang and verl make there for themselves. A user's file stays.
_TRANSIENT = (
    "psm_",
    "sem.",
    "torch_",
    "__KMP_",
    "nccl-",
    "sgl_shm_",
    "sglang_loads_",
    "verl_weights_",
)
WATCH_SECONDS = 0.02
# A new file that no descendant holds in this many looks is another job's.
WATCH_LOOKS = 3


class SharedMemory:
    """Notes the new files in /dev/shm that a descendant holds. Another job's are left alone."""

    def __init__(self) -> None:
        self._looks = dict.fromkeys(self._files(), WATCH_LOOKS)
        self._ours: set[tuple[str, int]] = set()

    def watch(self) -> None:
        # The main thread's handlers must not wait for its next child to end.
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        while True:
            time.sleep(WATCH_SECONDS)
            self._looks = {each: self._looks.get(each, 0) + 1 for each in self._files()}
            if new := [each for each, looks in self._looks.items() if looks <= WATCH_LOOKS]:
                held = _held_inodes()
                self._ours = self._ours | {each for each in new if each[1] in held}

    def remove(self) -> None:
        for name, _ in self._ours & self._files():
            with contextlib.suppress(OSError):
                (SHARED_MEMORY / name).unlink()

    def _files(self) -> set[tuple[str, int]]:
        with contextlib.suppress(OSError), os.scandir(SHARED_MEMORY) as entries:
            return {(x.name, x.inode()) for x in entries if x.name.startswith(_TRANSIENT)}
        return set()


def main(command: list[str]) -> None:
    report = None
    if command[0] == LEFT_BEHIND:
        report, command = Path(command[1]), command[2:]
    shared_memory = SharedMemory()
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

    threading.Thread(target=shared_memory.watch, daemon=True).start()

    failed: dict[str, str] = {}
    while (ended := _next_to_end()) != pid:
        _reap(ended, failed)
    code = process.returncode = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    try:
        if report and code == 0:
            # From now on, the command's own time limit is met.
            report.touch()
            report.write_text(json.dumps(_await_orphans(failed)))
    finally:
        _kill_descendants()
        shared_memory.remove()
    if code < 0:
        # The host reports the signal that ended the command.
        with contextlib.suppress(OSError):
            signal.signal(-code, signal.SIG_DFL)
        os.kill(os.getpid(), -code)
    sys.exit(code)


def _next_to_end() -> int:
    """Wait for a child to end, and leave it there, so that its name can still be read."""
    ended = os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT)
    assert ended
    return ended.si_pid


def _reap(pid: int, failed: dict[str, str]) -> str | None:
    """Note an orphan in `failed` if it has. Return its name if it is still running."""
    name = Path(f"/proc/{pid}/comm").read_text(errors="replace").strip()
    ended, status = os.waitpid(pid, os.WNOHANG)
    if not ended:
        return name
    code = os.waitstatus_to_exitcode(status)
    if code and not any(code in (-number, 128 + number) for number in _STOPPING):
        failed[name] = f"{name} ended with code {code}, and the command did not wait for it"
    return None


def _await_orphans(failed: dict[str, str]) -> dict[str, str]:
    """By program, say what became of the orphans that fail, or that do not end soon."""
    deadline = time.monotonic() + ORPHAN_SECONDS
    while True:
        running = [_reap(pid, failed) for pid in _children()]
        if not running or time.monotonic() > deadline:
            late = {x: f"{x} was still running when the command ended" for x in running if x}
            return failed | late
        time.sleep(0.05)


def _kill_descendants() -> None:
    """The children of each process that is killed become ours in turn."""
    while killed := [pid for pid in _children() if _signal(pid, signal.SIGKILL)]:
        for pid in killed:
            os.waitpid(pid, 0)


def _children() -> list[int]:
    return [pid for pid, parent in _parents().items() if parent == os.getpid()]


def _parents() -> dict[int, int]:
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            stat = (folder / "stat").read_bytes()
            found[int(folder.name)] = int(stat.rpartition(b")")[2].split()[1])
    return found


def _held_inodes() -> set[int]:
    """Of the files in /dev/shm that descendants have open or mapped, under whatever name."""
    parents, generation, inodes = _parents(), {os.getpid()}, set()
    while generation := {pid for pid, parent in parents.items() if parent in generation}:
        for folder in (Path("/proc", str(pid)) for pid in generation):
            # In this order, since a file is opened, mapped and then closed.
            with contextlib.suppress(OSError):
                for link in (folder / "fd").iterdir():
                    with contextlib.suppress(OSError):
                        if link.readlink().parent == SHARED_MEMORY:
                            inodes.add(link.stat().st_ino)
                lines = (folder / "maps").read_bytes().splitlines()
                inodes |= {int(line.split()[4]) for line in lines if b" /dev/shm/" in line}
    return inodes


def _signal(pid: int, number: int) -> bool:
    try:
        os.kill(pid, number)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    main(sys.argv[1:])
