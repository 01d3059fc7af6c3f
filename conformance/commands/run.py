"""conformance run"""

from __future__ import annotations

import argparse
import dataclasses
import shlex
import sys

from conformance.commands import choice
from conformance.commands.arguments import as_words
from conformance.commands.ending import exit_code, raise_for_own_features
from conformance.commands.only_failed import narrow_to_failures
from conformance.commands.placement import NoHardware, open_session
from conformance.commands.resume import Resumed, resume_command, take_up
from conformance.commands.run_options import RunOptions, add_options
from conformance.errors import ExitCode, UsageError
from conformance.evidence.folder import Run
from conformance.evidence.record import Selection
from conformance.evidence.recorder import Recorder
from conformance.evidence.remainder import remainder
from conformance.evidence.table import build_table
from conformance.launch import estimate
from conformance.launch.detection import Detection, detect
from conformance.launch.planning import Request, make_plan
from conformance.launch.selftest import find_faults
from conformance.launch.session import Session
from conformance.launch.time_limit import OutOfTime, TimeLimit
from conformance.matrix import Matrix
from conformance.protocol.selection import matches_any
from conformance.render.progress import Progress
from conformance.render.terminal import print_table

configure = add_options


def execute(parsed: argparse.Namespace, matrix: Matrix) -> ExitCode:
    limit = TimeLimit(parsed.max_time)
    options, resumed = take_up(RunOptions.from_options(parsed), matrix)
    options = narrow_to_failures(options)
    names = list(dict.fromkeys(options.platforms or matrix.platforms))
    for name in names:
        if matrix.platform(name).launcher and options.nodes > 1:
            raise UsageError(f"--nodes starts ranks through Ray, and {name} names a launcher")
    options.check()
    request = choice.make_request(options, matrix)
    stacks = [each for name in names for each in _stacks(options, matrix, name)]
    if options.fault:
        request = _with_fault(stacks, request, options.fault)
    if resumed:
        request = choice.with_remainder(request, resumed.left)
        if not resumed.left:
            print(f"nothing is left to run of {options.resume}", file=sys.stderr)
            stacks = []
    elif options.shard:
        request = choice.with_shard(request, matrix, options.shard)
    if options.dry_run:
        for stack in stacks:
            _print_command(stack, request)
        return ExitCode.OK

    runs: list[Run] = []
    for stack in stacks:
        runs.append(_run(stack, request, limit, resumed))
        if runs[-1].record.state == "interrupted":
            break
    shown = [*(resumed.runs if resumed else []), *runs]
    table = build_table(matrix, shown, list(dict.fromkeys(run.record.platform for run in shown)))
    # Not the stacks that were not asked for.
    table = dataclasses.replace(table, rows=[row for row in table.rows if row.history])
    print_table(table)
    _say_what_is_left(stacks, runs, limit)
    raise_for_own_features(runs, request)
    return exit_code(options, runs, table, resumed=resumed, is_out_of_time=limit.was_reached)


@dataclasses.dataclass(frozen=True)
class _Stack:
    """One platform on one of its stacks, which `options.stack` names and `matrix` has merged."""

    options: RunOptions
    matrix: Matrix
    name: str

    @property
    def label(self) -> str:
        return self.options.label(self.name)

    def open(self, detection: Detection | None = None) -> Session:
        is_named = self.name in self.options.platforms
        return open_session(self.matrix, self.name, self.options, detection, may_pull=is_named)


def _stacks(options: RunOptions, matrix: Matrix, name: str) -> list[_Stack]:
    if options.stack and not options.platforms:
        raise UsageError("--stack needs a platform, as in `conformance run npu --stack NAME`")
    choices = [options] if options.resume else options.on_each_stack(matrix.platform(name))
    return [_Stack(each, matrix.on_stack(name, each.stack), name) for each in choices]


def _with_fault(stacks: list[_Stack], request: Request, name: str) -> Request:
    """Turn a fault on. Unless the user chose checks, run those that are known to catch it."""
    first, options = stacks[0], stacks[0].options
    if any(each.name != first.name for each in stacks):
        raise UsageError("--fault needs one platform, as in `conformance run sim --fault NAME`")
    (fault,) = find_faults(first.open(detect(first.matrix.platform(first.name))), [name])
    tier, timeout = options.tier or fault.tier, request.timeout or fault.timeout
    request = dataclasses.replace(request, fault=fault.name, tier=tier, timeout=timeout)
    if options.feature or options.keyword:
        return request
    catches = matches_any(fault.caught_by)
    possible = choice.possible_checks([first.matrix.platform(first.name)], request.features)
    checks = [check for check in possible if catches(check.id)]
    features = list(dict.fromkeys(check.feature for check in checks))
    return dataclasses.replace(request, features=features, checks=[check.id for check in checks])


def _run(stack: _Stack, request: Request, limit: TimeLimit, resumed: Resumed | None) -> Run:
    options, matrix, name = stack.options, stack.matrix, stack.name
    part = {"shard": options.shard, "resumes": resumed.references if resumed else []}
    recorder = Recorder(
        matrix,
        name,
        Selection.model_validate({**vars(request), **part}),
        out=options.out,
        rerun=_rerun_words(options, request),
        fault=request.fault,
        stack=options.stack,
        only=request.only,
    )
    with Progress(stack.label) as progress:
        try:
            with limit.enforced():
                session = stack.open()
        except OutOfTime as reason:
            run = recorder.finish("interrupted", str(reason))
        except NoHardware as reason:
            run = recorder.finish("skipped", str(reason))
        else:
            progress.say(f"using {session.launcher.description}")
            approve = resumed.require_same_stack if resumed else None
            plan = make_plan(matrix, name, request)
            run = session.record(plan, recorder, progress, limit, approve)
    progress.summarize(run)
    return run


def _say_what_is_left(stacks: list[_Stack], runs: list[Run], limit: TimeLimit) -> None:
    for stack, run in zip(stacks, runs, strict=False):
        record = run.record
        if (record.observed or record.state == "interrupted") and remainder([run]):
            print(f"To run the rest: {resume_command(stack.options, run)}", file=sys.stderr)
    if limit.was_reached and (others := [stack.label for stack in stacks[len(runs) :]]):
        print(f"no time was left to start {', '.join(others)}", file=sys.stderr)


def _rerun_words(options: RunOptions, request: Request) -> list[str]:
    given = {
        # The address stays out of the evidence.
        "--ray-address": options.ray_address and "HOST:PORT",
        "--nodes": options.nodes > 1 and options.nodes,
        "--fault": options.fault,
        "--tier": request.tier == "full" and "full",
    }
    return [*options.rerun_words(options.timeout), *as_words(given)]


def _print_command(stack: _Stack, request: Request) -> None:
    name, platform = stack.name, stack.matrix.platform(stack.name)
    detection = detect(platform)
    if detection.hardware == "absent":
        print(f"# {name} would be skipped: {detection.reason}")
        # A stack's interpreter is on the host that has the hardware.
        entry = platform.stacks.get(stack.options.stack or "")
        if not stack.options.platforms or (entry and entry.python and entry.container is None):
            return
    launcher, plan = stack.open(detection).launcher, make_plan(stack.matrix, name, request)
    if time := estimate.describe(platform, plan):
        print(f"# {name}: {time}")
    with launcher.prepare(platform, request.devices, plan, dry_run=True) as command:
        variables = [f"{key}={shlex.quote(value)}" for key, value in command.variables.items()]
        print(f"# {name}: {', '.join(request.features)} in {launcher.description}")
        print(*variables, shlex.join(command.arguments))
