"""Attention in float64, with a bound for each element of the output and the gradients.

SDPA has no part in it: on the host it lets future keys through for some float64 inputs.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from conformance.oracles.assertions import FINITE, Answer
from conformance.oracles.tolerances.attention import Terms, bounds

Results = dict[str, Tensor]


@dataclass(frozen=True, kw_only=True)
class Inputs:
    """Host tensors, each (batch, heads, length, head dim)."""

    query: Tensor
    key: Tensor
    value: Tensor
    # The gradient of the output, or None for a call without autograd.
    upstream: Tensor | None


@dataclass(frozen=True, kw_only=True)
class Scoring:
    """How the queries weigh the keys."""

    # (batch, 1 or heads, queries, keys), True where the query sees the key.
    visible: Tensor
    bias: Tensor | None
    scale: float
    # The relative error of one rounding in the kernel.
    rounding: float


def reference(inputs: Inputs, scoring: Scoring) -> tuple[Results, Results]:
    """Compute the output, and the gradients if asked, in float64; and a bound for each."""
    group, scale, visible = (
        inputs.query.shape[1] // inputs.key.shape[1],
        scoring.scale,
        scoring.visible,
    )
    query = inputs.query.double()
    key = inputs.key.double().repeat_interleave(group, 1)
    value = inputs.value.double().repeat_interleave(group, 1)

    scores = (query * scale) @ key.mT
    if scoring.bias is not None:
        scores += scoring.bias
    weights = scores.masked_fill(~visible, -torch.inf).softmax(-1)
    weights.masked_fill_(~visible.any(-1, keepdim=True), 0)
    exact = {"output": weights @ value}

    upstream = weight_gradient = None
    if inputs.upstream is not None:
        upstream = inputs.upstream.double()
        weight_gradient = upstream @ value.mT
        mean = (upstream * exact["output"]).sum(-1, keepdim=True)
        score_gradient = (weight_gradient - mean).mul_(weights)
        exact["query gradient"] = score_gradient @ key * scale
        exact["key gradient"] = score_gradient.mT @ query * scale
        exact["value gradient"] = weights.mT @ upstream

    terms = Terms(
        query=query,
        key=key,
        value=value,
        scale=scale,
        scores=scores,
        weights=weights,
        upstream=upstream,
        weight_gradient=weight_gradient,
    )
    allowed = bounds(inputs.query.dtype, scoring.rounding, terms, exact)

    # A shared head's gradient is the sum over its group, whose errors are independent.
    for name in {"key gradient", "value gradient"} & exact.keys():
        exact[name] = exact[name].unflatten(1, (-1, group)).sum(2)
        allowed[name] = allowed[name].unflatten(1, (-1, group)).square().sum(2).sqrt()
    return exact, allowed


def answers(inputs: Inputs, scoring: Scoring) -> list[Answer]:
    """Return what the output must be, and with an upstream gradient the three gradients."""
    exact, allowed = reference(inputs, scoring)
    unseeing = ~scoring.visible.any(-1, keepdim=True)
    # A row that sees nothing holds zeros in some kernels and a mean in others.
    allowed["output"] = allowed["output"].masked_fill(unseeing, FINITE)
    if inputs.upstream is not None and (loose := inputs.upstream.double().abs() * unseeing).any():
        # Such a row may weigh its keys in any way, but none by more than 1.
        most = loose.sum(2, keepdim=True).unflatten(1, (inputs.key.shape[1], -1)).sum(2)
        allowed["value gradient"] = allowed["value gradient"] + 1.05 * most
        for name in ("query gradient", "key gradient"):
            allowed[name] = torch.full_like(allowed[name], math.inf)
    allowed = {name: each.nan_to_num(math.inf, math.inf) for name, each in allowed.items()}
    # A NaN must reach its own row of the output. Kernels differ in where else it goes.
    allowed["output"].masked_fill_(inputs.query.isnan().any(-1, keepdim=True) & ~unseeing, 1)
    return [Answer(exact[name], allowed[name]) for name in exact]
