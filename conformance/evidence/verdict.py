"""The verdict on one feature, derived from results and never read from a file."""

from __future__ import annotations

import dataclasses
import functools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum

from conformance.evidence.audit import Audit
from conformance.evidence.consistency import attempted, count_outcomes, list_used, not_passed
from conformance.evidence.folder import Run
from conformance.evidence.mustpass import current_list
from conformance.evidence.record import Record
from conformance.protocol.results import NOT_IMPORTED, RAISED, Cause, Outcome, Result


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


# Which run speaks for a cell: the later here, the more it says.
_ELOQUENCE = [Status.NOT_RUN, Status.ERROR, Status.PARTIAL, Status.SUPPORTED, Status.FAILED]


@dataclass(frozen=True)
class Cell:
    status: Status
    # Why it is not supported.
    reasons: tuple[str, ...] = ()
    results: Mapping[str, Result] = field(default_factory=dict)
    # The run that speaks for the cell, and the run in which each standing failure happened.
    run: Run | None = None
    failed_in: Mapping[str, Run] = field(default_factory=dict)
    # Checks that have both passed and failed on this stack.
    flaky: tuple[str, ...] = ()

    @functools.cached_property
    def counts(self) -> Counter[Outcome]:
        return count_outcomes(self.results)

    @property
    def is_not_installed(self) -> bool:
        """Whether it is a framework's, and the framework was not there."""
        return any(result.cause is Cause.NOT_INSTALLED for result in self.results.values())

    def doubted(self, reason: str) -> Cell:
        """The same cell, at best partial."""
        if self.status not in (Status.SUPPORTED, Status.PARTIAL):
            return self
        return dataclasses.replace(self, status=Status.PARTIAL, reasons=(*self.reasons, reason))


def judge(audit: Audit, feature: str, standing: Mapping[str, Result] | None = None) -> Cell:
    """One run's verdict, with the failures that stand from other runs in place of its results."""
    record = audit.run.record
    results = {**audit.by_feature[feature], **standing} if standing else audit.by_feature[feature]
    others = not_passed(results)
    why: tuple[str, ...] = (record.reason.partition("\n")[0],) if record.reason else ()
    if failures := sum(result.outcome.is_failure for result in others.values()):
        status, why = Status.FAILED, (f"{failures} check(s) failed",)
    elif record.state == "error":
        status = Status.ERROR
    elif not any(map(attempted, results.values())):
        status, why = Status.NOT_RUN, why or tuple(x.message for x in results.values())[:1]
    else:
        gaps = (*audit.objections, *_gaps(record, feature, results, others))
        return Cell(Status.PARTIAL if gaps else Status.SUPPORTED, gaps, results, audit.run)
    return Cell(status, why, results, audit.run)


def combine(audits: Sequence[Audit], feature: str, witnesses: Sequence[Audit] = ()) -> Cell:
    """Judge a feature by runs of one stack. Of `witnesses`, only the failures count.

    The most complete run speaks, except that a failure in any run stands: it is not rerolled.
    """
    speakers = [audit for audit in audits if feature in audit.by_feature]
    standing: dict[str, Result] = {}
    failed_in = {}
    for audit in sorted([*speakers, *witnesses], key=lambda audit: audit.run.order):
        for check_id, result in audit.failures.items():
            # The newer of the two, so that a waiver added later takes effect.
            if check_id.startswith(f"{feature}/"):
                standing[check_id], failed_in[check_id] = result, audit.run
    speakers = speakers or [x for x in witnesses if x.run in failed_in.values()]
    if not speakers:
        return Cell(Status.NOT_RUN)

    best = max(
        (judge(x, feature, standing) for x in sorted(speakers, key=lambda x: x.run.order)[::-1]),
        key=_completeness,
    )
    if best.run not in [audit.run for audit in audits]:
        best = best.doubted("it did not run on this stack")
    flaky = {
        check_id
        for audit in speakers
        for check_id in standing.keys() & audit.by_feature[feature].keys()
        if audit.by_feature[feature][check_id].outcome is Outcome.PASSED
    }
    return dataclasses.replace(best, failed_in=failed_in, flaky=tuple(sorted(flaky)))


def _completeness(cell: Cell) -> tuple[int, bool, int]:
    ran_through = cell.run is not None and cell.run.record.state == "finished"
    return _ELOQUENCE.index(cell.status), ran_through, cell.counts[Outcome.PASSED]


def _adapter_gaps(results: Mapping[str, Result]) -> Iterator[str]:
    """A listed adapter may refuse some problems, and must be right on at least one."""

    def named(key: str) -> set[str]:
        lists = {result.properties.get(key, "") for result in results.values()}
        return {name for text in lists for name in text.split(", ") if name}

    for name in sorted(named(NOT_IMPORTED)):
        yield f"the adapter {name} could not be imported"
    for name in sorted(named(RAISED) - named("adapters")):
        yield f"the adapter {name} raised on every problem"


def _gaps(
    record: Record, feature: str, results: Mapping[str, Result], others: Mapping[str, Result]
) -> Iterator[str]:
    """What keeps a cell with no failure from being supported. `others` did not pass."""
    listed = list_used(record)
    # The checks of a modified suite are most likely today's.
    checks = (listed or current_list()).by_id.get(feature, {})
    devices = record.observed.device_count if record.observed else 0
    shortfall = Counter({"check(s) are missing from the report": len(checks.keys() - results)})
    for check_id, result in others.items():
        if (check := checks.get(check_id)) is None:
            continue
        elif result.cause is Cause.FILTERED:
            shortfall["check(s) were filtered out"] += 1
        elif result.cause is Cause.MISSING_MEMBER:
            shortfall["check(s) need a member that the stack lacks"] += 1
        elif result.cause is Cause.NO_BACKEND:
            shortfall["check(s) need a backend"] += 1
        elif result.cause is Cause.MEMORY_HELD:
            shortfall["check(s) ran out of memory that torch did not hold"] += 1
        elif check.level == "must" and result.outcome is Outcome.WAIVED:
            shortfall["must check(s) were waived"] += 1
        elif check.level == "must" and check.devices > devices:
            shortfall["must check(s) need a second device"] += 1
        elif check.level == "must":
            shortfall["must check(s) did not run"] += 1
        elif check.devices <= devices and not attempted(result):
            shortfall["check(s) were not attempted"] += 1
    if listed and listed is not current_list():
        passed = results.keys() - others
        old = {check.id for check in checks.values() if check.level == "must"}
        today = {check.id for check in current_list().checks([feature]) if check.level == "must"}
        shortfall["of today's must checks are newer than this run"] = len(today - old - passed)

    yield from (f"{count} {what}" for what, count in shortfall.items() if count)
    if feature == "attention-mask":
        yield from _adapter_gaps(results)
    if not any(check.level == "must" for check in checks.values()):
        yield "the feature has no must check"
