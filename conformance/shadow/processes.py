"""Getting the shadow into every Python of the job, and noticing one that it has missed."""

from __future__ import annotations

import contextlib
import os
import shlex
import shutil
from collections.abc import Mapping
from pathlib import Path

from conformance.protocol.digest import PACKAGE
from conformance.runtime.own.job import STARTUP

# A script that sets PYTHONPATH anew starts one of these next.
PROGRAMS = ("python", "python3", "torchrun", "accelerate", "deepspeed", "ray")
MAX_NAMED = 20


def with_launchers(environment: Mapping[str, str], folder: Path) -> dict[str, str]:
    """Put scripts first on PATH that restore the start-up file, and then run the real program."""
    folder.mkdir()
    start, harness = shlex.quote(str(STARTUP)), shlex.quote(str(PACKAGE.parent))
    for name in PROGRAMS:
        if real := shutil.which(name, path=environment["PATH"]):
            (folder / name).write_text(
                f'#!/bin/sh\ncase ":$PYTHONPATH" in :{start}:*) ;; *)\n'
                f'  export PYTHONPATH={start}:"${{PYTHONPATH:+$PYTHONPATH:}}"{harness} ;;\nesac\n'
                f'exec {shlex.quote(real)} "$@"\n'
            )
            (folder / name).chmod(0o755)
    # Scratch space may be mounted so that nothing in it can run.
    paths = [str(folder)] * any(os.access(each, os.X_OK) for each in folder.iterdir())
    return {**environment, "PATH": os.pathsep.join([*paths, environment["PATH"]])}


class Census:
    """The processes below this one that have loaded torch."""

    def __init__(self) -> None:
        # By process id: its command, and how often it was seen.
        self._seen: dict[int, tuple[str, int]] = {}

    def take(self, watched: set[int]) -> None:
        for pid in descendants(os.getpid()) - watched:
            with contextlib.suppress(OSError):
                if b"libtorch_python" in Path(f"/proc/{pid}/maps").read_bytes():
                    words = Path(f"/proc/{pid}/cmdline").read_bytes().decode(errors="replace")
                    count = self._seen.get(pid, ("", 0))[1] + 1
                    self._seen[pid] = " ".join(words.split("\0")).strip()[:200], count

    def unwatched(self, watched: set[int]) -> list[str]:
        # A child that is about to run another program has its parent's libraries for a moment.
        missed = (x for pid, (x, count) in self._seen.items() if count > 1 and pid not in watched)
        return list(dict.fromkeys(missed))[:MAX_NAMED]


def descendants(root: int) -> set[int]:
    children: dict[int, list[int]] = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            parent = int((folder / "stat").read_bytes().rpartition(b")")[2].split()[1])
            children.setdefault(parent, []).append(int(folder.name))
    found = list(children.get(root, ()))
    for pid in found:
        found += children.get(pid, ())
    return set(found)
