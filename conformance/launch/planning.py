"""From a matrix entry and the user's choices to the target's plan and environment."""

from __future__ import annotations

import datetime
import os
from dataclasses import dataclass, field
from typing import Literal

from conformance.features import RECORDED
from conformance.launch.masks import chosen_ids
from conformance.matrix import Matrix, Platform
from conformance.matrix.kernels import as_data
from conformance.matrix.rollout import Rollout
from conformance.matrix.versions import NOT_PACKAGES
from conformance.matrix.waivers import date_problem
from conformance.protocol.jobs import ChecksJob, Job
from conformance.protocol.plan import Plan
from conformance.protocol.serving import ROLLOUT
from conformance.protocol.tiers import Tier

HARDWARE_TIMEOUT = 300.0
HOST_TIMEOUT = 120.0


@dataclass(frozen=True, kw_only=True)
class Request:
    """What to run on a platform."""

    features: list[str] = field(default_factory=list)
    tier: Tier = "standard"
    keyword: str | None = None
    checks: list[str] | None = None
    # What a shard or a resumed run takes of all that: check ids, and own features by name.
    only: list[str] | None = None
    devices: list[int] | None = None
    timeout: float | None = None
    fault: str | None = None
    ray_address: str | None = None
    nodes: int = 1
    shuffle: int | None = None
    workers: int | Literal["auto"] = 1


def make_plan(matrix: Matrix, name: str, request: Request, job: Job | None = None) -> Plan:
    """Plan a job on a platform. The default job runs the checks that the request selects."""
    platform = matrix.platform(name)
    devices = request.devices
    if devices and platform.visible_devices:
        # The variable hides the other devices, and torch numbers what is left from 0.
        devices = list(range(len(devices)))
    features = [each for each in request.features if each not in matrix.not_applicable(name)]
    own = {each: matrix.features[each] for each in features if each in matrix.features}
    sources = {"toolkit": platform.toolkit, "library": platform.library_version}
    mask = [platform.visible_devices] if devices and platform.visible_devices else []
    starts_engines = ROLLOUT in features or "verl" in features
    return Plan(
        job=job or _checks_job(matrix, name, request),
        platform=name,
        device=platform.device,
        backend=platform.backend,
        imports=platform.imports,
        members=platform.members,
        launcher=platform.launcher,
        packages=sorted({*platform.packages, *_packages_to_look_for(matrix, name)}),
        devices=devices,
        visible_devices_variable=platform.visible_devices,
        other_mask_variables=[x for x in platform.masks if x != platform.visible_devices],
        ray_resource=platform.ray_resource,
        other_ray_resources=platform.other_ray_resources,
        attention=platform.attention,
        kernels=list(as_data(platform.kernels)),
        rollout=(platform.rollout or Rollout()).for_target() if starts_engines else {},
        hardware=platform.is_hardware,
        version_sources={part: each.model_dump() for part, each in sources.items() if each},
        recorded_variables=[*platform.env, *platform.masks, *platform.variables],
        features=features,
        own_features={each: feature.for_target() for each, feature in own.items()},
        ray_address=request.ray_address,
        nodes=request.nodes,
        variables=[*platform.env, *mask],
        driver_pattern=platform.host.driver if platform.host else None,
        driver_commands=_driver_commands(platform),
        tier=request.tier,
        faults_module=platform.faults,
        fault=request.fault,
        timeout=request.timeout
        or platform.timeout
        or (HARDWARE_TIMEOUT if platform.is_hardware else HOST_TIMEOUT),
        startup_timeout=Plan.startup_timeout if platform.is_hardware else HOST_TIMEOUT,
        startup_retry=Plan.startup_retry if platform.is_hardware else 0.0,
    )


def platform_variables(platform: Platform, devices: list[int] | None) -> dict[str, str]:
    """What to add to the caller's environment."""
    variables = {name: value for name, value in platform.env.items() if name not in os.environ}
    variable, ids = platform.visible_devices, chosen_ids(platform, devices)
    if variable and ids is not None and os.environ.get(variable) != ",".join(ids):
        variables[variable] = ",".join(ids)
    return variables


def _checks_job(matrix: Matrix, name: str, request: Request) -> ChecksJob:
    today = datetime.datetime.now(datetime.timezone.utc).date()
    waivers = [each for each in matrix.waivers_for(name) if not date_problem(each, today)]
    return ChecksJob(
        keyword=request.keyword,
        checks=request.checks if request.only is None else request.only,
        shuffle=request.shuffle,
        workers=request.workers,
        ports=matrix.platform(name).ports,
        waivers=[(each.checks, each.message or "") for each in waivers],
    )


def _driver_commands(platform: Platform) -> list[list[str]]:
    if (host := platform.host) is None:
        return []
    return [each for each in (host.driver_file and ["cat", host.driver_file], host.command) if each]


def _packages_to_look_for(matrix: Matrix, name: str) -> set[str]:
    """Those that identity rules, waivers and `require` ask about, and the frameworks."""
    identities = [each.identity for each in matrix.known_platforms.values() if each.identity]
    marks = {mark.package for identity in identities for mark in identity.marks if mark.package}
    bounds = {package for waiver in matrix.waivers_for(name) for package in waiver.versions}
    own = {each.package.distribution for each in matrix.features.values() if each.package}
    return {*marks, *RECORDED, *own, *bounds, *matrix.platform(name).require} - {*NOT_PACKAGES}
