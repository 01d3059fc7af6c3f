"""Finding where the vendor's torch is, for `--python auto`."""

from __future__ import annotations

import contextlib
import dataclasses

from conformance.errors import EnvironmentFault
from conformance.launch.container import ContainerLauncher
from conformance.launch.engine import find_engine
from conformance.launch.interpreter import interpreters_to_try
from conformance.launch.session import Session
from conformance.launch.target import Launcher
from conformance.matrix import Matrix, Platform


def find_launcher(
    matrix: Matrix, container: ContainerLauncher, devices: list[int] | None
) -> Launcher:
    """An interpreter that has the vendor's torch; else `container`; else the nearest miss."""
    name, detection = container.name, container.detection
    platform = matrix.platform(name)
    candidates = interpreters_to_try(platform)
    if len(candidates) == 1 and not (platform.is_hardware and container.image):
        return candidates[0]

    tried = {}
    for candidate in candidates:
        session = Session(matrix, name, detection, candidate, devices)
        tried[candidate] = verdict = session.examine()
        if verdict.state == "ready":
            return candidate
    # The vendor's torch is here and sees the devices, so a container would only hide the trouble.
    for candidate, verdict in tried.items():
        if verdict.observed and verdict.problem != "identity":
            return candidate

    nearest = min(tried, key=lambda each: tried[each].problem in ("no-torch", "no-module"))
    if not _can_stand_in(platform, container):
        return nearest
    reason = tried[nearest].reason.partition("\n")[0]
    return dataclasses.replace(container, because=f"{nearest.python} will not do: {reason}")


def _can_stand_in(platform: Platform, container: ContainerLauncher) -> bool:
    if not (platform.is_hardware and container.image):
        return False
    with contextlib.suppress(EnvironmentFault):
        engine = find_engine(container.engine, container.image)
        # Nothing shows that these two kinds belong on this host, so a missing image is no fault.
        optional = platform.layer or container.detection.hardware == "unknown"
        return container.may_pull or not optional or bool(engine.digest(container.image))
    return False
