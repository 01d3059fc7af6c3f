"""The host's half of the self-test: which faults there are, and how each one's trials ended."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from conformance.errors import EnvironmentFault, UsageError, unknown_name
from conformance.evidence.mustpass import Check
from conformance.launch.detection import detect
from conformance.launch.planning import Request, make_plan
from conformance.launch.preflight_verdict import examine
from conformance.launch.target import Launcher, launch
from conformance.matrix import Matrix
from conformance.protocol.faults import Fault


@dataclass(frozen=True, kw_only=True)
class Trial:
    """One fault against the checks of one of its patterns."""

    fault: str
    pattern: str
    # The check that caught it, if one did.
    check: str | None
    problem: str


def find_faults(
    matrix: Matrix, name: str, launcher: Launcher, wanted: Sequence[str] | None
) -> list[Fault]:
    platform = matrix.platform(name)
    if platform.faults is None:
        having = ", ".join(key for key, entry in matrix.platforms.items() if entry.faults)
        raise UsageError(f"{name} has no faults to inject. Platforms that do: {having or 'none'}")
    admission = examine(matrix, name, detect(platform), launcher, faults=True)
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
    platform = matrix.platform(name)
    plan = dataclasses.replace(
        make_plan(matrix, name, Request(features=features)),
        faults_module=platform.faults,
        trials=[dataclasses.asdict(fault) for fault in faults],
    )
    checks: list[Check] = []
    with launch(launcher, platform, plan) as (_, stream):
        for event in stream:
            kind = event.pop("kind")
            if kind == "error" or (kind == "preflight" and event["problem"]):
                raise EnvironmentFault(event["message"])
            if kind == "collected":
                checks = [Check(**fields) for fields in event["checks"]]
            elif kind == "trial":
                on_trial(Trial(**event))
    return checks
