"""The caller's mask of visible devices, and the devices that a run takes within it."""

from __future__ import annotations

import os

from conformance.errors import UsageError
from conformance.matrix import Platform


def callers_mask(platform: Platform) -> tuple[str, list[str]] | None:
    """The strongest mask variable that the caller has set, and the ids that it lists."""
    for variable in platform.masks:
        if (mask := os.environ.get(variable)) not in (None, "all"):
            return variable, _ids(mask or "")
    return None


def chosen_ids(platform: Platform, devices: list[int] | None) -> list[str] | None:
    """The ids of the devices that a run may use, or None if it may use all of them.

    `devices` must lie inside the caller's mask. Where that lists no plain numbers, as with
    UUIDs, they count its entries.
    """
    mask = callers_mask(platform)
    if not devices:
        default = platform.env.get(platform.visible_devices or "")
        return mask[1] if mask else None if default is None else _ids(default)
    # Ascend takes them only in ascending order.
    wanted = sorted(devices)
    if mask is None:
        return list(map(str, wanted))
    variable, ids = mask
    numbered = all(each.isdecimal() for each in ids)
    allowed = {int(each) if numbered else place: each for place, each in enumerate(ids)}
    if outside := [str(each) for each in wanted if each not in allowed]:
        among = f"only {','.join(map(str, allowed))}" if allowed else "no device"
        raise UsageError(
            f"--devices names {','.join(outside)}, and {variable}={os.environ[variable]!r} "
            f"allows {among}; choose among those, or change the variable"
        )
    return [allowed[each] for each in wanted]


def _ids(mask: str) -> list[str]:
    ids = [each.strip() for each in mask.split(",") if each.strip()]
    return [] if ids == ["-1"] else ids
