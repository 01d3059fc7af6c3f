"""Giving a call other sizes. An axis is all the dimensions of a call that have one size."""

from __future__ import annotations

import itertools
import math
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from conformance.oracles.calls import Call
from conformance.oracles.layouts import broadcast_size, reshaped
from conformance.oracles.operands import Operand, leaves, mapped, operands_in

# The length of the traced sequences. It is a prime that divides no width, and so marks their axis.
TOKENS = 211
# From each axis's recorded size to its new one.
Sizes = dict[int, int]
_SHAPES = ("size", "input_sizes", "normalized_shape")
_LENGTHS = ("num_weights", "groups", "n")


def shapes(call: Call) -> list[tuple[int, ...]]:
    """Those of its operands, and those that it gives as numbers."""
    given = [call.arguments[name] for name in _size_arguments(call)]
    return [x.shape for x in call.operands] + [tuple(leaves(each)) for each in given]


def axes(call: Call) -> list[int]:
    """The sizes that may change."""
    fixed = {0, 1, *call.spec.fixed_sizes(call.given)}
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
    if repair := call.spec.repair:
        changes = repair(call.given, call.with_defaults(arguments))
        arguments |= {name: value for name, value in changes.items() if name in arguments}
    return replace(call, arguments=arguments)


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
    """Return about the number of elements of the call's largest argument or result."""
    every, values = shapes(call), call.arguments.values()
    sizes = [sum(x.numel for x in operands_in(each)) for each in values]
    if call.spec.cost:
        work = call.spec.cost(call.given)
    else:
        work = 0 if any(isinstance(each, list) for each in values) else broadcast_size(every)
    return max(1, work, *sizes, *map(math.prod, every))


def _size_arguments(call: Call) -> list[str]:
    # An `end` without an operand is that of a range.
    names = (*_SHAPES, *_LENGTHS, *([] if call.operands else ["end"]))
    return [name for name in names if name in call.arguments]
