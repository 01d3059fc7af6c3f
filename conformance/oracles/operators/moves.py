"""Operators that make, copy, join, mask or compare tensors, and so are exact."""

from __future__ import annotations

import functools
import math
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.layouts import reshaped
from conformance.oracles.operands import Arguments, operands_in
from conformance.oracles.spec import (
    Entry,
    Family,
    NoAnswer,
    OperatorSpec,
    along_dim,
    first,
    functional,
    no_axis,
    records,
)

EXACT = Family.EXACT


def castable(values: Tensor, given: Arguments) -> Tensor:
    """Keep values within every integer dtype, if the call has one."""
    dtypes = [x.dtype for x in operands_in(dict(given))] + [given.get("dtype") or torch.float32]
    if values.dtype is torch.bool or all(dtype.is_floating_point for dtype in dtypes):
        return values
    return values.abs().nan_to_num().clamp(max=100)


def beyond_the_cast(given: Arguments, expected: Tensor, tolerance: float) -> Tensor | float:
    """Allow anything beyond the range of an integer or an 8-bit float, as torch does."""
    source = given.get("src", given["self"])
    dtype = given.get("dtype") or given["self"].dtype
    is_wide = dtype is torch.bool or (dtype.is_floating_point and dtype.itemsize > 1)
    if is_wide or not source.is_floating_point():
        return 0.0
    info = torch.finfo(dtype) if dtype.is_floating_point else torch.iinfo(dtype)
    inside = (source.double() >= info.min) & (source.double() < min(info.max, 2**31))
    return torch.where(inside, 0, math.inf)


def with_decimals(given: Arguments, expected: Tensor, tolerance: float) -> float:
    if given.get("decimals"):
        raise NoAnswer("a rounding decides on which side of a decimal place a number is")
    return 0.0


def repair_slice(old: Arguments, new: Arguments) -> dict[str, Any]:
    shape, dim = list(new["input_sizes"]), new["dim"]
    start = min(new["start"], shape[dim] // 2)
    shape[dim] = len(range(shape[dim])[start : new["end"] : new["step"]])
    return {"start": start, "grad_output": reshaped(old["grad_output"], shape)}


def repair_select(old: Arguments, new: Arguments) -> dict[str, Any]:
    return {"index": new["index"] % max(1, new["input_sizes"][new["dim"]])}


_no_gradient = functools.partial(records, family=EXACT, differentiable=False)

OPERATORS = [
    OperatorSpec(
        "_to_copy",
        EXACT,
        public=[Entry("torch:Tensor.to", order=["self"])],
        domains={"self": castable},
        margin=beyond_the_cast,
        mixes=no_axis,
    ),
    OperatorSpec(
        "copy",
        EXACT,
        domains={"self": castable, "src": castable},
        margin=beyond_the_cast,
        mixes=no_axis,
        ignores_self=True,
        has_twin=False,
    ),
    *_no_gradient("fill zero", mixes=no_axis, ignores_self=True, has_twin=False),
    *_no_gradient("zeros_like ones_like full_like", mixes=no_axis, ignores_self=True),
    *_no_gradient("zeros ones full new_zeros new_ones new_full scalar_tensor eye"),
    *records(
        """
        clone where masked_fill neg abs sgn sign floor ceil trunc relu hardtanh clamp clamp_min
        clamp_max maximum minimum fmax fmin
        """,
        EXACT,
        mixes=no_axis,
    ),
    *records(
        """
        eq ne lt le gt ge signbit isnan isinf isneginf isposinf isfinite and or xor bitwise_and
        bitwise_or bitwise_xor bitwise_not logical_and logical_or logical_xor logical_not
        bitwise_left_shift bitwise_right_shift heaviside threshold_backward hardtanh_backward
        """,
        EXACT,
        differentiable=False,
        mixes=no_axis,
    ),
    OperatorSpec("nan_to_num", EXACT, mixes=no_axis, own_dtype=True),
    *records("cat amin", EXACT, mixes=along_dim),
    OperatorSpec("amax", EXACT, mixes=along_dim, takes_masks=True),
    *records("all any aminmax count_nonzero", EXACT, differentiable=False, mixes=along_dim),
    *records("stack masked_select constant_pad_nd roll flip repeat", EXACT),
    *records(
        """
        slice_scatter select_scatter diagonal_scatter diag_embed block_diag rot90 pixel_shuffle
        pixel_unshuffle im2col alias_copy view_copy expand_copy permute_copy transpose_copy t_copy
        squeeze_copy unsqueeze_copy narrow_copy unbind_copy unfold_copy diagonal_copy
        """,
        EXACT,
    ),
    *records("copysign threshold frac", EXACT, mixes=no_axis),
    OperatorSpec("round", EXACT, margin=with_decimals, mixes=no_axis),
    OperatorSpec("pad", EXACT, public=[functional("pad")]),
    *_no_gradient("nonzero equal nonzero_static split_with_sizes_copy _chunk_cat"),
    *_no_gradient("_local_scalar_dense diagonal_backward tril_indices triu_indices"),
    # With its batches in another order, the host's `tril_` writes outside its operand.
    *records("tril triu", EXACT, max_strided_dims=3, batched=["self"]),
    *_no_gradient("slice_backward", repair=repair_slice),
    *_no_gradient("select_backward", repair=repair_select),
    # Of equal values, each may give the index of any.
    *records(
        "median nanmedian kthvalue cummax cummin max_pool2d_with_indices",
        EXACT,
        differentiable=False,
        defined=first(1),
    ),
]
