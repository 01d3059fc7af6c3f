"""conformance shadow"""

from __future__ import annotations

import argparse
import dataclasses
import datetime
import functools
import math
import os
from pathlib import Path

from conformance.commands import arguments, placement
from conformance.commands.placement import NoHardware, Placement, open_session
from conformance.commands.shadow_follower import REPORT, Follower
from conformance.errors import EnvironmentFault, ExitCode, UsageError
from conformance.evidence.record import new_id
from conformance.evidence.redaction import Redactor
from conformance.features import Definition
from conformance.launch.container import PROJECT, ContainerLauncher
from conformance.launch.planning import Request, make_plan
from conformance.launch.selftest import find_faults
from conformance.matrix import Matrix
from conformance.protocol.plan import Plan
from conformance.protocol.shadow import JOB, Shadowing

SHADOW_REPORTS = Path("reports/shadow")
# As `timeout` of the coreutils has it.
TIMED_OUT = 124
_NO_CALLS = (
    "the job made no call that could be checked on the device {device}. See that it uses that "
    "device, that its Python runs without -I, -E and -S, and that it starts its own Ray."
)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    parser.usage = "%(prog)s PLATFORM [options] -- COMMAND..."
    add("platform", metavar="PLATFORM", help="the job's platform; the job's command follows `--`")
    about = f"where {REPORT} and the reproducers go; default: a new folder in {SHADOW_REPORTS}"
    add("--out", type=Path, metavar="DIR", help=about)
    placement.add_options(parser)
    arguments.add_devices_option(parser)
    seconds = functools.partial(arguments.seconds, longest=365 * 86_400)
    add("--timeout", type=seconds, metavar="SECONDS", help="end the job after this time")
    about = (
        "the share of the job's time to spend on checks after the first step; default: %(default)g"
    )
    add("--budget", type=_share, default=Shadowing.budget, metavar="SHARE", help=about)
    add("--every-call", action="store_true", help="check every call, however long that takes")
    add("--with-values", action="store_true", help="let reproducers hold the job's tensors")
    about = "the time for shrinking each reproducer; default: %(default)g"
    add(
        "--shrink-time",
        type=seconds,
        default=Shadowing.shrink_seconds,
        metavar="SECONDS",
        help=about,
    )
    about = "write the distinct calls without their values, for a feature's `calls`"
    add("--save-calls", type=Path, metavar="FILE", help=about)
    add("--fault", metavar="NAME", help="turn on a fault of the simulator")


def execute(options: argparse.Namespace, matrix: Matrix) -> int:
    if not options.job:
        raise UsageError("found no command, required one after --, as in `-- python train.py`")
    name, place = options.platform, Placement.from_options(options)
    place.check()
    matrix = matrix.on_stack(name, place.stack)
    try:
        session = open_session(matrix, name, place, may_pull=True)
    except NoHardware as absence:
        raise EnvironmentFault(f"{name} cannot run the job: {absence}") from None
    if options.fault:
        find_faults(session, [options.fault])

    redact = Redactor.for_platform(matrix, name)
    redact.learn(options.job)
    follower = Follower(
        platform=name,
        folder=_make_folders(options),
        calls_file=options.save_calls,
        fault=options.fault,
        with_values=options.with_values,
        redact=redact,
    )
    follower.progress.say(f"using {session.launcher.description}")
    if isinstance(session.launcher, ContainerLauncher):
        follower.progress.say(_what_vanishes(options.job), "yellow")
    state, reason = "interrupted", None
    try:
        state, reason = session.follow(_plan(options, matrix), follower.listen, redact)
    except KeyboardInterrupt:
        pass
    finally:
        report = follower.finish(is_finished=state == "finished")
    if report.wrong:
        return ExitCode.FAILED
    if state == "interrupted":
        return ExitCode.INTERRUPTED
    if report.exit_code is None:
        raise EnvironmentFault(f"{name} cannot run the job: {reason}")
    if report.timed_out or report.exit_code:
        code = report.exit_code
        return TIMED_OUT if report.timed_out else code if code > 0 else 128 - code
    if problem := report.doubt or reason or next(iter(follower.unwritten.values()), None):
        raise EnvironmentFault(problem)
    if not report.checked:
        raise EnvironmentFault(_NO_CALLS.format(device=matrix.platform(name).device))
    return ExitCode.OK


def _what_vanishes(job: list[str]) -> str:
    """Tell, before the job starts, which of its files will end with the container."""
    paths = (word.rpartition("=")[2] for word in job[1:])
    outside = [x for x in paths if x.startswith(("/", "../", "~/")) and not x.startswith(PROJECT)]
    named = f", as in {', '.join(outside)}," if outside else ""
    return (
        f"only this folder is kept, as {PROJECT}. Files that the job writes elsewhere{named} "
        "are lost when the container ends."
    )


def _plan(options: argparse.Namespace, matrix: Matrix) -> Plan:
    request = Request(devices=options.devices, fault=options.fault)
    timeout = options.timeout and math.ceil(options.timeout)
    command = Definition(root=str(Path.cwd()), command=options.job, timeout=timeout)
    shadowing = Shadowing(
        budget=options.budget,
        every_call=options.every_call,
        with_values=options.with_values,
        save_calls=options.save_calls is not None,
        shrink_seconds=options.shrink_time,
    )
    plan = make_plan(matrix, options.platform, request, shadowing)
    return dataclasses.replace(plan, own_features={JOB: command})


def _make_folders(options: argparse.Namespace) -> Path:
    """Before the job starts, so that a wrong path costs no run."""
    now = datetime.datetime.now(datetime.timezone.utc)
    folder: Path = options.out or SHADOW_REPORTS / options.platform / new_id(now)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # An earlier job's report must neither be lost nor pass for this one's.
        if (folder / REPORT).exists():
            (folder / REPORT).rename(folder / f"shadow-before-{new_id(now)}.json")
        if calls := options.save_calls:
            if calls.exists() and not calls.is_file():
                raise UsageError(f"cannot write {calls}: it is not a plain file")
            calls.parent.mkdir(parents=True, exist_ok=True)
            if not os.access(calls.resolve().parent, os.W_OK):
                raise UsageError(f"cannot write {calls}: its folder is read-only")
    except OSError as error:
        raise UsageError(f"cannot write {error.filename}: {error.strerror}") from None
    return folder


def _share(text: str) -> float:
    if not 0 <= arguments.number(text) <= 100:
        raise arguments.invalid(text, "a number from 0 to 100, as 0.1")
    return float(text)
