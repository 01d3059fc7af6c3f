"""What a refusal means for a job: a limit with the setting that avoids it, or a failure."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from conformance.evidence.consistency import not_passed
from conformance.evidence.data import read_shipped
from conformance.protocol.limits import LIMIT
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.selection import Predicate, matches_any


@dataclass(frozen=True, kw_only=True)
class Limit:
    """Something that a stack need not offer, and that a framework uses."""

    name: str
    # What to set, or to leave unset, so that a job does without it.
    advice: str
    # Where a framework uses it.
    source: str
    # The patterns of the cases whose refusal shows the limit.
    checks: tuple[str, ...] = ()
    # A stack also has it if a check did not run because "this stack lacks" one of these.
    lacks: tuple[str, ...] = ()
    # Whether its cases are alternatives, as the formats of fp8 are. Then all must be refused.
    one_is_enough: bool = False
    # The device types on which a framework always uses it. There a refusal fails.
    fails_on: tuple[str, ...] = ()

    @functools.cached_property
    def has(self) -> Predicate:
        return matches_any(self.checks)

    def is_shown_by(self, check_id: str, result: Result) -> bool:
        if result.cause is Cause.UNAVAILABLE:
            return any(result.message.endswith(f"this stack lacks {x}") for x in self.lacks)
        return result.outcome is Outcome.UNSUPPORTED and self.has(check_id)


@dataclass(frozen=True, kw_only=True)
class Refusals:
    """The shipped table, which has a place for every optional case of the suite."""

    limits: list[Limit]
    # By the reason, the functions and the patterns of cases that give no limit.
    no_limit: dict[str, list[str]]


@dataclass(frozen=True, kw_only=True)
class RowLimit:
    """One limit of a row, and the checks that met it."""

    name: str
    # Both are empty for one that a newer harness has named.
    advice: str = ""
    source: str = ""
    checks: list[str] = field(default_factory=list)
    # How many of its other cases passed. With any, the stack offers a part of it.
    passed: int = 0


@functools.cache
def refusals() -> Refusals:
    return read_shipped(Refusals, "limits")


def limits_of(results: Mapping[str, Result]) -> list[RowLimit]:
    """Return the limits that these results show, by name."""
    shown: dict[str, list[str]] = {}
    for key, result in results.items():
        if LIMIT in result.properties:
            shown.setdefault(result.properties[LIMIT], []).append(key)
    for key, result in not_passed(results).items():
        if result.cause in (Cause.REFUSED, Cause.UNAVAILABLE) and LIMIT not in result.properties:
            for limit in refusals().limits:
                if limit.is_shown_by(key, result):
                    shown.setdefault(limit.name, []).append(key)
    found = (_row_limit(name, sorted(shown[name]), results) for name in sorted(shown))
    return [each for each in found if each]


def merged_limits(limits: Iterable[RowLimit]) -> list[RowLimit]:
    """Return each of several rows' limits once, with the checks of all rows."""
    found: dict[str, RowLimit] = {}
    for each in limits:
        first = found.get(each.name, each)
        checks, passed = sorted({*first.checks, *each.checks}), min(first.passed, each.passed)
        found[each.name] = dataclasses.replace(first, checks=checks, passed=passed)
    return [found[name] for name in sorted(found)]


def failed_if_unavoidable(check_id: str, result: Result, device: str) -> Result:
    """Turn a refusal into a failure, if every job of some framework would meet it there."""
    if result.outcome is Outcome.UNSUPPORTED:
        for limit in refusals().limits:
            if limit.has(check_id) and matches_any(limit.fails_on)(device):
                message = f"{result.message}\nNo setting avoids this call: {limit.source}."
                return dataclasses.replace(result, outcome=Outcome.FAILED, message=message)
    return result


def _row_limit(name: str, checks: list[str], results: Mapping[str, Result]) -> RowLimit | None:
    limit = next((each for each in refusals().limits if each.name == name), None)
    if limit is None:
        return RowLimit(name=name, checks=checks)
    outcomes = [results[key].outcome for key in filter(limit.has, results)]
    # An alternative that was filtered out may be the one that the stack offers.
    if limit.one_is_enough and set(outcomes) != {Outcome.UNSUPPORTED}:
        return None
    passed = outcomes.count(Outcome.PASSED)
    about = {"advice": limit.advice, "source": limit.source}
    return RowLimit(name=name, checks=checks, passed=passed, **about)
