"""What scaled and grouped products must give. The host has no kernel for most of them."""

from __future__ import annotations

import itertools
from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.tolerances.modes import fp8_sum_bound, product_bound
from conformance.reproduce.source import Answer

PRODUCTS = ("_scaled_mm", "_grouped_mm", "_scaled_grouped_mm")
BLOCK = 128


def product_answer(name: str, given: Mapping[str, Any]) -> tuple[Answer, torch.dtype]:
    left, right = given["self"].double(), given["mat2"].double()
    dtype, bias = given["out_dtype"] or given["self"].dtype, given["bias"]
    if given.get("scale_result") is not None:
        raise ValueError("a scale for the result is not modelled")
    if name == "_scaled_mm":
        left, right = _scaled(left, given["scale_a"]), _scaled(right, given["scale_b"])
    elif name == "_scaled_grouped_mm":
        left = _scaled(left, given["scale_a"][..., None])
        right = _scaled(right, given["scale_b"][..., None, :])

    exact, bounds = [], []
    pairs, axis = _groups(left, right, given.get("offs"))
    for one, other in pairs:
        product = one @ other
        # The product may be rounded before the bias is added.
        bound = product_bound(
            product.abs() + (0 if bias is None else bias.abs()), one, other, dtype
        )
        if name != "_grouped_mm":
            bound += fp8_sum_bound(one, other, fast=given["use_fast_accum"])
        exact.append(product if bias is None else product + bias)
        bounds.append(bound)
    joined = (torch.stack(x) if axis is None else torch.cat(x, axis) for x in (exact, bounds))
    return Answer(*joined), dtype


def _scaled(operand: Tensor, scale: Tensor) -> Tensor:
    """With a scale for the whole tensor, for each row or column, or for each block."""
    for axis, count in enumerate(scale.shape, operand.dim() - scale.dim()):
        if count not in (1, length := operand.shape[axis]):
            if count * BLOCK != length:
                raise ValueError(f"found {count} scales for {length} elements")
            scale = scale.repeat_interleave(BLOCK, axis)
    return operand * scale


def _groups(
    left: Tensor, right: Tensor, ends: Tensor | None
) -> tuple[list[tuple[Tensor, Tensor]], int | None]:
    """The two matrices of each group, and the result's axis of groups; None if it is a new one."""
    if ends is None:
        return ([(left, right)], 0) if left.dim() == 2 else ([*zip(left, right, strict=True)], None)
    counts = [end - start for start, end in itertools.pairwise([0, *ends.tolist()])]
    if right.dim() == 3:
        return [*zip(left.split(counts), right, strict=True)], 0
    if left.dim() == 3:
        return [*zip(left, right.split(counts, 1), strict=True)], 1
    return [*zip(left.split(counts, 1), right.split(counts), strict=True)], None
