"""conformance run"""

from __future__ import annotations

import argparse
import dataclasses
import shlex
import typing
from pathlib import Path

from conformance.commands import cluster, device_options, placement
from conformance.commands.only_failed import narrow_to_failures
from conformance.errors import ExitCode, UsageError
from conformance.evidence.folder import Run
from conformance.evidence.mustpass import current_list
from conformance.evidence.record import Selection
from conformance.evidence.recorder import Recorder
from conformance.evidence.table import Table, build_table
from conformance.evidence.verdict import Status
from conformance.launch.detection import Detection, detect
from conformance.launch.planning import Request, make_plan
from conformance.launch.selftest import find_faults
from conformance.launch.session import Session
from conformance.launch.target import Launcher, own_definitions
from conformance.matrix import Matrix
from conformance.protocol.plan import Tier
from conformance.protocol.results import Cause
from conformance.protocol.selection import matches_any, selector
from conformance.protocol.tiers import left_out
from conformance.render.progress import Progress
from conformance.render.terminal import print_table


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("platforms", nargs="*", metavar="PLATFORM", help="default: every one that is present")
    add("--feature", action="append", metavar="NAME", help="repeatable; default: every feature")
    add("--tier", choices=typing.get_args(Tier), help="how much to run; default: standard")
    add("-k", dest="keyword", metavar="EXPR", help="only checks whose names match, as in pytest")
    add("--only-failed", type=Path, metavar="RUN", help="only the checks that failed in RUN")
    placement.add_options(parser)
    cluster.add_options(parser)
    device_options.add_options(parser, each="check")
    add(
        "--workers", type=_workers, default=1, metavar="N", help="or auto; each has its own devices"
    )
    add("--shuffle", type=int, metavar="SEED", help="run the checks in another order")
    add("--require-supported", action="store_true", help="exit 1 unless every cell is supported")
    add("--fault", metavar="NAME", help="turn a fault of the simulator on, to see a failure")
    add("--dry-run", action="store_true", help="print the command, and run and write nothing")


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    checks = narrow_to_failures(options)
    names = list(dict.fromkeys(options.platforms or matrix.platforms))
    for name in names:
        if matrix.platform(name).launcher and options.nodes > 1:
            raise UsageError(f"--nodes starts ranks through Ray, and {name} names a launcher")
    placement.check_options(options)
    cluster.check_options(options)
    request = _request(options, matrix, checks)
    jobs = [job for name in names for job in _jobs(options, matrix, name)]
    if options.fault:
        request = _with_fault(jobs, request)
    if options.dry_run:
        for job in jobs:
            _print_command(job, request)
        return ExitCode.OK

    runs: list[Run] = []
    for job in jobs:
        runs.append(_run(job, request))
        if runs[-1].record.state == "interrupted":
            break
    table = build_table(matrix, runs, list(dict.fromkeys(run.record.platform for run in runs)))
    # Not the stacks that were not asked for.
    table = dataclasses.replace(table, rows=[row for row in table.rows if row.history])
    print_table(table)
    _raise_for_own_features(runs, request)
    return _exit_code(options, runs, table)


@dataclasses.dataclass(frozen=True)
class _Job:
    """One platform on one of its stacks, which `options.stack` names and `matrix` has merged."""

    options: argparse.Namespace
    matrix: Matrix
    name: str

    def launcher(self, detection: Detection) -> Launcher:
        return placement.choose_launcher(self.options, self.matrix, self.name, detection)


def _jobs(options: argparse.Namespace, matrix: Matrix, name: str) -> list[_Job]:
    if options.stack and not options.platforms:
        raise UsageError("--stack needs a platform, as in `conformance run npu --stack NAME`")
    return [_Job(*each, name) for each in placement.on_each_stack(options, matrix, name)]


def _request(options: argparse.Namespace, matrix: Matrix, checks: list[str] | None) -> Request:
    suite = current_list()
    features = suite.features(options.feature, own=matrix.features)
    keyword = (options.keyword or "").strip() or None
    try:
        selected = selector(keyword, checks)
    except (ValueError, RecursionError) as error:
        raise UsageError(str(error)) from None
    # Only the target can collect the checks of the matrix's own features.
    is_known = matrix.features.keys().isdisjoint(features)
    tier = options.tier or "standard"
    matching = {check.id for check in suite.checks(features) if selected(check.id)}
    if is_known and matching <= left_out(suite.checks(features), tier).keys():
        chosen = f"-k {keyword!r}" if keyword else "--only-failed"
        within = f" in the {tier} tier; add --tier full" if matching else ""
        raise UsageError(f"{chosen} matches no check of {', '.join(features)}{within}")
    return Request(
        features=features,
        tier=tier,
        keyword=keyword,
        checks=checks,
        devices=options.devices,
        ray_address=options.ray_address,
        nodes=options.nodes,
        timeout=options.timeout,
        workers=options.workers,
        shuffle=options.shuffle,
    )


