"""Collects what happens during a benchmark, and redacts it."""

from __future__ import annotations

import datetime
from typing import Any

from conformance import __version__
from conformance.evidence.bench.record import Bench, Figure
from conformance.evidence.files import file_digest
from conformance.evidence.record import Observed, new_id
from conformance.evidence.redaction import Redactor
from conformance.matrix import Platform
from conformance.protocol.digest import PACKAGE, suite_digest
from conformance.protocol.results import Result, clip

DETAILS_LIMIT = 4_000
OUTPUT_LIMIT = 50_000


class BenchRecorder:
    def __init__(self, name: str, platform: Platform) -> None:
        vocabulary = (name, platform.device, platform.backend or "", "rank", "bench")
        self._redact = Redactor.for_this_host(keep=vocabulary, env=platform.env)
        self._name, self._role = name, platform.role
        self._started = datetime.datetime.now(datetime.timezone.utc)
        self._figures: list[Figure] = []
        self.output: list[str] = []
        self.observed: Observed | None = None

    def add(self, point: dict[str, Any], result: Result, seconds: list[float]) -> Figure:
        figure = Figure(
            **point,
            outcome=result.outcome,
            message=self._redact(result.message),
            details=clip(self._redact(result.details), DETAILS_LIMIT),
            seconds=[float(f"{each:.5g}") for each in seconds],
        )
        self._figures.append(figure)
        return figure

    def finish(self, state: str, reason: str | None = None) -> Bench:
        return Bench.model_validate(
            {
                "id": new_id(self._started),
                "harness": __version__,
                "method": method_digest(),
                "platform": self._name,
                "role": self._role,
                "state": state,
                "reason": reason and self._redact(reason),
                "observed": self.observed,
                "started": self._started,
                "ended": datetime.datetime.now(datetime.timezone.utc),
                "figures": self._figures,
                "output": clip(self._redact("".join(self.output)), OUTPUT_LIMIT),
            }
        )


def method_digest() -> str:
    sources = [path.read_bytes() for path in sorted((PACKAGE / "bench").glob("*.py"))]
    return file_digest(b"\0".join([suite_digest().encode(), *sources]))
