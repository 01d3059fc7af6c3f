"""Valid values for the arguments that address another: indices and masks."""

from __future__ import annotations

import torch
from torch import Tensor

from conformance.oracles.layouts import stored_shape
from conformance.oracles.operands import Operand
from conformance.oracles.spec import NoAnswer


def positions(operand: Operand, high: int, values: str, source: torch.Generator) -> Tensor:
    """Make indices below `high`, with both ends among them unless `values` asks for repeats."""
    if operand.numel and high < 1:
        raise NoAnswer("an empty axis has no index")
    index = torch.randint(max(1, high), stored_shape(operand), generator=source)
    if values in ("ties", "constant"):
        index = high - 1 - index % (1 if values == "constant" else min(3, max(1, high)))
    elif index.numel() > 1:
        index.view(-1)[0], index.view(-1)[-1] = high - 1, 0
    return index.to(operand.dtype).expand(operand.shape)


def distinct(operand: Operand, high: int, dim: int, source: torch.Generator) -> Tensor:
    """Make indices of which no two along `dim` are the same."""
    shape = list(stored_shape(operand) or (1,))
    count = shape[dim]
    if count > high or count != (operand.shape or (1,))[dim]:
        raise NoAnswer("there are more indices than places")
    along = [count if each == dim % len(shape) else 1 for each in range(len(shape))]
    shape[dim] = 1
    order = torch.randperm(high, generator=source)[:count].view(along)
    index = (order + torch.randint(max(1, high), shape, generator=source)) % max(1, high)
    return index.to(operand.dtype).view(stored_shape(operand)).expand(operand.shape)


def mask_of(operand: Operand, count: int, source: torch.Generator) -> Tensor:
    """Make a mask with `count` elements set."""
    if count > operand.numel or stored_shape(operand) != operand.shape:
        raise NoAnswer("the mask cannot have that many elements set")
    return (torch.randperm(operand.numel, generator=source) < count).view(operand.shape)
