"""Whether a waiver holds for a run."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterable, Mapping

from conformance.matrix.model import Waiver
from conformance.matrix.versions import unmet_requirements
from conformance.protocol.results import ANOTHER_DEFECT
from conformance.protocol.selection import matches_any

# Stands between a waived failure's own message and the waiver's reason.
WAIVED = "\nWaived: "
# An expiry further off than this bounds nothing.
LONGEST = datetime.timedelta(366)


def in_force(waiver: Waiver, versions: Mapping[str, str], day: datetime.date) -> bool:
    """Say whether a waiver holds for a run on `day`, so that evidence reads the same later."""
    return not (date_problem(waiver, day) or unmet_requirements(waiver.versions, versions))


def date_problem(waiver: Waiver, day: datetime.date) -> str | None:
    """Why a waiver's expiry keeps it from holding on `day`, if it does."""
    if waiver.expires and day > waiver.expires:
        return f"expired on {waiver.expires}"
    if lasts_too_long(waiver, day):
        return f"expires on {waiver.expires}, more than a year after the run, and so does not count"
    return None


def lasts_too_long(waiver: Waiver, day: datetime.date) -> bool:
    """Say whether a waiver's only bound is too far from `day` to be one."""
    return bool(waiver.expires and waiver.expires - day > LONGEST and not waiver.versions)


def waiver_for(check_id: str, waivers: Iterable[Waiver], message: str = "") -> Waiver | None:
    """Return the first waiver that covers this failure. Each of its defects must have one."""
    fitting = [waiver for waiver in waivers if matches_any(waiver.checks)(check_id)]
    covering = [
        next((each for each in fitting if re.search(each.message or "", defect)), None)
        for defect in message.split(ANOTHER_DEFECT)
    ]
    return covering[0] if all(covering) else None
