"""What the parameters of failed cases share, against the cases that passed."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from conformance.protocol.subjects import FUNCTION, parameters, subject_of

_OPERATION = "the operation"
MOST_CONDITIONS = 3
MOST_VALUES = 3
# Of the failures. The others may be cases that do not name the parameter.
LEAST_COVERED = 0.8


@dataclass(frozen=True)
class Condition:
    """A parameter has one of some values, or is a number from `least` up."""

    key: str
    values: tuple[str, ...] = ()
    least: int | None = None

    def holds(self, check_id: str) -> bool:
        value = _facts(check_id).get(self.key, "")
        if self.least is None:
            return value in self.values
        return _is_number(value) and int(value) >= self.least

    def __str__(self) -> str:
        if self.least is not None:
            return f"with {self.key} from {self.least} up"
        values = " or ".join(self.values)
        return f"of {values}" if self.key in (FUNCTION, _OPERATION) else f"with {self.key}={values}"


def shared_conditions(failed: Collection[str], passed: Collection[str]) -> list[Condition]:
    """The few conditions that hold for the failed cases, and for the fewest that passed."""
    chosen: list[Condition] = []
    needed = LEAST_COVERED * len(failed)
    while passed and len(chosen) < MOST_CONDITIONS:
        rated = [
            (share * sum(not each.holds(x) for x in passed), each)
            for each in _candidates(failed)
            for count in [sum(map(each.holds, failed))]
            for share in [count / len(failed)]
            if count >= needed
        ]
        gain, best = max(rated, key=lambda pair: pair[0], default=(0, None))
        # A condition that nearly every case meets explains nothing.
        if best is None or gain < len(passed) / 4:
            break
        chosen.append(best)
        failed, passed = list(filter(best.holds, failed)), list(filter(best.holds, passed))
    return chosen


def describe(failed: Collection[str], passed: Collection[str], not_run: Collection[str]) -> str:
    """As "all 167 cases with dtype=bfloat16, and no other". One case needs no description."""
    if len(failed) < 2:
        return ""
    functions = set(map(_function, failed))
    untried = sum(_function(check_id) in functions for check_id in not_run)
    more = f"; {untried} more of the same checks did not run" if untried else ""
    if untried and functions.isdisjoint(map(_function, passed)):
        # Only a pass of the same function could show that a parameter matters.
        return f"{len(failed)} cases, and none of the same checks passed; {untried} did not run"
    conditions = shared_conditions(failed, passed)
    if not conditions:
        return f"{len(failed)} cases, while {len(passed)} pass{more}"
    inside, spared = (
        sum(all(each.holds(x) for each in conditions) for x in cases) for cases in (failed, passed)
    )
    count = f"{inside} of the {inside + spared}" if spared else f"all {inside}"
    words = " ".join(map(str, sorted(conditions, key=str)))
    first, joint, later = words.partition("with ")
    words = first + joint + later.replace(" with ", ", ")
    others = len(failed) - inside
    rest = f"{others} more" if others else "no other that ran" if untried else "no other"
    return f"{count} cases {words}, and {rest}{more}"


def _function(check_id: str) -> str:
    return check_id.partition("[")[0]


def _candidates(failed: Collection[str]) -> Iterator[Condition]:
    seen: dict[str, Counter[str]] = {}
    for check_id in failed:
        for key, value in _facts(check_id).items():
            seen.setdefault(key, Counter())[value] += 1
    # Of conditions that are equally good, the first is taken.
    for key, counts in seen.items():
        if len(counts) > 1 and all(map(_is_number, counts)):
            yield Condition(key, least=min(map(int, counts)))
        for most in range(1, min(MOST_VALUES, len(counts)) + 1):
            yield Condition(key, tuple(sorted(value for value, _ in counts.most_common(most))))


@functools.lru_cache(maxsize=20_000)
def _facts(check_id: str) -> Mapping[str, str]:
    subject = subject_of(check_id)
    return {**parameters(check_id), **({_OPERATION: subject} if subject else {})}


def _is_number(value: str) -> bool:
    return value.isascii() and value.isdigit() and len(value) < 20
