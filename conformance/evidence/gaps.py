"""What keeps a cell with no failure from being supported."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Container, Iterator, Mapping

from conformance.evidence.consistency import attempted, not_passed
from conformance.evidence.not_run import account, in_words
from conformance.protocol.checks import Check, CheckId
from conformance.protocol.results import NOT_IMPORTED, RAISED, Cause, Outcome, Result

_ALWAYS_A_GAP = {
    Cause.FILTERED: "check(s) were filtered out",
    Cause.MISSING_MEMBER: "check(s) need a member that the stack lacks",
    Cause.BREAKER: "check(s) were left out, since others like them hung or crashed",
    Cause.NO_BACKEND: "check(s) need a backend",
    Cause.HARNESS_ERROR: "check(s) have calls that the harness could not judge",
    Cause.NOT_IMPORTED: "check(s) need a library that did not import",
    Cause.MEMORY_HELD: "check(s) ran out of memory that torch did not hold",
}


def missing_passes(
    checks: Mapping[str, Check],
    results: Mapping[str, Result],
    devices: int,
    skipped: Container[str],
) -> Iterator[str]:
    """Count the checks that should have passed, or at least have been tried, by reason.

    Those that were `skipped` have a count of their own.
    """
    others = not_passed(results)
    unreported = [key for key in checks.keys() - results.keys() if not checks[key].full]
    shortfall = Counter({"check(s) are in no report": len(unreported)})
    for key, result in others.items():
        if key in checks and key not in skipped and (gap := _gap(checks[key], result, devices)):
            shortfall[gap] += 1
    yield from (f"{count} {what}" for what, count in shortfall.items() if count)
    # All of a library's kernels may be optional.
    if not any(check.level == "must" or check.kernel for check in checks.values()):
        yield "the feature has no must check"
    elif len(others) == len(results):
        yield "nothing passed"


def skip_gaps(unexpected: Mapping[str, Result]) -> Iterator[str]:
    if unexpected:
        reasons = in_words(account(unexpected))
        yield f"{len(unexpected)} skip(s) that `expected_skips` does not name: {reasons}"


def adapter_gaps(results: Mapping[str, Result]) -> Iterator[str]:
    """A listed attention adapter may refuse some problems, and must be right on at least one."""
    properties = [result.properties for result in results.values() if result.properties]

    def named(key: str) -> set[str]:
        lists = {each.get(key, "") for each in properties}
        return {name for text in lists for name in text.split(", ") if name}

    for name in sorted(named(NOT_IMPORTED)):
        yield f"the adapter {name} could not be imported"
    for name in sorted(named(RAISED) - named("adapters")):
        yield f"the adapter {name} raised on every problem"


def waiver_gaps(
    checks: Mapping[str, Check],
    failures: Mapping[str, Result],
    *,
    round_up: bool,
    by_operator: bool,
) -> Iterator[str]:
    """Wrong answers may be waived in a tenth of a feature's check functions, or of its kernels.

    With `by_operator`, the cases of single operators are counted apart, against a tenth of the
    operators. Many functions send each operator, so one deviation would use up all of them.
    """
    wrong = [
        CheckId(key)
        for key, result in failures.items()
        if result.outcome is Outcome.WAIVED and result.cause is Cause.WRONG_ANSWER
    ]
    if by_operator and wrong:
        every = set(filter(None, (_operator(CheckId(key)) for key in checks)))
        if len(operators := set(filter(None, map(_operator, wrong)))) > len(every) / 10:
            yield f"wrong answers were waived in {len(operators)} of {len(every)} operators"
        wrong = [each for each in wrong if not _operator(each)]
    waived = {each.kernel or each.function_id for each in wrong}
    total = len({check.kernel or check.function for check in checks.values()}) if waived else 0
    if len(waived) > (math.ceil(total / 10) if round_up else total / 10):
        unit = "kernels" if any(x.kernel for x in checks.values()) else "check functions"
        yield f"wrong answers were waived in {len(waived)} of {total} {unit}"


def _operator(check: CheckId) -> str:
    """Return the id of the record of the one operator that a case sends, if it does."""
    return "" if check.kernel else check.record_id


def _gap(check: Check, result: Result, devices: int) -> str | None:
    if check.full and not attempted(result):
        return None
    if result.cause in _ALWAYS_A_GAP:
        return _ALWAYS_A_GAP[result.cause]
    if check.level != "must":
        return (
            None if check.devices > devices or attempted(result) else "check(s) were not attempted"
        )
    if result.outcome is Outcome.WAIVED:
        return "must check(s) were waived"
    if check.devices > devices:
        more = "a second device" if check.devices == 2 else f"{check.devices} devices"
        return f"must check(s) need {more}"
    return "must check(s) did not run"
