"""Attention and its gradients in plain float64 arithmetic on the host.

SDPA has no part in it: on the host it lets future keys through for some float64 inputs.
"""

from __future__ import annotations

import torch

from conformance.suite.attention_mask.problems import Inputs, Problem
from conformance.suite.tolerances.attention import Terms, bounds

Results = dict[str, torch.Tensor]


def reference(problem: Problem, inputs: Inputs) -> tuple[Results, Results]:
    """The output and, given an upstream gradient, the three gradients; then a bound for each."""
    query = inputs.query.double()
    key = inputs.key.double().repeat_interleave(problem.group, 1)
    value = inputs.value.double().repeat_interleave(problem.group, 1)
    scale = problem.softmax_scale
    visible = problem.visibility.visible()[:, None]

    scores = (query * scale) @ key.mT
    if problem.biased:
        scores += problem.bias()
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
    allowed = bounds(problem.dtype, terms, exact)

    # A shared head's gradient is the sum over its group, whose errors are independent.
    for name in {"key gradient", "value gradient"} & exact.keys():
        exact[name] = exact[name].unflatten(1, (-1, problem.group)).sum(2)
        allowed[name] = allowed[name].unflatten(1, (-1, problem.group)).square().sum(2).sqrt()
    return exact, allowed