def _with_fault(jobs: list[_Job], request: Request) -> Request:
    """Unless the user chose checks, run those that are known to catch the fault."""
    job, options = jobs[0], jobs[0].options
    if any(each.name != job.name for each in jobs):
        raise UsageError("--fault needs one platform, as in `conformance run sim --fault NAME`")
    launcher = job.launcher(detect(job.matrix.platform(job.name)))
    (fault,) = find_faults(job.matrix, job.name, launcher, [options.fault])
    options.tier = options.tier or fault.tier
    request = dataclasses.replace(
        request, fault=fault.name, tier=options.tier, timeout=request.timeout or fault.timeout
    )
    if options.feature or options.keyword:
        return request
    catches = matches_any(fault.caught_by)
    checks = [check for check in current_list().checks(request.features) if catches(check.id)]
    features = list(dict.fromkeys(check.feature for check in checks))
    return dataclasses.replace(request, features=features, checks=[check.id for check in checks])


def _run(job: _Job, request: Request) -> Run:
    options, matrix, name = job.options, job.matrix, job.name
    detection = device_options.detect_for(options, matrix, name)
    recorder = Recorder(
        matrix,
        name,
        Selection.model_validate(request, from_attributes=True),
        out=options.out,
        rerun=_rerun_options(options),
        fault=request.fault,
        stack=options.stack,
    )
    with Progress(f"{name} [{options.stack}]" if options.stack else name) as progress:
        if detection.hardware == "absent":
            run = recorder.finish("skipped", detection.reason)
        else:
            launcher = job.launcher(detection)
            progress.say(f"using {launcher.description}")
            session = Session(
                matrix=matrix,
                name=name,
                detection=detection,
                launcher=launcher,
                devices=request.devices,
            )
            run = session.record(make_plan(matrix, name, request), recorder, progress)
    progress.summarize(run)
    return run


def _rerun_options(options: argparse.Namespace) -> list[str]:
    given = ["--fault", options.fault] if options.fault else []
    given += ["--tier", "full"] if options.tier == "full" else []
    return [*device_options.rerun_options(options), *cluster.rerun_options(options), *given]


def _print_command(job: _Job, request: Request) -> None:
    name, platform = job.name, job.matrix.platform(job.name)
    detection = detect(platform)
    if detection.hardware == "absent":
        print(f"# {name} would be skipped: {detection.reason}")
        # A stack's interpreter is on the host that has the hardware.
        stack = platform.stacks.get(job.options.stack or "")
        if not job.options.platforms or (stack and stack.python and stack.container is None):
            return
    launcher = job.launcher(detection)
    own = own_definitions(make_plan(job.matrix, name, request))
    with launcher.prepare(platform, request.devices, own=own, dry_run=True) as command:
        variables = [f"{key}={shlex.quote(value)}" for key, value in command.variables.items()]
        print(f"# {name}: {', '.join(request.features)} in {launcher.description}")
        print(*variables, shlex.join(command.arguments))


def _raise_for_own_features(runs: list[Run], request: Request) -> None:
    """Refuse, after the run, what could not be known of the matrix's own features before it."""
    for run in runs:
        for name, feature in run.record.own_features.items():
            if feature.error:
                raise UsageError(f"the feature {name} cannot be loaded: {feature.error}")
    finished = [run for run in runs if run.record.state == "finished" and run.record.own_features]
    results = [result for run in finished for result in run.results.values()]
    if results and all(result.cause is Cause.FILTERED for result in results):
        chosen = f"-k {request.keyword!r}" if request.keyword else "--only-failed"
        raise UsageError(f"{chosen} matches no check of {', '.join(request.features)}")


def _exit_code(options: argparse.Namespace, runs: list[Run], table: Table) -> ExitCode:
    states = {run.record.state for run in runs}
    if "interrupted" in states:
        return ExitCode.INTERRUPTED
    # With no platform named, those that are absent were not asked for.
    present = {run.record.platform for run in runs if run.record.state != "skipped"}
    asked = [row for row in table.rows if options.platforms or row.name in present]
    cells = {
        row.cells[name].status
        for row in asked
        for name in runs[0].record.selection.features
        # Likewise, with no feature named, a framework that is not installed.
        if options.feature or not row.cells[name].is_not_installed
    }
    unproven = cells - {Status.SUPPORTED, Status.NOT_APPLICABLE} or not asked
    if Status.FAILED in cells or (options.require_supported and unproven):
        return ExitCode.FAILED

    if options.platforms:
        absent = "skipped" in states
    else:
        absent = not any(row.platform.is_hardware for row in asked)
    if "error" in states or table.problems or (options.require_hardware and absent):
        return ExitCode.ENVIRONMENT
    return ExitCode.OK


def _workers(text: str) -> int | str:
    if text != "auto" and not (text.isdecimal() and 1 <= int(text) <= 64):
        raise argparse.ArgumentTypeError(f"found {text!r}, required auto or a number from 1 to 64")
    return text if text == "auto" else int(text)
