"""`--max-time`: interrupting whatever the command is waiting for, early enough to end in time."""

from __future__ import annotations

import contextlib
import signal
import time
from collections.abc import Iterator


class OutOfTime(KeyboardInterrupt):
    """Ends a run in good order, as Ctrl-C does. Its text is the reason to record."""


class TimeLimit:
    """Counts from its creation. With no `seconds`, it never interrupts."""

    def __init__(self, seconds: float | None = None) -> None:
        self._seconds = seconds
        self._started = time.monotonic()
        self.was_reached = False

    @contextlib.contextmanager
    def enforced(self) -> Iterator[None]:
        """Raise `OutOfTime` in the block, once only the time to stop and to report is left."""
        if self._seconds is None:
            yield
            return
        reserve = min(max(2, self._seconds / 10), 10, self._seconds / 2)
        left = self._started + self._seconds - reserve - time.monotonic()

        def interrupt(*_: object) -> None:
            # A second interrupt kills a target that is slow to stop. There is no third.
            signal.setitimer(signal.ITIMER_REAL, 0 if self.was_reached else reserve / 3)
            self.was_reached = True
            raise OutOfTime(f"the run reached its --max-time of {self._seconds:g} s")

        previous = signal.signal(signal.SIGALRM, interrupt)
        try:
            if left <= 0:
                interrupt()
            signal.setitimer(signal.ITIMER_REAL, left)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, previous)
