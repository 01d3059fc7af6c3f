"""After a run's checks, finding the wrong operator or collective behind each wrong answer.

A failed check runs again under the shadow. If it fails again and the shadow finds a wrong kernel,
it runs once more with the host in that kernel's place. The kernel is named only if the check then
passes. These runs change no result.
"""

from __future__ import annotations

import contextlib
import dataclasses
import re
import shutil
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import torch

from conformance.protocol.checks import CheckId
from conformance.protocol.events import Emit, Log, Traced
from conformance.protocol.plan import Plan
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.selection import matches_any
from conformance.protocol.shadow import Culprit, Finding
from conformance.protocol.subjects import kin_of, subject_of, subject_of_operator
from conformance.runtime.collection import Case
from conformance.runtime.pool import RankPool
from conformance.runtime.pytest_session import collect
from conformance.shadow import reruns
from conformance.shadow.driver import Gathered
from conformance.shadow.reruns import COPIES

# For all the runs together. No run starts after it, and one that is under way is stopped.
MOST_SECONDS = 120.0
# One run may take so many times as long as its check did, and at least so many seconds.
SLOWDOWN, LEAST_SECONDS = 10, 30.0


def run(plan: Plan, results: Mapping[str, Result], emit: Emit) -> None:
    """Tell the host of each culprit that is found in the time allowed."""
    if plan.nodes > 1 or not (chosen := worth_tracing(plan, results)):
        return
    try:
        cases, _ = collect(sorted({CheckId(check_id).feature for check_id in chosen}))
        cases = [case for case in cases if case.id in chosen]
        for check_id, culprit in trace(plan, cases, results, min(MOST_SECONDS, plan.timeout)):
            emit(Traced(check_id, culprit.properties()))
    except Exception as error:
        # The checks have their results, and a search that fails must not spoil the run.
        emit(Log("causes", f"the search for wrong operators ended early: {error!r}\n"))


def worth_tracing(plan: Plan, results: Mapping[str, Result]) -> list[str]:
    """Of each kin of wrong answers that no waiver expects, the quickest check."""
    waivers = [(matches_any(checks), message) for checks, message in plan.selection.waivers]
    chosen: dict[str, str] = {}
    for check_id, result in sorted(results.items(), key=lambda item: item[1].seconds):
        is_wrong = result.outcome is Outcome.FAILED and result.cause is Cause.WRONG_ANSWER
        is_waived = any(fits(check_id) and re.search(x, result.message) for fits, x in waivers)
        # A fused kernel's failures are its own cause.
        if is_wrong and not is_waived and not CheckId(check_id).kernel:
            chosen.setdefault(kin_of(check_id), check_id)
    found = list(chosen.values())
    # One operation's own checks name it already.
    return [] if len(found) == 1 and subject_of(found[0]) else found


def trace(
    plan: Plan, cases: list[Case], results: Mapping[str, Result], seconds: float
) -> Iterator[tuple[str, Culprit]]:
    """Yield the id and the culprit of each case that has one."""
    # This process judges collectives, and ranks are forked from it afterwards.
    torch.set_num_threads(1)
    count, deadline = len(plan.devices or ()), time.monotonic() + seconds

    def order(case: Case) -> tuple[object, ...]:
        # Checks of several operations gain the most. The ranks restart for each shape.
        return subject_of(case.id) is not None, dataclasses.astuple(case.shape(count))

    # Ranks that would not start are not waited for, as they are for a check.
    plan = dataclasses.replace(plan, startup_retry=0)
    with contextlib.closing(RankPool(plan, Path.cwd())) as pool:
        # The shadow does not see into the server that a set-up starts.
        for case in sorted((x for x in cases if not x.spec.setup), key=order):
            longest = max(LEAST_SECONDS, SLOWDOWN * results[case.id].seconds)
            if culprit := _Search(plan, pool, case, longest, deadline).culprit():
                yield case.id, culprit


@dataclasses.dataclass(frozen=True)
class _Search:
    """The runs that one failed check gets."""

    plan: Plan
    pool: RankPool
    case: Case
    longest: float
    deadline: float

    def culprit(self) -> Culprit | None:
        kernels, collectives = self._wrong_calls()
        own = subject_of(self.case.id)
        if own and any(subject_of_operator(each.operator) == own for each in kernels):
            return None
        if needed := self._needed([x for x in kernels if x.operator not in COPIES]):
            return Culprit.of(needed[0], on_host=[each.operator for each in needed])
        # The host cannot take the place of these, so the wrong call is all the evidence.
        if copies := [each for each in kernels if each.operator in COPIES]:
            return Culprit.of(copies[0])
        if collectives and not own:
            return Culprit.of(collectives[0], is_collective=True)
        return None

    def _wrong_calls(self) -> tuple[list[Finding], list[Finding]]:
        """Those of kernels and of collectives, in a run under the shadow that fails again."""
        (folder := Path.cwd() / "culprits").mkdir()
        try:
            gathered = Gathered(folder)
            result = self._run("watch", folder=folder)
            if result is None or result.cause is not Cause.WRONG_ANSWER:
                return [], []
            gathered.read()
        finally:
            shutil.rmtree(folder, ignore_errors=True)
        wrong = sorted((each for each, _ in gathered.wrong.values()), key=lambda each: each.time)
        exchanged = gathered.wrong_collectives
        kernels = [each for each in wrong if each.operator not in exchanged]
        return kernels, [each for each in wrong if each.operator in exchanged]

    def _needed(self, wrong: list[Finding]) -> list[Finding]:
        """The fewest of the wrong kernels that the host must replace for the check to pass."""
        if not (wrong and self._passes_without(wrong)):
            return []
        for finding in reversed(wrong):
            others = [each for each in wrong if each is not finding]
            if others and self._passes_without(others):
                wrong = others
        return wrong

    def _passes_without(self, wrong: list[Finding]) -> bool:
        result = self._run("repair", operators=[each.operator for each in wrong])
        return result is not None and result.outcome is Outcome.PASSED

    def _run(self, way: str, **more: Any) -> Result | None:
        """Run the check through a function of `reruns`, or return None if the time is up."""
        if (left := self.deadline - time.monotonic()) <= 0:
            return None
        call, shape = self.case.call, self.case.shape(len(self.plan.devices or ()))
        call = dataclasses.replace(
            call,
            function=f"{reruns.__name__}:{way}",
            arguments={"function": call.function, "arguments": call.arguments, **more},
            fault=self.plan.fault,
        )
        return self.pool.run(call, shape, self.case.level, min(left, self.longest))
