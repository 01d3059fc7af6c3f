"""Products of 8-bit floats, with a scale for each tensor, row or block."""

import itertools

import torch
from torch import Tensor

BLOCK = 128


def scaled_mm(
    left: Tensor,
    right: Tensor,
    left_scale: Tensor,
    right_scale: Tensor,
    bias: Tensor | None = None,
    scale_result: Tensor | None = None,
    out_dtype: torch.dtype | None = None,
    use_fast_accum: bool = False,
) -> Tensor:
    if scale_result is not None:
        raise NotImplementedError("sim error: a scaled product takes no scale for its result")
    product = widen(left, left_scale) @ widen(right, right_scale)
    return (product if bias is None else product + bias).to(out_dtype or left.dtype)


def scaled_grouped_mm(
    left: Tensor,
    right: Tensor,
    left_scale: Tensor,
    right_scale: Tensor,
    offs: Tensor,
    *_: object,
) -> Tensor:
    """Each group of rows times its own matrix, in bf16."""
    if (left.dim(), right.dim()) != (2, 3):
        raise NotImplementedError("sim error: a scaled grouped product is 2-D by 3-D")
    rows = widen(left, left_scale[:, None])
    spans = enumerate(itertools.pairwise([0, *offs.tolist()]))
    parts = [
        rows[start:end] @ widen(right[at], right_scale[at][None]) for at, (start, end) in spans
    ]
    return torch.cat(parts).bfloat16()


def widen(operand: Tensor, scale: Tensor) -> Tensor:
    """The operand in fp32, times its scales."""
    for axis, count in enumerate(scale.shape):
        length = operand.shape[axis]
        if count not in (1, length):
            if count != -(-length // BLOCK):
                raise RuntimeError(f"sim error: scales {scale.shape} do not fit {operand.shape}")
            scale = scale.repeat_interleave(BLOCK, axis).narrow(axis, 0, length)
    return operand.float() * scale
