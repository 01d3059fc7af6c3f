"""Whether run.json, junit.xml and the must-pass list tell one story."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from conformance.evidence.mustpass import MustPassList, list_for
from conformance.evidence.record import Record
from conformance.features import FEATURES
from conformance.protocol.results import Cause, Outcome, Result

_FAILURE_CAUSES = {Cause.WRONG_ANSWER, Cause.EXCEPTION, Cause.REFUSED}
_CAUSES: dict[Outcome, set[Cause]] = {
    Outcome.UNSUPPORTED: {Cause.REFUSED},
    Outcome.HAZARD: {Cause.WRONG_ANSWER},
    Outcome.NOT_RUN: set(Cause) - _FAILURE_CAUSES,
}


def list_used(record: Record) -> MustPassList | None:
    """The run's must-pass list. A modified or unknown suite has none."""
    listed = list_for(record.suite.version)
    return listed if listed and listed.digest == record.suite.digest else None


def attempted(result: Result) -> bool:
    return result.outcome is not Outcome.NOT_RUN or result.cause is Cause.UNAVAILABLE


def count_outcomes(results: Mapping[str, Result]) -> Counter[Outcome]:
    return Counter(map(operator.attrgetter("outcome"), results.values()))


def not_passed(results: Mapping[str, Result]) -> dict[str, Result]:
    """Nearly all checks pass, so most rules need to look only at these."""
    passed = Outcome.PASSED
    return {key: result for key, result in results.items() if result.outcome is not passed}


def some(names: Sequence[str], most: int = 3) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(f"{name:.200}" for name in names[:most]) + more


def record_problems(record: Record, results: Mapping[str, Result]) -> Iterator[str]:
    """What run.json says that cannot be so."""
    held = {outcome.value: count for outcome, count in count_outcomes(results).items()}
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


def result_problems(record: Record, by_feature: Mapping[str, Mapping[str, Result]]) -> list[str]:
    """What junit.xml says that the suite could not have said."""
    found: dict[str, list[str]] = {}
    for feature in dict.fromkeys([*record.selection.features, *by_feature]):
        for check_id, problem in _flaws(record, feature, by_feature.get(feature, {})):
            found.setdefault(problem, []).append(check_id)
    return [f"{problem}: {some(checks)}" for problem, checks in found.items()]


def _flaws(
    record: Record, feature: str, results: Mapping[str, Result]
) -> Iterator[tuple[str, str]]:
    listed = list_used(record)
    checks = listed.by_id.get(feature, {}) if listed else {}
    if feature not in record.selection.features:
        yield from ((check_id, "unknown check") for check_id in results)
        return
    if feature not in FEATURES or (listed and not checks):
        yield feature, "unknown feature"
    # A modified suite has checks of its own.
    if listed and results.keys() != checks.keys():
        yield from ((key, "unknown check") for key in results if key not in checks)
        yield from ((key, "missing check") for key in checks if key not in results)

    devices = record.observed.device_count if record.observed else 0
    for key in [key for key, check in checks.items() if check.devices > devices]:
        if key in results and attempted(results[key]):
            yield key, f"a result that needs more than the {devices} observed device(s)"
    for key, result in not_passed(results).items():
        if result.outcome in _CAUSES and result.cause not in _CAUSES[result.outcome]:
            yield key, f"a cause that does not fit the outcome {result.outcome.value}"
        elif result.cause is Cause.FILTERED and not record.selection.is_filtered:
            yield key, "filtered out, though the run had no filter"
        elif (
            result.outcome is Outcome.UNSUPPORTED and key in checks and checks[key].level == "must"
        ):
            yield key, "a must check cannot be unsupported"
        elif result.outcome is Outcome.HAZARD and key in checks and not checks[key].hazard:
            yield key, "a hazard in a check that the suite does not mark as one"
