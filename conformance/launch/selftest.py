"""The host's half of the self-test: which faults there are, and how each one's trials ended."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Callable, Sequence

from conformance.errors import EnvironmentFault, UsageError, unknown_name
from conformance.launch.detection import detect
from conformance.launch.planning import Request, make_plan
from conformance.launch.preflight_verdict import Admission
from conformance.launch.session import Session
from conformance.launch.target import Launcher
from conformance.matrix import Matrix
from conformance.protocol.checks import Check
from conformance.protocol.events import Collected, Event, Trial
from conformance.protocol.faults import BLIND, Fault


def find_faults(
    matrix: Matrix, name: str, launcher: Launcher, wanted: Sequence[str] | None
) -> list[Fault]:
    platform = matrix.platform(name)
    if platform.faults is None:
        having = ", ".join(key for key, entry in matrix.platforms.items() if entry.faults)
        raise UsageError(f"{name} has no faults to inject. Platforms that do: {having or 'none'}")
    blind = [each for each in wanted or () if re.fullmatch(rf"{BLIND}\d+-\d+", each)]
    admission = _session(matrix, name, launcher).examine(faults=True, blind=blind)
    if admission.state != "ready":
        raise EnvironmentFault(f"{name} cannot run: {admission.reason}\n{admission.advice}".strip())
    faults = {fault.name: fault for fault in admission.faults}
    names = [each.replace("_", "-") for each in wanted or faults]
    for each in names:
        if each not in faults:
            raise UsageError(unknown_name("fault", each, faults))
    return [faults[each] for each in names]


def run_trials(
    matrix: Matrix,
    name: str,
    launcher: Launcher,
    faults: Sequence[Fault],
    features: list[str],
    on_trial: Callable[[Trial], None],
) -> list[Check]:
    """Return the checks of `features` as the target collected them."""
    checks: dict[str, Check] = {}

    def listen(event: Event | Admission) -> None:
        if isinstance(event, Collected):
            checks.update({check.id: check for check in event.checks})
        elif isinstance(event, Trial):
            on_trial(event)

    for tier in dict.fromkeys(fault.tier for fault in faults):
        plan = dataclasses.replace(
            make_plan(matrix, name, Request(features=features, tier=tier)),
            job="selftest",
            faults_module=matrix.platform(name).faults,
            trials=[dataclasses.asdict(fault) for fault in faults if fault.tier == tier],
        )
        state, reason = _session(matrix, name, launcher).follow(plan, listen)
        if state != "finished":
            raise EnvironmentFault(reason)
    return list(checks.values())


def _session(matrix: Matrix, name: str, launcher: Launcher) -> Session:
    detection = detect(matrix.platform(name))
    return Session(matrix=matrix, name=name, detection=detection, launcher=launcher)
