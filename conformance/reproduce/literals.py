"""Writing tensors and arguments as Python expressions."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

# A tensor with more numbers than this, repeats apart, goes into the script's data file.
MOST_WRITTEN = 32
WIDTH = 100


def tensor_text(tensor: Tensor, store: Callable[[Tensor], str]) -> str:
    """An expression for a dense host tensor. `store` gives one for a tensor that is too long."""
    shape, dtype = list(tensor.shape), f"dtype={tensor.dtype}"
    if not tensor.numel():
        return f"torch.zeros({shape}, {dtype})"
    flat = tensor.contiguous().view(-1)
    period = _period(flat)
    if period is None:
        return store(tensor)
    numbers = [_number(each, tensor.dtype) for each in flat[:period].tolist()]
    if period == 1 and len(flat) > 1:
        return f"torch.full({shape}, {numbers[0]}, {dtype})"
    if not shape:
        return f"torch.tensor({numbers[0]}, {dtype})"
    listed = f"torch.tensor([{', '.join(numbers)}], {dtype})"
    if period < len(flat):
        return f"tiled({listed}, {', '.join(map(str, shape))})"
    return listed if len(shape) == 1 else f"{listed}.view({shape})"


def value_text(value: Any, other: Callable[[Any], str]) -> str:
    """An expression for an argument. `other` gives one for anything that is not plain."""
    if isinstance(value, (list, tuple)):
        items = [value_text(each, other) for each in value]
        is_tuple = type(value) is tuple and len(items) > 1
        return f"({', '.join(items)})" if is_tuple else f"[{', '.join(items)}]"
    if isinstance(value, float):
        return _number(value, torch.float64)
    if value is None or type(value) in (bool, int, str):
        return repr(value)
    if isinstance(value, (torch.dtype, torch.layout, torch.memory_format)):
        return str(value)
    return "device" if isinstance(value, torch.device) else other(value)


def wrapped(statement: str) -> str:
    """Break a long line after commas that are inside brackets and outside strings."""
    pieces, depth = [""], 0
    for token in re.findall(r"""'(?:\\.|[^'])*'|"(?:\\.|[^"])*"|, |.""", statement):
        depth += (token in "([{") - (token in ")]}")
        pieces[-1] += token
        if token == ", " and depth:
            pieces.append("")
    lines, indent = pieces[:1], " " * (len(statement) - len(statement.lstrip()) + 4)
    for piece in pieces[1:]:
        if len(lines[-1] + piece.rstrip()) > WIDTH:
            lines.append(indent)
        lines[-1] += piece
    return "\n".join(line.rstrip() for line in lines)


def _period(flat: Tensor) -> int | None:
    """The fewest leading elements that give the rest by repetition, if those are few."""
    bits = flat.clone(memory_format=torch.contiguous_format).view(torch.uint8).view(len(flat), -1)
    for period in range(1, min(MOST_WRITTEN, len(flat) // 2) + 1):
        parts = (bits[: 4 * MOST_WRITTEN], bits)
        if all(torch.equal(each[period:], each[:-period]) for each in parts):
            return period
    return len(flat) if len(flat) <= MOST_WRITTEN else None


def _number(value: float, dtype: torch.dtype) -> str:
    """With the fewest digits that give the same number in `dtype`."""
    if not isinstance(value, float):
        return repr(value)
    if not math.isfinite(value):
        return "torch.nan" if math.isnan(value) else "torch.inf" if value > 0 else "-torch.inf"
    if dtype is torch.float64 or (value.is_integer() and abs(value) < 1e6):
        return repr(value)
    shorter = (float(f"{value:.{digits}g}") for digits in range(1, 10))
    # `torch.full` refuses a number above the dtype's greatest, even one that rounds to it.
    held = (x for x in shorter if abs(x) <= torch.finfo(dtype).max)
    return repr(next((x for x in held if torch.tensor(x, dtype=dtype).item() == value), value))
