"""What one call of SDPA must give, by the suite's float64 reference and its bounds."""

from __future__ import annotations

import math
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor

from conformance.reproduce.source import FINITE, Answer
from conformance.suite.attention_mask.comparisons import reference
from conformance.suite.attention_mask.problems import Inputs

# A float mask hides a key with -10000 or less, and a bias is far smaller.
HIDDEN = -5000.0


def attention_answers(given: Mapping[str, Any], upstream: Tensor | None) -> list[Answer]:
    """For the output, and with `upstream` for the gradients of the query, the key and the value."""
    query, key, value, mask = (given[name] for name in ("query", "key", "value", "attn_mask"))
    group, remainder = divmod(query.shape[1], key.shape[1])
    if given["dropout_p"] or remainder or (group > 1 and not given.get("enable_gqa")):
        raise ValueError("the call has dropout, or its heads do not match")
    if key.shape[:3] != value.shape[:3] or len(query) != len(key):
        raise ValueError("the key and the value do not match the query")
    inputs = Inputs(query=query, key=key, value=value, upstream=upstream)
    output = torch.zeros(*query.shape[:3], value.shape[3])
    if upstream is not None and upstream.shape != output.shape:
        raise ValueError("the gradient does not match the output")
    if not (query.numel() and key.numel()):
        others = () if upstream is None else (query, key, value)
        return [Answer(torch.zeros(each.shape)) for each in (output, *others)]

    kept = kept_keys(given)
    visible = kept.any(1)
    # The reference hides the same keys from every head, so the rest of the mask is a bias.
    bias = torch.zeros(kept.shape, dtype=torch.float64)
    if mask is not None and mask.is_floating_point():
        bias += mask.where(mask > HIDDEN, 0)
    if not torch.equal(kept, visible[:, None].expand_as(kept)):
        raise ValueError("the heads have different masks")
    problem = SimpleNamespace(
        dtype=query.dtype,
        group=group,
        softmax_scale=query.shape[-1] ** -0.5 if given["scale"] is None else given["scale"],
        visibility=SimpleNamespace(visible=lambda: visible),
        biased=True,
        bias=lambda: bias,
    )
    return answers_for(problem, inputs)


def kept_keys(given: Mapping[str, Any]) -> Tensor:
    """(batch, heads, queries, keys), True where the call lets the query see the key."""
    shape, mask = (*given["query"].shape[:3], given["key"].shape[2]), given.get("attn_mask")
    if mask is None:
        every = torch.ones(shape[2:], dtype=torch.bool)
        return (every.tril() if given.get("is_causal") else every).expand(shape)
    kept: Tensor = mask > HIDDEN if mask.is_floating_point() else mask
    return kept.expand(shape)


def answers_for(problem: Any, inputs: Inputs) -> list[Answer]:
    """The same for a `Problem`, or for anything with the attributes that the reference reads."""
    exact, bounds = reference(problem, inputs)
    unseeing = ~problem.visibility.visible().any(-1)[:, None, :, None]
    # A row that sees nothing holds zeros in some kernels and a mean in others.
    bounds["output"] = bounds["output"].masked_fill(unseeing, FINITE)
    if inputs.upstream is not None and (loose := inputs.upstream.double().abs() * unseeing).any():
        # Such a row may weigh its keys in any way, but none by more than 1.
        most = loose.sum(2, keepdim=True).unflatten(1, (-1, problem.group)).sum(2)
        bounds["value gradient"] = bounds["value gradient"] + 1.05 * most
        for name in ("query gradient", "key gradient"):
            bounds[name] = torch.full_like(bounds[name], math.inf)

    found = []
    for name, expected in exact.items():
        # A NaN must reach its own row of the output. Kernels differ in where else it goes.
        within = bounds[name].nan_to_num(math.inf, math.inf)
        if name == "output":
            within = within.masked_fill(inputs.query.isnan().any(-1, keepdim=True) & ~unseeing, 0)
        found.append(Answer(expected, within))
    return found
