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
# For a fused kernel, each of those roundings may be so many times what its formula loses in fp32.
# One that takes a logit from the row's log-sum-exp rounds at that logit's size, and torch at 1.
OTHER_ORDER = 16
# What a fast tanh or sine for half precision may miss by, as a share of an operand up to 1.
TABLE_ERROR = 2.0**-11
# One rounding in fp32 attention that is not TF32. Fused kernels approximate exp, and may build an
# fp32 product from three of TF32.
_FP32_ATTENTION_ROUNDING = 2.0**-17
# Hopper's and Ada's fp8 units keep about 14 bits of a running sum, and truncate the rest.
_FP8_SUM = 2.0**-13
# With fast accumulation that sum is never moved to fp32, so its error grows with every this
# many terms.
_FAST_TERMS = 256


def rounding(dtype: torch.dtype, *, reduced: bool = False) -> float:
    """That of one operation. fp32 has four more bits' room, for functions from a table."""
    return max(ROUNDING.get(dtype, 0.0), REDUCED_FP32_ROUNDING if reduced else 2.0**-20)


def relative(dtype: torch.dtype, *, reduced: bool = False) -> float:
    """The share of its own size by which any result may be wrong."""
    return max(ROUNDINGS * rounding(dtype, reduced=reduced), APPROXIMATION)


def mean_error(exact: Tensor, bound: Tensor, tolerance: float, *, is_plain: bool) -> Tensor:
    """Return by how much the errors of roundings may lean one way, on average.

    Rounding to nearest does not lean, and a plain kernel gets less than half of one rounding for
    its approximations. Any other may round a number that all elements share, such as a row's sum.
    """
    return exact.abs() * tolerance / 10 if is_plain else bound / 2


def attention_rounding(dtype: torch.dtype, *, reduced: bool) -> float:
    """Return the error of one rounding within an attention kernel."""
    if dtype.itemsize == 2:
        return ROUNDING[dtype]
    return REDUCED_FP32_ROUNDING if reduced else _FP32_ATTENTION_ROUNDING


def accumulation_error(exact: Tensor, spread: Tensor, terms: Tensor, step: float) -> Tensor:
    """Return what the additions of `terms` terms may lose, if `spread` is the terms' length.

    Partial sums are about as large as the result and `spread` together. Each addition is wrong by
    up to `step`: at random, which adds up as a square root, or for like terms always the same way.
    """
    by_chance = 8 * terms.sqrt() * (exact.abs() + spread)
    return step * (by_chance + terms.clamp(max=_LONGEST_RUN) / 2 * exact.abs())


def fp8_sum_error(left: Tensor, right: Tensor, *, fast: bool) -> Tensor:
    """Return what the running sum of an fp8 product may lose."""
    growth = max(1.0, left.shape[-1] / _FAST_TERMS) if fast else 1.0
    lengths: Tensor = left.norm(dim=-1, keepdim=True) * right.norm(dim=-2, keepdim=True)
    return _FP8_SUM * growth * lengths


def reduction_share(terms: float) -> float:
    """What a composite kernel's inner sum of positive terms may lose in fp32."""
    return ROUNDING[torch.float32] * (min(terms, _LONGEST_RUN) / 2 + 8 * float(terms**0.5))
