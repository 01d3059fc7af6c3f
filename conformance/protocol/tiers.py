"""Which checks a tier leaves out. The host and the target work this out alike."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from typing import Literal

from conformance.protocol.checks import Check
from conformance.protocol.results import Cause, Result

Tier = Literal["smoke", "standard", "full"]
# Besides one case of each function, the smoke tier has one case in this many.
SMOKE_STEP = 40


def left_out(checks: Iterable[Check], tier: Tier) -> dict[str, Result]:
    """By id, the result of each check that the tier does not run."""
    if tier == "full":
        return {}
    found, by_function = {}, dict[str, list[Check]]()
    for check in checks:
        if check.full:
            found[check.id] = Result.not_run(Cause.FULL_TIER, "it needs --tier full")
        else:
            by_function.setdefault(check.function_id, []).append(check)
    for cases in by_function.values() if tier == "smoke" else ():
        # One that is likely to run wherever the others can.
        first = min(cases, key=lambda x: (x.level != "must", x.devices, _number(x)))
        for check in cases:
            if check is not first and _number(check) % SMOKE_STEP:
                found[check.id] = Result.not_run(Cause.FILTERED, "not in the smoke tier")
    return found


def _number(check: Check) -> int:
    """From the name alone, so that a new case moves no other into the sample or out of it."""
    return zlib.crc32(check.id.encode())
