"""conformance shadow"""

from __future__ import annotations

import argparse
import dataclasses
import datetime
import functools
import json
import math
import sys
from pathlib import Path

from conformance.commands import device_options, placement
from conformance.commands.reproduce import save_script, stack_lines
from conformance.errors import EnvironmentFault, ExitCode, UsageError
from conformance.evidence.files import write_atomically
from conformance.evidence.record import new_id
from conformance.features import Definition
from conformance.launch.planning import Request, make_plan
from conformance.launch.preflight_verdict import Admission
from conformance.launch.selftest import find_faults
from conformance.launch.session import Session
from conformance.matrix import Matrix
from conformance.protocol.events import CallsSeen, Event, JobOutput, NotLoaded, Reproduced, Shadowed
from conformance.protocol.plan import Plan
from conformance.protocol.shadow import JOB, Report, Shadowing
from conformance.render.progress import Progress
from conformance.render.shadow import finding_lines, report_lines

REPORT = "shadow.json"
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
    add("platform", metavar="PLATFORM")
    about = f"for {REPORT} and the reproducers; default: a new folder in {SHADOW_REPORTS}"
    add("--out", type=Path, metavar="DIR", help=about)
    placement.add_options(parser)
    placement.add_devices_option(parser)
    seconds = functools.partial(device_options.seconds, longest=365 * 86_400)
    add("--timeout", type=seconds, metavar="SECONDS", help="end the job after so long")
    about = (
        "after the first step, the time for checks as a share of the job's; default: %(default)g"
    )
    add("--budget", type=_share, default=Shadowing.budget, metavar="SHARE", help=about)
    add("--every-call", action="store_true", help="check every call, however long that takes")
    add("--with-values", action="store_true", help="let reproducers hold the job's tensors")
    about = "for shrinking each reproducer; default: %(default)g"
    add("--shrink-time", type=seconds, default=20.0, metavar="SECONDS", help=about)
    about = "write the distinct calls without their values, for a feature's `calls`"
    add("--save-calls", type=Path, metavar="FILE", help=about)
    add("--fault", metavar="NAME", help="turn a fault of the simulator on, to see a finding")


def execute(options: argparse.Namespace, matrix: Matrix) -> int:
    if not options.job:
        raise UsageError("found no command, required one after --, as in `-- python train.py`")
    placement.check_options(options)
    name, options.platforms = options.platform, [options.platform]
    matrix = matrix.on_stack(name, options.stack)
    detection = device_options.detect_for(options, matrix, name)
    if detection.hardware == "absent":
        raise EnvironmentFault(f"{name} cannot run the job: {detection.reason}")
    launcher = placement.choose_launcher(options, matrix, name, detection)
    if options.fault:
        find_faults(matrix, name, launcher, [options.fault])

    session = Session(
        matrix=matrix, name=name, detection=detection, launcher=launcher, devices=options.devices
    )
    follower = _Follower(options, _make_folders(options), Progress(name))
    follower.progress.say(f"using {launcher.description}")
    try:
        state, reason = session.follow(_plan(options, matrix), follower.listen)
    except KeyboardInterrupt:
        state, reason = "interrupted", None
    report = follower.finish()
    if report.wrong:
        return ExitCode.FAILED
    if state == "interrupted":
        return ExitCode.INTERRUPTED
    if report.exit_code is None:
        raise EnvironmentFault(f"{name} cannot run the job: {reason}")
    if report.timed_out or report.exit_code:
        code = report.exit_code
        return TIMED_OUT if report.timed_out else code if code > 0 else 128 - code
    if not report.checked:
        raise EnvironmentFault(_NO_CALLS.format(device=matrix.platform(name).device))
    return ExitCode.OK


