"""One result for a check, from how each of its ranks ended."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from conformance.protocol.results import Cause, Outcome, Result
from conformance.runtime.check import Level
from conformance.runtime.messages import Reply, last_reached

_NOT_RUN = (
    Cause.HARNESS_ERROR,
    Cause.MISSING_MEMBER,
    Cause.NO_BACKEND,
    Cause.MEMORY_HELD,
    Cause.MOVED,
    Cause.BREAKER,
    Cause.NOT_INSTALLED,
    Cause.UNAVAILABLE,
)


@dataclass(frozen=True, kw_only=True)
class Ending:
    """A rank replied, or it died, or (with neither) it was still running."""

    rank: int
    reply: Reply | None = None
    death: str | None = None
    output: str = ""

    @property
    def passed(self) -> bool:
        return self.reply is not None and self.reply.cause is None

    @property
    def summary(self) -> str:
        if self.reply is None:
            return f"rank {self.rank} {self.death or 'was still running'}"
        return f"rank {self.rank}: {'passed' if self.passed else self.reply.message}"


def judge(endings: Sequence[Ending], level: Level, timeout: float) -> Result:
    """`endings` are in the order in which they happened, so that the first cause is named."""
    properties = _properties(endings)
    if all(ending.passed for ending in endings):
        return Result(outcome=Outcome.PASSED, properties=properties)
    outcome, cause, message = _worst(endings, level, timeout)
    places = (last_reached(ending.output) for ending in endings if not ending.passed)
    if outcome.is_failure and (place := next(filter(None, places), None)):
        first, newline, rest = message.partition("\n")
        message = f"{first} (at {place}){newline}{rest}"
    details = _details(endings) if outcome.is_failure else ""
    return Result(
        outcome=outcome, cause=cause, message=message, details=details, properties=properties
    )


def _worst(
    endings: Sequence[Ending], level: Level, timeout: float
) -> tuple[Outcome, Cause | None, str]:
    # A death outranks the "connection closed" errors that it causes in the other ranks.
    for ending in endings:
        if ending.death:
            return Outcome.CRASHED, None, ending.summary

    outcomes = {
        Cause.WRONG_ANSWER: Outcome.FAILED,
        Cause.EXCEPTION: Outcome.FAILED,
        Cause.REFUSED: Outcome.FAILED if level == "must" else Outcome.UNSUPPORTED,
        **dict.fromkeys(_NOT_RUN, Outcome.NOT_RUN),
    }
    for cause, outcome in outcomes.items():
        for ending in endings:
            if ending.reply and ending.reply.cause is cause:
                return outcome, cause, ending.summary

    stuck = sorted(ending.rank for ending in endings if ending.reply is None)
    ranks = ", ".join(f"rank {rank}" for rank in stuck)
    return Outcome.TIMED_OUT, None, f"{ranks} did not finish within {timeout:g} s"


def _details(endings: Sequence[Ending]) -> str:
    sections = []
    for ending in sorted(endings, key=lambda ending: ending.rank):
        traceback = ending.reply.traceback if ending.reply else ""
        parts = (f"--- {ending.summary.splitlines()[0]}", traceback, ending.output)
        sections.append("\n".join(part.rstrip() for part in parts if part.strip()))
    return "\n\n".join(sections)


def _properties(endings: Sequence[Ending]) -> dict[str, str]:
    values: dict[str, list[str]] = {}
    for ending in sorted(endings, key=lambda ending: ending.rank):
        for name, value in (ending.reply.properties if ending.reply else {}).items():
            values.setdefault(name, []).append(value)
    return {name: "; ".join(dict.fromkeys(seen)) for name, seen in values.items()}
