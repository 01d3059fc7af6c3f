"""An estimate of how long a run will go on."""

from __future__ import annotations

import math
from collections.abc import Iterable

from conformance.protocol.costs import cost_of
from conformance.protocol.results import Outcome, Result

# Before this, start-up is most of the time, and says little of the rest.
SETTLED_SECONDS = 20


class TimeLeft:
    """Scales the measured cost of the remaining checks by this stack's pace so far."""

    def __init__(self) -> None:
        self._pending: dict[str, float] = {}
        self._cost_done = self._seconds = 0.0

    def expect(self, check_ids: Iterable[str]) -> None:
        self._pending.update({check_id: cost_of(check_id) for check_id in check_ids})

    def ended(self, check_id: str, result: Result, seconds: float) -> None:
        """`seconds` have passed since the last result, restarts of the ranks included."""
        cost = self._pending.pop(check_id, 0.0)
        # The circuit breaker allows few time-outs, so one does not set the pace.
        if result.outcome not in (Outcome.TIMED_OUT, Outcome.NOT_RUN):
            self._cost_done += cost
            self._seconds += seconds

    def __str__(self) -> str:
        """As "about 12 min left", or empty while it is too early to tell."""
        if self._seconds < SETTLED_SECONDS or not self._cost_done:
            return ""
        seconds = sum(self._pending.values()) * self._seconds / self._cost_done
        return f"about {max(1, math.ceil(seconds / 60))} min left"
