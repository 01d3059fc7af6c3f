"""Runs one of the matrix's own features, if this stack has what it needs."""

from __future__ import annotations

import dataclasses

from conformance.protocol.digest import PACKAGE
from conformance.protocol.events import Collected, Emit, Ended
from conformance.protocol.own_names import PYTEST, command_names, own_check
from conformance.protocol.plan import Plan
from conformance.protocol.results import Cause, Result
from conformance.runtime.own.command import run_command
from conformance.runtime.own.job import Job
from conformance.runtime.own.tests import run_tests
from conformance.runtime.packages import locate
from conformance.target.own_checks import run_own_checks


def run_own_feature(plan: Plan, name: str, emit: Emit) -> None:
    definition = plan.own_features[name]
    if definition.calls:
        definition = dataclasses.replace(definition, checks=str(PACKAGE / "shadow" / "saved"))
        plan = dataclasses.replace(plan, own_features={**plan.own_features, name: definition})
    on_this_node = (plan.devices or [])[:: plan.nodes]
    plan = dataclasses.replace(
        plan, devices=on_this_node, timeout=definition.timeout or plan.timeout
    )
    job = Job(name=name, definition=definition, plan=plan, emit=emit)
    if definition.command:
        run, names = run_command, command_names(definition.junit, definition.metrics)
    else:
        run, names = (run_tests, [PYTEST]) if definition.pytest else (run_own_checks, ["checks"])

    # Before any file is imported, which may itself need the package or the devices.
    if result := _obstacle(job):
        checks = [own_check(name, each, definition.devices) for each in names]
        emit(Collected(checks))
        for check in checks:
            emit(Ended(check.id, result))
    else:
        run(job)


def _obstacle(job: Job) -> Result | None:
    package, needed, found = job.definition.package, job.definition.devices, job.plan.devices or []
    if package and locate(package) is None:
        return Result.not_run(Cause.NOT_INSTALLED, f"{package.distribution} is not installed")
    if needed > len(found):
        return Result.not_run(Cause.TOO_FEW_DEVICES, f"needs {needed} devices, found {len(found)}")
    if job.definition.checks and job.plan.nodes > 1:
        return Result.not_run(
            Cause.NOT_APPLICABLE, "the other nodes lack these checks; run them without --nodes"
        )
    return None
