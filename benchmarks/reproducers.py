"""For how many of the simulator's faults does `conformance reproduce` give a working script?

    python benchmarks/reproducers.py [--fault PATTERN] [--whole] [--out DIR]

For each fault of an operator, a kernel, a collective or attention, this runs the checks aimed at
it, groups their failures, and has each cause reproduced. A fault counts if it has at most three
causes, and has a script, and each of its scripts fails with the fault on and passes with it off.
The fault is turned on by SIM_FAULT, outside the script.

The command's own functions are called in this process, and a script runs in a fork of it. That
saves some ten imports of torch for each fault. With --fresh, each script gets a new interpreter.
"""

from __future__ import annotations

import argparse
import base64
import contextlib
import dataclasses
import fnmatch
import multiprocessing
import os
import runpy
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

import torch

from conformance.commands.placement import Placement, open_session
from conformance.commands.reproduce import FEATURES, chosen_causes, failures_to_try
from conformance.launch.planning import Request, make_plan, platform_variables
from conformance.launch.selftest import find_faults
from conformance.matrix import load_matrix
from conformance.protocol.faults import Fault
from conformance.protocol.plan import TIER_VARIABLE, Plan
from conformance.protocol.results import Result
from conformance.protocol.selection import matches_any
from conformance.reproduce import driver
from conformance.reproduce.script import Ending, run_script
from conformance.reproduce.shrinking import Shrinker
from conformance.runtime.collection import Case
from conformance.runtime.own_kernels import register_own
from conformance.runtime.pool import RankPool
from conformance.runtime.preflight import run_preflight
from conformance.runtime.pytest_session import collect

MOST_CAUSES = 3
# A fault with such a symptom fails no check, so the command needs `--also`.
ALSO = {"hazard": ["hazard"], "refused": ["unsupported"]}
# By check, whether it fails with no fault on. A real run waives those, which are torch's defects.
FAILS_ANYWAY: dict[str, bool] = {}


@dataclasses.dataclass(frozen=True)
class Score:
    causes: list[str]
    # The lines of each script's `case` function.
    lengths: list[int]
    problems: list[str]
    # Scripts that also fail on the sound device.
    false_alarms: int

    @property
    def is_reproduced(self) -> bool:
        return bool(self.lengths) and not self.false_alarms


def run_in_a_fork(path: Path, variables: Mapping[str, str], seconds: float) -> Ending:
    log = path.with_suffix(".log")

    def child() -> None:
        os.environ.update(variables)
        with log.open("w") as output:
            for stream in (sys.stdout, sys.stderr):
                os.dup2(output.fileno(), stream.fileno())
        runpy.run_path(str(path), run_name="__main__")

    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    process.join(seconds)
    process.kill()
    process.join()
    return Ending(process.exitcode or 0, log.read_text(errors="replace"))


def run_checks(shrinker: Shrinker, checks: list[Case]) -> dict[str, Result]:
    plan, results = shrinker.plan, {}
    count, known = len(plan.devices or ()), len(FAILS_ANYWAY)
    checks = sorted(checks, key=lambda each: dataclasses.astuple(each.shape(count)))
    for check in checks:
        if plan.tier == "full" or not check.full:
            call = dataclasses.replace(check.call, fault=plan.fault)
            results[check.id] = shrinker.pool.run(call, check.shape(count), check.level)
    for check in (x for x in checks if x.id in results and results[x.id].outcome.is_failure):
        if check.id not in FAILS_ANYWAY:
            # The fault may have left damage behind.
            if len(FAILS_ANYWAY) == known:
                shrinker.pool.close()
            control = shrinker.pool.run(check.call, check.shape(count), check.level)
            FAILS_ANYWAY[check.id] = control.outcome.is_failure
    return {key: each for key, each in results.items() if not FAILS_ANYWAY.get(key)}


