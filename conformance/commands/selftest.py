"""conformance selftest"""

from __future__ import annotations

import argparse
import dataclasses
import secrets
import time
from collections.abc import Sequence

from conformance.commands import placement
from conformance.commands.arguments import whole_number
from conformance.commands.placement import Placement, open_session
from conformance.errors import ExitCode, UsageError
from conformance.evidence.mustpass import Check, current_list
from conformance.features import CORE_FEATURES, FEATURES, FRAMEWORKS
from conformance.launch.detection import detect
from conformance.launch.selftest import find_faults, run_trials
from conformance.matrix import Matrix
from conformance.protocol.checks import CheckId
from conformance.protocol.events import Trial
from conformance.protocol.faults import BLIND, Fault
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.selection import matches_any
from conformance.render.progress import Progress
from conformance.render.terminal import print_grid

MAX_BLIND = 10_000
ABSENT = f"did not pass: {Cause.NOT_INSTALLED.value}:"
# These frameworks take no new platform, and no inference engine runs on the simulator.
BEYOND_THE_SIMULATOR = (
    *(f"{feature}/test_device_layer_*" for feature in ("twinkle", "roll", "relax")),
    "twinkle/test_broadcast_engine_carries_every_bit",
    "relax/test_backups_restore_each_model",
    "*/test_inference_engine_imports",
    # `nox -s rollout` shows each of these a fault in a real engine.
    "rollout/*",
    *("verl/test_engine_follows_the_trainer", "verl/test_reward_rises"),
    # It needs Triton. `nox -s triton` shows it a real defect.
    "models/test_liger_matches_plain_code",
    # transformers has none for the simulator. `nox -s models` gives it one, and a defect.
    "models/test_flash_attention",
    # It runs only on hardware.
    "kernels/test_past_32_bits",
)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "a simulated platform; default: %(default)s"
    add("platform", nargs="?", default="sim", metavar="PLATFORM", help=about)
    about = "try only this feature's faults; repeatable; default: the core features"
    add("--feature", action="append", metavar="NAME", help=about)
    add("--fault", action="append", metavar="NAME", help="try only this fault; repeatable")
    count = whole_number(f"a number from 1 to {MAX_BLIND}", 1, MAX_BLIND)
    add("--blind", type=count, metavar="N", help="try N random faults that are aimed at no check")
    seed = whole_number("a whole number from 0", 0, 10**19 - 1)
    add("--seed", type=seed, metavar="S", help="the seed for --blind; default: a new one")
    add("--smoke", action="store_true", help="try blind faults on the smoke tier's checks only")
    add("--list", action="store_true", help="say what each fault is, and run nothing")
    placement.add_options(parser)


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    started, name = time.monotonic(), options.platform
    matrix = matrix.on_stack(name, options.stack)
    seed = secrets.randbelow(10**6) if options.blind and options.seed is None else options.seed
    features, wanted = current_list().features(options.feature), _wanted(options, seed)
    if options.blind:
        features = ["collective", "operators"]
    elif not (options.feature or options.fault):
        features = [feature for feature in features if feature in CORE_FEATURES]
    detection = detect(matrix.platform(name))
    session = open_session(matrix, name, Placement.from_options(options), detection)
    faults = _within(find_faults(session, wanted), features)
    faults = [dataclasses.replace(x, tier="smoke") if options.smoke else x for x in faults]
    if not faults:
        raise UsageError(f"no fault is aimed at {', '.join(features)}")

    if options.list:
        rows = [
            [x.name, x.summary, "" if x.is_blind else " ".join(x.caught_by), x.source]
            for x in faults
        ]
        print_grid(["fault", "defect", "caught by", "seen in"], rows)
        return ExitCode.OK

    trials: list[Trial] = []
    with Progress(name) as progress:

        def on_trial(trial: Trial) -> None:
            trials.append(trial)
            progress.ended(trial.fault, Result(outcome=Outcome.PASSED))
            progress.started(trial.fault)

        progress.expect(sum(1 if x.is_blind else len(x.caught_by) for x in faults))
        checks = run_trials(session, faults, features, on_trial)

    if any(fault.is_blind for fault in faults):
        return _report_blind(faults, trials, seed, time.monotonic() - started)
    if not (options.feature or options.fault):
        for feature in sorted({x.pattern.partition("/")[0] for x in trials if ABSENT in x.problem}):
            print(f"NOT TRIED {feature}: {FRAMEWORKS[feature].distribution} is not installed")
            features.remove(feature)
        faults, checks = _within(faults, features), [x for x in checks if x.feature in features]
    # Some faults alone cannot be expected to cover every check.
    toothless = [] if options.fault else _never_catching(checks, trials)
    untried = list(filter(matches_any(BEYOND_THE_SIMULATOR), toothless))
    toothless = [function for function in toothless if function not in untried]
    survivors = _report(faults, trials)
    for function in untried:
        print(f"NOT TRIED {function}: the simulator cannot run it")
    for function in toothless:
        print(f"NO FAULT is caught by {function}")
    caught_by = len({CheckId(trial.check).function_id for trial in trials if trial.check})
    print(
        f"\n{len(faults) - survivors} of {len(faults)} faults caught, by {caught_by} check "
        f"functions; {len(toothless)} function(s) caught none; {time.monotonic() - started:.0f} s"
    )
    return ExitCode.FAILED if survivors or toothless else ExitCode.OK


