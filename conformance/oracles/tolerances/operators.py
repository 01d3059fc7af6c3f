"""How far an operator's result may be from the true one, by its dtype and the size of its sum."""

from __future__ import annotations

import torch
from torch import Tensor

from conformance.oracles.tolerances import REDUCED_FP32_ROUNDING, ROUNDING
from conformance.oracles.tolerances.device import APPROXIMATION, ROUNDINGS

# A sum is taken in blocks, so that no run of additions is longer than this.
_LONGEST_RUN = 1 << 14
# A composite kernel may be as wrong as this many roundings of its inputs would make it.
INPUT_ROUNDINGS = 4


def rounding(dtype: torch.dtype, *, reduced: bool = False) -> float:
    """That of one operation. fp32 has four more bits' room, for functions from a table."""
    return max(ROUNDING.get(dtype, 0.0), REDUCED_FP32_ROUNDING if reduced else 2.0**-20)


def relative(dtype: torch.dtype, *, reduced: bool = False) -> float:
    """The share of its own size by which any result may be wrong."""
    return max(ROUNDINGS * rounding(dtype, reduced=reduced), APPROXIMATION)


def sum_bound(exact: Tensor, spread: Tensor, terms: Tensor, share: float, step: float) -> Tensor:
    """For a sum of `terms` terms, whose squares add up to the square of `spread`.

    Partial sums are about as large as the result and `spread` together. A kernel that splits the
    sum rounds a few of them to its dtype, which `share` allows. Each addition is then wrong by up
    to `step`: at random, which adds up as a square root, or for like terms always the same way.
    """
    partial = exact.abs() + spread
    by_chance = 8 * terms.sqrt() * partial
    return share * partial + step * (by_chance + terms.clamp(max=_LONGEST_RUN) / 2 * exact.abs())


def reduction_share(terms: float) -> float:
    """What a composite kernel's inner sum of positive terms may lose in fp32."""
    return ROUNDING[torch.float32] * (min(terms, _LONGEST_RUN) / 2 + 8 * float(terms**0.5))
