"""Random operators: every element is one that can be drawn, and the mean and variance are right.

Their references give only an example of a result. A real draw on the host would take numbers from
the generator of a job under the shadow.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.assertions import Answer, assert_answer, assert_true
from conformance.oracles.distributions import Distribution, assert_share
from conformance.oracles.inputs import generator
from conformance.oracles.operands import Arguments, tensors_in
from conformance.oracles.spec import Family, NoAnswer, OperatorSpec, functional, no_axis, records
from conformance.oracles.tolerances.operators import relative

RANDOM = Family.RANDOM
NOT_MODELLED = "it draws random numbers in a way that is not modelled"
# A device may flush a subnormal fp16 number.
_SURELY_NOT_ZERO = 1e-4


def normal(given: Arguments) -> Distribution:
    mean, deviation = _numbers(given.get("mean", 0), given.get("std", 1))
    return Distribution(mean - 9 * deviation, mean + 9 * deviation, mean, deviation)


def uniform(given: Arguments) -> Distribution:
    low, high = given.get("from", 0.0), given.get("to", 1.0)
    return Distribution(low, high, (low + high) / 2, (high - low) / math.sqrt(12))


def integers(given: Arguments) -> Distribution:
    low, high = given.get("low", 0), given["high"]
    if high > 2**53:
        raise NoAnswer(NOT_MODELLED)
    deviation = math.sqrt(((high - low) ** 2 - 1) / 12)
    return Distribution(low, high - 1, (low + high - 1) / 2, deviation)


def exponential(given: Arguments) -> Distribution:
    mean = 1 / given["lambd"]
    return Distribution(0.0, 45 * mean, mean, mean, kurtosis=10)


def bernoulli(given: Arguments, results: Sequence[Tensor]) -> None:
    (chance,), events = _numbers(given.get("p")), results[0] != 0
    assert_answer(results[0].double(), Answer(events.double()), "the draw")
    assert_share(events, chance, "the draw")


def permutation(given: Arguments, results: Sequence[Tensor]) -> None:
    ordered = results[0].sort().values
    assert_answer(ordered, Answer(torch.arange(len(ordered)).to(ordered.dtype)), "the draw")


def multinomial(given: Arguments, results: Sequence[Tensor]) -> None:
    weights, chosen = given["self"], results[0]
    assert_answer(chosen, Answer(chosen.clamp(0, weights.shape[-1] - 1)), "the draw")
    is_possible = weights.gather(-1, chosen) > 0
    assert_answer(chosen, Answer(chosen.where(is_possible, weights.argmax(-1, True))), "the draw")


def dropout(given: Arguments, results: Sequence[Tensor]) -> None:
    chance, source = given["p"] * (given["train"] is not False), given["input"].double()
    draws, info = results[0].double(), torch.finfo(results[0].dtype)
    kept = source / (1 - chance) if chance < 1 else source * 0
    within = (relative(results[0].dtype) * kept.abs() + info.tiny).nan_to_num(info.tiny)
    within = within.masked_fill((draws == 0) | ~(kept.abs() < info.max), math.inf)
    assert_answer(draws, Answer(kept, within), "the draw")
    is_seen = (source.abs() > _SURELY_NOT_ZERO) & draws.isfinite()
    assert_share((draws == 0)[is_seen], chance, "the draw's zeros")
    # The backward pass uses the mask in place of the result.
    for mask in results[1:]:
        is_same = ((draws != 0) == mask)[is_seen].all()
        assert_true(is_same, "the mask and the result keep different elements")


def require_exact_places(given: Arguments, values: str, source: object) -> dict[str, Any]:
    dtype = given["dtype"]
    if dtype and dtype.is_floating_point and given["n"] * torch.finfo(dtype).eps > 2:
        raise NoAnswer("the dtype cannot hold each of the places")
    return {}


def mostly_impossible(values: Tensor, given: Arguments) -> Tensor:
    """Make most tokens impossible, as after top-k, so that a wrong draw shows."""
    if not values.numel():
        return values
    is_likely = torch.rand(values.shape, generator=generator(0)) < 0.07
    return (values.abs().clamp(max=8) + 1) * (is_likely | (values >= values.amax(-1, True)))


def example(**given: Any) -> Tensor:
    """Return ones of the result's shape."""
    tensors = tensors_in(given)
    if len(tensors) > 1:
        raise NoAnswer(NOT_MODELLED)
    model = tensors[0] if tensors else None
    dtype = given.get("dtype") or (torch.int64 if given.keys() & {"high", "n"} else None)
    if "num_samples" in given and model is not None:
        return torch.ones(*model.shape[:-1], given["num_samples"], dtype=torch.int64)
    if model is None:
        return torch.ones(given["size" if "size" in given else "n"], dtype=dtype)
    return torch.ones_like(model, dtype=dtype)


def _numbers(*values: Any) -> Sequence[float]:
    if not all(isinstance(each, (int, float)) for each in values):
        raise NoAnswer(NOT_MODELLED)
    return values


_DRAW: dict[str, Any] = {
    "reference": example,
    "differentiable": False,
    "has_twin": False,
    "not_finite": (),
}
_FILL: dict[str, Any] = {"ignores_self": True, "mixes": no_axis, **_DRAW}

OPERATORS = [
    *records("normal randn_like", RANDOM, distribution=normal, **_FILL),
    *records("uniform rand_like", RANDOM, distribution=uniform, **_FILL),
    OperatorSpec("randn", RANDOM, distribution=normal, **_DRAW),
    OperatorSpec("rand", RANDOM, distribution=uniform, **_DRAW),
    OperatorSpec("exponential", RANDOM, distribution=exponential, **_FILL),
    OperatorSpec("bernoulli", RANDOM, verify=bernoulli, **_FILL),
    OperatorSpec("randint", RANDOM, distribution=integers, **_DRAW),
    OperatorSpec("randperm", RANDOM, verify=permutation, make=require_exact_places, **_DRAW),
    OperatorSpec(
        "multinomial", RANDOM, verify=multinomial, domains={"self": mostly_impossible}, **_DRAW
    ),
    OperatorSpec(
        "dropout",
        RANDOM,
        public=[functional("dropout", renamed={"train": "training"})],
        verify=dropout,
        mixes=no_axis,
        **_DRAW,
    ),
    OperatorSpec(
        "native_dropout",
        RANDOM,
        reference=lambda input, **_: (input, input.bool()),
        differentiable=False,
        verify=dropout,
        mixes=no_axis,
        replayed_as="dropout",
    ),
]
