"""SDPA, and the fused kernels behind it."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from conformance.oracles import attention
from conformance.oracles.assertions import Answer
from conformance.oracles.domains import unit_scale
from conformance.oracles.layouts import reshaped, stored_shape
from conformance.oracles.operands import Arguments
from conformance.oracles.spec import Family, NoAnswer, OperatorSpec, functional, records

# A float mask hides a key with -10000 or less, and a bias is far smaller.
HIDDEN = -5000.0


def answers(given: Arguments, upstream: Tensor | None, rounding: float) -> list[Answer]:
    """Return what the output must be, and with `upstream` the gradients of the three inputs."""
    query, key, value = (_four_axes(given[name]) for name in ("query", "key", "value"))
    mask = given.get("attn_mask", given.get("attn_bias"))
    if given["dropout_p"] or query.itemsize == 1 or (given["is_causal"] and mask is not None):
        raise NoAnswer("attention with dropout, in fp8, or with two masks is not modelled")
    is_grouped = (
        given.get("enable_gqa", True) and key.shape[1] and not query.shape[1] % key.shape[1]
    )
    fits = len(query) == len(key) and key.shape[:3] == value.shape[:3]
    if not (fits and (is_grouped or query.shape[1] == key.shape[1])):
        raise NoAnswer("the key and the value do not match the query")
    shapes = [(*given["query"].shape[:-1], value.shape[-1])]
    if upstream is not None:
        if upstream.shape != shapes[0]:
            raise NoAnswer("the gradient does not match the output")
        shapes += [given[name].shape for name in ("query", "key", "value")]
        upstream = _four_axes(upstream)
    if not (query.numel() and key.numel()):
        return [Answer(torch.zeros(shape)) for shape in shapes]

    is_bias = mask is not None and mask.is_floating_point()
    scoring = attention.Scoring(
        visible=_four_axes(kept_keys(given)),
        bias=_four_axes(_spread(mask.where(mask > HIDDEN, 0), given)) if is_bias else None,
        scale=query.shape[-1] ** -0.5 if given["scale"] is None else given["scale"],
        rounding=rounding,
    )
    inputs = attention.Inputs(query=query, key=key, value=value, upstream=upstream)
    pairs = zip(attention.answers(inputs, scoring), shapes, strict=True)
    return [Answer(x.expected.reshape(shape), x.within.reshape(shape)) for x, shape in pairs]  # type: ignore[union-attr]


def kernel_answers(given: Arguments, upstream: Tensor | None, rounding: float) -> Sequence[Answer]:
    """Return what a fused kernel must give: the output, or in the backward pass the gradients."""
    if given["is_causal"] and given["query"].shape[-2] != given["key"].shape[-2]:
        raise NoAnswer("the kernels differ in the corner to which they align a causal mask")
    upstream = given.get("grad_out", given.get("grad_out_"))
    return answers(given, upstream, rounding)[upstream is not None :]


def kept_keys(given: Arguments) -> Tensor:
    """Return (..., queries, keys), True where the call lets the query see the key."""
    if (mask := given.get("attn_mask", given.get("attn_bias"))) is not None:
        return _spread(mask > HIDDEN if mask.is_floating_point() else mask, given)
    every = torch.ones(given["query"].shape[-2], given["key"].shape[-2], dtype=torch.bool)
    return _spread(every.tril() if given.get("is_causal") else every, given)


def _spread(mask: Tensor, given: Arguments) -> Tensor:
    return mask.expand(*given["query"].shape[:-1], given["key"].shape[-2])


def _four_axes(tensor: Tensor) -> Tensor:
    return tensor[None, None].flatten(0, -4)


def make_mask(given: Arguments, values: str, source: torch.Generator) -> dict[str, Tensor]:
    """Hide a run at the start or at the end of each row, so that whole tiles are hidden."""
    if not (mask := given["attn_mask"]):
        return {}
    shape = stored_shape(mask)
    lengths = torch.randint(max(1, shape[-1]), (*shape[:-1], 1), generator=source)
    visible = torch.arange(shape[-1]) <= lengths
    visible = visible.flip(-1) if torch.randint(2, (), generator=source) else visible
    if mask.dtype is not torch.bool:
        visible = torch.zeros(shape, dtype=mask.dtype).masked_fill_(~visible, -math.inf)
    return {"attn_mask": visible.expand(mask.shape)}


def repair(old: Arguments, new: Arguments) -> dict[str, Any]:
    """Keep whole groups of heads, and give each query its own row of the mask.

    A stack need not take one row for several queries, and `attention-mask` finds out if it does.
    """
    shape, changes = list(new["query"].shape), {}
    if new["enable_gqa"]:
        groups = max(1, new["key"].shape[-3])
        shape[-3] = max(1, shape[-3] // groups) * groups
        changes["query"] = reshaped(old["query"], shape)
    if (mask := new["attn_mask"]) and mask.shape[-2] < shape[-2]:
        changes["attn_mask"] = reshaped(mask, [*mask.shape[:-2], shape[-2], mask.shape[-1]])
    return changes


_KERNELS = functools.partial(
    records,
    family=Family.ATTENTION,
    answers=kernel_answers,
    tf32="declared",
    replayed_as="scaled_dot_product_attention",
    makes_nan=True,
)

OPERATORS = [
    OperatorSpec(
        "scaled_dot_product_attention",
        Family.ATTENTION,
        function=functional("scaled_dot_product_attention"),
        answers=answers,
        tf32="declared",
        through_autograd=True,
        constants=["attn_mask"],
        make=make_mask,
        unfit_values=unit_scale,
        # Fused kernels ask for aligned rows, and `attention-mask` varies what they take.
        layouts="dense",
        fixed_sizes=lambda given: [given[x].shape[-1] for x in ("query", "key", "value")],
        repair=repair,
        cost=lambda given: math.prod(given["query"].shape[:-1]) * given["key"].shape[-2] * 4,
        batched=("query", "key", "value", "attn_mask"),
        makes_nan=True,
    ),
    *_KERNELS(
        """
        _scaled_dot_product_flash_attention _scaled_dot_product_flash_attention_backward
        _scaled_dot_product_flash_attention_for_cpu _scaled_dot_product_efficient_attention
        _scaled_dot_product_flash_attention_for_cpu_backward _scaled_dot_product_cudnn_attention
        _scaled_dot_product_cudnn_attention_backward
        _scaled_dot_product_fused_attention_overrideable
        """
    ),
    *_KERNELS(
        """
        _scaled_dot_product_efficient_attention_backward
        _scaled_dot_product_fused_attention_overrideable_backward
        """,
        defined=lambda given: given["grad_input_mask"],
    ),
]
