"""Only sums of inexact inputs have a tolerance. Every other collective result is exact."""

from __future__ import annotations

import torch

from conformance.oracles.tolerances import ROUNDING


def sum_bound(terms: torch.Tensor) -> torch.Tensor:
    """How far a sum over the first dimension may be from the true one, in any order.

    A backend may round to the dtype at each of its hops, one fewer than there are terms, and no
    partial sum exceeds the sum of the magnitudes. One more rounding covers the errors' own errors.
    """
    return len(terms) * ROUNDING[terms.dtype] * terms.double().abs().sum(0)
