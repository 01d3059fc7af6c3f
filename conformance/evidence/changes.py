"""What differs between two rows of one platform."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum

from conformance.evidence.causes import FailureCause, causes_of
from conformance.evidence.known_defects import RowDefect
from conformance.evidence.limits import RowLimit
from conformance.evidence.revisions import list_used
from conformance.evidence.table import Row
from conformance.evidence.verdict import Status
from conformance.features import FEATURES
from conformance.protocol.checks import CheckId
from conformance.protocol.kernels import OWN, library_of
from conformance.protocol.results import Outcome, Result

Facts = dict[str, str | None]


class Kind(str, Enum):
    BROKE = "broke"
    STOPPED = "stopped running"
    FIXED = "fixed"
    STARTED = "started running"
    STILL_FAILING = "still failing"
    HAZARD = "became a hazard"
    RETIRED = "left the suite"


@dataclass(frozen=True)
class Change:
    check: str
    old: Result | None
    new: Result | None


@dataclass(frozen=True, kw_only=True)
class Changes:
    platform: str
    # The row's, which also names its model and its stack where the platform has several.
    label: str
    checks: dict[Kind, list[Change]]
    # Old and new, for those that differ.
    versions: dict[str, tuple[str | None, str | None]]
    cells: dict[str, tuple[Status, Status]]
    # Under "new", "gone" and "remaining".
    causes: dict[str, list[FailureCause]] = field(default_factory=dict)
    # Under "new" and "gone".
    limits: dict[str, list[RowLimit]] = field(default_factory=dict)
    # Those of the new row.
    known_defects: list[RowDefect] = field(default_factory=list)

    @property
    def regressed(self) -> bool:
        lost = any(old is Status.SUPPORTED for old, _ in self.cells.values())
        return lost or bool(self.checks[Kind.BROKE] or self.checks[Kind.STOPPED])


def pair_up(old: Sequence[Row], new: Sequence[Row]) -> list[tuple[Row | None, Row | None]]:
    """Match one platform's rows by model and stack, and then any two that are left alone."""
    before, after = ({(row.models, row.stack): row for row in rows} for rows in (old, new))
    both = [(before.pop(key), after.pop(key)) for key in list(before) if key in after]
    if len(before) == len(after) == 1:
        return [*both, (*before.values(), *after.values())]  # type: ignore[list-item]
    return [*both, *((x, None) for x in before.values()), *((None, x) for x in after.values())]


def compare(old: Row | None, new: Row | None) -> Changes:
    before, after = _results(old), _results(new)
    listed = list_used(new.runs[-1].record) if new and new.runs else None
    current = listed and {check.id for check in listed.checks(listed.by_feature)}
    checks: dict[Kind, list[Change]] = {kind: [] for kind in Kind}
    for check_id in {**before, **after}:
        change = Change(check_id, before.get(check_id), after.get(check_id))
        retired = current and check_id not in current and CheckId(check_id).feature in FEATURES
        retired = retired and library_of(CheckId(check_id).kernel) != OWN
        kind = Kind.RETIRED if retired and change.new is None else _kind(change)
        if kind:
            checks[kind].append(change)

    features = [feature for row in (old, new) if row for feature in row.cells]
    cells = {feature: (_status(old, feature), _status(new, feature)) for feature in features}
    return Changes(
        platform=next(row.name for row in (old, new) if row),
        label=max((row.label for row in (new, old) if row), key=len),
        checks=checks,
        causes=_causes(before, after),
        limits=_limits(old.limits if old else [], new.limits if new else [], after),
        known_defects=new.known_defects if new else [],
        versions=differing(_facts(old), _facts(new)),
        cells={feature: pair for feature, pair in cells.items() if pair[0] is not pair[1]},
    )


def differing(was: Facts, now: Facts) -> dict[str, tuple[str | None, str | None]]:
    return {x: (was.get(x), now.get(x)) for x in {**was, **now} if was.get(x) != now.get(x)}


def _causes(before: dict[str, Result], after: dict[str, Result]) -> dict[str, list[FailureCause]]:
    """A cause is gone only if its checks pass now. One that no longer runs is not listed."""
    was, now = causes_of(before), causes_of(after)
    failed = {cause.id: set(cause.all_checks) for cause in was}
    # Wrong answers of other checks may read alike, and still be another defect.
    remaining = [cause for cause in now if failed.get(cause.id, set()) & set(cause.all_checks)]
    passed = {check_id for check_id, each in after.items() if each.outcome is Outcome.PASSED}
    return {
        "new": [cause for cause in now if cause not in remaining],
        "gone": [cause for cause in was if passed.issuperset(cause.all_checks)],
        "remaining": remaining,
    }


def _limits(
    was: list[RowLimit], now: list[RowLimit], after: dict[str, Result]
) -> dict[str, list[RowLimit]]:
    """A limit is gone only if one of its checks passes now, and not if they no longer run."""
    old, new = ({limit.name for limit in limits} for limits in (was, now))
    passed = {check_id for check_id, each in after.items() if each.outcome is Outcome.PASSED}
    return {
        "new": [limit for limit in now if limit.name not in old],
        "gone": [x for x in was if x.name not in new and passed.intersection(x.checks)],
    }


def _kind(change: Change) -> Kind | None:
    old, new = (each.outcome if each else Outcome.NOT_RUN for each in (change.old, change.new))
    if new is Outcome.HAZARD:
        # No regression, since torch promises no answer there.
        return None if old is new else Kind.HAZARD
    idle = (Outcome.NOT_RUN, Outcome.UNSUPPORTED, Outcome.HAZARD)
    if new in idle:
        # Also a failure that vanished: it was not fixed.
        return None if old in idle else Kind.STOPPED
    if new is Outcome.PASSED:
        return None if old is new else Kind.STARTED if old in idle else Kind.FIXED
    if old.is_failure or (new is Outcome.WAIVED and old is not Outcome.PASSED):
        return Kind.STILL_FAILING if old not in idle else Kind.STARTED
    return Kind.BROKE


def _status(row: Row | None, feature: str) -> Status:
    return row.cells[feature].status if row else Status.NOT_RUN


def _results(row: Row | None) -> dict[str, Result]:
    cells = row.cells.values() if row else ()
    return {check_id: result for cell in cells for check_id, result in cell.results.items()}


def _facts(row: Row | None) -> Facts:
    if row is None or (observed := row.observed) is None:
        return {}
    record = row.measured[-1]
    inventories = [cell.inventory for cell in row.cells.values() if cell.inventory]
    return {
        **observed.facts,
        **{f"kernels: {name}": x for each in inventories for name, x in each.versions.items()},
        "suite": f"{record.suite.version} ({record.suite.digest[:12]})",
        "harness": record.harness,
        "fault": record.fault,
        "stack": row.stack,
    }
