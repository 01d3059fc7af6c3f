"""The classes of values that generated collectives carry, with their exact reductions."""

from __future__ import annotations

import functools
import math
from dataclasses import dataclass

import torch

from conformance.oracles.collectives import reduced
from conformance.oracles.inputs import integers, random_bits
from conformance.suite.collective import patterns
from conformance.suite.collective.patterns import PERIOD, opposite

ANY_DTYPE = ("arbitrary", "zeros", "ties", "negative", "positive")
FLOAT_ONLY = ("large", "small", "non-finite")


@dataclass(frozen=True)
class Periods:
    """Holds one period of each member's input, and of their reduction if there is one."""

    inputs: tuple[torch.Tensor, ...]
    # What must arrive: the reduction alone, or else each member's input.
    results: tuple[torch.Tensor, ...]
    # For each of the results, a period in which every element is wrong.
    poisons: tuple[torch.Tensor, ...]


@functools.lru_cache(maxsize=256)
def periods(values: str, dtype: torch.dtype, op: str | None, ranks: int) -> Periods:
    """Return the data of one class of values. A mean is exact only if `ranks` is a power of two."""
    if op is None and (values == "arbitrary" or dtype is torch.bool):
        inputs = results = tuple(random_bits(ranks, PERIOD, dtype=dtype, seed=0))
    else:
        rows = _rows(values, dtype, op, ranks)
        inputs = tuple(rows.to(dtype))
        results = inputs if op is None else (reduced(rows, op).to(dtype),)
    return Periods(inputs, results, tuple(_poison(each, computed=bool(op)) for each in results))


def _rows(values: str, dtype: torch.dtype, op: str | None, ranks: int) -> torch.Tensor:
    rows = patterns.terms(PERIOD, dtype, op or "SUM", ranks=ranks, seed=0)
    if values == "zeros":
        rows[1::2] = 0
        rows[:, ::3] = 0
    elif values == "ties":
        rows[1:] = rows[0]
    elif values in ("negative", "positive"):
        rows = rows.abs().clamp_min(1) * (-1 if values == "negative" and dtype.is_signed else 1)
    elif values == "large":
        # Sums reach the dtype's top octave, and none overflows.
        top = 2.0 ** math.floor(math.log2(torch.finfo(dtype).max))
        rows *= top / (2 / torch.finfo(dtype).eps * patterns.FLOAT_STEP)
    elif values == "small":
        # Even a mean stays normal, since a device may flush denormals.
        rows *= torch.finfo(dtype).tiny / patterns.FLOAT_STEP * ranks
    elif values == "non-finite":
        # Backends differ by design on a NaN under MIN and MAX.
        specials = [torch.inf, -torch.inf] + ([] if op in ("MIN", "MAX") else [torch.nan])
        choice = integers(ranks, PERIOD, low=0, high=12, seed=1)
        for index, special in enumerate(specials):
            rows[choice == index] = special
    return rows


def _poison(result: torch.Tensor, *, computed: bool) -> torch.Tensor:
    poison = opposite(result)
    # Any NaN passes for a computed one, so there the poison must be a number.
    return poison.masked_fill(result.isnan(), 1) if computed and result.isnan().any() else poison
