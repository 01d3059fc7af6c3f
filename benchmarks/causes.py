"""How many causes does one defect give, over a whole run?

    python benchmarks/causes.py [--sample N] [--seed S] [--tier TIER] [--fault NAME] [--keep DIR]

For a random sample of the self-test's faults, this runs every core check of a tier, and also the
checks that are aimed at the fault. It searches for wrong operators as a run does, and counts the
causes that `conformance causes` would print. A fault counts if it has one or two.

The sample leaves out the faults that fail no core check by design, and those of the full tier. The
search gets as long as it needs, so that the figures do not depend on the machine's load.
"""

from __future__ import annotations

import argparse
import contextlib
import dataclasses
import os
import pickle
import random
import tempfile
from pathlib import Path

import torch

from conformance.commands.placement import Placement, open_session
from conformance.evidence.causes import causes_of
from conformance.features import CORE_FEATURES
from conformance.launch.planning import Request, make_plan, platform_variables
from conformance.launch.selftest import find_faults
from conformance.matrix import load_matrix
from conformance.protocol.faults import Fault
from conformance.protocol.plan import TIER_VARIABLE, Plan
from conformance.protocol.results import Result
from conformance.protocol.selection import matches_any
from conformance.protocol.tiers import left_out
from conformance.runtime.collection import Case
from conformance.runtime.plugin import Runner
from conformance.runtime.preflight import run_preflight
from conformance.runtime.pytest_session import collect
from conformance.shadow import culprits

MOST_CAUSES = 2
# No engine runs on the simulator.
FEATURES = [feature for feature in CORE_FEATURES if feature != "rollout"]
# In place of the usual limit, for a fault that hangs.
HANG_SECONDS = 30.0


def run_checks(plan: Plan, cases: list[Case]) -> dict[str, Result]:
    count, runner = len(plan.devices or ()), Runner(plan, Path.cwd(), lambda _: None)
    try:
        ordered = sorted(cases, key=lambda case: dataclasses.astuple(case.shape(count)))
        return {case.id: runner.report(case) for case in ordered}
    finally:
        runner.pytest_sessionfinish()


def results_with(fault: Fault, sound: Plan, cases: list[Case]) -> dict[str, Result]:
    """The results of a run with the fault on, as the host would store them."""
    timeout = HANG_SECONDS if fault.timeout else sound.timeout
    plan = dataclasses.replace(sound, fault=fault.name, timeout=timeout)
    results = run_checks(plan, cases)
    chosen = culprits.worth_tracing(plan, results)
    traced = culprits.trace(plan, [x for x in cases if x.id in chosen], results, seconds=1e6)
    for check_id, culprit in traced:
        results[check_id].properties.update(culprit.properties())
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("--sample", type=int, default=20, metavar="N", help="default: %(default)s")
    add("--seed", type=int, default=0, metavar="S", help="of the sample; default: %(default)s")
    add("--tier", choices=["smoke", "standard"], default="smoke", help="default: %(default)s")
    add("--fault", action="append", metavar="NAME", help="repeatable; in place of a sample")
    add("--keep", type=Path, metavar="DIR", help="keep the results, and group kept ones again")
    options = parser.parse_args()

    # A fork cannot use the threads that its parent has started.
    torch.set_num_threads(1)
    matrix = load_matrix(None)
    faults = [
        fault
        for fault in find_faults(open_session(matrix, "sim", Placement()), options.fault)
        if fault.tier != "full" and fault.symptom not in ("hazard", "refused")
        if any(pattern.partition("/")[0] in FEATURES for pattern in fault.caught_by)
    ]
    if not options.fault:
        random.Random(options.seed).shuffle(faults)
        del faults[options.sample :]
    plan = make_plan(matrix, "sim", Request(features=FEATURES, tier=options.tier))
    os.environ.update(platform_variables(matrix.platform("sim"), None))
    os.environ[TIER_VARIABLE] = options.tier
    waived = matches_any(x for waiver in matrix.waivers_for("sim") for x in waiver.checks)
    few = 0
    with tempfile.TemporaryDirectory() as scratch, contextlib.ExitStack() as back:
        folder = (options.keep or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        back.callback(os.chdir, Path.cwd())
        os.chdir(scratch)
        plan = run_preflight(plan, Path.cwd()).complete(plan)
        cases = [x for x in collect(FEATURES, plan.inventory)[0] if not (x.full or waived(x.id))]
        others = left_out([case.describe() for case in cases], options.tier)
        for fault in faults:
            if not (path := folder / f"{fault.name}-{options.tier}.pickle").exists():
                is_aimed = matches_any(fault.caught_by)
                chosen = [x for x in cases if x.id not in others or is_aimed(x.id)]
                path.write_bytes(pickle.dumps(results_with(fault, plan, chosen)))
            causes = causes_of(pickle.loads(path.read_bytes()))
            few += 0 < len(causes) <= MOST_CAUSES
            failures = sum(len(cause.all_checks) for cause in causes)
            print(f"{fault.name}: failures {failures}, causes {len(causes)}", flush=True)
            for cause in causes:
                print(f"  {cause.feature}: {len(cause.all_checks)} x {cause.message[:150]}")
    print(f"{few} of {len(faults)} faults have one or two causes, in the {options.tier} tier")


if __name__ == "__main__":
    main()
