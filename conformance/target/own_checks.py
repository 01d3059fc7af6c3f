"""Runs a user's folder of @check functions, in a process that imports no other feature's files."""

from __future__ import annotations

import sys
import time
from multiprocessing.connection import Connection
from pathlib import Path

from conformance.protocol.events import Event, Finished, Log, NotLoaded, Started
from conformance.protocol.plan import Plan
from conformance.runtime.check import load
from conformance.runtime.child import Child, Gone, wait_for_any
from conformance.runtime.own.job import Job
from conformance.runtime.own.process import EXIT_SECONDS

_LOADED = "loaded"


def run_own_checks(job: Job) -> None:
    plan = job.plan
    child = Child(
        _serve,
        *(plan, job.name),
        log=Path.cwd() / "own-checks.log",
        fork=not plan.hardware,
        variables={**job.variables, "PYTHONDONTWRITEBYTECODE": "1"},
    )
    try:
        _relay(job, child)
        job.emit(Log(job.name, child.output()))
    finally:
        child.kill()
        child.join(EXIT_SECONDS)


def _relay(job: Job, child: Child) -> None:
    """Pass the child's events on. Once its checks are loaded, the pool keeps the time."""
    seconds = job.plan.startup_timeout
    deadline: float | None = time.monotonic() + seconds
    doing = f"importing {job.definition.checks}"
    while not isinstance(message := child.poll(), Finished):
        if isinstance(message, Event):
            doing = f"running {message.id}" if isinstance(message, Started) else doing
            job.emit(message)
        elif message == _LOADED:
            deadline = None
        elif isinstance(message, Gone) or (deadline and time.monotonic() > deadline):
            child.dump_stack()
            ending = child.ending() if message else f"hung for {seconds:g} s"
            job.emit(NotLoaded(job.name, f"Python {ending} while {doing}\n{child.output()}"))
            return
        else:
            wait_for_any([child], seconds)


def _serve(connection: Connection, plan: Plan, name: str) -> None:
    sys.dont_write_bytecode = True
    if problem := _load(plan, name):
        connection.send(NotLoaded(name, problem))
    else:
        connection.send(_LOADED)
        load("conformance.runtime.pytest_session:run_checks")(plan, connection.send, [name])
    connection.send(Finished())


def _load(plan: Plan, name: str) -> str | None:
    """Read the feature's calls and import its checks, or return the problem."""
    # Imported late: it needs pytest, which the target may have had to borrow.
    from conformance.runtime.own.check_loading import load_checks

    definition = plan.own_features[name]
    if definition.calls:
        try:
            load("conformance.shadow.saved_calls:read_calls")(
                Path(definition.root, definition.calls)
            )
        except (OSError, ValueError) as error:
            return str(error)
    return load_checks(plan, name)
