"""What the harness knows of a fault: its name, and who should notice it and how."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.tiers import Tier

Symptom = Literal["wrong-answer", "exception", "crashed", "timed-out", "hazard", "refused"]
# A fault named `blind-SEED-NUMBER` is drawn from its name.
BLIND = "blind-"

# Long enough for any check that is not hanging, and short enough to wait for.
HANG_SECONDS = 3.0


@dataclass(frozen=True, kw_only=True)
class Fault:
    """A defect that the simulator can be given."""

    name: str
    summary: str
    # Patterns of check ids. For each, one of the checks that it matches must catch the fault.
    # A blind fault needs only one check of them all.
    caught_by: list[str]
    symptom: Symptom
    # A regular expression that the failure's message must hold.
    message: str = ""
    # A public report of such a defect.
    source: str = ""
    # "full" if only that tier has the sizes at which it shows.
    tier: Tier = "standard"

    @property
    def is_blind(self) -> bool:
        return self.name.startswith(BLIND)

    @property
    def timeout(self) -> float | None:
        return HANG_SECONDS if self.symptom == "timed-out" else None

    def explains(self, result: Result) -> bool:
        """A check that fails in some other way has tripped over the fault, not caught it."""
        failed = result.outcome.is_failure
        shown = {
            "wrong-answer": failed and result.cause is Cause.WRONG_ANSWER,
            "exception": failed and result.cause in (Cause.EXCEPTION, Cause.REFUSED),
            "hazard": result.outcome is Outcome.HAZARD,
            "refused": result.outcome is Outcome.UNSUPPORTED,
            "crashed": result.outcome is Outcome.CRASHED,
            "timed-out": result.outcome is Outcome.TIMED_OUT,
        }[self.symptom]
        return shown and bool(re.search(self.message, result.message))
