"""The training dtypes keep their range and precision, and autocast chooses among them."""

from __future__ import annotations

from collections.abc import Callable

import pytest
import torch
import torch.nn.functional as F

from conformance.oracles.assertions import assert_close, assert_equal, assert_exact, assert_on
from conformance.oracles.inputs import integers, normal
from conformance.oracles.tolerances.device import operator_bound
from conformance.runtime.check import check
from conformance.runtime.rank import Rank

HALVES = (torch.bfloat16, torch.float16)
# Terms whose sums need the dtype's last bit, or its range, and are exact in it.
TERMS: dict[torch.dtype, tuple[list[float], list[float]]] = {
    torch.float32: ([1, 2.0**100, 2.0**-100], [2.0**-23, 2.0**100, 2.0**-100]),
    torch.bfloat16: ([1, 2.0**100, 2.0**-100], [2.0**-7, 2.0**100, 2.0**-100]),
    torch.float16: ([1, 32752, 2.0**-14], [2.0**-10, 32752, 2.0**-14]),
    torch.int32: ([2**24, 2**31 - 2, -(2**31) + 2], [1, 1, -1]),
    torch.int64: ([2**31, 2**53, 2**62 + 1, -(2**62)], [1, 1, 2, -1]),
}
WIDE_OPERATORS: dict[str, Callable[[torch.Tensor], torch.Tensor]] = {
    "sum": torch.sum,
    "max": torch.max,
    "median": torch.median,
    "cumsum": lambda values: values.cumsum(0),
}


@check(level="must", ranks=1, group=False, guards="master weights, token ids and counters")
@pytest.mark.parametrize("dtype", TERMS)
def test_dtype_is_not_narrowed(rank: Rank, dtype: torch.dtype) -> None:
    """Values that need the whole dtype, int64 above 2^53 among them, are stored and added."""
    left, right = TERMS[dtype]
    first, second = (torch.tensor(terms, dtype=dtype) for terms in (left, right))
    assert_exact(rank.put(first), first, "the stored values")
    total = rank.put(first) + rank.put(second)
    assert_on(total, rank.device, "the sum")
    sums = [a + b for a, b in zip(left, right, strict=True)]
    assert_exact(total, torch.tensor(sums, dtype=dtype), "the sum")


@check(level="should", ranks=1, group=False, guards="hashes and checksums", revision=2)
@pytest.mark.optional
@pytest.mark.parametrize("operator", WIDE_OPERATORS)
def test_int64_reduction_is_exact(rank: Rank, operator: str) -> None:
    """A reduction of int64 values above 2^53 is exact, or is refused."""
    values = 2**54 + 1 + 2 * integers(33, low=0, high=1000, seed=1)
    reduce = WIDE_OPERATORS[operator]
    assert_exact(reduce(rank.put(values)), reduce(values), operator)


@check(level="should", ranks=1, group=False, guards="metrics that are kept in float64", revision=2)
@pytest.mark.optional
def test_float64_keeps_at_least_float32(rank: Rank) -> None:
    """float64 is computed in full or as float32, which is recorded, and never in less."""
    values = torch.tensor([1 + 2.0**-40, 1 + 2.0**-23], dtype=torch.float64)
    stored = rank.put(values)
    doubled = (stored + stored).cpu().double()
    narrowed = not torch.equal(doubled, 2 * values)
    rank.record("float64", "narrowed to float32" if narrowed else "kept")
    assert_exact(doubled, 2 * (values.float().double() if narrowed else values), "the sum")


@check(level="must", ranks=1, group=False, guards="casting master weights for compute and rollout")
@pytest.mark.parametrize("dtype", HALVES)
def test_casts_round_to_nearest(rank: Rank, dtype: torch.dtype) -> None:
    """A cast from fp32 gives the nearest value, and the cast back changes nothing."""
    # Without ties and denormals, where devices differ.
    values = normal(4099, seed=1)
    values = ((values + values.sign() / 64).view(torch.int32) | 1).view(torch.float32)
    cast = rank.put(values).to(dtype)
    assert_on(cast, rank.device, "the cast")
    assert_exact(cast, values.to(dtype), "the cast")
    assert_exact(cast.float(), values.to(dtype).float(), "the cast back")


@check(level="must", ranks=1, group=False, guards="mixed-precision training")
@pytest.mark.parametrize("dtype", HALVES)
def test_autocast_lowers_products_only(rank: Rank, dtype: torch.dtype) -> None:
    """Under autocast a linear layer runs in the dtype asked for; loss and gradient are fp32."""
    data, weight = (normal(rows, 32, seed=rows, dtype=dtype).float() for rows in (9, 17))
    inputs, parameter = rank.put(data), rank.put(weight).requires_grad_()
    with torch.autocast(rank.device.type, dtype=dtype):
        logits = F.linear(inputs, parameter)
        loss = F.cross_entropy(logits, rank.put(torch.arange(9)))
        with torch.autocast(rank.device.type, enabled=False):
            assert_equal(F.linear(inputs, parameter).dtype, torch.float32, "dtype when disabled")
    assert_equal(F.linear(inputs, parameter).dtype, torch.float32, "dtype after autocast")
    assert_equal(logits.dtype, dtype, "dtype of the logits")
    assert_equal(loss.dtype, torch.float32, "dtype of the loss")
    exact = data.double() @ weight.double().T
    assert_close(logits, exact, operator_bound(exact, dtype), "the logits")

    upstream = normal(9, 17, seed=1, dtype=dtype)
    (gradient,) = torch.autograd.grad(logits, parameter, rank.put(upstream))
    assert_equal(gradient.dtype, torch.float32, "dtype of the gradient")
    exact = upstream.double().T @ data.double()
    assert_close(gradient, exact, operator_bound(exact, dtype), "the gradient")
