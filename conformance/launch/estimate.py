"""An estimate of a run's time, made on the host from the checks' measured costs."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator

from conformance.evidence.kernel_checks import checks_with, largest_inventory
from conformance.evidence.mustpass import current_list
from conformance.features import CORE_FEATURES, ENGINES, FRAMEWORKS
from conformance.matrix import Platform
from conformance.protocol.checks import Check
from conformance.protocol.costs import ENGINE_RANKS, pace_of
from conformance.protocol.kernels import library_of
from conformance.protocol.plan import Plan
from conformance.protocol.room import room_for
from conformance.protocol.schedule import Task, is_worth_workers, parallel_seconds, serial_seconds
from conformance.protocol.selection import selector
from conformance.protocol.serving import NAMED, ROLLOUT
from conformance.protocol.subjects import parameters
from conformance.protocol.tiers import left_out

# Only the target can count the devices. These are the usual numbers.
USUAL_CARDS, USUAL_WITHOUT_HARDWARE = (2, 8), (4,)
# The preflight and the collection of the checks each take about as long as a start of ranks.
STARTS_BEFORE_CHECKS = 2


def describe(platform: Platform, plan: Plan) -> str | None:
    """Say how long the plan's core checks may take, if it has any."""
    if not (checks := core_checks(platform, plan)):
        return None
    usual = USUAL_CARDS if plan.hardware else USUAL_WITHOUT_HARDWARE
    times = [
        f"{max(1, round(seconds_on(count, checks, plan) / 60))} min on {count} device(s)"
        for count in ([len(plan.devices)] if plan.devices else usual)
    ]
    return f"an estimate for {len(checks):,} core check(s): about {', or '.join(times)}"


def core_checks(platform: Platform, plan: Plan) -> list[Check]:
    """Return the selected core checks, with the kernels that the entry lists and one engine."""
    inventory = largest_inventory([platform])
    listed = {name: "" for name in inventory.libraries if name in platform.kernels}
    features = [name for name in plan.features if name in CORE_FEATURES]
    inventory = dataclasses.replace(inventory, libraries=listed)
    checks = checks_with(inventory, current_list().checks(features))
    selected = selector(plan.selection.keyword, plan.selection.checks)
    others = left_out(checks, plan.tier)
    return [x for x in checks if selected(x.id) and x.id not in others and _is_served(x, plan)]


def seconds_on(count: int, checks: list[Check], plan: Plan) -> float:
    """Play the run through on this many devices."""
    plan = dataclasses.replace(plan, devices=list(range(count)))
    start = pace_of(plan.hardware).start_seconds
    tasks = dict(_tasks([check for check in checks if check.devices <= count], plan))
    shared = [task for task, suits_a_worker in tasks.items() if suits_a_worker]
    # The host with the cards may be another one.
    room = room_for(plan, measure=not plan.hardware)
    seconds = STARTS_BEFORE_CHECKS * start
    if room is None or (
        plan.selection.workers == "auto" and not is_worth_workers(shared, room, start)
    ):
        return seconds + serial_seconds(list(tasks), start)
    rest = [task for task, suits_a_worker in tasks.items() if not suits_a_worker]
    return seconds + parallel_seconds(shared, room, start) + serial_seconds(rest, start)


def _is_served(check: Check, plan: Plan) -> bool:
    """Say whether a check needs no engine, or the one that the run is likely to find."""
    if check.feature != ROLLOUT:
        return True
    named = [name for name, each in plan.rollout.items() if each.is_named]
    engines, case = named or ENGINES[: plan.hardware], parameters(check.id)
    return case["engine"] in engines and (
        case["start"] != NAMED or bool(plan.rollout[case["engine"]].model)
    )


def _tasks(checks: list[Check], plan: Plan) -> Iterator[tuple[Task, bool]]:
    """Yield each check's task, and whether a worker may run it, as far as its name shows."""
    count = len(plan.devices or ())
    times = pace_of(plan.hardware).seconds(check.id for check in checks)
    for check, seconds in zip(checks, times, strict=True):
        world = parameters(check.id)["world"]
        ranks = int(world) if world.isdecimal() else count
        is_engine = check.feature == ROLLOUT
        own_ranks = check.feature if is_engine or check.feature in FRAMEWORKS else ""
        task = Task(
            id=check.id,
            seconds=seconds,
            # The list does not say which checks have a process group. Most collectives do.
            kind=(own_ranks, library_of(check.kernel), ranks, check.feature == "collective"),
            ranks=ENGINE_RANKS if is_engine else ranks,
            devices=max(min(ranks, count), check.devices),
            in_order=is_engine,
        )
        is_small = world.isdecimal() and (ranks <= 2 or ranks < count) and check.devices <= ranks
        if is_engine:
            yield task, plan.hardware and parameters(check.id)["start"] != NAMED
        else:
            yield task, is_small and (plan.hardware or not check.full)
