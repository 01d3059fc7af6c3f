"""The host's half of the self-test: which faults there are, and how each one's trials ended."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Callable, Sequence

from conformance.errors import EnvironmentFault, UsageError, unknown_name
from conformance.launch.planning import Request, make_plan
from conformance.launch.session import Session
from conformance.protocol.checks import Check
from conformance.protocol.events import Collected, Event, Trial
from conformance.protocol.faults import BLIND, Fault
from conformance.protocol.jobs import PreflightJob, SelfTestJob


def find_faults(session: Session, wanted: Sequence[str] | None) -> list[Fault]:
    """Ask the target for the faults with these names, or for every aimed one."""
    matrix, name = session.matrix, session.name
    if matrix.platform(name).faults is None:
        having = ", ".join(key for key, entry in matrix.platforms.items() if entry.faults)
        raise UsageError(f"{name} has no faults to inject. Platforms that do: {having or 'none'}")
    blind = [each for each in wanted or () if re.fullmatch(rf"{BLIND}\d+-\d+", each)]
    job = PreflightJob(faults=True, blind_faults=blind)
    verdict = dataclasses.replace(session, devices=None).examine(job)
    if verdict.state != "ready":
        raise EnvironmentFault(f"{name} cannot run: {verdict.explanation}")
    faults = {fault.name: fault for fault in verdict.preflight.faults}
    names = [each.replace("_", "-") for each in wanted or faults]
    for each in names:
        if each not in faults:
            raise UsageError(unknown_name("fault", each, faults))
    return [faults[each] for each in names]


def run_trials(
    session: Session,
    faults: Sequence[Fault],
    features: list[str],
    on_trial: Callable[[Trial], None],
) -> list[Check]:
    """Return the checks of `features` as the target collected them."""
    checks: dict[str, Check] = {}

    def listen(event: Event) -> None:
        if isinstance(event, Collected):
            checks.update({check.id: check for check in event.checks})
        elif isinstance(event, Trial):
            on_trial(event)

    for tier in dict.fromkeys(fault.tier for fault in faults):
        job = SelfTestJob([fault for fault in faults if fault.tier == tier])
        plan = make_plan(session.matrix, session.name, Request(features=features, tier=tier), job)
        state, reason = session.follow(plan, listen)
        if state != "finished":
            raise EnvironmentFault(reason)
    return list(checks.values())
