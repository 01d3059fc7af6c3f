"""Before any check: find out, in a child process, whether the stack works at all."""

from __future__ import annotations

import contextlib
import dataclasses
import importlib
import time
import traceback
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, cast

from conformance.protocol.events import Preflight
from conformance.protocol.faults import Fault
from conformance.protocol.plan import Plan
from conformance.protocol.results import Outcome
from conformance.runtime.check import load
from conformance.runtime.child import Child, wait_for_any
from conformance.runtime.messages import Shape
from conformance.runtime.surroundings import without_garbage_collection


def run_preflight(plan: Plan, scratch: Path) -> Preflight:
    if not plan.hardware:
        # Imported once, for this child and every rank. The child reports a failure.
        _import_torch()
    child = Child(_inspect, plan, log=scratch / "preflight.log", fork=not plan.hardware)
    report = Preflight(problem="broken", message="starting")
    deadline = time.monotonic() + plan.startup_timeout
    try:
        if plan.job not in ("preflight", "ranks"):
            # Collecting the checks will need it, and the child is busy with the same import.
            _import_torch()
        while True:
            wait_for_any([child], deadline - time.monotonic())
            message = child.poll()
            if isinstance(message, tuple):
                final, report = cast("tuple[bool, Preflight]", message)
                if final:
                    return dataclasses.replace(report, output=child.output())
            elif message is not None or time.monotonic() > deadline:
                child.dump_stack()
                ending = child.ending() if message else f"hung for {plan.startup_timeout:g} s"
                text = f"the preflight {ending} while {report.message}"
                return dataclasses.replace(report, message=text, output=child.output())
    finally:
        child.kill()
        child.join(10)


def _import_torch() -> None:
    with contextlib.suppress(Exception), without_garbage_collection():
        importlib.import_module("torch")


def _inspect(connection: Connection, plan: Plan) -> None:
    """Announce each step before taking it, since any of them may kill the process."""
    observed = None
    figures: dict[str, Any] = {}
    members: dict[str, str | None] = {}
    absent: list[str] | None = None
    doing = ""

    def begin(step: str) -> None:
        nonlocal doing
        doing = step
        report = Preflight(problem="broken", message=step, observed=observed, figures=figures)
        connection.send((False, report))

    def end(**fields: Any) -> None:
        report = Preflight(
            observed=observed, figures=figures, members=members, absent_attributes=absent, **fields
        )
        connection.send((True, report))

    try:
        begin("importing torch")
        with without_garbage_collection():
            importlib.import_module("torch")
        from conformance.runtime import device, health, probe

        begin(f"importing {', '.join(plan.imports)}")
        device.import_vendor(plan)
        absent = [path for path in plan.attributes if not device.torch_has(path)]
        begin("counting devices")
        devices = probe.find_devices(plan)
        observed = probe.describe_stack(plan, devices)
        if not devices:
            message = f"torch {observed['torch']} sees no {plan.device} device"
            return end(problem="no-devices", message=message)
        begin("looking for the device layer's members")
        api = device.DeviceApi(plan)
        members = api.survey(devices[0])
        begin("measuring free memory")
        figures = probe.free_memory(plan, devices)
        for index in devices:
            begin(f"multiplying matrices on {plan.device} device {index}")
            health.verify_kernel(api.select(index))
        begin(f"creating a {plan.backend!r} process group")
        probe.verify_backend(plan)
        begin("loading the faults")
        end(devices=devices, faults=_faults(plan) if plan.job == "preflight" else [])
    except Exception as error:
        traceback.print_exc()
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        if missing == "torch":
            end(problem="no-torch", message="torch is not installed")
        elif any(f"{name}.".startswith(f"{missing}.") for name in plan.imports):
            end(problem="no-module", message=str(error))
        else:
            end(problem="broken", message=f"{doing} raised {type(error).__name__}: {error}")


def join_ranks(plan: Plan, scratch: Path, report: Preflight) -> Preflight:
    """Add to a good report whether two ranks start and join, as a run would find out later."""
    # Imported late: it needs torch, whose absence the preflight has to report.
    from conformance.runtime.pool import HEALTH_PROBE, BrokenEnvironment, RankPool

    plan = report.complete(plan)
    shape = Shape(world_size=min(2, len(report.devices)), group=plan.backend is not None)
    with contextlib.closing(RankPool(plan, scratch)) as pool:
        try:
            result = pool.run(HEALTH_PROBE, shape, "must")
        except BrokenEnvironment as error:
            return dataclasses.replace(report, problem="ranks", message=str(error))
    if result.outcome is Outcome.PASSED:
        return report
    return dataclasses.replace(report, problem="ranks", message=result.message)


def _faults(plan: Plan) -> list[Fault]:
    if not plan.faults_module:
        return []
    blind = [load(f"{plan.faults_module}:describe_blind")(name) for name in plan.blind_faults]
    return [*load(f"{plan.faults_module}:catalogue")(), *blind]
