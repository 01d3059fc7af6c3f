"""Runs a feature's command, and gathers the numbers that it logs and the reports that it writes."""

from __future__ import annotations

import base64
import contextlib
import glob
import os
import re
import shutil
import stat
import sys
import time
from pathlib import Path

from conformance.protocol.events import Collected, CommandEnded, NotLoaded, Started
from conformance.protocol.own_names import command_names, own_check
from conformance.protocol.results import MOST_POINTS, Cause, Outcome, Result
from conformance.protocol.selection import selector
from conformance.runtime.own.job import Job
from conformance.runtime.own.process import Output, Program

# Of all of a command's reports together. The host holds a run's own report to the same.
MOST_BYTES = 64 << 20
LONGEST_NUMBER = 100
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")


def run_command(job: Job) -> None:
    definition, plan = job.definition, job.plan
    root, env = Path(definition.root), job.environment()
    arguments = [word.replace("{python}", sys.executable) for word in definition.command]
    names = command_names(definition.junit, definition.metrics)
    checks = [own_check(job.name, name, definition.devices) for name in names]
    job.emit(Collected(checks))
    # A command runs whole, so any of its results selects it.
    failed_before = [each for each in plan.checks or () if each.startswith(f"{job.name}/")]
    if not any(map(selector(plan.keyword, plan.checks), [*(x.id for x in checks), *failed_before])):
        return
    if problem := cannot_start(arguments[0], root, env):
        job.emit(NotLoaded(job.name, problem))
        return

    job.emit(Started(checks[0].id))
    stale = _files(root, definition.junit)
    patterns = {name: re.compile(each["pattern"]) for name, each in definition.metrics.items()}
    captured: dict[str, list[str]] = {name: [] for name in patterns}
    output = Output(job)

    def read(text: str) -> None:
        output.add(text)
        lines = _COLOUR.sub("", text).splitlines() if patterns else []
        for name, pattern in patterns.items():
            found = [x[1] or "" for line in lines for x in pattern.finditer(line)]
            # One more than the host takes, so that it sees the excess.
            room = MOST_POINTS + 1 - len(captured[name])
            captured[name] += [_shortened(each) for each in found[:room]]

    result = _run(Program(arguments, cwd=root, env=env, output=read), output, plan.timeout)
    output.close()
    fresh = [
        path for path, mark in _files(root, definition.junit).items() if stale.get(path) != mark
    ]
    reports, unread = _read_reports(root, fresh)
    job.emit(
        CommandEnded(
            feature=job.name, result=result, captured=captured, reports=reports, unread=unread
        )
    )


def cannot_start(program: str, root: Path, env: dict[str, str]) -> str | None:
    if "/" in program:
        found = shutil.which(root / program)
        return None if found else f"{program} is missing, or is not executable"
    path = os.pathsep.join(str(root / each) for each in os.get_exec_path(env))
    return None if shutil.which(program, path=path) else f"found no program {program} on PATH"


def _run(program: Program, output: Output, timeout: float) -> Result:
    started = time.monotonic()
    outcome, cause, message = Outcome.PASSED, None, ""
    with program:
        while program.read():
            if program.code is None and time.monotonic() > started + timeout:
                outcome, message = Outcome.TIMED_OUT, f"did not finish within {timeout:g} s"
                break
        else:
            if program.code:
                outcome, cause = (
                    (Outcome.CRASHED, None)
                    if program.code < 0
                    else (Outcome.FAILED, Cause.EXCEPTION)
                )
                message = program.ending
    return Result(
        outcome=outcome,
        cause=cause,
        message=message and f"the command {message}",
        details=message and output.since_mark(),
        seconds=time.monotonic() - started,
    )


def _shortened(text: str) -> str:
    """What is cut no longer reads as a number, and so fails."""
    return text if len(text) <= LONGEST_NUMBER else f"{text[:LONGEST_NUMBER]}..."


def _files(root: Path, pattern: str | None) -> dict[str, tuple[int, ...]]:
    """The files that match, each with what changes when it is written again."""
    found: dict[str, tuple[int, ...]] = {}
    # Path.glob takes no absolute pattern.
    for path in sorted(glob.glob(pattern, root_dir=root, recursive=True)) if pattern else ():  # noqa: PTH207
        with contextlib.suppress(OSError):
            if not stat.S_ISDIR((status := (root / path).stat()).st_mode):
                found[path] = status.st_ino, status.st_size, status.st_mtime_ns
    return found


def _read_reports(root: Path, paths: list[str]) -> tuple[dict[str, str], list[str]]:
    reports, unread, room = {}, [], MOST_BYTES
    for name in paths:
        path = root / name
        try:
            if not path.is_file():
                unread.append(f"{name}: found something that is not a plain file")
            elif (size := path.stat().st_size) > room:
                unread.append(f"{name}: the reports are too large: found over 64 MiB")
            else:
                room -= size
                reports[name] = base64.b64encode(path.read_bytes()).decode()
        except OSError as error:
            unread.append(f"{name}: {error.strerror}")
    return reports, unread
