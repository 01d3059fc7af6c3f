"""The target's entry point: read a plan, run the preflight, then do the plan's job.

The plan is one line on standard input. A second line is the host's word to go on after the
preflight, and the end of the input ends the target. The working directory is scratch space that
the host removes.

Whatever needs torch or pytest is imported late: the preflight must report a missing torch, and
pytest may have to be borrowed from the host.
"""

from __future__ import annotations

import contextlib
import dataclasses
import os
import signal
import sys
from pathlib import Path

from conformance.protocol.digest import suite_digest
from conformance.protocol.events import (
    Emit,
    Ended,
    Error,
    Event,
    Finished,
    Preflight,
    Private,
    claim_stdout,
)
from conformance.protocol.jobs import BenchJob, ChecksJob, PreflightJob, ReproduceJob, SelfTestJob
from conformance.protocol.plan import TIER_VARIABLE, Plan
from conformance.protocol.results import Outcome, Result
from conformance.protocol.shadow import Shadowing
from conformance.runtime.check import load
from conformance.runtime.child import tidy_up_after
from conformance.runtime.cluster.reservation import reservation
from conformance.runtime.cluster.survey import survey
from conformance.runtime.fallback_pytest import ensure_pytest
from conformance.runtime.messages import Shape
from conformance.runtime.parent_death import die_with_host
from conformance.runtime.preflight import run_preflight
from conformance.runtime.surroundings import keep_one_mask, prepare_process
from conformance.target.own_features import run_own_feature


def main() -> None:
    plan = Plan.from_json(sys.stdin.buffer.readline())
    host_agrees = die_with_host()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    emit = claim_stdout()
    emit(Private.of_this_process())
    os.environ[TIER_VARIABLE] = plan.tier
    prepare_process()
    keep_one_mask(plan)
    ensure_pytest()

    try:
        preflight = survey(plan, emit) if plan.nodes > 1 else run_preflight(plan, Path.cwd())
        if isinstance(plan.job, PreflightJob) and plan.job.join and not preflight.problem:
            preflight = join_ranks(preflight.complete(plan), preflight)
        emit(dataclasses.replace(preflight, digest=suite_digest()))
        if host_agrees():
            do_job(preflight.complete(plan), emit)
    finally:
        reservation().release()
    sys.stdout.flush()
    tidy_up_after(os.getpid())
    emit(Finished())
    # This process never touched a device, and unloading torch takes half a second.
    os._exit(0)


def join_ranks(plan: Plan, report: Preflight) -> Preflight:
    """Add to a good report whether two ranks start and join, as a run would find out later."""
    from conformance.runtime.pool import HEALTH_PROBE, BrokenEnvironment, RankPool

    shape = Shape(world_size=min(2, len(report.devices)), group=plan.backend is not None)
    with contextlib.closing(RankPool(plan, Path.cwd())) as pool:
        try:
            result = pool.run(HEALTH_PROBE, shape, "must")
        except BrokenEnvironment as error:
            return dataclasses.replace(report, problem="ranks", message=str(error))
    if result.outcome is Outcome.PASSED:
        return report
    return dataclasses.replace(report, problem="ranks", message=result.message)


def do_job(plan: Plan, emit: Emit) -> None:
    match job := plan.job:
        case BenchJob():
            load("conformance.bench.driver:run")(plan, job, emit)
        case ReproduceJob():
            load("conformance.reproduce.driver:run")(plan, job, emit)
        case Shadowing():
            load("conformance.shadow.driver:run")(plan, job, emit)
        case ChecksJob() | SelfTestJob():
            failures: dict[str, Result] = {}

            def note(event: Event) -> None:
                emit(event)
                if isinstance(event, Ended) and event.result.outcome.is_failure:
                    failures[event.id] = event.result
                elif isinstance(event, Error):
                    # The host ends the run.
                    failures.clear()

            if built_in := [each for each in plan.features if each not in plan.own_features]:
                load("conformance.runtime.pytest_session:run_checks")(plan, note, built_in)
            if failures:
                load("conformance.shadow.culprits:run")(plan, failures, emit)
            # Last, so that nothing that they do to a device is blamed on a built-in check.
            for name in plan.own_features if isinstance(job, ChecksJob) else ():
                reservation().release()
                run_own_feature(plan, name, emit)


if __name__ == "__main__":
    main()
