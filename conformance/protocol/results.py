"""How a check can end. Host and target share these words."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

# The property under which a check names the listed attention adapters that would not load.
NOT_IMPORTED = "adapters not imported"
# The same for those that raised.
RAISED = "adapters that raised"
# The property that holds every value of a metric, as a JSON list.
CURVE = "curve"
# The same for the time of each round of a benchmark.
SECONDS = "seconds"
# The step of each value of a metric, its criteria in words, and the first step that broke one.
STEPS, RULE, LEFT_AT = "steps", "rule", "left at"
# The last step that its criteria looked at, if they did not look at all.
UNTIL = "until"
# For a metric that tracks stored curves: their mean, its steps, and the difference allowed.
BASELINE, BASELINE_STEPS, WITHIN = "baseline", "baseline steps", "within"
# Rows of a step, the value that was compared there, and the lowest and the highest allowed.
BAND = "band"
MOST_POINTS = 100_000


# The property that names the operators which a stack has computed on the host.
RAN_ON_HOST = "ran on the host"
# Stands between the distinct defects in one failure's message.
ANOTHER_DEFECT = "\nAnother defect: "


class Outcome(str, Enum):
    """How a check ended."""

    PASSED = "passed"
    FAILED = "failed"
    CRASHED = "crashed"
    TIMED_OUT = "timed-out"
    WAIVED = "waived"
    UNSUPPORTED = "unsupported"
    # A wrong answer on input that torch does not promise to take.
    HAZARD = "hazard"
    NOT_RUN = "not-run"

    @property
    def is_failure(self) -> bool:
        return self in (Outcome.FAILED, Outcome.CRASHED, Outcome.TIMED_OUT)

    @property
    def is_undecided(self) -> bool:
        """Whether it is neither a pass nor a failure, waived or not."""
        return self in (Outcome.NOT_RUN, Outcome.UNSUPPORTED, Outcome.HAZARD)


class Cause(str, Enum):
    """Why a check failed or did not run."""

    WRONG_ANSWER = "wrong-answer"
    EXCEPTION = "exception"
    REFUSED = "refused"
    # The check started, and found that this stack lacks an API or a condition that it needs.
    UNAVAILABLE = "unavailable"
    # The feature's framework is absent, so the check never started.
    NOT_INSTALLED = "not-installed"
    # A library of kernels is installed, and importing it raised, crashed or hung.
    NOT_IMPORTED = "not-imported"
    # The installed release lacks a kernel's function, or calls it in another way than its record.
    MOVED = "moved"
    MISSING_MEMBER = "missing-member"
    NO_BACKEND = "no-backend"
    # Memory ran out while much of the card was held outside torch's allocator.
    MEMORY_HELD = "memory-held"
    # The harness could not prepare or judge a call, as by a bug or for lack of the host's memory.
    HARNESS_ERROR = "harness-error"
    # A feature of the matrix's own left a test out, or one failed as it said that it would.
    SKIPPED = "skipped"
    TOO_FEW_DEVICES = "too-few-devices"
    FILTERED = "filtered"
    FULL_TIER = "full-tier"
    NOT_APPLICABLE = "not-applicable"
    NO_HARDWARE = "no-hardware"
    ABORTED = "aborted"
    # Checks like it hung or crashed, and the circuit breaker left it out.
    BREAKER = "breaker"


@dataclass(frozen=True, kw_only=True)
class Result:
    """What became of one check."""

    outcome: Outcome
    cause: Cause | None = None
    message: str = ""
    # Every rank's state, stack and output.
    details: str = ""
    seconds: float = 0.0
    properties: dict[str, str] = field(default_factory=dict)

    @classmethod
    def not_run(cls, cause: Cause, message: str) -> Result:
        return cls(outcome=Outcome.NOT_RUN, cause=cause, message=message)


def clip(text: str, limit: int) -> str:
    """Keep both ends of a long text: a cause tends to be at one or the other."""
    if len(text) <= limit:
        return text
    half = limit // 2
    return f"{text[:half]}\n[{len(text) - 2 * half} characters left out]\n{text[-half:]}"