def measure(
    fault: Fault, plan: Plan, checks: dict[str, Case], options: argparse.Namespace
) -> Score:
    os.environ[TIER_VARIABLE] = fault.tier
    timeout = fault.timeout or plan.timeout
    plan = dataclasses.replace(plan, fault=fault.name, tier=fault.tier, timeout=timeout)
    # A whole feature that hangs, or runs in the full tier, would take many minutes.
    is_whole = options.whole and fault.tier != "full" and not fault.timeout
    patterns = [f"{x.partition('/')[0]}/*" if is_whole else x for x in fault.caught_by]
    is_aimed, lengths, problems, false_alarms = matches_any(patterns), [], [], 0
    with contextlib.closing(RankPool(plan, Path.cwd())) as pool:
        shrinker = Shrinker(
            plan=plan,
            pool=pool,
            folder=Path.cwd(),
            seconds=options.shrink_time,
            run_script=run_script if options.fresh else run_in_a_fork,
        )
        results = run_checks(shrinker, [x for x in checks.values() if is_aimed(x.id)])
        causes = chosen_causes(results, None, ALSO.get(fault.symptom, []))
        for cause in [] if options.causes_only else causes:
            event = driver.reproduce_cause(
                shrinker, cause.id, failures_to_try(cause, results), checks
            )
            problems += event.problems[:1]
            if not event.script:
                continue
            path = options.out / f"{fault.name}-{cause.id}.py"
            path.write_text(event.script)
            if event.data:
                path.with_suffix(".pt").write_bytes(base64.b64decode(event.data))
            # It has run with the fault on already, or it would not have been written.
            if (sound := shrinker.run_script(path, {}, 300)).code:
                false_alarms += 1
                problems.append(f"on the sound device: {sound.verdict}")
            case = event.script.partition("def case(")[2].partition("\n\n\n")[0]
            lengths.append(case.count("\n"))
    described = [f"{cause.count} x {cause.message}" for cause in causes]
    return Score(described, lengths, problems if causes else ["no check failed"], false_alarms)


def report(scores: Mapping[str, Score], *, causes_only: bool) -> None:
    def share(count: int) -> str:
        return f"{count} of {len(scores)} ({100 * count / len(scores):.1f}%)"

    few = {name for name, each in scores.items() if 0 < len(each.causes) <= MOST_CAUSES}
    print(f"\n{share(len(few))} have one to {MOST_CAUSES} causes")
    if causes_only:
        return
    reproduced = {name for name, each in scores.items() if each.is_reproduced}
    lengths = sorted(length for each in scores.values() for length in each.lengths) or [0]
    causes = sum(len(each.causes) for each in scores.values())
    print(f"{share(len(reproduced))} have scripts that fail with the fault and pass without it")
    print(f"{share(len(reproduced & few))} have both")
    print(f"{sum(len(x.lengths) for x in scores.values())} of {causes} causes have a script")
    print(f"{sum(x.false_alarms for x in scores.values())} script(s) fail on the sound device")
    print(f"a case has {lengths[len(lengths) // 2]} lines at the median, and {lengths[-1]} at most")
    print("missed:", *sorted(scores.keys() - reproduced))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("--platform", default="sim")
    add("--fault", action="append", metavar="PATTERN", help="repeatable; default: every fault")
    add("--whole", action="store_true", help="run each fault's whole feature, as a user would")
    add("--causes-only", action="store_true", help="count the causes, and write no script")
    add("--fresh", action="store_true", help="run each script in a new interpreter")
    add("--shrink-time", type=float, default=5.0, metavar="SECONDS")
    add("--out", type=Path, metavar="DIR", help="keep the scripts here")
    options = parser.parse_args()

    # A fork cannot use the threads that its parent has started.
    torch.set_num_threads(1)
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))
    matrix, name = load_matrix(None), options.platform
    session = open_session(matrix, name, Placement())
    faults = [
        dataclasses.replace(fault, caught_by=aimed)
        for fault in find_faults(session, None)
        if (aimed := [x for x in fault.caught_by if x.partition("/")[0] in FEATURES])
        if any(fnmatch.fnmatch(fault.name, pattern) for pattern in options.fault or ["*"])
    ]
    if not faults:
        parser.error("--fault matches no fault of an operator, a kernel, a collective or attention")
    plan = make_plan(matrix, name, Request(features=list(FEATURES)))
    os.environ.update(platform_variables(matrix.platform(name), None))
    scores = {}
    with tempfile.TemporaryDirectory() as scratch:
        options.out = (options.out or Path(scratch)).absolute()
        options.out.mkdir(parents=True, exist_ok=True)
        os.chdir(scratch)
        plan = run_preflight(plan, Path.cwd()).complete(plan)
        register_own(plan)
        checks = {case.id: case for case in collect(FEATURES, plan.inventory)[0]}
        for fault in faults:
            started = time.monotonic()
            scores[fault.name] = score = measure(fault, plan, checks, options)
            mark = "" if options.causes_only else "ok" if score.is_reproduced else "MISSED"
            figures = f"{len(score.causes)} cause(s), cases of {score.lengths} lines"
            print(f"{mark:6} {fault.name}: {figures}, {time.monotonic() - started:.0f} s")
            many = score.causes if len(score.causes) > MOST_CAUSES else []
            for line in (*score.problems, *many):
                print(f"         {line[:300]}")
            sys.stdout.flush()
    report(scores, causes_only=options.causes_only)


if __name__ == "__main__":
    main()
