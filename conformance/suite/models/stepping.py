"""A clipped AdamW step on the device, against the formula on the host."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.assertions import assert_close, assert_near
from conformance.oracles.tolerances import models as tolerances
from conformance.suite.models.building import Weights
from conformance.suite.models.passes import on_host

RATE, DECAY, BETAS = 2.0**-8, 0.5, (0.9, 0.999)
# As large as a clipped gradient's elements. With a small one, Adam's first step is only a sign.
EPSILON = 1e-3


@dataclass(frozen=True)
class State:
    """The weights and Adam's two moments before a step, on the host."""

    weights: dict[str, Tensor]
    means: dict[str, Tensor]
    squares: dict[str, Tensor]
    rate: float
    steps_taken: int


def new_optimizer(model: Any, rate: float = RATE) -> torch.optim.Optimizer:
    return torch.optim.AdamW(model.parameters(), rate, BETAS, EPSILON, DECAY)


def weights_of(model: Any) -> dict[str, Tensor]:
    """Copy every weight to the host."""
    return {name: on_host(weight) for name, weight in model.named_parameters()}


def state_of(model: Any, optimizer: torch.optim.Optimizer, steps_taken: int = 0) -> State:
    means, squares = (
        {
            name: on_host(optimizer.state[weight][key]) if steps_taken else torch.zeros(())
            for name, weight in model.named_parameters()
        }
        for key in ("exp_avg", "exp_avg_sq")
    )
    return State(weights_of(model), means, squares, optimizer.defaults["lr"], steps_taken)


def clip(model: Any) -> Tensor:
    """Clip the gradients to a norm of 1, and return the norm that they had."""
    return on_host(torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0))


def take_step(model: Any, gradients: Weights) -> dict[str, Tensor]:
    """Clip and take a first step, hold the new weights to the formula, and return them."""
    optimizer = new_optimizer(model)
    before, norm = state_of(model, optimizer), clip(model)
    optimizer.step()
    return assert_stepped(model, before, gradients, norm)


def assert_stepped(
    model: Any, before: State, gradients: Weights, norm: Tensor
) -> dict[str, Tensor]:
    """Hold the model's weights to the formula, and return them.

    `gradients` are the device's own, which have been judged, so the bound is only the step's.
    """
    after, dtype = weights_of(model), next(model.parameters()).dtype
    exact_norm = torch.stack([each.double().norm() for each in gradients.values()]).norm()
    assert_near(norm, exact_norm, tolerances.GRADIENT_NORM[dtype], "norm of the gradients")
    (first, second), count = BETAS, before.steps_taken + 1
    for name, weight in model.named_parameters():
        if weight.grad is None:
            continue
        old, clipped = before.weights[name].double(), gradients[name] / exact_norm.clamp_min(1)
        square = second * before.squares[name] + (1 - second) * clipped.double() ** 2
        factor = (
            before.rate / (1 - first**count) / ((square / (1 - second**count)).sqrt() + EPSILON)
        )
        kept, new = factor * first * before.means[name], factor * (1 - first) * clipped
        bound = tolerances.stepped(old, kept.abs() + new.abs(), dtype)
        expected = old * (1 - before.rate * DECAY) - kept - new
        assert_close(after[name], expected, bound, f"{name} after the step")
    return after
