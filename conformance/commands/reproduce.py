"""conformance reproduce"""

from __future__ import annotations

import argparse
import base64
import dataclasses
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path

from conformance.commands import placement
from conformance.commands.arguments import add_devices_option, seconds
from conformance.commands.choice import typed_selector
from conformance.commands.only_failed import open_one_run
from conformance.commands.placement import NoHardware, Placement, open_session
from conformance.errors import EnvironmentFault, ExitCode, UsageError
from conformance.evidence.causes import FailureCause, causes_of, rerun_command
from conformance.evidence.files import write_atomically
from conformance.evidence.record import Observed, Record
from conformance.evidence.redaction import Redactor
from conformance.launch.planning import Request, make_plan
from conformance.launch.preflight_verdict import PreflightVerdict
from conformance.matrix import Matrix
from conformance.protocol.checks import CheckId
from conformance.protocol.events import Event, Reproduced
from conformance.protocol.jobs import ReproduceJob
from conformance.protocol.results import Outcome, Result
from conformance.protocol.subjects import HAVE_SUBJECTS
from conformance.render import marks
from conformance.render.causes import counted
from conformance.render.progress import Progress
from conformance.text import printable

FEATURES = HAVE_SUBJECTS
# How many of a cause's checks are tried, each of another function if it has that many.
MAX_CHECKS = 4


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("run", type=Path, metavar="RUN", help="a run's folder")
    add("-k", dest="keyword", metavar="EXPR", help="reproduce only the failures whose names match")
    add("--out", type=Path, required=True, metavar="DIR", help="where the scripts go; required")
    also = [Outcome.HAZARD.value, Outcome.UNSUPPORTED.value]
    about = "treat this outcome as a failure too; repeatable"
    add("--also", action="append", choices=also, help=about)
    placement.add_options(parser)
    add_devices_option(parser)
    about = "the time allowed for each case; default: the run's"
    add("--timeout", type=seconds, metavar="SECONDS", help=about)
    about = "the time for finding a wrong call, and again for shrinking it; default: %(default)g"
    add(
        "--shrink-time",
        type=seconds,
        default=ReproduceJob.shrink_seconds,
        metavar="SECONDS",
        help=about,
    )


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    place = Placement.from_options(options)
    place.check()
    record, results = open_one_run(options.run)
    causes = chosen_causes(results, options.keyword, options.also or ())
    if not causes:
        which = (
            f"no failure matches -k {options.keyword!r}" if options.keyword else "no check failed"
        )
        raise UsageError(f"{options.run}: {which}, so there is nothing to reproduce")
    try:
        options.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"--out {options.out}: {error.strerror}") from None

    report = _Report(
        options.out, results, {cause.id: cause for cause in causes}, Redactor.for_readers(matrix)
    )
    if covered := [cause for cause in causes if cause.feature in FEATURES]:
        failures = {cause.id: failures_to_try(cause, results) for cause in covered}
        job = ReproduceJob(failures, options.shrink_time)
        _follow(matrix, place, record, job, options.timeout, report)
    for cause in causes:
        if cause.feature not in FEATURES:
            report.without_script(cause, [f"scripts are written for {', '.join(FEATURES)} only"])
    print(f"{report.written} of {counted(len(causes))} got a reproducer")
    return ExitCode.OK if report.written == len(causes) else ExitCode.FAILED


def chosen_causes(
    results: Mapping[str, Result], keyword: str | None, also: Sequence[str]
) -> list[FailureCause]:
    """The whole run's causes, so that they keep their ids, each with the checks that match."""
    selected = typed_selector(keyword)
    failed = {
        key: dataclasses.replace(x, outcome=Outcome.FAILED) if x.outcome.value in also else x
        for key, x in results.items()
    }
    chosen = []
    for cause in causes_of(failed):
        # If only a check that it explains is chosen, its own checks still give the script.
        if any(map(selected, cause.all_checks)):
            checks = tuple(filter(selected, cause.checks)) or cause.checks
            chosen.append(dataclasses.replace(cause, checks=checks))
    return chosen


def failures_to_try(cause: FailureCause, results: Mapping[str, Result]) -> dict[str, Result]:
    """Those with two ranks or fewer come first, and of those the quickest."""

    def cost(check_id: str) -> tuple[bool, float]:
        is_small = any(f"[world={count}" in check_id for count in (1, 2))
        return not is_small, results[check_id].seconds

    ordered, firsts = sorted(cause.checks, key=cost), dict[str, str]()
    for check_id in ordered:
        firsts.setdefault(CheckId(check_id).function_id, check_id)
    chosen = list(dict.fromkeys([*firsts.values(), *ordered]))[:MAX_CHECKS]
    return {x: dataclasses.replace(results[x], details="", properties={}) for x in chosen}


