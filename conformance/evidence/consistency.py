"""Whether run.json, junit.xml and the must-pass list tell one story."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from conformance.evidence.mustpass import MustPassList, list_for
from conformance.evidence.record import Record
from conformance.runtime.results import Cause, Outcome, Result

_FAILURE_CAUSES = {Cause.WRONG_ANSWER, Cause.EXCEPTION, Cause.REFUSED}
_CAUSES: dict[Outcome, set[Cause]] = {
    Outcome.UNSUPPORTED: {Cause.REFUSED},
    Outcome.NOT_RUN: set(Cause) - _FAILURE_CAUSES,
}


def list_used(record: Record) -> MustPassList | None:
    """The run's must-pass list. A modified or unknown suite has none."""
    listed = list_for(record.suite.version)
    return listed if listed and listed.digest == record.suite.digest else None


def attempted(result: Result) -> bool:
    return result.outcome is not Outcome.NOT_RUN or result.cause is Cause.UNAVAILABLE


def some(names: Sequence[str], most: int = 3) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(f"{name:.200}" for name in names[:most]) + more


def record_problems(record: Record, results: Mapping[str, Result]) -> Iterator[str]:
    """What run.json says that cannot be so."""
    counted = Counter(result.outcome for result in results.values())
    held = {outcome.value: count for outcome, count in counted.items()}
    if held != {key: count for key, count in record.counts.items() if count}:
        yield f"counts disagree: it states {record.counts}, and junit.xml holds {held}"
    observed = record.observed
    if observed and not 0 < observed.device_count == len(observed.device_names):
        names = len(observed.device_names)
        yield f"counts disagree: it states {observed.device_count} device(s), and names {names}"
    if (observed is None or record.state == "skipped") and any(map(attempted, results.values())):
        yield "checks have results, though the run was skipped or observed no device"
    if not record.selection.features:
        yield "the run selected no feature"


def result_problems(record: Record, results: Mapping[str, Result]) -> Iterator[str]:
    """What junit.xml says that the suite could not have said."""
    found: dict[str, list[str]] = {}
    for check_id, problem in _faults_of(record, results):
        found.setdefault(problem, []).append(check_id)
    yield from (f"{problem}: {some(checks)}" for problem, checks in found.items())


def _faults_of(record: Record, results: Mapping[str, Result]) -> Iterator[tuple[str, str]]:
    for check_id, result in results.items():
        if result.outcome in _CAUSES and result.cause not in _CAUSES[result.outcome]:
            yield check_id, f"a cause that does not fit the outcome {result.outcome.value}"
        elif result.cause is Cause.FILTERED and not record.selection.is_filtered:
            yield check_id, "filtered out, though the run had no filter"

    listed, features = list_used(record), set(record.selection.features)
    if listed is None:
        # A modified suite has checks of its own, but none outside the selected features.
        yield from ((x, "unknown check") for x in results if x.partition("/")[0] not in features)
        return
    yield from ((name, "unknown feature") for name in sorted(features - listed.by_feature.keys()))
    checks = {check.id: check for check in listed.checks(sorted(features))}
    yield from ((check_id, "unknown check") for check_id in sorted(results.keys() - checks.keys()))
    devices = record.observed.device_count if record.observed else 0
    for check_id, check in checks.items():
        if (found := results.get(check_id)) is None:
            yield check_id, "missing check"
        elif check.devices > devices and attempted(found):
            yield check_id, f"a result that needs more than the {devices} observed device(s)"
        elif found.outcome is Outcome.UNSUPPORTED and check.level == "must":
            yield check_id, "a must check cannot be unsupported"
