"""Whether a waiver holds for a run."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterable, Mapping

from packaging.specifiers import SpecifierSet

from conformance.matrix.model import Waiver
from conformance.protocol.selection import matches_any

# Stands between a waived failure's own message and the waiver's reason.
WAIVED = "\nWaived: "


def in_force(waiver: Waiver, versions: Mapping[str, str], day: datetime.date) -> bool:
    """`day` is the run's date, so that stored evidence reads the same at any later time."""
    if waiver.expires and day > waiver.expires:
        return False
    known = {_canonical(name): version for name, version in versions.items()}
    return all(
        _within(known.get(_canonical(name), ""), allowed)
        for name, allowed in waiver.versions.items()
    )


def waiver_for(check_id: str, waivers: Iterable[Waiver], message: str = "") -> Waiver | None:
    """The first waiver that covers a failure of this check with this message."""
    for waiver in waivers:
        if matches_any(waiver.checks)(check_id) and re.search(waiver.message or "", message):
            return waiver
    return None


def _canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _within(version: str, allowed: str) -> bool:
    # Only the leading numbers: vendors write 2.8.0a0+metax3.7 and 25.3.rc1.2.
    release = re.match(r"v?(\d+(\.\d+)*(\.post\d+)?)", version)
    return release is not None and SpecifierSet(allowed).contains(release[1])
