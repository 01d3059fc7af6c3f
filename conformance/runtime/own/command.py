"""Runs a feature's command, and gathers the numbers that it logs and the reports that it writes."""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import sys
import time
from pathlib import Path

from conformance.protocol.events import Collected, CommandEnded, NotLoaded, Started
from conformance.protocol.logged import Scanner
from conformance.protocol.own_names import command_names, own_check
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.selection import selector
from conformance.runtime.own.job import Job
from conformance.runtime.own.process import Output, Program
from conformance.runtime.own.reports import Reports


def run_command(job: Job) -> None:
    definition, plan = job.definition, job.plan
    root, env = Path(definition.root), job.environment()
    arguments = [word.replace("{python}", sys.executable) for word in definition.command]
    names = command_names(definition.junit, definition.metrics)
    checks = [own_check(job.name, name, definition.devices) for name in names]
    job.emit(Collected(checks))
    # A command runs whole, so any of its results selects it.
    keyword, named = plan.selection.keyword, plan.selection.checks
    failed_before = [each for each in named or () if each.startswith(f"{job.name}/")]
    if not any(map(selector(keyword, named), [*(x.id for x in checks), *failed_before])):
        return
    if problem := cannot_start(arguments[0], root, env):
        job.emit(NotLoaded(job.name, problem))
        return

    job.emit(Started(checks[0].id))
    metrics = definition.metrics
    scanners = {name: Scanner(each["pattern"], each["step"]) for name, each in metrics.items()}
    output = Output(job)

    def read(text: str) -> None:
        output.add(text)
        for scanner in scanners.values():
            scanner.read(text)

    orphans = Path.cwd() / f"left-behind-{job.name}.json"
    with contextlib.closing(Reports(root, definition.junit)) as files:
        program = Program(arguments, cwd=root, env=env, output=read, left_behind=orphans)
        result = _run(program, output, plan.timeout, orphans)
        reports, unread, touched = files.read_new()
    output.close()
    job.emit(
        CommandEnded(
            feature=job.name,
            result=result,
            captured={name: scanner.found for name, scanner in scanners.items()},
            reports=reports,
            unread=unread,
            touched=touched,
            left_behind=json.loads(orphans.read_text() or "{}") if orphans.exists() else {},
        )
    )


def cannot_start(program: str, root: Path, env: dict[str, str]) -> str | None:
    if "/" in program:
        found = shutil.which(root / program)
        return None if found else f"{program} is missing, or is not executable"
    path = os.pathsep.join(str(root / each) for each in os.get_exec_path(env))
    return None if shutil.which(program, path=path) else f"found no program {program} on PATH"


def _run(program: Program, output: Output, timeout: float, orphans: Path) -> Result:
    started = time.monotonic()
    outcome, cause, message = Outcome.PASSED, None, ""
    with program:
        while program.read():
            is_late = program.code is None and time.monotonic() > started + timeout
            if is_late and not orphans.exists():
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
