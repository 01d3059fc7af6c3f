"""How long checks take, as measured. `benchmarks/costs.py` writes the figures."""

from __future__ import annotations

import functools
import json
from pathlib import Path

COSTS = Path(__file__).with_name("costs.json")
# About the mean of the measured checks.
DEFAULT_SECONDS = 0.07


def cost_of(check_id: str) -> float:
    """The seconds that a case of this check's function took on average, or else a default.

    Hardware is faster or slower, so only the ratios between checks carry over.
    """
    return _measured().get(check_id.partition("[")[0], DEFAULT_SECONDS)


@functools.cache
def _measured() -> dict[str, float]:
    return dict(json.loads(COSTS.read_bytes()))
