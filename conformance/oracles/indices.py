"""Valid values for the arguments that address another: indices, offsets, counts and masks."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.calls import Call, NoAnswer, Operand
from conformance.oracles.layouts import stored_shape

# They keep their dtype when the call's changes.
ARGUMENTS = ("index", "indices", "target", "offs", "repeats")
# With an index given twice, either of two values may be the one that is written.
_WRITES_ONCE = ("scatter", "index_copy", "index_put")


def make(call: Call, values: str, source: torch.Generator) -> dict[str, Any]:
    """By name, those of the call's arguments. Raises ValueError if no values are valid."""
    given, name = call.arguments, call.name
    once = name in _WRITES_ONCE and not given.get("accumulate") and "value" not in given

    def below(key: str, high: int) -> dict[str, Tensor]:
        return {key: _positions(given[key], high, values, source)}

    if name == "embedding":
        return below("indices", given["weight"].shape[0])
    if name == "embedding_dense_backward":
        return below("indices", given["num_weights"])
    if name == "one_hot":
        return below("self", max(1, call.argument("num_classes")))
    if name == "cross_entropy_loss" and not given["target"].dtype.is_floating_point:
        target = below("target", given["self"].shape[min(1, len(given["self"].shape) - 1)])[
            "target"
        ]
        if values in ("masked", "zeros") and target.numel() > 1 and target.stride(0):
            target = target.clone()
            target[1::2] = call.argument("ignore_index")
        return {"target": target}
    if name in ("index", "index_put"):
        return {"indices": _advanced(call, values, source, once)}
    if name == "masked_scatter":
        each = given["self"].numel // max(1, given["mask"].numel)
        count = min(given["mask"].numel, given["source"].numel // max(1, each))
        return {"mask": _mask(given["mask"], count, source)}
    if isinstance(given.get("offs"), Operand):
        return {"offs": _offsets(call, values, source)}
    if isinstance(given.get("repeats"), Operand):
        return {"repeats": _positions(given["repeats"], 4, "normal", source)}
    if isinstance(index := given.get("index"), Operand):
        high = (given["self"].shape or (1,))[given["dim"]]
        if not once:
            return below("index", high)
        return {"index": _distinct(index, high, given["dim"] if name == "scatter" else 0, source)}
    return {}


def _positions(operand: Operand, high: int, values: str, source: torch.Generator) -> Tensor:
    if operand.numel and high < 1:
        raise NoAnswer("an empty axis has no index")
    found = torch.randint(max(1, high), stored_shape(operand), generator=source)
    if values in ("ties", "constant"):
        found = high - 1 - found % (1 if values == "constant" else min(3, max(1, high)))
    elif found.numel() > 1:
        found.view(-1)[0], found.view(-1)[-1] = high - 1, 0
    return found.to(operand.dtype).expand(operand.shape)


def _distinct(operand: Operand, high: int, dim: int, source: torch.Generator) -> Tensor:
    """Along `dim`, no two are the same."""
    shape = list(stored_shape(operand) or (1,))
    count = shape[dim]
    if count > high or count != (operand.shape or (1,))[dim]:
        raise NoAnswer("there are more indices than places")
    along = [count if each == dim % len(shape) else 1 for each in range(len(shape))]
    shape[dim] = 1
    order = torch.randperm(high, generator=source)[:count].view(along)
    found = (order + torch.randint(max(1, high), shape, generator=source)) % max(1, high)
    return found.to(operand.dtype).view(stored_shape(operand)).expand(operand.shape)


def _mask(operand: Operand, count: int, source: torch.Generator) -> Tensor:
    if count > operand.numel or stored_shape(operand) != operand.shape:
        raise NoAnswer("the mask cannot have that many elements set")
    return (torch.randperm(operand.numel, generator=source) < count).view(operand.shape)


def _advanced(call: Call, values: str, source: torch.Generator, once: bool) -> list[Tensor | None]:
    found: list[Tensor | None] = []
    sizes, written = list(call.arguments["self"].shape), call.arguments.get("values")
    for operand in call.arguments["indices"]:
        if operand is None:
            found.append(None)
        elif operand.dtype is torch.bool:
            count = written.shape[0] if written and written.shape else operand.numel // 2
            found.append(_mask(operand, count, source))
            del sizes[: len(operand.shape) - 1]
        elif once:
            # One index that never repeats makes each place a different one.
            flat = Operand.dense(operand.dtype, [operand.numel])
            if stored_shape(operand) != operand.shape:
                raise NoAnswer("a broadcast index repeats")
            found.append(_distinct(flat, sizes[0], 0, source).view(operand.shape))
            once = any(x and x.shape != operand.shape for x in call.arguments["indices"])
        else:
            index = _positions(operand, sizes[0], values, source)
            found.append(index - sizes[0] if values == "negative" else index)
        del sizes[0]
    return found


def _offsets(call: Call, values: str, source: torch.Generator) -> Tensor:
    """The ends of uneven groups, some of them empty, that leave no row out."""
    left, right, offsets = (call.arguments[name] for name in ("self", "mat2", "offs"))
    total = left.shape[0] if len(right.shape) == 3 else left.shape[-1]
    total = right.shape[-1] if len(left.shape) == 3 else total
    # CUDA's kernel needs each group to start on 16 bytes.
    step = math.gcd(total, 8) or 1
    ends = torch.randint(total // step + 1, offsets.shape, generator=source) * step
    ends = ends // max(1, total // 2) * (total // 2 // step * step) if values == "ties" else ends
    ends = ends.clamp(max=total).sort().values
    ends[-1:] = total
    return ends.to(offsets.dtype)
