"""One clipped AdamW step on the device, against the same step on the host."""

from __future__ import annotations

from typing import Any

import torch

from conformance.oracles.assertions import assert_close, assert_near
from conformance.oracles.tolerances import models as tolerances
from conformance.suite.models.building import Weights
from conformance.suite.models.passes import on_host

RATE, DECAY = 2.0**-8, 0.5
# As large as a clipped gradient's elements. With a small one, Adam's first step is only a sign.
EPSILON = 1e-3


def take_step(model: Any, gradients: Weights) -> dict[str, torch.Tensor]:
    """Clip and step, hold the new weights to the formula, and return them.

    `gradients` are the device's own, which have been judged, so the bound is only the step's.
    """
    weights = dict(model.named_parameters())
    before = {name: on_host(weight).double() for name, weight in weights.items()}
    norm = on_host(torch.nn.utils.clip_grad_norm_(weights.values(), 1.0))
    torch.optim.AdamW(weights.values(), lr=RATE, eps=EPSILON, weight_decay=DECAY).step()
    after = {name: on_host(weight) for name, weight in weights.items()}

    exact_norm = torch.stack([each.double().norm() for each in gradients.values()]).norm()
    dtype = next(iter(weights.values())).dtype
    assert_near(norm, exact_norm, tolerances.GRADIENT_NORM[dtype], "norm of the gradients")
    for name, weight in weights.items():
        if weight.grad is not None:
            clipped = gradients[name].double() / exact_norm.clamp_min(1)
            change = RATE * clipped / (clipped.abs() + EPSILON)
            expected = before[name] * (1 - RATE * DECAY) - change
            bound = tolerances.stepped(before[name], change, dtype)
            assert_close(after[name], expected, bound, f"{name} after the step")
    return after
