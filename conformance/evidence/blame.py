"""Whose failure a framework's check has found, judged by its counterpart among the core checks."""

from __future__ import annotations

from collections.abc import Mapping

from conformance.evidence.mustpass import current_list
from conformance.protocol.checks import CheckId
from conformance.protocol.results import Outcome, Result
from conformance.protocol.selection import matches_any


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
