"""The job `shadow`: run the user's command, and tell the host what its processes find."""

from __future__ import annotations

import dataclasses
import math
import time
from pathlib import Path
from typing import Any

import torch

from conformance.features import Definition
from conformance.protocol.events import CallsSeen, Emit, JobOutput, NotLoaded, Shadowed
from conformance.protocol.plan import Plan
from conformance.protocol.shadow import FOLDER_VARIABLE, JOB, Finding, Report
from conformance.reproduce.shrinking import fault_variables
from conformance.runtime.own.command import cannot_start
from conformance.runtime.own.job import Job
from conformance.runtime.own.process import Program
from conformance.shadow import reproducers, saved_calls
from conformance.shadow.exchanges import Exchanges
from conformance.shadow.hooks import PLAN
from conformance.shadow.journal import Journals, take_data
from conformance.shadow.processes import Census, with_launchers

# The host takes a long silence for a dead target, and keeps the newest report if it is stopped.
REPORT_SECONDS, CENSUS_SECONDS, READ_SECONDS = 2.0, 0.5, 0.1
MOST_NOT_FINITE = 5


def run(plan: Plan, emit: Emit) -> None:
    # The cores are the job's, and ranks are forked from this process afterwards.
    torch.set_num_threads(1)
    folder, definition = Path.cwd() / "shadow", Definition.from_dict(plan.own_features[JOB])
    folder.mkdir()
    (folder / PLAN).write_text(plan.to_json())
    root, job = Path(definition.root), Job(name=JOB, definition=definition, plan=plan, emit=emit)
    env = with_launchers(job.environment(), folder / "bin")
    env |= {FOLDER_VARIABLE: str(folder), **fault_variables(plan)}
    if problem := cannot_start(definition.command[0], root, env):
        emit(NotLoaded(JOB, problem))
        return

    gathered = Gathered(folder)
    program = Program(
        definition.command,
        cwd=root,
        env=env,
        output=lambda text: emit(JobOutput("stdout", text)),
        errors=lambda text: emit(JobOutput("stderr", text)),
    )
    with program:
        timed_out = _follow(program, gathered, emit, definition.timeout or math.inf)
    gathered.read()
    gathered.exchanges.give_up()
    report = dataclasses.replace(gathered.report(), exit_code=program.code, timed_out=timed_out)
    emit(Shadowed(report))
    if plan.shadow["save_calls"]:
        emit(CallsSeen(*saved_calls.replayable(gathered.calls, lambda: emit(Shadowed(report)))))
    reproducers.write(plan, emit, [(x, gathered.wrong[x.operator][1]) for x in report.wrong])


def _follow(program: Program, gathered: Gathered, emit: Emit, seconds: float) -> bool:
    """Until the job ends. Return whether its time ran out."""
    start = last_read = last_census = last_report = time.monotonic()
    while program.read():
        now = time.monotonic()
        if now > start + seconds and program.code is None:
            return True
        if now > last_census + CENSUS_SECONDS:
            gathered.census.take(gathered.journals.processes)
            last_census = now
        if now > last_read + READ_SECONDS:
            last_read = now
            if gathered.read() or now > last_report + REPORT_SECONDS:
                emit(Shadowed(gathered.report()))
                last_report = now
    return False


class Gathered:
    """What all of the job's processes have written down."""

    def __init__(self, folder: Path) -> None:
        self.journals, self.exchanges, self.census = Journals(folder), Exchanges(), Census()
        # By operator: its first wrong call, and what a reproducer is made from.
        self.wrong: dict[str, tuple[Finding, Any]] = {}
        self.calls: list[str] = []
        self._not_finite: list[Finding] = []

    def read(self) -> bool:
        """Say whether there is a new finding."""
        before = len(self.wrong), len(self._not_finite)
        for entry in self.journals.new_entries():
            match entry["kind"]:
                case "wrong":
                    self._add(Finding(**entry["finding"]), "file" in entry and take_data(entry))
                case "not finite":
                    self._not_finite.append(Finding(**entry["finding"]))
                case "call":
                    self.calls.append(entry["text"])
                case "side" if found := "file" in entry and self.exchanges.add(entry):
                    self._add(*found)
        return before != (len(self.wrong), len(self._not_finite))

    def report(self) -> Report:
        calls: dict[str, dict[str, int]] = {}
        for (outcome, name), count in (
            self.journals.counts() + self.exchanges.counts
        ).most_common():
            calls.setdefault(outcome, {})[name] = count
        # Ranks that do the same make the same NaN.
        origins: dict[object, Finding] = {}
        for each in sorted(self._not_finite, key=lambda x: x.time):
            origins.setdefault((each.operator, each.line, each.library_line, each.problem), each)
        return Report(
            wrong=sorted((each for each, _ in self.wrong.values()), key=lambda x: x.time),
            not_finite=list(origins.values())[:MOST_NOT_FINITE],
            calls=calls,
            unwatched=self.census.unwatched(self.journals.processes),
        )

    def _add(self, finding: Finding, case: Any) -> None:
        known = self.wrong.get(finding.operator)
        if known is None or finding.time < known[0].time:
            self.wrong[finding.operator] = finding, case