def _follow(
    matrix: Matrix,
    place: Placement,
    record: Record,
    job: ReproduceJob,
    timeout: float | None,
    report: _Report,
) -> None:
    name, devices = record.platform, place.devices or record.selection.devices
    place = dataclasses.replace(place, stack=place.stack or record.stack_name, devices=devices)
    matrix = matrix.on_stack(name, place.stack)
    if record.fault and not matrix.platform(name).faults:
        raise UsageError(f"the run had a fault on, and the matrix gives {name} no faults")
    try:
        session = open_session(matrix, name, place)
    except NoHardware as reason:
        raise EnvironmentFault(f"a script is made on the hardware, and {reason}") from None
    request = Request(
        features=sorted({CheckId(x).feature for each in job.causes.values() for x in each}),
        tier="full" if record.selection.tier == "full" else "standard",
        devices=devices,
        timeout=timeout or record.selection.timeout,
        fault=record.fault,
    )
    plan = make_plan(matrix, name, request, job)
    report.redact = Redactor.for_platform(matrix, name)
    progress = Progress(name)
    progress.say(f"using {session.launcher.description}")

    def listen(event: Event) -> None:
        if isinstance(event, PreflightVerdict) and event.observed:
            progress.found(event.observed)
            report.stack = stack_lines(event.observed, record.fault)
        elif isinstance(event, Reproduced):
            report.add(event)

    state, problem = session.follow(plan, listen, report.redact)
    if state != "finished":
        raise EnvironmentFault(f"{name} cannot run: {problem}")


def stack_lines(observed: Observed, fault: str | None) -> list[str]:
    lines = [f"Stack: {marks.stack(observed)}"]
    if observed.variables:
        lines.append("Environment: " + " ".join(f"{k}={x}" for k, x in observed.variables.items()))
    return lines + ([f"Injected fault: {fault}"] if fault else [])


@dataclasses.dataclass
class _Report:
    """Writes each script as it arrives, and says what became of each cause."""

    folder: Path
    results: Mapping[str, Result]
    causes: Mapping[str, FailureCause]
    redact: Redactor
    stack: list[str] = dataclasses.field(default_factory=list)
    written: int = 0

    def add(self, event: Reproduced) -> None:
        cause = self.causes[event.cause]
        if not event.script:
            self.without_script(cause, event.problems)
            return
        # A name with a hyphen cannot be imported, so a script shadows no module.
        path = self.folder / f"{cause.feature}-{cause.id}.py"
        result = self.results[event.check]
        source = f"From: {event.check} ({result.outcome.value}): {result.message}"
        place = save_script(event, path, [*self.stack, source], self.redact)
        self.written += 1
        more = [] if event.is_smallest else ["it may shrink further with a longer --shrink-time"]
        self._say(cause, [place, event.summary, event.verdict, *more])

    def without_script(self, cause: FailureCause, problems: Sequence[str]) -> None:
        command = rerun_command(self.results[cause.example])
        rerun = [f"rerun: {command}"] if command else []
        self._say(cause, [*(f"no reproducer: {each}" for each in problems), *rerun])

    def _say(self, cause: FailureCause, lines: Sequence[str]) -> None:
        size = counted(cause.count, "check")
        print(f"{cause.id} {cause.feature}, {size}: {marks.quoted(cause.message)}")
        print(*(f"  {marks.quoted(line, 2000)}" for line in lines), sep="\n", flush=True)


def save_script(event: Reproduced, path: Path, notes: Sequence[str], redact: Redactor) -> str:
    """Write a script and its data. Return the line that says where they are."""
    data = path.with_suffix(".pt")
    needs = [f"It needs {data.name} beside it."] if event.data else []
    notes = [f"It makes: {event.summary}", f"It gave: {event.verdict}", *needs, *notes]
    script = with_notes(redact.code(event.script), [*map(redact, notes)])
    try:
        if event.data:
            write_atomically(data, base64.b64decode(event.data))
        write_atomically(path, script.encode())
    except OSError as error:
        raise EnvironmentFault(f"cannot write {path}: {error.strerror}") from None
    return f"reproducer: {path}{f', with {data.name}' if event.data else ''}"


def with_notes(script: str, notes: Sequence[str]) -> str:
    """Add comments after the script's docstring. No text can end a comment, or set an encoding."""
    # Python ends a line at fewer characters than `split` does.
    texts = (printable(" ".join(note.split()))[:1000] for note in notes)
    lines = (
        x
        for text in texts
        for x in textwrap.wrap(text, 96, subsequent_indent="  ", break_on_hyphens=False)
    )
    docstring, end, rest = script.partition('\n"""\n')
    return "".join([docstring, end, *(f"# {line}\n" for line in lines), rest])
