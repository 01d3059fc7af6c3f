"""The circuit breaker: after a few hangs or crashes of one kind, the like checks do not run."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from conformance.protocol.results import Outcome, Result
from conformance.protocol.selection import matches_any
from conformance.protocol.subjects import FUNCTION, parameters, subject_of
from conformance.runtime.collection import Case

# A hang costs a whole time-out and a crash only a restart, so more crashes are allowed.
CRASHES_PER_HANG = 2
BACKEND = "checks that use the backend"


@dataclass(frozen=True)
class Kind:
    """Checks that are alike, and the number of hangs after which no more of them run."""

    name: str
    limit: int
    # Only a series counts: of different operations, with no pass of this kind between them.
    in_series: bool = False
    hangs_only: bool = False


def kinds_of(case: Case) -> Iterator[Kind]:
    """From the narrowest to the widest."""
    if kernel := case.kernel:
        # One kernel's defect says nothing of another's.
        yield Kind(f"check(s) of {kernel}", 1)
        return
    subject, found = subject_of(case.id), parameters(case.id)
    function = f"cases of {found[FUNCTION]}"
    yield Kind(f"{function} for {subject}" if subject else function, 3)
    others = "with" if case.spec.group else "without"
    about = f"for {subject}" if subject else f"{others} a process group"
    yield Kind(f"{case.feature} checks {about}", 4)
    wide = BACKEND if case.spec.group else f"{case.feature} checks"
    if "dtype" in found:
        yield Kind(f"{wide} in {found['dtype']}", 4, in_series=True)
    yield Kind(wide, 4, in_series=True)
    yield Kind(wide, 12, hangs_only=True)


class Breaker:
    """Counts the failures that cost a time-out or a restart."""

    def __init__(self, waivers: Iterable[tuple[list[str], str]] = ()) -> None:
        """`waivers` give patterns of checks and of a message. Such a failure is expected."""
        self._waivers = [(matches_any(checks), message) for checks, message in waivers]
        # By kind and by the way in which they ended, the checks or operations that failed.
        self._failures: dict[Kind, dict[str, set[str]]] = {}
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
        """Say whether a check of the same operation has hung or crashed, or the breaker is open."""
        kinds = kinds_of(case) if self._failures else ()
        return any(kind in (self._open if kind.hangs_only else self._failures) for kind in kinds)

    def passed(self, case: Case) -> None:
        for kind in kinds_of(case) if self._failures else ():
            if kind.in_series:
                self._failures.pop(kind, None)

    def failed(self, case: Case, result: Result, *, in_series: bool = True) -> None:
        """Count a failure after which the ranks had to be replaced, by default towards a series."""
        waived = any(fits(case.id) and re.search(x, result.message) for fits, x in self._waivers)
        hung = result.outcome is Outcome.TIMED_OUT
        ending = "hung" if hung else "broke their ranks"
        if result.outcome is Outcome.CRASHED:
            ending = f"crashed (a rank {result.message.split(' ', 2)[-1]})"
        for kind in kinds_of(case):
            # Only the host knows whether a waiver's versions hold, so the last limit ignores it.
            if (not hung if kind.hangs_only else waived) or (kind.in_series and not in_series):
                continue
            alike = self._failures.setdefault(kind, {}).setdefault(ending, set())
            alike.add(_operation(case) if kind.in_series else case.id)
            if len(alike) >= kind.limit * (1 if hung else CRASHES_PER_HANG):
                self._open[kind] = f"{len(alike)} {kind.name} {ending}, as {case.id} did"

    def next_to_try(self, failed: Case, pending: Iterable[Case]) -> Case | None:
        """A check of another operation, which tells one broken operation from a broken stack."""
        if failed.kernel:
            return None
        *_, series, _ = kinds_of(failed)
        tried = set().union(*self._failures.get(series, {}).values())
        for case in pending:
            is_new = subject_of(case.id) and _operation(case) not in tried
            # A collective of one rank may never reach the backend.
            is_telling = case.level == "must" and (case.devices > 1 or not case.spec.group)
            if is_new and is_telling and series in kinds_of(case) and not self.refusal(case):
                return case
        return None


def _operation(case: Case) -> str:
    return subject_of(case.id) or parameters(case.id)[FUNCTION]
