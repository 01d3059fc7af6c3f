"""What the results of the feature `models` say of each architecture."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum

from conformance.evidence.consistency import attempted
from conformance.evidence.mustpass import current_list
from conformance.protocol.checks import Check
from conformance.protocol.results import Outcome, Result
from conformance.protocol.subjects import parameters

FEATURE = "models"
GROUPED = f"{FEATURE}/test_grouped_experts"


class Standing(str, Enum):
    """How far an architecture got."""

    PASSED = "passed"
    # The device refuses the grouped product, which transformers 5 uses unless told otherwise.
    EAGER_EXPERTS = "passed-with-eager-experts"
    FAILED = "failed"
    PARTIAL = "partial"
    NOT_RUN = "not-run"


def standings(results: Mapping[str, Result]) -> dict[str, Standing]:
    """By name. Empty for another feature's results, or if no check was tried."""
    if not any(key.startswith(f"{FEATURE}/") and attempted(x) for key, x in results.items()):
        return {}
    by_name: dict[str, list[Check]] = {}
    for key, check in current_list().by_id.get(FEATURE, {}).items():
        if name := parameters(key).get("architecture"):
            by_name.setdefault(name, []).append(check)
    return {name: _standing(by_name[name], results) for name in sorted(by_name)}


def _standing(checks: list[Check], results: Mapping[str, Result]) -> Standing:
    outcomes = {x: results[x.id].outcome if x.id in results else Outcome.NOT_RUN for x in checks}
    found = set(outcomes.values())
    if any(outcome.is_failure or outcome is Outcome.WAIVED for outcome in found):
        return Standing.FAILED
    if all(outcomes[check] is Outcome.PASSED for check in checks if check.level == "must"):
        refused = {x.function_id for x in checks if outcomes[x] is Outcome.UNSUPPORTED}
        return Standing.EAGER_EXPERTS if GROUPED in refused else Standing.PASSED
    return Standing.PARTIAL if Outcome.PASSED in found else Standing.NOT_RUN
