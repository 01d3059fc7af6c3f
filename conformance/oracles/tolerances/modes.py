"""How far compiled code and replayed graphs may be from float64."""

from __future__ import annotations

import torch

from conformance.oracles.tolerances import REDUCED_FP32_ROUNDING, ROUNDING

# A formula is a handful of operators, and each may round its result to the dtype.
FORMULA_ROUNDINGS = 8
# A decoder layer has about twice as many on the way to each logit.
LAYER_ROUNDINGS = 16
# Fused code approximates exp and division, and adds in any order. TF32 is still 8 times coarser.
_APPROXIMATION = 2.0**-13


def unit(dtype: torch.dtype, *, products: bool) -> float:
    """One rounding. A stack may multiply fp32 matrices as TF32 or HF32."""
    return REDUCED_FP32_ROUNDING if products and dtype is torch.float32 else ROUNDING[dtype]


def formula_bound(
    exact: torch.Tensor, dtype: torch.dtype, roundings: float, *, products: bool
) -> torch.Tensor:
    """A result near zero inherits the errors of larger terms, so the typical size is added to
    each one's own. A subnormal may be flushed."""
    share = max(roundings * unit(dtype, products=products), _APPROXIMATION)
    return share * (exact.abs() + exact.square().mean().sqrt()) + torch.finfo(dtype).tiny
