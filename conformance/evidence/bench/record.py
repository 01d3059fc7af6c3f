"""bench.json: the figures and the stack of a benchmark's run, in one file for programs."""

from __future__ import annotations

import json
import statistics
from typing import Annotated, Literal

from pydantic import Field, model_validator

from conformance.bench.points import CHECK_ID, Kind, bus_factor, size_words
from conformance.evidence.folder import Run
from conformance.evidence.record import Moment, Observed, Part, RunId
from conformance.matrix.values import PlatformName
from conformance.protocol.results import SECONDS, Cause, Outcome, Result, clip

FORMAT = 1
FEWEST_SAMPLES = 5
DETAILS_LIMIT = 4_000

# Bounded, so that no file can make a plot's arithmetic overflow.
Bytes = Annotated[int, Field(ge=1, le=1 << 50)]
Seconds = Annotated[float, Field(ge=1e-10, le=1e6)]


class Figure(Part):
    """One operation at one size. Rates are derived, so they cannot contradict the times."""

    kind: Kind
    name: Annotated[str, Field(pattern=r"^[a-z][a-z-]{0,39}$")]
    size: Bytes
    payload: Bytes
    ranks: Annotated[int, Field(ge=1, le=1 << 20)]
    outcome: Outcome
    message: str = ""
    details: str = ""
    # Of one call, on the slowest rank, in each round.
    seconds: list[Seconds] = Field(default=[], max_length=1000)

    @model_validator(mode="after")
    def _only_right_results_have_times(self) -> Figure:
        found = f"found {len(self.seconds)} times with the outcome {self.outcome.value}"
        if self.outcome is not Outcome.PASSED and self.seconds:
            raise ValueError(f"{found}, required none")
        if self.outcome is Outcome.PASSED and len(self.seconds) < FEWEST_SAMPLES:
            raise ValueError(f"{found}, required at least {FEWEST_SAMPLES}")
        if self.seconds and self.kind in ("collective", "weight-sync") and self.ranks < 2:
            raise ValueError(f"found a {self.kind} on 1 rank, required at least 2")
        return self

    @classmethod
    def of(cls, check_id: str, result: Result) -> Figure:
        if not (point := CHECK_ID.fullmatch(check_id)):
            raise ValueError(f"unknown check {check_id:.200}")
        ending = {"outcome": result.outcome, "message": result.message}
        seconds = json.loads(result.properties.get(SECONDS, "[]"))
        more = {"details": clip(result.details, DETAILS_LIMIT), "seconds": seconds}
        return cls.model_validate({**point.groupdict(), **ending, **more})

    @property
    def title(self) -> str:
        return f"{self.kind} {self.name} {size_words(self.size)}"

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    @property
    def quartiles(self) -> tuple[float, float]:
        low, _, high = statistics.quantiles(self.seconds, method="inclusive")
        return low, high

    @property
    def spread(self) -> float:
        """Half the distance between the quartiles, as a share of the median."""
        low, high = self.quartiles
        return (high - low) / 2 / self.median

    def rate(self, seconds: float) -> float:
        """In GB/s of 10^9 bytes. For a collective, this is the bus bandwidth."""
        factor = bus_factor(self.name, self.ranks) if self.kind == "collective" else 1.0
        return self.payload / seconds / 1e9 * factor


class Bench(Part):
    """The content of bench.json."""

    format: int = FORMAT
    id: RunId
    harness: str
    # A digest of the measuring code, the suite's mechanisms included.
    method: str
    platform: PlatformName
    role: Literal["hardware", "reference", "simulated"]
    state: Literal["finished", "skipped", "error", "interrupted"]
    reason: str | None = None
    observed: Observed | None = None
    started: Moment
    ended: Moment
    figures: list[Figure] = Field(default=[], max_length=2000)
    # What the target and its ranks printed.
    output: str = ""

    @classmethod
    def of(cls, run: Run, *, role: str, method: str, output: str) -> Bench:
        """Derive it from a run. The points that the run did not reach have no figure."""
        shared = {"id", "harness", "platform", "state", "reason", "observed", "started", "ended"}
        figures = [Figure.of(key, x) for key, x in run.results.items() if x.cause != Cause.ABORTED]
        more = {"role": role, "method": method, "output": output, "figures": figures}
        return cls.model_validate({**run.record.model_dump(include=shared), **more})

    @property
    def failures(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.outcome.is_failure]

    def ran_on(self, other: Observed | None) -> bool:
        """Say whether `other` is this stack, as far as both could read it."""
        if self.observed is None or other is None:
            return False
        parts = ["models", "driver", "torch", "packages"]
        both = (self.observed, other)
        parts += [part for part in ("toolkit", "library") if all(getattr(x, part) for x in both)]
        return all(getattr(self.observed, part) == getattr(other, part) for part in parts)
