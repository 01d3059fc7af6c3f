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
from conformance.protocol.events import Emit, Error, EventWriter, Finished
from conformance.protocol.faults import Fault
from conformance.protocol.plan import TIER_VARIABLE, Plan
from conformance.runtime.check import load
from conformance.runtime.child import tidy_up_after
from conformance.runtime.cluster.reservation import reservation
from conformance.runtime.cluster.survey import survey
from conformance.runtime.device_partition import worker_count
from conformance.runtime.fallback_pytest import ensure_pytest
from conformance.runtime.parent_death import die_with_host
from conformance.runtime.preflight import join_ranks, run_preflight
from conformance.runtime.surroundings import keep_one_mask, prepare_process


def main() -> None:
    plan = Plan.from_json(sys.stdin.buffer.readline())
    host_agrees = die_with_host()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    emit = EventWriter.claim_stdout()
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
    elif plan.job in ("checks", "selftest") and plan.features:
        run_checks(plan, emit)


def run_checks(plan: Plan, emit: Emit) -> None:
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(name, None)

    import pytest

    from conformance.runtime import collection
    from conformance.runtime.parallel_plugin import Controller, xdist_arguments
    from conformance.runtime.plugin import Runner
    from conformance.runtime.selftest_plugin import Trials

    # Failures travel as events; pytest's own account of them would only repeat that.
    arguments = [*collection.command_line(plan.features), "--no-summary"]
    controller = Controller(plan, emit)
    if worker_count(plan) > 1:
        # However this ends, the serial pass below completes the run or finds the same trouble.
        pytest.main([*arguments, *xdist_arguments(plan)], plugins=[controller])
    runner = Runner(plan, Path.cwd(), emit, controller.ended)
    faults = [Fault(**each) for each in plan.trials]
    trials = [Trials(runner, faults, emit)] if plan.job == "selftest" else []
    code = pytest.main(arguments, plugins=[collection, runner, *trials])
    ended = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED)
    if code not in ended:
        emit(Error(f"pytest stopped early with exit code {int(code)}"))


if __name__ == "__main__":
    main()
