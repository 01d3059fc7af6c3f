"""conformance run"""

from __future__ import annotations

import argparse
import dataclasses
import functools
import shlex
import sys

from conformance.commands import choice, cluster, device_options, placement
from conformance.commands.ending import exit_code, raise_for_own_features
from conformance.commands.only_failed import narrow_to_failures
from conformance.commands.resume import Resumed, resume_command, take_up
from conformance.errors import ExitCode, UsageError
from conformance.evidence.folder import Run
from conformance.evidence.mustpass import current_list
from conformance.evidence.record import Selection
from conformance.evidence.recorder import Recorder
from conformance.evidence.remainder import remainder
from conformance.evidence.table import build_table
from conformance.launch.detection import Detection, detect
from conformance.launch.planning import Request, make_plan
from conformance.launch.selftest import find_faults
from conformance.launch.session import Session
from conformance.launch.target import Launcher, own_definitions
from conformance.launch.time_limit import OutOfTime, TimeLimit
from conformance.matrix import Matrix
from conformance.protocol.selection import matches_any
from conformance.render.progress import Progress
from conformance.render.terminal import print_table

_MAX_TIME = functools.partial(device_options.seconds, longest=30 * device_options.LONGEST_SECONDS)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("platforms", nargs="*", metavar="PLATFORM", help="default: every one that is present")
    choice.add_options(parser)
    placement.add_options(parser)
    cluster.add_options(parser)
    device_options.add_options(parser, each="check")
    add(
        "--workers", type=_workers, default=1, metavar="N", help="or auto; each has its own devices"
    )
    add("--shuffle", type=int, metavar="SEED", help="run the checks in another order")
    add("--max-time", type=_MAX_TIME, metavar="SECONDS", help="end by then; the rest is not run")
    add("--require-run", action="store_true", help="exit 3 if a selected check did not run")
    add("--require-supported", action="store_true", help="exit 1 unless every cell is supported")
    add("--fault", metavar="NAME", help="turn a fault of the simulator on, to see a failure")
    add("--dry-run", action="store_true", help="print the command, and run and write nothing")


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    limit = TimeLimit(options.max_time)
    resumed = take_up(options, matrix)
    checks = resumed.runs[0].record.selection.checks if resumed else narrow_to_failures(options)
    names = list(dict.fromkeys(options.platforms or matrix.platforms))
    for name in names:
        if matrix.platform(name).launcher and options.nodes > 1:
            raise UsageError(f"--nodes starts ranks through Ray, and {name} names a launcher")
    placement.check_options(options)
    cluster.check_options(options)
    request = choice.make_request(options, matrix, checks)
    jobs = [job for name in names for job in _jobs(options, matrix, name)]
    if options.fault:
        request = _with_fault(jobs, request)
    if resumed:
        request = choice.with_remainder(request, resumed.left)
        if not resumed.left:
            print(f"nothing is left to run of {options.resume}", file=sys.stderr)
            jobs = []
    elif options.shard:
        request = choice.with_shard(request, matrix, options.shard)
    if options.dry_run:
        for job in jobs:
            _print_command(job, request)
        return ExitCode.OK

    runs: list[Run] = []
    for job in jobs:
        runs.append(_run(job, request, limit, resumed))
        if runs[-1].record.state == "interrupted":
            break
    shown = [*(resumed.runs if resumed else []), *runs]
    table = build_table(matrix, shown, list(dict.fromkeys(run.record.platform for run in shown)))
    # Not the stacks that were not asked for.
    table = dataclasses.replace(table, rows=[row for row in table.rows if row.history])
    print_table(table)
    _say_what_is_left(jobs, runs, limit)
    raise_for_own_features(runs, request)
    return exit_code(options, runs, table, resumed=resumed, is_out_of_time=limit.was_reached)


@dataclasses.dataclass(frozen=True)
class _Job:
    """One platform on one of its stacks, which `options.stack` names and `matrix` has merged."""

    options: argparse.Namespace
    matrix: Matrix
    name: str

    @property
    def label(self) -> str:
        return f"{self.name} [{self.options.stack}]" if self.options.stack else self.name

    def launcher(self, detection: Detection) -> Launcher:
        return placement.choose_launcher(self.options, self.matrix, self.name, detection)


def _jobs(options: argparse.Namespace, matrix: Matrix, name: str) -> list[_Job]:
    if options.stack and not options.platforms:
        raise UsageError("--stack needs a platform, as in `conformance run npu --stack NAME`")
    if options.resume:
        return [_Job(options, matrix.on_stack(name, options.stack), name)]
    return [_Job(*each, name) for each in placement.on_each_stack(options, matrix, name)]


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


def _run(job: _Job, request: Request, limit: TimeLimit, resumed: Resumed | None) -> Run:
    options, matrix, name = job.options, job.matrix, job.name
    part = {"shard": options.shard, "resumes": resumed.references if resumed else []}
    recorder = Recorder(
        matrix,
        name,
        Selection.model_validate({**vars(request), **part}),
        out=options.out,
        rerun=_rerun_options(options),
        fault=request.fault,
        stack=options.stack,
        only=request.only,
    )
    with Progress(job.label) as progress:
        try:
            with limit.enforced():
                detection = device_options.detect_for(options, matrix, name)
                launcher = None if detection.hardware == "absent" else job.launcher(detection)
        except OutOfTime as reason:
            run = recorder.finish("interrupted", str(reason))
        else:
            if launcher is None:
                run = recorder.finish("skipped", detection.reason)
            else:
                progress.say(f"using {launcher.description}")
                run = Session(
                    matrix=matrix,
                    name=name,
                    detection=detection,
                    launcher=launcher,
                    devices=request.devices,
                    limit=limit,
                    approve=resumed.require_same_stack if resumed else None,
                ).record(make_plan(matrix, name, request), recorder, progress)
    progress.summarize(run)
    return run


def _say_what_is_left(jobs: list[_Job], runs: list[Run], limit: TimeLimit) -> None:
    for job, run in zip(jobs, runs, strict=False):
        record = run.record
        if (record.observed or record.state == "interrupted") and remainder([run]):
            print(f"To run the rest: {resume_command(job.options, run)}", file=sys.stderr)
    if limit.was_reached and (others := [job.label for job in jobs[len(runs) :]]):
        print(f"no time was left to start {', '.join(others)}", file=sys.stderr)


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


def _workers(text: str) -> int | str:
    if text != "auto" and not (text.isdecimal() and 1 <= int(text) <= 64):
        raise argparse.ArgumentTypeError(f"found {text!r}, required auto or a number from 1 to 64")
    return text if text == "auto" else int(text)
