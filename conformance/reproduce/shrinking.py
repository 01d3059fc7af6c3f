"""From one case that fails to a small script that has been seen to fail.

`Shrinker.reproduce` needs no check and no run, so any wrong call can be given to it.
"""

from __future__ import annotations

import base64
import dataclasses
import functools
import itertools
import re
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import torch

from conformance.protocol.events import Emit, Reproduced, Started
from conformance.protocol.plan import Plan
from conformance.protocol.results import Cause, Outcome, Result
from conformance.reproduce import in_ranks
from conformance.reproduce.cases import Case
from conformance.reproduce.script import FEWEST_SECONDS, Ending, run_script, script_text
from conformance.reproduce.source import Code, Judging
from conformance.runtime.check import load
from conformance.runtime.messages import Call, Shape
from conformance.runtime.pool import RankPool

# A result that is wrong by this many of its bounds is judged so while it shrinks. That keeps the
# script from ending at a case in which a sound kernel is only just outside.
SLACK = 4.0
# The least time for the host's answer to one case.
WRITING_SECONDS = 120.0
MAX_DATA_BYTES = 1 << 28
# How much of an exception's first line must be the same.
_WORDS = 60

ScriptRunner = Callable[[Path, Mapping[str, str], float], Ending]


class NotReproduced(Exception):
    """No script could be shown to fail. The message says how far the attempt got."""


@dataclass(frozen=True)
class Symptom:
    """The way in which a check or a case fails."""

    kind: Literal["wrong answer", "exception", "crash", "hang"]
    message: str = ""
    # Whether a stack need not offer the call, so that an exception would be no defect.
    may_refuse: bool = False

    @classmethod
    def of(cls, result: Result) -> Symptom | None:
        if result.outcome in (Outcome.CRASHED, Outcome.TIMED_OUT):
            return cls("crash" if result.outcome is Outcome.CRASHED else "hang")
        if result.cause in (Cause.EXCEPTION, Cause.REFUSED):
            return cls("exception", result.message)
        return cls("wrong answer") if result.cause is Cause.WRONG_ANSWER else None

    def is_shown_by(self, other: Symptom | None) -> bool:
        """Another exception would be another defect, or a call that no stack takes."""
        if other is None or other.kind != self.kind:
            return False
        words = re.sub(r"^rank \d+: \w+: ", "", other.message).partition("\n")[0]
        # An exception without words is known by its type.
        words = words.strip() or re.sub(r"^rank \d+: ", "", other.message).strip()
        return _masked(words)[:_WORDS] in _masked(self.message)


@dataclass(frozen=True)
class _Failure:
    case: Case
    judging: Judging
    code: Code
    # The description of a result that was wrong.
    wrong: str | None


