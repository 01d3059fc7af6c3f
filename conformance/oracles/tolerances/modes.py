"""How far compiled code, replayed graphs and special products may be from float64."""

from __future__ import annotations

import math

import torch

from conformance.oracles.tolerances import REDUCED_FP32_ROUNDING, ROUNDING

# A formula is a handful of operators, and each may round its result to the dtype.
FORMULA_ROUNDINGS = 8
# A decoder layer has about twice as many on the way to each logit.
LAYER_ROUNDINGS = 16
# Fused code approximates exp and division, and adds in any order. TF32 is still 8 times coarser.
_APPROXIMATION = 2.0**-13
# A product may round each part of a sum that it has split, and then the total.
_PRODUCT_ROUNDINGS = 4
# Hopper's and Ada's fp8 units keep about 14 bits of a running sum, and truncate the rest.
_FP8_SUM = 2.0**-13
# With fast accumulation that sum is never moved to fp32, so its error grows with every this
# many terms.
_FAST_TERMS = 256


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


def product_bound(
    exact: torch.Tensor, left: torch.Tensor, right: torch.Tensor, dtype: torch.dtype
) -> torch.Tensor:
    """For `left @ right` with terms of random sign, rounded to `dtype`."""
    typical = _lengths(left, right) / math.sqrt(max(left.shape[-1], 1))
    share = _PRODUCT_ROUNDINGS * unit(dtype, products=True)
    return share * (exact.abs() + typical) + torch.finfo(dtype).tiny


def fp8_sum_bound(left: torch.Tensor, right: torch.Tensor, *, fast: bool) -> torch.Tensor:
    """What the running sum of an fp8 product adds to `product_bound`."""
    growth = max(1.0, left.shape[-1] / _FAST_TERMS) if fast else 1.0
    return _FP8_SUM * growth * _lengths(left, right)


def _lengths(left: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    """For each element of the product, an upper limit on the sum of its terms' sizes."""
    return left.square().sum(-1, keepdim=True).sqrt() * right.square().sum(-2, keepdim=True).sqrt()
