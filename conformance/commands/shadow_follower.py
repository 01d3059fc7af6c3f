"""The host's end of a shadowed job: its output, its report, its scripts and its saved calls."""

from __future__ import annotations

import dataclasses
import json
import sys
from dataclasses import dataclass, field
from pathlib import Path

from conformance.commands.reproduce import save_script, stack_lines
from conformance.errors import UsageError
from conformance.evidence.files import write_atomically
from conformance.evidence.redaction import Redactor
from conformance.launch.preflight_verdict import PreflightVerdict
from conformance.protocol.events import CallsSeen, Event, JobOutput, NotLoaded, Reproduced, Shadowed
from conformance.protocol.shadow import Finding, Report
from conformance.render.progress import Progress
from conformance.render.shadow import finding_lines, report_lines

REPORT = "shadow.json"


@dataclass(kw_only=True)
class Follower:
    """Passes the job's output on, and keeps the report on the disk as it grows."""

    platform: str
    folder: Path
    calls_file: Path | None
    fault: str | None
    with_values: bool
    redact: Redactor

    report: Report | None = None
    stack: list[str] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)
    # These three are by operator.
    calls_left_out: dict[str, int] = field(default_factory=dict)
    scripts: dict[str, str] = field(default_factory=dict)
    script_lines: dict[str, list[str]] = field(default_factory=dict)
    # By file, why its last version could not be written.
    unwritten: dict[Path, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.progress = Progress(self.platform)

    def listen(self, event: Event) -> None:
        match event:
            case JobOutput(name, text):
                (stream := getattr(sys, name)).flush()
                stream.buffer.write(text.encode(errors="surrogateescape"))
                stream.buffer.flush()
            case PreflightVerdict(state="ready", observed=observed) if observed:
                self.progress.found(observed)
                self.stack = stack_lines(observed, self.fault)
            case NotLoaded(_, message):
                raise UsageError(message)
            case Shadowed(report):
                had_a_finding = self.report and self.report.wrong
                self.report = self._redacted(report)
                self._store()
                if self.report.wrong and not had_a_finding:
                    self.progress.say(finding_lines("wrong call", self.report.wrong[0])[0], "red")
            case CallsSeen(lines, left_out):
                self.calls += lines
                self.calls_left_out = left_out
            case Reproduced():
                self._add_script(event)
                self._store()

    def finish(self, *, is_finished: bool) -> Report:
        """Save the calls, and print the report. `is_finished` if the target has said all."""
        report = self.report or Report()
        if self.calls_file:
            ended_well = report.exit_code == 0 and not (report.timed_out or report.incomplete)
            self._save_calls(self.calls_file, is_complete=is_finished and ended_well)
        if self.report:
            lines = [*report_lines(report, self.script_lines), f"report in {self.folder}"]
            print(*(f"shadow: {line}" for line in lines), sep="\n", file=sys.stderr)
        return report

    def _redacted(self, report: Report) -> Report:
        def finding(each: Finding) -> Finding:
            texts = {key: getattr(each, key) for key in ("module", "line", "library_line")}
            codes = {key: getattr(each, key) for key in ("call", "problem", "backward")}
            redacted = self.redact.data(texts) | self.redact.data(codes, self.redact.code)
            return dataclasses.replace(each, **redacted)

        return dataclasses.replace(
            report,
            wrong=[*map(finding, report.wrong)],
            not_finite=[*map(finding, report.not_finite)],
            unwatched=[*map(self.redact, report.unwatched)],
        )

    def _add_script(self, event: Reproduced) -> None:
        if not event.script:
            self.script_lines[event.cause] = [f"no reproducer: {each}" for each in event.problems]
            return
        path = self.folder / f"wrong-{event.cause}.py"
        values = "the job's own" if self.with_values else "made up"
        place = save_script(event, path, [f"Its values are {values}.", *self.stack], self.redact)
        self.scripts[event.cause] = path.name
        self.script_lines[event.cause] = [place, event.summary]

    def _save_calls(self, path: Path, *, is_complete: bool) -> None:
        others = ", ".join(f"{name} {count}" for name, count in self.calls_left_out.items())
        notes = [f"Left out, since they cannot be replayed: {others}"] if others else []
        if not self.calls:
            self.progress.say("\n".join([f"no call to save, so {path} is untouched", *notes]))
            return
        if not is_complete:
            notes.append("The job did not end well, so these may be only some of its calls.")
            if path.exists():
                path = path.with_name(f"{path.name}.partial")
        parts = (line.partition("  # ") for line in sorted(self.calls))
        redact = self.redact
        lines = [f"{redact.code(call)}  # {redact(place)}" for call, _, place in parts]
        if self._write(path, "".join(f"{x}\n" for x in (*(f"# {note}" for note in notes), *lines))):
            self.progress.say("\n".join([f"{len(lines):,} distinct call(s) in {path}", *notes]))

    def _store(self) -> None:
        assert self.report
        about = {"format": 1, "platform": self.platform, "stack": self.redact.data(self.stack)}
        content = {**about, **dataclasses.asdict(self.report), "reproducers": self.scripts}
        self._write(self.folder / REPORT, json.dumps(content, indent=1) + "\n")

    def _write(self, path: Path, text: str) -> bool:
        try:
            write_atomically(path, text.encode())
        except OSError as error:
            # The job goes on, and the report is printed at its end.
            problem = f"cannot write {path}: {error.strerror}"
            if self.unwritten.get(path) != problem:
                print(f"shadow: {problem}", file=sys.stderr)
            self.unwritten[path] = problem
            return False
        self.unwritten.pop(path, None)
        return True