@dataclass(frozen=True, kw_only=True)
class Shrinker:
    """Tries cases on the ranks of a pool."""

    plan: Plan
    pool: RankPool
    # Scratch space that the ranks can read.
    folder: Path
    # For finding a case that fails, and again for shrinking it.
    seconds: float
    # Called before each step, none of which outlasts the plan's time-outs.
    on_step: Callable[[], object] = lambda: None
    run_script: ScriptRunner = run_script

    @classmethod
    def for_host(cls, plan: Plan, pool: RankPool, seconds: float, emit: Emit) -> Shrinker:
        """Make one that reports each step, since the host takes silence for a dead target."""
        step = functools.partial(emit, Started("reproducer"))
        return cls(plan=plan, pool=pool, folder=Path.cwd(), seconds=seconds, on_step=step)

    def reproduce(self, suspects: Iterable[Case], shape: Shape, symptom: Symptom) -> Reproduced:
        """Shrink the first of the cases that shows the symptom. The caller names the cause."""
        deadline, tried = time.monotonic() + self.seconds, 0
        unwritten = ""
        for tried, case in enumerate(suspects, 1):
            if problem := self._write(case, Judging(), shape):
                unwritten = unwritten or f"; {case.summary} could not be written: {problem}"
            elif first := self._run(case, Judging(), shape, symptom):
                break
            if time.monotonic() > deadline:
                raise NotReproduced(
                    f"the time was up after {tried} case(s), none of which failed{unwritten}"
                )
        else:
            found = (
                f"none of its {tried} case(s) shows the {symptom.kind} when run alone{unwritten}"
            )
            raise NotReproduced(found if tried else "it made no call that a script can make")

        smallest, is_smallest = self._shrink(first, shape, symptom)
        try:
            return self._prove(smallest, shape, symptom, is_smallest)
        except NotReproduced:
            if smallest is first:
                raise
            # A small case may have failed by chance, or through what earlier ones left behind.
            return self._prove(first, shape, symptom, False)

    def _shrink(self, best: _Failure, shape: Shape, symptom: Symptom) -> tuple[_Failure, bool]:
        deadline = time.monotonic() + self.seconds
        for slack in (SLACK, 1.0) if best.wrong else ():
            if found := self._try(
                best.case, Judging(focus=best.wrong, slack=slack), shape, symptom
            ):
                best = found
                break
        # After a success the search goes on from the same place, since earlier steps have failed.
        start = 0
        while True:
            for place, case in itertools.islice(enumerate(best.case.smaller()), start, None):
                if time.monotonic() > deadline:
                    return best, False
                if found := self._try(case, best.judging, shape, symptom):
                    best, start = found, place
                    break
            else:
                if not start:
                    return best, True
                start = 0

    def _try(self, case: Case, judging: Judging, shape: Shape, symptom: Symptom) -> _Failure | None:
        return (
            None if self._write(case, judging, shape) else self._run(case, judging, shape, symptom)
        )

    def _write(self, case: Case, judging: Judging, shape: Shape) -> str:
        """Have a rank write the case's code. Return why it could not, if so."""
        self.on_step()
        torch.save((case, judging), self.folder / "case")
        call = Call(function=f"{in_ranks.__name__}:write", arguments={"folder": self.folder})
        written = self.pool.run(call, shape, "must", max(self.plan.timeout, WRITING_SECONDS))
        if written.outcome is not Outcome.PASSED:
            return written.message or written.outcome.value
        return written.properties.get(in_ranks.INVALID, "")

    def _run(self, case: Case, judging: Judging, shape: Shape, symptom: Symptom) -> _Failure | None:
        """Run the code that was written last."""
        self.on_step()
        arguments: dict[str, object] = {"folder": self.folder}
        call = Call(function=f"{in_ranks.__name__}:run", arguments=arguments, fault=self.plan.fault)
        result = self.pool.run(call, shape, "must")
        if not symptom.is_shown_by(Symptom.of(result)):
            return None
        wrong = (x for key, x in result.properties.items() if key.startswith(in_ranks.WRONG))
        code = torch.load(self.folder / "code", weights_only=False)
        return _Failure(case, judging, code, next(wrong, None))

    def _prove(
        self, failure: _Failure, shape: Shape, symptom: Symptom, is_smallest: bool
    ) -> Reproduced:
        code, plan = failure.code, self.plan
        if (size := sum(each.nbytes for each in code.data.values())) > MAX_DATA_BYTES:
            most = f"{size >> 20} MiB of data, and at most {MAX_DATA_BYTES >> 20} are written"
            raise NotReproduced(f"the smallest case that was found needs {most}")
        path, text = (
            self.folder / "reproducer.py",
            script_text(code, plan, shape, may_refuse=symptom.may_refuse),
        )
        path.write_text(text, encoding="utf-8")
        torch.save(code.data, path.with_suffix(".pt"))
        # The script needs the devices and the ports for itself.
        self.pool.close()
        self.on_step()
        seconds = plan.startup_timeout + max(plan.timeout, FEWEST_SECONDS) + 30
        ending = self.run_script(path, fault_variables(plan), seconds)
        kind, _, message = ending.verdict.removeprefix("FAILED (").partition("): ")
        shown = dataclasses.replace(symptom, message=message if kind == "exception" else "")
        is_same = kind == symptom.kind and symptom.is_shown_by(shown)
        # The others may report the lost connection before the death is seen.
        is_same |= (symptom.kind, kind) == ("crash", "exception") and shape.world_size > 1
        if ending.code != 1 or not ending.verdict.startswith("FAILED") or not is_same:
            raise NotReproduced(f"a script was written, but it ended with: {ending.verdict}")
        return Reproduced(
            script=text,
            data=base64.b64encode(path.with_suffix(".pt").read_bytes()).decode()
            if code.data
            else "",
            summary=failure.case.summary,
            verdict=ending.verdict,
            is_smallest=is_smallest,
        )


def fault_variables(plan: Plan) -> dict[str, str]:
    """What turns the run's fault on in a script, which knows nothing of faults."""
    name = plan.fault and getattr(load(plan.faults_module or ""), "VARIABLE", None)
    return {name: plan.fault} if name and plan.fault else {}


def _masked(text: str) -> str:
    return re.sub(r"0x[0-9a-f]+|\d+", "#", text)
