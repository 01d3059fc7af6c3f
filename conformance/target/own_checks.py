"""Runs a user's folder of @check functions, in a process that imports no other feature's files."""

from __future__ import annotations

import math
import sys
import time
from multiprocessing.connection import Connection
from pathlib import Path

from conformance.features import Definition
from conformance.protocol.events import Event, Finished, Log, NotLoaded, Started
from conformance.protocol.plan import Plan
from conformance.runtime.check import load
from conformance.runtime.child import Child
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
    deadline = time.monotonic() + seconds
    doing = f"importing {job.definition.checks}"
    while not isinstance(message := child.receive(deadline), Finished):
        if isinstance(message, Event):
            doing = f"running {message.id}" if isinstance(message, Started) else doing
            job.emit(message)
        elif message == _LOADED:
            deadline = math.inf
        else:
            child.dump_stack()
            ending = child.ending() if message else f"hung for {seconds:g} s"
            job.emit(NotLoaded(job.name, f"Python {ending} while {doing}\n{child.output()}"))
            return


def _serve(connection: Connection, plan: Plan, name: str) -> None:
    sys.dont_write_bytecode = True
    # Loaded late: they need pytest, which the target may have had to borrow.
    load_checks = load("conformance.runtime.own.check_loading:load_checks")
    if problem := _unreadable_calls(plan.own_features[name]) or load_checks(plan, name):
        connection.send(NotLoaded(name, problem))
    else:
        connection.send(_LOADED)
        load("conformance.runtime.pytest_session:run_checks")(plan, connection.send, [name])
    connection.send(Finished())


def _unreadable_calls(definition: Definition) -> str | None:
    """Say what is wrong with the feature's file of `calls`, if it has one."""
    try:
        if calls := definition.calls:
            load("conformance.shadow.saved_calls:read_calls")(Path(definition.root, calls))
    except (OSError, ValueError) as error:
        return str(error)
    return None
