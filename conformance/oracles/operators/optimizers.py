"""Kernels that work on lists of tensors: optimizers, clipping and loss scaling."""

from __future__ import annotations

import functools
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.domains import nonzero, positive
from conformance.oracles.operands import Arguments, Operand, mapped, operands_in
from conformance.oracles.spec import Family, OperatorSpec, no_axis, records

ELEMENTWISE = Family.ELEMENTWISE


def adam(*, decoupled: bool, **given: Any) -> None:
    """Take one step. Under loss scaling, unscale the gradients, or after an overflow do nothing."""
    if given["found_inf"] is not None and given["found_inf"] == 1:
        return
    rate, decay, beta1, beta2 = (given[x] for x in ("lr", "weight_decay", "beta1", "beta2"))
    lists = (given[x] for x in ("self", "grads", "exp_avgs", "exp_avg_sqs", "state_steps"))
    for place, (weight, gradient, mean, square, step) in enumerate(zip(*lists, strict=True)):
        if given["grad_scale"] is not None:
            gradient /= given["grad_scale"].item()
        gradient = -gradient if given["maximize"] else gradient
        if decoupled:
            weight *= 1 - float(rate) * decay
        elif decay:
            gradient = gradient + decay * weight
        mean.lerp_(gradient, 1 - beta1)
        square.lerp_(gradient * gradient, 1 - beta2)
        if given["amsgrad"]:
            square = given["max_exp_avg_sqs"][place].clamp_min_(square)
        count = round(float(step))
        size = (square / (1 - beta2**count)).sqrt() + given["eps"]
        weight -= float(rate) / (1 - beta1**count) * mean / size


def unscale(self: list[Tensor], found_inf: Tensor, inv_scale: Tensor) -> None:
    """Unscale gradients. The host's kernel takes its two numbers in fp32 alone."""
    for each in self:
        found_inf.masked_fill_(~each.isfinite().all(), 1)
        each *= inv_scale.item()


def make_counters(given: Arguments, values: str, source: torch.Generator) -> dict[str, Any]:
    """Make the count of steps, and the flag of an overflow, which is set for zeros."""

    def step(operand: Operand) -> Tensor:
        count = (1, 2, 500)[int(torch.randint(3, (), generator=source))]
        return torch.full(operand.shape, count, dtype=operand.dtype)

    made = {"state_steps": mapped(given["state_steps"], step)} if "state_steps" in given else {}
    if flag := given["found_inf"]:
        made["found_inf"] = torch.full(flag.shape, values == "zeros", dtype=flag.dtype)
    return made


def training_features(given: Arguments) -> list[dict[str, Any]]:
    """Return the arguments that loss scaling and AMSGrad set."""
    number = Operand.dense(torch.float32, ())
    scaling = {"grad_scale": number, "found_inf": number}
    amsgrad = {"amsgrad": True, "max_exp_avg_sqs": given["exp_avg_sqs"]}
    return [scaling, amsgrad, {**scaling, **amsgrad, "maximize": True}]


def all_elements(given: Arguments) -> float:
    return sum(each.numel for each in operands_in(dict(given)))


_LISTS: dict[str, Any] = {"mixes": no_axis, "cost": all_elements, "differentiable": False}
# torch asks for one dense layout in all of the lists.
_FUSED: dict[str, Any] = {
    "optional": True,
    "differentiable": False,
    "make": make_counters,
    "layouts": "alike",
    "has_twin": False,
    "constants": ("state_steps", "found_inf"),
    "cost": all_elements,
}
_SQUARES = dict.fromkeys(("exp_avg_sqs", "max_exp_avg_sqs", "grad_scale", "lr"), positive)

OPERATORS = [
    *records("_foreach_copy _foreach_zero", Family.EXACT, ignores_self=True, **_LISTS),
    *records(
        "_foreach_neg _foreach_abs _foreach_sign _foreach_maximum _foreach_minimum"
        " _foreach_clamp_min _foreach_clamp_max",
        Family.EXACT,
        **_LISTS,
    ),
    *records(
        "_foreach_add _foreach_sub _foreach_mul _foreach_lerp _foreach_addcmul",
        ELEMENTWISE,
        **_LISTS,
    ),
    *records(
        "_foreach_div _foreach_addcdiv",
        ELEMENTWISE,
        domains={"other": nonzero, "tensor2": nonzero},
        makes_nan=True,
        **_LISTS,
    ),
    *records(
        "_foreach_sqrt _foreach_rsqrt _foreach_reciprocal _foreach_pow",
        ELEMENTWISE,
        domains={"self": positive},
        makes_nan=True,
        **_LISTS,
    ),
    OperatorSpec(
        "_foreach_norm",
        Family.COMPOSITE,
        differentiable=False,
        not_finite=["nan", "inf", "-inf"],
        cost=all_elements,
    ),
    OperatorSpec("_foreach_max", Family.EXACT, differentiable=False, cost=all_elements),
    OperatorSpec(
        "_fused_adam",
        ELEMENTWISE,
        reference=functools.partial(adam, decoupled=False),
        domains=_SQUARES,
        other_forms=training_features,
        batched=(),
        mixes=no_axis,
        **_FUSED,
    ),
    OperatorSpec(
        "_fused_adamw",
        ELEMENTWISE,
        reference=functools.partial(adam, decoupled=True),
        domains=_SQUARES,
        other_forms=training_features,
        batched=(),
        mixes=no_axis,
        **_FUSED,
    ),
    # Its flag comes from all of the list, so a call cannot be cut.
    OperatorSpec(
        "_amp_foreach_non_finite_check_and_unscale",
        ELEMENTWISE,
        reference=unscale,
        domains={"inv_scale": positive},
        **_FUSED,
    ),
    OperatorSpec("_amp_update_scale", ELEMENTWISE, own_dtype=True),
]
