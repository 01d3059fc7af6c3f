"""Bringing made-up values into what an argument takes, with as little change as possible."""

from __future__ import annotations

import torch
from torch import Tensor

from conformance.oracles.operands import Arguments


def nonzero(values: Tensor, given: Arguments) -> Tensor:
    smallest = torch.finfo(values.dtype).tiny if values.is_floating_point() else 1
    return values.masked_fill(values.abs() < smallest, 1)


def positive(values: Tensor, given: Arguments) -> Tensor:
    return nonzero(values.abs(), given)


def below_one(values: Tensor, given: Arguments) -> Tensor:
    """Return values between 0 and 1, or of an integer dtype up to 2."""
    return values.float().sigmoid().to(values.dtype) if values.is_floating_point() else values % 3


def unit_scale(given: Arguments, backward: bool) -> tuple[str, ...]:
    """Name the classes of values to avoid where a finite bound needs operands of about 1."""
    return ("large", "outliers", "shifted")
