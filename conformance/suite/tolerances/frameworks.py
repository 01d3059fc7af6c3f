"""Bounds for what the frameworks' own helpers compute. What they only move is exact."""

from __future__ import annotations

import torch

from conformance.suite.tolerances import ROUNDING, weight_sync

# Summing a vocabulary's exponentials one by one in fp32 loses about this share of the sum.
_SUM = 2.0**-11


def logprob(exact: torch.Tensor, normalizer: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """The normalizer and the result may each be truncated to the dtype. A wrong token is 3 off."""
    return 2 * ROUNDING[dtype] * (exact.abs() + normalizer.abs()) + _SUM


def merged(exact: torch.Tensor, magnitude: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """peft rounds BA, and then sBA, to the dtype before it adds. `magnitude` is s|B||A|."""
    return weight_sync.merged(exact, magnitude, dtype) + 2 * weight_sync.cast(magnitude, dtype)
