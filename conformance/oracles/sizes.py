"""Giving a call other sizes. An axis is all the dimensions of a call that have one size."""

from __future__ import annotations

import itertools
import math
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from conformance.oracles.calls import Call, Operand, leaves, mapped
from conformance.oracles.families import ATTENTION, CONVOLUTIONS, PRODUCTS

# The length of the traced sequences. It is a prime that divides no width, and so marks their axis.
TOKENS = 211
# From each axis's recorded size to its new one.
Sizes = dict[int, int]
_SHAPES = ("size", "input_sizes", "normalized_shape")
_LENGTHS = ("num_weights", "groups", "n")
# One multiplication and addition costs the host about as much as this share of an element.
PRODUCT_COST = 1 / 128
# A slice's buffer is at most this many times the slice, along each dimension.
_WIDEST_GAP = 8


def shapes(call: Call) -> list[tuple[int, ...]]:
    """Those of its operands, and those that it gives as numbers."""
    given = [call.arguments[name] for name in _size_arguments(call)]
    return [x.shape for x in call.operands] + [tuple(leaves(each)) for each in given]


def axes(call: Call) -> list[int]:
    """The sizes that may change."""
    fixed: set[int] = {0, 1}
    if call.name == ATTENTION:
        fixed |= {each.shape[-1] for each in call.operands[:3]}
    elif call.name in CONVOLUTIONS:
        fixed |= set(call.arguments["weight"].shape[2:])
    return [size for size in dict.fromkeys(itertools.chain(*shapes(call))) if size not in fixed]


def with_tokens(call: Call, tokens: int) -> Sizes:
    """The sizes for sequences of another length. Labels are one shorter, and a cache one longer."""
    return {
        axis: axis // (TOKENS + more) * max(0, tokens + more)
        for axis in axes(call)
        for more in (-1, 1, 0)
        if axis % (TOKENS + more) == 0
    }


def resized(call: Call, sizes: Mapping[int, int]) -> Call:
    def resize(value: Any) -> Any:
        if isinstance(value, Operand):
            return reshaped(value, [sizes.get(size, size) for size in value.shape])
        return value

    arguments = mapped(call.arguments, resize)
    for name in _size_arguments(call):
        arguments[name] = mapped(arguments[name], lambda size: sizes.get(size, size))
    _repair(call, arguments)
    return replace(call, arguments=arguments)


