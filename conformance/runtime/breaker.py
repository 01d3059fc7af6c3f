"""The circuit breaker: after a few hangs or crashes of one kind, the like checks do not run."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from conformance.protocol.results import Outcome, Result
from conformance.protocol.selection import matches_any
from conformance.protocol.subjects import FUNCTION, parameters, subject_of
from conformance.runtime.collection import Case

# A hang costs a whole time-out, and a crash only a restart. The limits are in these points.
HANG, CRASH = 2, 1
BACKEND = "checks that use the backend"


@dataclass(frozen=True)
class Kind:
    """Checks that are alike, and the points after which no more of them run."""

    name: str
    limit: int
    # Only a series counts: of different operations, with no pass of this kind between them.
    in_series: bool = False
    hangs_only: bool = False


def kinds_of(case: Case) -> Iterator[Kind]:
    """From the narrowest to the widest."""
    subject, found = subject_of(case.id), parameters(case.id)
    function = f"cases of {found[FUNCTION]}"
    yield Kind(f"{function} for {subject}" if subject else function, 2 * HANG)
    others = "with" if case.spec.group else "without"
    about = f"for {subject}" if subject else f"{others} a process group"
    yield Kind(f"{case.feature} checks {about}", 4 * HANG)
    wide = BACKEND if case.spec.group else f"{case.feature} checks"
    if "dtype" in found:
        yield Kind(f"{wide} in {found['dtype']}", 4 * HANG, in_series=True)
    yield Kind(wide, 4 * HANG, in_series=True)
    yield Kind(wide, 12 * HANG, hangs_only=True)


class Breaker:
    """Counts the failures that cost a time-out or a restart."""

    def __init__(self, waivers: Iterable[tuple[list[str], str]] = ()) -> None:
        """`waivers` give patterns of checks and of a message. Such a failure is expected."""
        self._waivers = [(matches_any(checks), message) for checks, message in waivers]
        self._points: dict[Kind, Counter[str]] = {}
        # Why the checks of each kind no longer run.
        self._open: dict[Kind, str] = {}

    @property
    def without_backend(self) -> str | None:
        """Why no check may use the backend any more, if that is so."""
        return next((why for kind, why in self._open.items() if kind.name == BACKEND), None)

    def refusal(self, case: Case) -> str | None:
        """Why the case is not to run, if it is not."""
        kinds = kinds_of(case) if self._open else ()
        return next((self._open[kind] for kind in kinds if kind in self._open), None)

    def has_met(self, case: Case) -> bool:
        """Say whether a check of even the widest kind of this one has hung or crashed."""
        return any(kind in self._points for kind in kinds_of(case))

    def passed(self, case: Case) -> None:
        for kind in kinds_of(case) if self._points else ():
            if kind.in_series:
                self._points.pop(kind, None)

    def failed(self, case: Case, result: Result) -> None:
        """Count a failure after which the ranks had to be replaced."""
        if any(fits(case.id) and re.search(x, result.message) for fits, x in self._waivers):
            return
        points = HANG if result.outcome is Outcome.TIMED_OUT else CRASH
        for kind in kinds_of(case):
            if kind.hangs_only and points != HANG:
                continue
            counted = self._points.setdefault(kind, Counter())
            counted[_operation(case) if kind.in_series else case.id] = points
            if counted.total() >= kind.limit:
                self._open[kind] = f"{len(counted)} {kind.name} hung or crashed, as {case.id} did"

    def next_to_try(self, failed: Case, pending: Iterable[Case]) -> Case | None:
        """A check of another operation, which tells one broken operation from a broken stack."""
        *_, series, _ = kinds_of(failed)
        tried = self._points.get(series, ())
        for case in pending:
            is_new = subject_of(case.id) and _operation(case) not in tried
            # A collective of one rank may never reach the backend.
            is_telling = case.level == "must" and (case.devices > 1 or not case.spec.group)
            if is_new and is_telling and series in kinds_of(case) and not self.refusal(case):
                return case
        return None


def _operation(case: Case) -> str:
    return subject_of(case.id) or parameters(case.id)[FUNCTION]
