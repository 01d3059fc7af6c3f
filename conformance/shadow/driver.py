"""The job `shadow`: run the user's command, and tell the host what its processes find."""

from __future__ import annotations

import contextlib
import dataclasses
import math
import signal
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch

from conformance.protocol.events import CallsSeen, Emit, JobOutput, NotLoaded, Shadowed
from conformance.protocol.plan import Plan
from conformance.protocol.shadow import FOLDER_VARIABLE, JOB, Finding, Report, Shadowing
from conformance.reproduce.shrinking import fault_variables
from conformance.runtime.own.command import cannot_start
from conformance.runtime.own.job import Job
from conformance.runtime.own.process import Program
from conformance.runtime.own.startup.sitecustomize import HOOK_VARIABLE
from conformance.runtime.own_kernels import register_own
from conformance.shadow import hooks, reproducers, saved_calls
from conformance.shadow.exchanges import Exchanges
from conformance.shadow.journal import Journals, take_data
from conformance.shadow.processes import Census, with_launchers

# The host takes a long silence for a dead target, and keeps the newest report if it is stopped.
REPORT_SECONDS, CENSUS_SECONDS, READ_SECONDS = 2.0, 0.5, 0.1
MAX_NOT_FINITE = 5


def run(plan: Plan, job: Shadowing, emit: Emit) -> None:
    # The cores are the job's, and ranks are forked from this process afterwards.
    torch.set_num_threads(1)
    folder, definition = Path.cwd() / "shadow", plan.own_features[JOB]
    folder.mkdir()
    (folder / hooks.PLAN).write_text(plan.to_json())
    root, feature = (
        Path(definition.root),
        Job(name=JOB, definition=definition, plan=plan, emit=emit),
    )
    env = with_launchers(feature.environment(), folder / "bin")
    env |= {FOLDER_VARIABLE: str(folder), HOOK_VARIABLE: hooks.__name__, **fault_variables(plan)}
    if problem := cannot_start(definition.command[0], root, env):
        emit(NotLoaded(JOB, problem))
        return

    register_own(plan)
    gathered = Gathered(folder)
    program = Program(
        definition.command,
        cwd=root,
        env=env,
        output=lambda text: emit(JobOutput("stdout", text)),
        errors=lambda text: emit(JobOutput("stderr", text)),
    )
    with _noting_interrupts() as interrupts, program:
        timed_out = _follow(program, gathered, emit, definition.timeout or math.inf, interrupts)
        # Before the job is stopped, which may take all the time that is left.
        gathered.read()
        gathered.send(emit)
    gathered.read()
    gathered.give_up()
    report = gathered.send(
        emit, exit_code=None if interrupts else program.code, timed_out=timed_out
    )
    if not interrupts:
        findings = [(x, gathered.wrong[x.operator][1]) for x in report.wrong]
        reproducers.write(plan, job.shrink_seconds, emit, findings)


@contextlib.contextmanager
def _noting_interrupts() -> Iterator[list[int]]:
    """Let an interrupt wait, since it would lose the entries that are being read."""
    interrupts: list[int] = []
    before = signal.signal(signal.SIGTERM, lambda number, _: interrupts.append(number))
    try:
        yield interrupts
    finally:
        if not interrupts:
            signal.signal(signal.SIGTERM, before)


def _follow(
    program: Program, gathered: Gathered, emit: Emit, seconds: float, interrupts: list[int]
) -> bool:
    """Until the job ends, or is to be stopped. Return whether its time ran out."""
    start = last_read = last_census = last_report = time.monotonic()
    while program.read() and not interrupts:
        now = time.monotonic()
        if now > start + seconds and program.code is None:
            return True
        if now > last_census + CENSUS_SECONDS:
            gathered.census.take(gathered.journals.processes)
            last_census = now
        if now > last_read + READ_SECONDS:
            last_read = now
            if gathered.read() or now > last_report + REPORT_SECONDS:
                gathered.send(emit)
                last_report = now
    return False


class Gathered:
    """What all of the job's processes have written down."""

    def __init__(self, folder: Path) -> None:
        self.journals, self.exchanges, self.census = Journals(folder), Exchanges(), Census()
        # By operator: its first wrong call, and what a reproducer is made from.
        self.wrong: dict[str, tuple[Finding, Any]] = {}
        # Those of the names that are of collectives. An operator may also be called `gather`.
        self.wrong_collectives: set[str] = set()
        self._calls, self._unsent = saved_calls.Replayable(), list[str]()
        self._not_finite: list[Finding] = []
        # By step and process, when that first had a NaN or an infinity of known origin.
        self._sources: dict[int, dict[str, float]] = {}

    def read(self) -> bool:
        """Say whether there is a new finding."""
        before = len(self.wrong), len(self._not_finite)
        for entry in self.journals.new_entries():
            with self.journals.reading():
                self._take(entry)
        return before != (len(self.wrong), len(self._not_finite))

    def give_up(self) -> None:
        """Count the collectives that still wait for a rank."""
        with self.journals.reading():
            self.exchanges.give_up()

    def send(self, emit: Emit, *, exit_code: int | None = None, timed_out: bool = False) -> Report:
        """Tell the host all that is known, and then the calls to save that it does not have."""
        report = dataclasses.replace(self.report(), exit_code=exit_code, timed_out=timed_out)
        emit(Shadowed(report))
        if self._unsent:
            lines, self._unsent = self._calls.add(self._unsent), []
            emit(CallsSeen(lines, dict(self._calls.left_out)))
        return report

    def report(self) -> Report:
        calls: dict[str, dict[str, int]] = {}
        for (outcome, name), count in (
            self.journals.counts() + self.exchanges.counts
        ).most_common():
            calls.setdefault(outcome, {})[name] = count
        # Ranks that do the same make the same NaN.
        origins: dict[object, Finding] = {}
        for each in sorted(self._not_finite, key=lambda x: x.time):
            if each.is_origin or not self._came_from_another_process(each):
                key = each.operator, each.line, each.library_line, each.problem
                origins.setdefault(key, each)
        most_telling = sorted(origins.values(), key=lambda x: x.is_origin)[:MAX_NOT_FINITE]
        return Report(
            wrong=sorted((each for each, _ in self.wrong.values()), key=lambda x: x.time),
            not_finite=sorted(most_telling, key=lambda x: x.time),
            calls=calls,
            unwatched=self.census.unwatched(self.journals.processes),
            incomplete=not self.journals.is_whole,
        )

    def _take(self, entry: dict[str, Any]) -> None:
        match entry["kind"]:
            case "wrong":
                finding = Finding(**entry["finding"])
                # First without its data, which may be gone.
                self._add(finding, None)
                self._add(finding, "file" in entry and take_data(entry))
            case "not finite":
                self._not_finite.append(Finding(**entry["finding"]))
            case "source":
                self._sources.setdefault(entry["step"], {})[entry["process"]] = entry["time"]
            case "call":
                self._unsent.append(entry["text"])
            case "side" if found := "file" in entry and self.exchanges.add(entry):
                self._add(*found)
                self.wrong_collectives.add(found[0].operator)

    def _came_from_another_process(self, seen: Finding) -> bool:
        sources = self._sources.get(seen.step, {}).items()
        return any(x != seen.process and when <= seen.time for x, when in sources)

    def _add(self, finding: Finding, case: Any) -> None:
        known = self.wrong.get(finding.operator)
        if known is None or finding.time <= known[0].time:
            self.wrong[finding.operator] = finding, case
