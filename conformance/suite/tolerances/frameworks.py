"""Bounds for what the frameworks' own helpers compute. What they only move is exact."""

from __future__ import annotations

import torch

from conformance.suite.tolerances import weight_sync


def merged(exact: torch.Tensor, magnitude: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """peft rounds BA, and then sBA, to the dtype before it adds. `magnitude` is s|B||A|."""
    return weight_sync.merged(exact, magnitude, dtype) + 2 * weight_sync.cast(magnitude, dtype)
