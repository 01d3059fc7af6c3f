"""Dividing a run's devices and ports among parallel workers."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass

from conformance.protocol.plan import Plan

# Above Linux's ephemeral ports. Each device has a block, so leases keep other runs' apart too.
FIRST_PORT = 61_000
PORTS_PER_DEVICE = 64
PORT_BLOCKS = 64


@dataclass(frozen=True)
class Share:
    devices: list[int]
    variables: dict[str, str]


def worker_count(plan: Plan) -> int:
    cores, devices, workers = os.cpu_count() or 1, len(plan.devices or ()), plan.selection.workers
    if plan.device == "cpu":
        return max(1, cores // 2) if workers == "auto" else workers
    if workers == "auto":
        # Most checks take two ranks, and a rank takes a device and keeps a core busy.
        return max(1, min(devices, cores) // 2)
    return min(workers, devices)


def share_of(plan: Plan, worker: int, environ: Mapping[str, str]) -> Share:
    devices = plan.devices or []
    if plan.device == "cpu":
        return Share(devices, {})
    size = len(devices) // worker_count(plan)
    own = devices[worker * size : (worker + 1) * size]

    variable = plan.visible_devices_variable
    mask = environ.get(variable, "") if variable else ""
    ids = [mask.split(",")[index].strip() if mask else str(index) for index in own]
    block = int(ids[0]) if ids[0].isdecimal() else own[0]
    first = FIRST_PORT + block % PORT_BLOCKS * PORTS_PER_DEVICE
    variables = {
        name: form.replace("{first}", str(first)).replace(
            "{last}", str(first + PORTS_PER_DEVICE - 1)
        )
        for name, form in plan.selection.ports.items()
    }
    if variable is None:
        return Share(own, variables)
    # Hidden, not just unused: a stray context on device 0 would spoil its owner's memory checks.
    return Share(list(range(size)), {**variables, variable: ",".join(ids)})
