"""Operators that read or write at places which another tensor gives."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.indices import distinct, mask_of, positions
from conformance.oracles.layouts import broadcast_size, reshaped, stored_shape
from conformance.oracles.operands import Arguments, Operand, operands_in
from conformance.oracles.spec import Family, NoAnswer, OperatorSpec, along_dim, functional, records

EXACT, RUNNING_SUM = Family.EXACT, Family.RUNNING_SUM
Made = dict[str, Any]


def make_index(given: Arguments, values: str, source: torch.Generator) -> Made:
    high = (given["self"].shape or (1,))[given["dim"]]
    return {"index": positions(given["index"], high, values, source)}


def make_distinct_index(given: Arguments, values: str, source: torch.Generator) -> Made:
    """Make an index that does not repeat, unless a repeat leaves no doubt about the result."""
    if "value" in given:
        return make_index(given, values, source)
    index, high = given["index"], (given["self"].shape or (1,))[given["dim"]]
    return {"index": distinct(index, high, given["dim"] if "src" in given else 0, source)}


def make_tokens(given: Arguments, values: str, source: torch.Generator) -> Made:
    high = given["weight"].shape[0] if "weight" in given else given["num_weights"]
    return {"indices": positions(given["indices"], high, values, source)}


def make_classes(given: Arguments, values: str, source: torch.Generator) -> Made:
    return {"self": positions(given["self"], max(1, given["num_classes"]), values, source)}


def make_repeats(given: Arguments, values: str, source: torch.Generator) -> Made:
    repeats = given["repeats"]
    is_tensor = isinstance(repeats, Operand)
    return {"repeats": positions(repeats, 4, "normal", source)} if is_tensor else {}


def make_scatter_mask(given: Arguments, values: str, source: torch.Generator) -> Made:
    each = given["self"].numel // max(1, given["mask"].numel)
    count = min(given["mask"].numel, given["source"].numel // max(1, each))
    return {"mask": mask_of(given["mask"], count, source)}


def make_advanced_indices(given: Arguments, values: str, source: torch.Generator) -> Made:
    made: list[Tensor | None] = []
    sizes, written = list(given["self"].shape), given.get("values")
    once = bool(written) and not given["accumulate"]
    for operand in given["indices"]:
        if operand is None:
            made.append(None)
        elif operand.dtype is torch.bool:
            # The mask's axis in the values is where it stands among the indices.
            is_sized = written and len(written.shape) > len(made)
            count = written.shape[len(made)] if written and is_sized else operand.numel // 2
            made.append(mask_of(operand, count, source))
            del sizes[: len(operand.shape) - 1]
        elif once:
            # One index that never repeats makes each place a different one.
            flat = Operand.dense(operand.dtype, [operand.numel])
            if stored_shape(operand) != operand.shape:
                raise NoAnswer("a broadcast index repeats")
            made.append(distinct(flat, sizes[0], 0, source).view(operand.shape))
            once = any(x and x.shape != operand.shape for x in given["indices"])
        else:
            index = positions(operand, sizes[0], values, source)
            made.append(index - sizes[0] if values == "negative" else index)
        del sizes[0]
    return {"indices": made}


def written_twice(given: Arguments, expected: Tensor, tolerance: float) -> Tensor | float:
    """Allow any value where an index repeats, since either of two may be written last."""
    if given.get("reduce") == "multiply":
        raise NoAnswer("a product of scattered values is not modelled")
    source = next((given[x] for x in ("values", "src", "source") if x in given), None)
    if source is None or given.get("accumulate") or given.get("reduce"):
        return 0.0
    writes, ones = (torch.zeros(given["self"].shape), torch.ones(source.shape))
    if "values" in given:
        torch.ops.aten.index_put_(writes, given["indices"], ones, True)
    else:
        add = writes.scatter_add_ if "src" in given else writes.index_add_
        add(given["dim"], given["index"], ones)
    return torch.where(writes > 1, math.inf, 0)


def make_room(old: Arguments, new: Arguments) -> Made:
    """Give the indexed axis a place for each index, since none may repeat."""
    index, shape = new.get("index") or new["indices"][0], list(new["self"].shape)
    if new.get("accumulate") or not (index and index.dtype.itemsize > 1 and shape):
        return {}
    dim = new.get("dim", 0)
    shape[dim] = max(shape[dim], index.numel)
    return {"self": reshaped(old["self"], shape)}


def every_axis(given: Arguments) -> Iterator[Made]:
    """Index each choice of a tensor's axes, with indices of each dtype and with a mask."""
    shape, dtype = (5, 6, 7, 33), given["self"].dtype
    forms = []
    for size in (1, 2, 3):
        for axes in itertools.combinations(range(len(shape)), size):
            index = Operand.dense(torch.int32 if sum(axes) % 3 == 2 else torch.int64, [4])
            kept = [each for axis, each in enumerate(shape) if axis not in axes]
            # The indices' own axis stands where they do, or first if they are apart.
            kept.insert(axes[0] if axes[-1] - axes[0] < size else 0, 4)
            forms.append(([index if x in axes else None for x in range(axes[-1] + 1)], kept))
    forms += [([*[None] * x, Operand.dense(torch.bool, [shape[x]])], []) for x in range(len(shape))]
    for indices, written in forms:
        values = {"values": Operand.dense(dtype, written)} if "values" in given else {}
        yield {"self": Operand.dense(dtype, shape), "indices": indices, **values}


