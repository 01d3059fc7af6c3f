"""Bounds for what is computed from synced weights. The weights themselves arrive bit for bit."""

from __future__ import annotations

import torch

from conformance.suite.tolerances import REDUCED_FP32_ROUNDING, ROUNDING

# fp32 products may be taken in TF32.
_PRODUCT_ROUNDING = {**ROUNDING, torch.float32: REDUCED_FP32_ROUNDING}

# Outputs of the tiny model and of an expert, which are near 1 and at most about 5, after some
# twenty roundings in a row. Honest kernels stay under 20 such units. Stale, transposed or
# unmerged weights move an output by 1 or more, which is 256 units of bf16.
OUTPUT = {dtype: 64 * rounding for dtype, rounding in _PRODUCT_ROUNDING.items()}


def cast(exact: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """One unit in the last place, as a cast may truncate; and denormals may be flushed."""
    return 2 * ROUNDING[dtype] * exact.abs() + torch.finfo(dtype).tiny


def merged(exact: torch.Tensor, magnitude: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """W + sBA, formed in fp32 and cast once. `magnitude` is s|B||A|.

    TF32 may truncate both operands of each product; the third unit covers the fp32 sums.
    """
    return cast(exact, dtype) + 3 * REDUCED_FP32_ROUNDING * magnitude
