"""The target's entry point: read a plan, run the preflight, then the checks.

The plan is one line on standard input. A second line is the host's word to go on after the
preflight, and the end of the input ends the target. The working directory is scratch space that
the host removes.
"""

from __future__ import annotations

import dataclasses
import os
import signal
import sys
from pathlib import Path

from conformance.protocol.digest import suite_digest
from conformance.protocol.events import Emit, EventWriter, Finished, Private
from conformance.protocol.plan import TIER_VARIABLE, Plan
from conformance.runtime.check import load
from conformance.runtime.child import tidy_up_after
from conformance.runtime.cluster.reservation import reservation
from conformance.runtime.cluster.survey import survey
from conformance.runtime.fallback_pytest import ensure_pytest
from conformance.runtime.own.dispatch import run_own_feature
from conformance.runtime.parent_death import die_with_host
from conformance.runtime.preflight import join_ranks, run_preflight
from conformance.runtime.surroundings import keep_one_mask, prepare_process


def main() -> None:
    plan = Plan.from_json(sys.stdin.buffer.readline())
    host_agrees = die_with_host()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    emit = EventWriter.claim_stdout()
    emit(Private.of_this_process())
    os.environ[TIER_VARIABLE] = plan.tier
    prepare_process()
    keep_one_mask(plan)
    ensure_pytest(xdist=plan.workers != 1)

    try:
        preflight = survey(plan, emit) if plan.nodes > 1 else run_preflight(plan, Path.cwd())
        if plan.job == "ranks" and not preflight.problem:
            preflight = join_ranks(plan, Path.cwd(), preflight)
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


def do_job(plan: Plan, emit: Emit) -> None:
    if plan.job == "bench":
        load("conformance.bench.driver:run")(plan, emit)
    elif plan.job == "reproduce":
        load("conformance.reproduce.driver:run")(plan, emit)
    elif plan.job == "shadow":
        load("conformance.shadow.driver:run")(plan, emit)
    elif plan.job in ("checks", "selftest"):
        if built_in := [each for each in plan.features if each not in plan.own_features]:
            load("conformance.runtime.pytest_session:run_checks")(plan, emit, built_in)
        # Last, so that nothing that they do to a device is blamed on a built-in check.
        for name in plan.own_features if plan.job == "checks" else ():
            reservation().release()
            run_own_feature(plan, name, emit)


if __name__ == "__main__":
    main()
