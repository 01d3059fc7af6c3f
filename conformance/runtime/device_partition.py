"""Which checks parallel workers may run, and the devices and ports that each worker gets."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from conformance.features import INTEGRATIONS
from conformance.protocol.costs import ENGINE_RANKS, pace_of
from conformance.protocol.plan import Plan
from conformance.protocol.schedule import Task
from conformance.protocol.serving import NAMED, ROLLOUT
from conformance.runtime.collection import Case
from conformance.runtime.packages import absence

# Above Linux's ephemeral ports. Each device has a block, so leases keep other runs' apart too.
FIRST_PORT = 61_000
PORTS_PER_DEVICE = 64
PORT_BLOCKS = 64


@dataclass(frozen=True)
class Share:
    devices: list[int]
    variables: dict[str, str]


def tasks_of(cases: Sequence[Case], plan: Plan) -> list[Task]:
    """Return a task for each case that a worker may run. The others need the whole host."""
    count, pace, tasks = len(plan.devices or ()), pace_of(plan.hardware), []
    cases = [case for case in cases if _suits_a_worker(case, plan)]
    for case, seconds in zip(cases, pace.seconds(case.id for case in cases), strict=True):
        shape = case.shape(count)
        # Ranks that may share a device still get one each, as they would in a serial run.
        devices = max(min(shape.world_size, count), case.devices)
        task = Task(
            id=case.id, seconds=seconds, kind=shape, ranks=shape.world_size, devices=devices
        )
        # One engine runs at a time, since each takes ports and much of the host.
        is_engine = case.feature == ROLLOUT
        tasks.append(
            dataclasses.replace(task, ranks=ENGINE_RANKS, in_order=True) if is_engine else task
        )
    return tasks


def _suits_a_worker(case: Case, plan: Plan) -> bool:
    count, spec = len(plan.devices or ()), case.spec
    # These end at once, with no ranks.
    if case.devices > count or (spec.group and plan.backend is None):
        return False
    if spec.alone or absence(case.feature, case.call.arguments, plan):
        return False
    if case.feature == ROLLOUT:
        # On the CPU an engine takes every core. The matrix's model may take every device.
        return plan.hardware and case.call.arguments["start"] != NAMED
    if case.feature in plan.own_features and plan.selection.workers == "auto":
        # Nothing says that a user's checks can run side by side.
        return False
    # A framework counts the devices, starts Ray, and is blamed by the core checks' results.
    if case.feature in INTEGRATIONS or spec.setup or spec.counterpart:
        return False
    if case.full and not plan.hardware:
        # The largest cases size themselves by the host's free memory.
        return False
    # A check that looks at other devices than its ranks' must see them all.
    is_small = isinstance(case.world, int) and (case.world <= 2 or case.world < count)
    return is_small and spec.devices == 1


def share_of(plan: Plan, places: range, environ: Mapping[str, str]) -> Share:
    """Return what a worker gets whose devices have these places among the run's."""
    devices = plan.devices or []
    if plan.device == "cpu":
        return Share(devices, {})
    own = [devices[place] for place in places]

    variable = plan.visible_devices_variable
    mask = environ.get(variable, "") if variable else ""
    # NVIDIA's containers set the mask to "all".
    listed = mask.split(",") if mask not in ("", "all") else None
    ids = [listed[index].strip() if listed else str(index) for index in own]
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
    return Share(list(range(len(own))), {**variables, variable: ",".join(ids)})
