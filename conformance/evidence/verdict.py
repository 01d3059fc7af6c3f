"""The verdict on one feature, derived from results and never read from a file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum

from conformance.evidence.folder import Run
from conformance.evidence.mustpass import current_list, list_for
from conformance.evidence.record import Record
from conformance.runtime.results import Cause, Outcome, Result


class Status(str, Enum):
    SUPPORTED = "supported"
    PARTIAL = "partial"
    FAILED = "failed"
    ERROR = "error"
    NOT_RUN = "not-run"
    NOT_APPLICABLE = "not-applicable"
    # Only a platform has these two.
    REFERENCE = "reference"
    SIMULATED = "simulated"


@dataclass(frozen=True)
class Cell:
    status: Status
    # Why it is not supported.
    reasons: tuple[str, ...] = ()
    results: Mapping[str, Result] = field(default_factory=dict)
    # Checks that have both passed and failed on this stack.
    flaky: tuple[str, ...] = ()

    @property
    def counts(self) -> Counter[Outcome]:
        return Counter(result.outcome for result in self.results.values())


def judge_feature(record: Record, feature: str, results: Mapping[str, Result]) -> Cell:
    """`results` are those of `feature` alone."""
    failures = sum(result.outcome.is_failure for result in results.values())
    if failures:
        return Cell(Status.FAILED, (f"{failures} check(s) failed",), results)
    reason = (record.reason.partition("\n")[0],) if record.reason else ()
    if record.state == "error":
        return Cell(Status.ERROR, reason, results)
    if not any(map(_attempted, results.values())):
        first = [result.message for result in results.values()][:1]
        return Cell(Status.NOT_RUN, reason or tuple(first), results)
    gaps = tuple(_gaps(record, feature, results))
    return Cell(Status.PARTIAL if gaps else Status.SUPPORTED, gaps, results)


def combine(runs: Sequence[Run], feature: str) -> Cell:
    """Judge a feature by runs of one stack, oldest first.

    The most complete run speaks, except that a failure in any run stands: it is not rerolled.
    """
    prefix = f"{feature}/"
    judged = []
    for run in runs:
        if feature in run.record.selection.features:
            results = {key: each for key, each in run.results.items() if key.startswith(prefix)}
            judged.append((run.record, results))
    if not judged:
        return Cell(Status.NOT_RUN)

    standing: dict[str, Result] = {}
    passed = set()
    for _, results in judged:
        for check_id, result in results.items():
            if result.outcome is Outcome.PASSED:
                passed.add(check_id)
            elif result.outcome.is_failure or result.outcome is Outcome.WAIVED:
                # The newer of the two, so that a waiver added later takes effect.
                standing[check_id] = result

    order = [Status.NOT_RUN, Status.ERROR, Status.PARTIAL, Status.FAILED, Status.SUPPORTED]
    best = max(
        (judge_feature(record, feature, {**own, **standing}) for record, own in reversed(judged)),
        key=lambda cell: (order.index(cell.status), cell.counts[Outcome.PASSED]),
    )
    return Cell(best.status, best.reasons, best.results, tuple(sorted(passed & standing.keys())))


def _attempted(result: Result) -> bool:
    return result.outcome is not Outcome.NOT_RUN or result.cause is Cause.UNAVAILABLE


def _gaps(record: Record, feature: str, results: Mapping[str, Result]) -> Iterator[str]:
    """Everything that keeps a cell with no failure from being supported."""
    listed = list_for(record.suite.version)
    if listed is None:
        yield f"suite version {record.suite.version} is unknown here"
        return
    if listed.digest != record.suite.digest:
        yield "the suite was modified"
    if record.fault:
        yield f"the fault {record.fault} was on"
    if record.state != "finished" or record.observed is None:
        yield "the run did not finish"

    checks = listed.checks([feature])
    devices = record.observed.device_count if record.observed else 0
    shortfall: Counter[str] = Counter()
    for check in checks:
        result = results.get(check.id)
        if result is None:
            shortfall["check(s) are missing from the report"] += 1
        elif result.cause is Cause.FILTERED:
            shortfall["check(s) were filtered out"] += 1
        elif check.level == "must" and result.outcome is Outcome.WAIVED:
            shortfall["must check(s) were waived"] += 1
        elif check.level == "must" and check.devices > devices:
            shortfall["must check(s) need a second device"] += 1
        elif check.level == "must" and result.outcome is not Outcome.PASSED:
            shortfall["must check(s) did not run"] += 1
        elif check.devices <= devices and not _attempted(result):
            shortfall["check(s) were not attempted"] += 1
    if listed is not current_list():
        passed = {key for key, result in results.items() if result.outcome is Outcome.PASSED}
        old = {check.id for check in checks if check.level == "must"}
        today = {check.id for check in current_list().checks([feature]) if check.level == "must"}
        shortfall["of today's must checks are newer than this run"] = len(today - old - passed)

    yield from (f"{count} {what}" for what, count in shortfall.items() if count)
    if not any(check.level == "must" for check in checks):
        yield "the feature has no must check"
