"""How long checks take, as measured. `benchmarks/costs.py` writes the figures."""

from __future__ import annotations

import functools
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from conformance.protocol.checks import CheckId
from conformance.protocol.serving import ROLLOUT
from conformance.protocol.subjects import parameters

COSTS = Path(__file__).with_name("costs.json")
# About the mean of the measured checks.
DEFAULT_SECONDS = 0.07
# A check's measured time leaves out the start of its engine.
ENGINE_START_SECONDS = 60.0
# An engine takes about as much of the host's memory as this many ranks.
ENGINE_RANKS = 3


@dataclass(frozen=True, kw_only=True)
class Pace:
    """How the measured costs carry over to a kind of stack."""

    # To start a set of ranks.
    start_seconds: float
    # How many times as long a check takes, unless it has one size everywhere, as an engine's do.
    factor: float

    def seconds(self, check_ids: Iterable[str]) -> Iterator[float]:
        """Yield each check's time. The first that needs a start of an engine pays for it."""
        starts: set[str] = set()
        for check_id in check_ids:
            if start := engine_start(check_id):
                yield cost_of(check_id) + (0 if start in starts else ENGINE_START_SECONDS)
                starts.add(start)
            else:
                yield cost_of(check_id) * (1 if _has_one_size(check_id) else self.factor)


def _has_one_size(check_id: str) -> bool:
    return check_id.startswith("models/") and not check_id.startswith("models/test_repeated_pass")


def pace_of(hardware: bool) -> Pace:
    """Return the pace of forked ranks, or the one that is assumed for hardware.

    docs/running.md gives the grounds. No accelerator has been timed.
    """
    return Pace(start_seconds=15, factor=4) if hardware else Pace(start_seconds=1, factor=1)


def engine_start(check_id: str) -> str | None:
    """Name the start of an engine that a check shares with others, if it has one."""
    if CheckId(check_id).feature != ROLLOUT:
        return None
    case = parameters(check_id)
    return f"{ROLLOUT}/{case.get('engine')} {case.get('start')}"


def cost_of(check_id: str) -> float:
    """The seconds that a case of this check's function took on average, or else a default.

    Hardware is faster or slower, so only the ratios between checks carry over.
    """
    return _measured().get(check_id.partition("[")[0], DEFAULT_SECONDS)


@functools.cache
def _measured() -> dict[str, float]:
    return dict(json.loads(COSTS.read_bytes()))
