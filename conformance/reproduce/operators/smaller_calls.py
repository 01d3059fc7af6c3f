"""Simpler arguments for one operator: shorter axes, plain layouts and values that repeat."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.operands import Arguments, leaves, mapped
from conformance.oracles.operators.attention import kept_keys
from conformance.oracles.spec import Family, OperatorSpec, no_axis
from conformance.reproduce.cases import smaller_sizes
from conformance.reproduce.literals import MOST_WRITTEN
from conformance.reproduce.operands import Operand
from conformance.reproduce.script_helpers import tiled

# The argument that stands for the gradient which comes into the backward pass.
UPSTREAM = "upstream"
# Their numbers are places along an axis of another argument.
_INDICES = ("index", "indices", "target")
# These are sizes, and follow an axis that has the same.
_SIZES = ("size", "normalized_shape", "input_sizes", "num_weights", "num_classes")

# Says whether an axis is cut, from its argument's name, its place from the end and its size.
Axes = Callable[[str, int, int], bool]


def smaller_arguments(spec: OperatorSpec, arguments: Arguments) -> Iterator[Arguments]:
    may_be_blind = spec.family is not Family.ATTENTION or _has_blind_row(arguments)
    for each in _smaller(spec, arguments):
        # A query that sees no key is another question than the one that the check asked.
        if may_be_blind or not _has_blind_row(each):
            yield each


def _smaller(spec: OperatorSpec, arguments: Arguments) -> Iterator[Arguments]:
    if UPSTREAM in arguments:
        yield {name: value for name, value in arguments.items() if name != UPSTREAM}
    operands = [x for x in leaves(dict(arguments)) if isinstance(x, Operand)]
    lists = [x for x in arguments.values() if isinstance(x, list) and len(x) > 1]
    if lists and spec.mixes is no_axis:
        for part in (slice(1), slice(1, None)):
            yield {k: x[part] if isinstance(x, list) else x for k, x in arguments.items()}

    for size, axes in _axes(spec, arguments):
        for length in smaller_sizes(size):
            yield _cut(spec, arguments, axes, size, 0, length)
            if length in (1, size // 2, size - 1) or size - length == 1 << size.bit_length() - 2:
                yield _cut(spec, arguments, axes, size, size - length, length)

    for operand in operands:
        for layout in operand.layout.plainer():
            yield _swapped(arguments, operand, replace(operand, layout=layout))
    # Repeating some values could leave the domain of a whole operand, such as a sorted one.
    for operand in () if spec.whole_numbers or (spec.domains and not spec.mixes) else operands:
        values = operand.values
        if values.is_floating_point() and values.numel() > MOST_WRITTEN:
            for period in (1, 7):
                repeating = operand.holding(tiled(values.flatten()[:period], *values.shape))
                if _distinct(repeating.values) < _distinct(values):
                    yield _swapped(arguments, operand, repeating)


def _axes(spec: OperatorSpec, arguments: Arguments) -> Iterator[tuple[int, Axes]]:
    """Sets of axes that may have to stay equal, the longest first."""
    places: dict[int, set[int]] = {}
    for operand in (x for x in leaves(dict(arguments)) if isinstance(x, Operand)):
        for place, size in enumerate(reversed(operand.values.shape)):
            places.setdefault(size, set()).add(place)
    for size in sorted(places, reverse=True):
        yield size, lambda name, place, n, size=size: n == size  # type: ignore[misc]
        for only in sorted(places[size]) if len(places[size]) > 1 else ():
            yield size, lambda name, place, n, key=(only, size): (place, n) == key  # type: ignore[misc]
    if spec.family is Family.ATTENTION:
        queries = {("query", 1), (UPSTREAM, 1), ("attn_mask", 1)}
        keys = {("key", 1), ("value", 1), ("attn_mask", 0)}
        for name, chosen in (("query", queries), ("key", keys)):
            size = arguments[name].values.shape[-2]
            yield size, lambda x, place, n, of=chosen: (x, place) in of and n > 1  # type: ignore[misc]


def _cut(
    spec: OperatorSpec, arguments: Arguments, axes: Axes, size: int, start: int, length: int
) -> Arguments:
    def cut(name: str, value: Any) -> Any:
        if not isinstance(value, Operand):
            return length if name in _SIZES and type(value) is int and value == size else value
        values = value.values
        for axis, count in enumerate(values.shape):
            if axes(name, values.dim() - 1 - axis, count):
                values = values.narrow(axis, start, length)
        if name == "offs" and values.numel() and values.max() == size:
            values = (values - start).clamp(0, length)
        elif name in _INDICES and values.dtype in (torch.int32, torch.int64) and values.numel():
            # The axis that they index is taken to be the one that they nearly fill.
            moved = values % length if size // 2 <= values.max() < size else values
            # A repeat would leave open which of two values is written.
            if not spec.margin or len(moved.unique()) == len(values.unique()):
                values = moved
        return value.holding(values)

    return {k: mapped(x, lambda each, k=k: cut(k, each)) for k, x in arguments.items()}  # type: ignore[misc]


def _swapped(arguments: Arguments, old: Operand, new: Operand) -> Arguments:
    found: Arguments = mapped(dict(arguments), lambda each: new if each is old else each)
    return found


def _distinct(values: Tensor) -> int:
    return len(values.flatten()[: 1 << 16].double().nan_to_num().unique())


def _has_blind_row(arguments: Arguments) -> bool:
    given = mapped(dict(arguments), lambda x: x.values if isinstance(x, Operand) else x)
    try:
        return not kept_keys(given).any(-1).all()
    except (RuntimeError, IndexError):
        return False
