"""Bounds for what is computed from synced weights. The weights themselves arrive bit for bit."""

from __future__ import annotations

import torch

from conformance.oracles.tolerances import REDUCED_FP32_ROUNDING, ROUNDING

# fp32 products may be taken in TF32.
_PRODUCT_ROUNDING = {**ROUNDING, torch.float32: REDUCED_FP32_ROUNDING}

# Outputs of the tiny model and of an expert are near 1, and at most about 5. Their errors are 2 to
# 5 roundings, with a long tail: the worst logit is 53 off when bf16 partial sums meet an adapter.
# Stale or unmerged weights move a logit by about 4, which is 1,000 roundings of bf16. Lesser
# damage is for the comparison of the weights' bits to find.
OUTPUT = {dtype: 128 * rounding for dtype, rounding in _PRODUCT_ROUNDING.items()}


def cast(exact: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """One unit in the last place, as a cast may truncate; and denormals may be flushed."""
    return 2 * ROUNDING[dtype] * exact.abs() + torch.finfo(dtype).tiny


def merged(exact: torch.Tensor, magnitude: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """W + sBA, formed in fp32 and cast once. `magnitude` is s|B||A|.

    TF32 may truncate both operands of each product; the third unit covers the fp32 sums.
    """
    return cast(exact, dtype) + 3 * REDUCED_FP32_ROUNDING * magnitude


def merged_by_peft(
    exact: torch.Tensor, magnitude: torch.Tensor, dtype: torch.dtype
) -> torch.Tensor:
    """Return the bound of `merged` for peft, which rounds BA and then sBA before it adds."""
    return merged(exact, magnitude, dtype) + 2 * cast(magnitude, dtype)