def lookup_cost(given: Arguments) -> float:
    table, *indices = operands_in(dict(given))
    looked_up = math.prod(table.shape[given.get("dim", 0) :][: len(indices)])
    return table.numel / max(1, looked_up) * broadcast_size([x.shape for x in indices])


_along = functools.partial(OperatorSpec, make=make_index, mixes=along_dim, cost=lambda given: 0)
_ADVANCED: dict[str, Any] = {
    "make": make_advanced_indices,
    "other_forms": every_axis,
    "by_name": False,
}

OPERATORS = [
    _along("gather", EXACT),
    _along("index_select", EXACT, batched=["self"], cost=lookup_cost),
    _along("index_fill", EXACT, mixes=None),
    _along("index_add", RUNNING_SUM, batched=("self", "source")),
    _along("scatter_add", RUNNING_SUM),
    _along("gather_backward", RUNNING_SUM, differentiable=False, mixes=None),
    _along("scatter", EXACT, make=make_distinct_index, margin=written_twice),
    _along(
        "index_copy",
        EXACT,
        make=make_distinct_index,
        margin=written_twice,
        repair=make_room,
        mixes=None,
    ),
    *records("index _unsafe_index", EXACT, cost=lookup_cost, **_ADVANCED),
    *records(
        "index_put _index_put_impl _unsafe_index_put",
        EXACT,
        margin=written_twice,
        repair=make_room,
        **_ADVANCED,
    ),
    OperatorSpec(
        "embedding",
        EXACT,
        public=[functional("embedding", order=("indices", "weight"))],
        batched=["indices"],
        looks_up_rows=True,
        make=make_tokens,
        cost=lookup_cost,
    ),
    OperatorSpec("embedding_backward", RUNNING_SUM, make=make_tokens, differentiable=False),
    OperatorSpec(
        "embedding_dense_backward",
        RUNNING_SUM,
        make=make_tokens,
        differentiable=False,
        batched=("grad_output", "indices"),
        looks_up_rows=True,
        cost=lambda given: given["num_weights"] * given["grad_output"].shape[-1],
    ),
    OperatorSpec(
        "one_hot",
        EXACT,
        public=[functional("one_hot")],
        batched=["self"],
        make=make_classes,
        unfit_dtypes=[torch.int32],
    ),
    OperatorSpec("masked_scatter", EXACT, make=make_scatter_mask, cost=lambda given: 0),
    *records("masked_scatter_backward take", EXACT),
    OperatorSpec(
        "repeat_interleave", EXACT, make=make_repeats, repair=lambda *_: {"output_size": None}
    ),
]
