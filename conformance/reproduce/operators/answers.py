"""What one operator call must give, by the suite's oracles, as numbers that a script can hold."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.calls import Call, tensors_in
from conformance.oracles.families import ATTENTION, Family
from conformance.oracles.oracles import Oracle
from conformance.oracles.random_oracle import RandomOracle
from conformance.oracles.tolerances import operators as tolerances
from conformance.reproduce.operators.attention_answers import attention_answers
from conformance.reproduce.operators.product_answers import PRODUCTS, product_answer
from conformance.reproduce.source import Answer


def answers(
    op: Any, arguments: Mapping[str, Any], upstream: Tensor | None, reduced: bool
) -> list[tuple[Answer, torch.dtype]]:
    """For what the call returns or changes, and then for its gradients. Each has its dtype.

    It raises for a call that the host refuses, or that has no single right answer.
    """
    call = Call.of(op, (), arguments)
    given = {**{x.name: x.default_value for x in op._schema.arguments}, **arguments}
    if call.name == ATTENTION:
        return [(each, given["query"].dtype) for each in attention_answers(given, upstream)]
    if call.name in PRODUCTS:
        return [product_answer(call.name, given)]
    kind = RandomOracle if call.family is Family.RANDOM else Oracle
    oracle = kind(call, arguments, upstream, reduced)
    if torch.float64 in oracle.dtypes:
        raise ValueError("a stack may narrow float64")
    return [(_answer(oracle, place), dtype) for place, dtype in enumerate(oracle.dtypes)]


def _answer(oracle: Oracle, place: int) -> Answer:
    expected, dtype = oracle.expected[place], oracle.dtypes[place]
    if isinstance(oracle, RandomOracle):
        return _range_of_draws(oracle)
    if oracle.family is Family.ORDER:
        return _ordered(oracle, expected.to(dtype))
    if oracle.family is Family.EXACT or not dtype.is_floating_point:
        return _exact(oracle, expected.to(dtype))
    info, share = torch.finfo(dtype), oracle._share(place)
    within = (expected.abs() * share + info.tiny).nan_to_num(0, 0)
    if expected.numel():
        within = within + oracle._wider(place).nan_to_num(math.inf, math.inf)
    # As in `Oracle`: a result may overflow or saturate near the dtype's end, and kernels differ
    # in what an infinite operand becomes.
    free = expected.isfinite() & ((4 * within / share > info.max) | (expected.abs() > info.max))
    if any(each.isinf().any() for each in tensors_in(oracle.arguments)):
        free |= expected.isnan()
    within = within.where(expected.isfinite(), 0)
    return Answer(expected, within.masked_fill(free, math.inf))


def _exact(oracle: Oracle, expected: Tensor) -> Answer:
    dtype, within = expected.dtype, torch.zeros(expected.shape)
    if dtype.is_floating_point:
        # A number below the normal range may become 0.
        size, tiny = expected.double().abs(), torch.finfo(dtype).tiny
        within.masked_fill_((size > 0) & (size < tiny), tiny)
    if oracle.call.name == "_to_copy" and dtype is not torch.bool:
        source = oracle.arguments["self"]
        # Beyond the range of an integer or an 8-bit float, torch promises nothing.
        if source.is_floating_point() and (dtype.itemsize == 1 or not dtype.is_floating_point):
            info = torch.finfo(dtype) if dtype.is_floating_point else torch.iinfo(dtype)
            inside = (source.double() >= info.min) & (source.double() < min(info.max, 2**31))
            within.masked_fill_(~inside, math.inf)
    return Answer(expected, within)


def _ordered(oracle: Oracle, expected: Tensor) -> Answer:
    call, source = oracle.call, oracle.arguments["self"]
    if call.name not in ("sort", "argsort", "topk") or call.argument("stable") or not source.dim():
        return Answer(expected)
    if call.argument("sorted") is False:
        raise ValueError("the results may come in any order")
    dim = call.argument("dim")
    is_index = call.name == "argsort" or expected.dtype is torch.int64
    has_ties = not (source.double().sort(dim).values.diff(dim=dim) > 0).all()
    return Answer(expected, torch.tensor(math.inf) if is_index and has_ties else None)


def _range_of_draws(oracle: RandomOracle) -> Answer:
    if oracle.call.name in ("randperm", "multinomial", "dropout"):
        raise ValueError("its draws have no range that would show a defect")
    low, high, *_ = oracle._distribution()
    reach = (high - low) / 2 + tolerances.relative(oracle.dtypes[0]) * max(abs(low), abs(high))
    middle = torch.full(oracle.shapes[0], (low + high) / 2, dtype=torch.float64)
    return Answer(middle, torch.tensor(reach))