def reshaped(operand: Operand, shape: list[int]) -> Operand:
    """The same order of dimensions in memory, with the same share of gaps between them."""
    if operand.is_contiguous or 0 in shape:
        return Operand.dense(operand.dtype, shape)
    strides, old, new = [0] * len(shape), 1, 1
    for dim in sorted(range(len(shape)), key=operand.strides.__getitem__):
        if operand.shape[dim] == 1:
            strides[dim] = new
        elif operand.strides[dim]:
            stride = -(-operand.strides[dim] * new // old)
            strides[dim] = min(max(new, stride), _WIDEST_GAP * new)
            old, new = operand.strides[dim] * operand.shape[dim], strides[dim] * shape[dim]
    return Operand(operand.dtype, tuple(shape), tuple(strides))


def fitted(call: Call, sizes: Sizes, budget: float, kept: Collection[int] = ()) -> Call:
    """The resized call, with its largest axes halved until it costs no more than `budget`.

    Kernels are chosen by size, so the `kept` axes are the last to shrink.
    """
    sizes = {axis: sizes.get(axis, axis) for axis in axes(call)}
    while (excess := cost(found := resized(call, sizes)) / budget) > 1:
        large = [axis for axis, size in sizes.items() if size > 1]
        if not large:
            break
        # Several at once where that is sure to be needed, since each round costs time.
        for _ in range(math.ceil(math.log2(excess) / 2)):
            axis = max(large, key=lambda axis: (axis not in kept and sizes[axis] > 1, sizes[axis]))
            sizes[axis] = max(1, sizes[axis] // 2)
    return found


def cost(call: Call) -> float:
    """About the number of elements of its largest argument or result."""
    arguments, name = call.arguments, call.name
    found = [
        sum(x.numel for x in leaves(each) if isinstance(x, Operand)) for each in arguments.values()
    ]
    if name.startswith(("_fused", "_foreach")):
        return max(1, sum(found))
    every = shapes(call)
    found += map(math.prod, every)
    if name in PRODUCTS:
        rows, inner, columns = product_sizes(call)
        # The gradient of experts' weights is a matrix for each group.
        groups = found[2] if name == "_grouped_mm" and len(every[1]) == 2 else 1
        return max(*found, groups * rows * columns, rows * inner * columns * PRODUCT_COST)
    if name == ATTENTION:
        query, key = arguments["query"].shape, arguments["key"].shape
        return max(*found, math.prod(query[:-1]) * key[-2] * 4)
    if name in CONVOLUTIONS:
        # The host convolves each group by itself.
        outputs = arguments["weight"].shape[0] // max(1, call.argument("groups"))
        return max(*found, found[0] * outputs * PRODUCT_COST * 4, call.argument("groups") * 256)
    if name == "embedding_dense_backward":
        return max(*found, arguments["num_weights"] * every[0][-1])
    if name in ("embedding", "index", "index_select"):
        dim, count = arguments.get("dim", 0), len(every) - 1
        taken = math.prod(every[0][dim:][:count])
        return max(*found, found[0] / max(1, taken) * _broadcast(every[1:]))
    if name in ("isin", "linalg_solve_triangular"):
        return max(*found, found[0] * found[1] * PRODUCT_COST)
    is_list = any(isinstance(each, list) for each in arguments.values())
    is_aligned = not is_list and "index" not in arguments and name != "masked_scatter"
    return max([*found, _broadcast(every) if is_aligned else 0, 1])


def product_sizes(call: Call) -> tuple[int, int, int]:
    """The rows (of all batches together), the length of each sum, and the columns."""
    left, right = call.operands[1:3] if call.name in ("addmm", "baddbmm") else call.operands[:2]
    columns = 1 if len(right.shape) == 1 else right.shape[0 if call.name == "linear" else -1]
    return math.prod(left.shape[:-1]), left.shape[-1], columns


def _broadcast(every: list[tuple[int, ...]]) -> int:
    aligned = itertools.zip_longest(*(shape[::-1] for shape in every), fillvalue=1)
    return math.prod(map(max, aligned))


def _size_arguments(call: Call) -> list[str]:
    names = (*_SHAPES, *_LENGTHS, *(["end"] if call.name == "arange" else []))
    return [name for name in names if name in call.arguments]


def _repair(call: Call, arguments: dict[str, Any]) -> None:
    """Restore the relations between sizes that are not equality."""
    name = call.name

    def set_size(key: str, dim: int, size: int) -> None:
        shape = list(arguments[key].shape)
        shape[dim] = size
        arguments[key] = reshaped(call.arguments[key], shape)

    if name == "slice_backward":
        shape, dim = list(arguments["input_sizes"]), arguments["dim"]
        arguments["start"] = min(arguments["start"], shape[dim] // 2)
        shape[dim] = len(
            range(shape[dim])[arguments["start"] : arguments["end"] : arguments["step"]]
        )
        arguments["grad_output"] = reshaped(call.arguments["grad_output"], shape)
    elif name == "select_backward":
        arguments["index"] %= max(1, arguments["input_sizes"][arguments["dim"]])
    elif name == "topk" and arguments["self"].shape:
        arguments["k"] = min(arguments["k"], arguments["self"].shape[arguments.get("dim", -1)])
    elif name == ATTENTION and arguments.get("enable_gqa"):
        heads, groups = (max(1, arguments[key].shape[-3]) for key in ("query", "key"))
        set_size("query", -3, max(1, heads // groups) * groups)
    elif name in ("index_copy", "index_put") and not arguments.get("accumulate"):
        index, dim = call.operands[1], arguments.get("dim", 0)
        count = next(leaves(arguments.get("index") or arguments["indices"]))
        if count and index.dtype.itemsize > 1 and arguments["self"].shape:
            set_size("self", dim, max(arguments["self"].shape[dim], count.numel))
    elif name == "repeat_interleave":
        arguments.pop("output_size", None)
