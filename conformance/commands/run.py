"""conformance run"""

from __future__ import annotations

import argparse
import dataclasses
import shlex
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
from conformance.launch.detection import detect
from conformance.launch.planning import Request
from conformance.launch.selftest import find_faults
from conformance.launch.session import Session
from conformance.matrix import Matrix
from conformance.protocol.selection import matches_any, selector
from conformance.render.progress import Progress
from conformance.render.terminal import print_table


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("platforms", nargs="*", metavar="PLATFORM", help="default: every one that is present")
    add("--feature", action="append", metavar="NAME", help="repeatable; default: every feature")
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
    request = _request(options, checks)
    if options.fault:
        request = _with_fault(options, matrix, names, request)
    if options.dry_run:
        for name in names:
            _print_command(options, matrix, name, request)
        return ExitCode.OK

    runs: list[Run] = []
    for name in names:
        runs.append(_run_platform(options, matrix, name, request))
        if runs[-1].record.state == "interrupted":
            break
    table = build_table(matrix, runs, names[: len(runs)])
    print_table(table)
    return _exit_code(options, runs, table)


def _request(options: argparse.Namespace, checks: list[str] | None) -> Request:
    suite = current_list()
    features = suite.features(options.feature)
    keyword = (options.keyword or "").strip() or None
    try:
        selected = selector(keyword, checks)
    except (ValueError, RecursionError) as error:
        raise UsageError(str(error)) from None
    if not any(selected(check.id) for check in suite.checks(features)):
        chosen = f"-k {keyword!r}" if keyword else "--only-failed"
        raise UsageError(f"{chosen} matches no check of {', '.join(features)}")
    return Request(
        features=features,
        keyword=keyword,
        checks=checks,
        devices=options.devices,
        ray_address=options.ray_address,
        nodes=options.nodes,
        timeout=options.timeout,
        workers=options.workers,
        shuffle=options.shuffle,
    )


def _with_fault(
    options: argparse.Namespace, matrix: Matrix, names: list[str], request: Request
) -> Request:
    """Unless the user chose checks, run those that are known to catch the fault."""
    if len(names) > 1:
        raise UsageError("--fault needs one platform, as in `conformance run sim --fault NAME`")
    launcher = placement.choose_launcher(
        options, matrix, names[0], detect(matrix.platform(names[0]))
    )
    (fault,) = find_faults(matrix, names[0], launcher, [options.fault])
    request = dataclasses.replace(
        request, fault=fault.name, timeout=request.timeout or fault.timeout
    )
    if options.feature or options.keyword:
        return request
    catches = matches_any(fault.caught_by)
    checks = [check for check in current_list().checks(request.features) if catches(check.id)]
    features = list(dict.fromkeys(check.feature for check in checks))
    return dataclasses.replace(request, features=features, checks=[check.id for check in checks])


def _run_platform(options: argparse.Namespace, matrix: Matrix, name: str, request: Request) -> Run:
    detection = device_options.detect_for(options, matrix, name)
    selection = Selection.model_validate(request, from_attributes=True)
    rerun = _rerun_options(options)
    recorder = Recorder(matrix, name, selection, out=options.out, rerun=rerun, fault=request.fault)
    session = Session(
        matrix=matrix, name=name, request=request, detection=detection, recorder=recorder
    )
    with Progress(name) as progress:
        if detection.hardware == "absent":
            run = recorder.finish("skipped", detection.reason)
        else:
            launcher = placement.choose_launcher(options, matrix, name, detection)
            progress.say(f"using {launcher.description}")
            run = session.run(launcher, progress)
    progress.summarize(run)
    return run


def _rerun_options(options: argparse.Namespace) -> list[str]:
    given = {
        "--matrix": options.matrix,
        "--fault": options.fault,
        "--devices": options.devices and ",".join(map(str, options.devices)),
        "--timeout": options.timeout and f"{options.timeout:g}",
    }
    pairs = [word for flag, value in given.items() if value for word in (flag, str(value))]
    return [*placement.rerun_options(options), *cluster.rerun_options(options), *pairs]


def _print_command(
    options: argparse.Namespace, matrix: Matrix, name: str, request: Request
) -> None:
    platform = matrix.platform(name)
    detection = detect(platform)
    if detection.hardware == "absent":
        print(f"# {name} would be skipped: {detection.reason}")
        if not options.platforms:
            return
    launcher = placement.choose_launcher(options, matrix, name, detection)
    with launcher.prepare(platform, request.devices, dry_run=True) as command:
        variables = [f"{key}={shlex.quote(value)}" for key, value in command.variables.items()]
        print(f"# {name}: {', '.join(request.features)} in {launcher.description}")
        print(*variables, shlex.join(command.arguments))


def _exit_code(options: argparse.Namespace, runs: list[Run], table: Table) -> ExitCode:
    states = {run.record.platform: run.record.state for run in runs}
    if "interrupted" in states.values():
        return ExitCode.INTERRUPTED
    # With no platform named, those that are absent were not asked for.
    asked = [row for row in table.rows if options.platforms or states[row.name] != "skipped"]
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
        absent = "skipped" in states.values()
    else:
        absent = not any(row.platform.is_hardware for row in asked)
    if "error" in states.values() or table.problems or (options.require_hardware and absent):
        return ExitCode.ENVIRONMENT
    return ExitCode.OK


def _workers(text: str) -> int | str:
    if text != "auto" and not (text.isdecimal() and 1 <= int(text) <= 64):
        raise argparse.ArgumentTypeError(f"found {text!r}, required auto or a number from 1 to 64")
    return text if text == "auto" else int(text)
