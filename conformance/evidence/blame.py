"""Whose failure a check has found: the device's or a framework's, and which operation's."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from conformance.evidence.mustpass import current_list
from conformance.protocol.checks import CheckId
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.selection import matches_any
from conformance.protocol.shadow import Culprit
from conformance.protocol.subjects import (
    kin_of,
    subject_of,
    subject_of_collective,
    subject_of_operator,
)


class Operation(NamedTuple):
    """A collective or an operator, in all its forms. Each of the two kinds has a `gather`."""

    kind: str
    subject: str


def blame(counterpart: str, results: Mapping[str, Result]) -> str:
    """`counterpart` is a pattern of check ids, and `results` are those of the same run."""
    matches = matches_any([counterpart])
    checks = current_list().checks([CheckId(counterpart).feature])
    outcomes = {
        check.id: results[check.id].outcome if check.id in results else None
        for check in checks
        if matches(check.id)
    }
    for check_id, outcome in outcomes.items():
        if outcome and (outcome.is_failure or outcome is Outcome.WAIVED):
            return f"The device's failure too: {check_id} fails without the framework."
    if Outcome.PASSED in outcomes.values() and None not in outcomes.values():
        return f"The framework's failure, not the device's: {counterpart} passes without it."
    return f"Undetermined whether the framework or the device fails: {counterpart} did not run."


def culprits_of(failed: Mapping[str, Result]) -> dict[str, Culprit]:
    """By check id, the wrong call that was found behind it, or else behind one of its kin."""
    wrong = {key: each for key, each in failed.items() if each.cause is Cause.WRONG_ANSWER}
    found = {key: x for key, each in wrong.items() if (x := Culprit.among(each.properties))}
    by_kin = {kin_of(key): culprit for key, culprit in found.items()}
    return {key: x for key in wrong if (x := found.get(key) or by_kin.get(kin_of(key)))}


def operation_of(culprit: Culprit) -> Operation:
    if culprit.is_collective:
        return Operation("collective", subject_of_collective(culprit.operator) or culprit.operator)
    return Operation("operator", subject_of_operator(culprit.operator))


def operation_checked_by(check_id: str) -> Operation | None:
    """The one operation that a check sends, if it sends only one."""
    kind = "collective" if check_id.startswith("collective/") else "operator"
    return Operation(kind, subject) if (subject := subject_of(check_id)) else None


def evidence_for(culprit: Culprit, shown: int, count: int) -> str:
    """Say why `count` failures are put down to a culprit, when `shown` of them were run again."""
    which = "This check" if count == 1 else "Each of these checks"
    if shown < count:
        which = f"Of these {count} checks, {shown} ran again and"
    passes = (
        f" The example passes if the host computes {culprit.on_host}." if culprit.on_host else ""
    )
    return f"{which} made a wrong call, as {culprit.call}.{passes}"
