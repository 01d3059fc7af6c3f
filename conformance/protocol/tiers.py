"""Which checks a tier leaves out. The host and the target work this out alike."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator
from typing import Literal

from conformance.protocol.checks import Check
from conformance.protocol.results import Cause, Result
from conformance.protocol.subjects import parameters

Tier = Literal["smoke", "standard", "full"]
# The smoke tier has one case of each function and of each kernel. Of these functions, it has one
# for each value of a parameter.
SMOKE_SWEEPS = {
    "operators/test_recorded_calls": "operator",
    "operators/test_recorded_products": "operator",
    "operators/test_gradients": "operator",
    "collective/test_every_octave": "call",
}
# It has no case of these, which would take most of its time. The first loads transformers on every
# device, and the others look for slow leaks.
SMOKE_OMITS = (
    "models/test_deterministic_training",
    "models/test_endurance",
    "weight-sync/test_syncs_hold_no_memory",
    "weight-sync/test_destroyed_groups_hold_no_memory",
)
# Of cases that are otherwise alike, the one whose dtype comes first here is taken.
_MAIN_DTYPES = ("bfloat16", "float32", "int64")


def left_out(checks: Iterable[Check], tier: Tier) -> dict[str, Result]:
    """By id, the result of each check that the tier does not run."""
    if tier == "full":
        return {}
    found, groups = {}, dict[str, list[Check]]()
    for check in checks:
        if check.full:
            found[check.id] = Result.not_run(Cause.FULL_TIER, "it needs --tier full")
        elif tier == "smoke":
            for group in _groups_of(check):
                groups.setdefault(group, []).append(check)
    chosen = {min(x, key=_preference).id for name, x in groups.items() if name not in SMOKE_OMITS}
    for check in (each for cases in groups.values() for each in cases):
        if check.id not in chosen:
            found[check.id] = Result.not_run(Cause.FILTERED, "not in the smoke tier")
    return found


def _groups_of(check: Check) -> Iterator[str]:
    """The groups to which a check belongs. The smoke tier has one check of each."""
    yield check.function_id
    if check.kernel:
        yield check.kernel
    if key := SMOKE_SWEEPS.get(check.function_id):
        yield f"{check.function_id} {parameters(check.id).get(key)}"


def _preference(check: Check) -> tuple[bool, int, list[bool], int]:
    """First comes a case that is likely to run wherever the others can, in the main dtype."""
    dtype = parameters(check.id).get("dtype")
    # The last is from the name alone, so that a new case seldom takes another's place.
    by_dtype, by_name = [dtype != x for x in _MAIN_DTYPES], zlib.crc32(check.id.encode())
    return check.level != "must", check.devices, by_dtype, by_name