def _wanted(options: argparse.Namespace, seed: int | None) -> list[str] | None:
    """The names of the faults to try, or None for every aimed one."""
    if options.blind is None:
        if options.seed is not None:
            raise UsageError("--seed needs --blind N")
        if options.smoke:
            raise UsageError("--smoke needs --blind N")
        if len({each.startswith(BLIND) for each in options.fault or ()}) > 1:
            raise UsageError("--fault takes blind faults or aimed ones, and found both")
        return options.fault and list(options.fault)
    if options.fault or options.feature:
        raise UsageError("--blind draws its own faults, and takes no --fault or --feature")
    return [f"{BLIND}{seed}-{number}" for number in range(options.blind)]


def _report_blind(
    faults: Sequence[Fault], trials: Sequence[Trial], seed: int | None, seconds: float
) -> ExitCode:
    """It is a measurement, so survivors are listed and are no failure."""
    caught = {trial.fault for trial in trials if trial.check}
    problems = {trial.fault: trial.problem for trial in trials}
    for fault in faults:
        if fault.name not in caught:
            print(f"SURVIVED {fault.name}: {fault.summary}; {problems[fault.name]}")
    drawn = "" if seed is None else f" with seed {seed}"
    share = f"{100 * len(caught) / len(faults):.1f}%"
    print(f"{len(caught)} of {len(faults)} blind faults caught ({share}){drawn}; {seconds:.0f} s")
    return ExitCode.OK


def _within(faults: Sequence[Fault], features: Sequence[str]) -> list[Fault]:
    # A pattern with a misspelt feature stays, and is reported as matching no check.
    others = set(FEATURES) - set(features)
    narrowed = []
    for fault in faults:
        if patterns := [each for each in fault.caught_by if each.partition("/")[0] not in others]:
            narrowed.append(dataclasses.replace(fault, caught_by=patterns))
    return narrowed


def _never_catching(checks: Sequence[Check], trials: Sequence[Trial]) -> list[str]:
    catching = {CheckId(trial.check).function_id for trial in trials if trial.check}
    return sorted({check.function_id for check in checks} - catching)


def _report(faults: Sequence[Fault], trials: Sequence[Trial]) -> int:
    """Print the table, and return how many faults got past a check that should catch them."""
    by_pattern = {(trial.fault, trial.pattern): trial for trial in trials}
    rows, misses = [], []
    for fault in faults:
        for place, pattern in enumerate(fault.caught_by):
            trial = by_pattern.get((fault.name, pattern))
            caught = trial.check if trial else None
            rows.append(["" if place else fault.name, caught or f"MISSED by {pattern}"])
            if not caught:
                misses.append((fault.name, pattern, trial.problem if trial else "it was not tried"))
    print_grid(["fault", "caught by"], rows)
    for name, pattern, problem in misses:
        print(f"SURVIVED {name}, aimed at {pattern}: {problem}")
    return len({name for name, _, _ in misses})