def _plan(options: argparse.Namespace, matrix: Matrix) -> Plan:
    request = Request(devices=options.devices, fault=options.fault)
    timeout = options.timeout and math.ceil(options.timeout)
    job = Definition(root=str(Path.cwd()), command=options.job, timeout=timeout)
    shadowing = Shadowing(
        budget=options.budget,
        every_call=options.every_call,
        with_values=options.with_values,
        save_calls=options.save_calls is not None,
    )
    return dataclasses.replace(
        make_plan(matrix, options.platform, request),
        job="shadow",
        own_features={JOB: dataclasses.asdict(job)},
        shadow=dataclasses.asdict(shadowing),
        shrink_seconds=options.shrink_time,
    )


def _make_folders(options: argparse.Namespace) -> Path:
    """Before the job starts, so that a wrong path costs no run."""
    now = datetime.datetime.now(datetime.timezone.utc)
    folder: Path = options.out or SHADOW_REPORTS / options.platform / new_id(now)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # An earlier job's report must not pass for this one's.
        (folder / REPORT).unlink(missing_ok=True)
        if options.save_calls:
            options.save_calls.parent.mkdir(parents=True, exist_ok=True)
            options.save_calls.open("a").close()
    except OSError as error:
        raise UsageError(f"cannot write {error.filename}: {error.strerror}") from None
    return folder


def _share(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 100:
        raise argparse.ArgumentTypeError(f"found {text!r}, required a number from 0 to 100, as 0.1")
    return value


@dataclasses.dataclass
class _Follower:
    """Passes the job's output on, and keeps the report on the disk as it grows."""

    options: argparse.Namespace
    folder: Path
    progress: Progress
    report: Report | None = None
    stack: list[str] = dataclasses.field(default_factory=list)
    # By operator.
    scripts: dict[str, str] = dataclasses.field(default_factory=dict)
    script_lines: dict[str, list[str]] = dataclasses.field(default_factory=dict)

    def listen(self, event: Event | Admission) -> None:
        match event:
            case JobOutput(stream, text):
                print(text, end="", file=getattr(sys, stream), flush=True)
            case Admission(state="ready", observed=observed) if observed:
                self.progress.found(observed)
                self.stack = stack_lines(observed, self.options.fault)
            case NotLoaded(_, message):
                raise UsageError(message)
            case Shadowed(report):
                if report.wrong and not (self.report and self.report.wrong):
                    self.progress.say(finding_lines("wrong call", report.wrong[0])[0], "red")
                self.report = report
                self._store()
            case CallsSeen(lines, left_out):
                self._save_calls(lines, left_out)
            case Reproduced():
                self._add_script(event)
                self._store()

    def finish(self) -> Report:
        if self.report:
            lines = [*report_lines(self.report, self.script_lines), f"report in {self.folder}"]
            print(*(f"shadow: {line}" for line in lines), sep="\n", file=sys.stderr)
        return self.report or Report()

    def _add_script(self, event: Reproduced) -> None:
        if not event.script:
            self.script_lines[event.cause] = [f"no reproducer: {each}" for each in event.problems]
            return
        path = self.folder / f"wrong-{event.cause}.py"
        values = "the job's own" if self.options.with_values else "made up"
        place = save_script(event, path, [f"Its values are {values}.", *self.stack])
        self.scripts[event.cause] = path.name
        self.script_lines[event.cause] = [place, event.summary]

    def _save_calls(self, lines: list[str], left_out: dict[str, int]) -> None:
        path, others = self.options.save_calls, [f"{x} {count}" for x, count in left_out.items()]
        notes = [f"Left out, since they cannot be replayed: {', '.join(others)}"] if others else []
        _write(path, "".join(f"{line}\n" for line in (*(f"# {x}" for x in notes), *lines)))
        self.progress.say("\n".join([f"{len(lines):,} distinct call(s) in {path}", *notes]))

    def _store(self) -> None:
        assert self.report
        about = {"format": 1, "platform": self.options.platform, "stack": self.stack}
        content = {**about, **dataclasses.asdict(self.report), "reproducers": self.scripts}
        _write(self.folder / REPORT, json.dumps(content, indent=1) + "\n")


def _write(path: Path, text: str) -> None:
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        # The job goes on, and the report is printed at its end.
        print(f"shadow: cannot write {path}: {error.strerror}", file=sys.stderr)
