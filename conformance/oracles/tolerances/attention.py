"""How far an honest attention kernel may be from float64.

Outputs shrink as rows grow longer, so one figure for each dtype would be either unfair to short
rows or blind in long ones. Each element gets its own bound instead: every rounding that a kernel
may make is taken as independent noise and carried to the result.
"""

from __future__ import annotations

from dataclasses import dataclass

import torch

from conformance.oracles.tolerances import REDUCED_FP32_ROUNDING, ROUNDING

UNIT = {
    # Fused kernels may multiply fp32 as TF32 whatever torch's switches say. That is no mask defect.
    torch.float32: REDUCED_FP32_ROUNDING,
    # Some devices narrow float64 by design.
    torch.float64: REDUCED_FP32_ROUNDING,
    torch.float16: ROUNDING[torch.float16],
    torch.bfloat16: ROUNDING[torch.bfloat16],
}

# In units of the noise, which already takes each rounding at its worst. The tests hold their
# honest kernels to half of it.
MARGIN = 6.0

# A kernel may keep its running sums in the input's dtype, and round them after this many terms.
TILE = 64

# What may stand for zero: a fast `exp` can stop short of it.
NEGLIGIBLE = 2.0**-40

# Some matrix units, such as the MI200's, flush fp16 subnormals to zero.
FLUSHED = {torch.float16: torch.finfo(torch.float16).tiny}

# The weights of a row, as the forward and the backward pass see them, sum to the same within this.
# Rounding in bf16 accounts for 1%, and a lost normaliser multiplies the sum by the row's length.
WEIGHT_SUM = 0.05


@dataclass(frozen=True, kw_only=True)
class Terms:
    """The reference's intermediate values, with key and value repeated for each query head."""

    query: torch.Tensor
    key: torch.Tensor
    value: torch.Tensor
    scale: float
    scores: torch.Tensor
    weights: torch.Tensor
    upstream: torch.Tensor | None
    weight_gradient: torch.Tensor | None


def bounds(
    dtype: torch.dtype, unit: float, terms: Terms, exact: dict[str, torch.Tensor]
) -> dict[str, torch.Tensor]:
    """Return the largest error allowed in each element, where one rounding errs by `unit`."""
    flushed = FLUSHED.get(dtype, NEGLIGIBLE)
    sums = 1 + max(terms.weights.shape[-2:]) / TILE
    query, key = _squared(terms.query) * terms.scale**2, _squared(terms.key)

    # Variances, in squares of `unit`. A weight is off through its rounded score, the score's
    # rounded operands, its own rounding and that of the sums which it enters.
    squares = _squared(terms.weights)
    operands = query.sum(-1, keepdim=True) * key.mean()
    noise = _squared(terms.scores).add_(operands + 1 + sums).mul_(squares)
    # The row's sum carries all of those errors, and divides each weight.
    row = noise.sum(-1, keepdim=True)
    noise.addcmul_(squares, row)
    if dtype in FLUSHED:
        # Counted twice: a rounding is seldom at its worst, and a flush always is.
        noise.addcmul_(squares, squares < flushed**2, value=2 / unit**2)
    variances = {"output": noise @ _squared(terms.value) + row * _squared(exact["output"])}

    if terms.upstream is not None and terms.weight_gradient is not None:
        upstream = _squared(terms.upstream)
        variances["value gradient"] = noise.mT @ upstream
        # The score's gradient is a difference, so its error goes by the size of the two sides.
        typical = upstream.sum(-1, keepdim=True) * _squared(terms.value).mean()
        noise *= _squared(terms.weight_gradient).add_(typical)
        variances["query gradient"] = noise @ key * terms.scale**2
        variances["key gradient"] = noise.mT @ query

    return {
        name: MARGIN * (unit * (variance + sums * _squared(exact[name])).sqrt() + flushed)
        for name, variance in variances.items()
    }


def _squared(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.to(torch.float32, copy=True).square_()
