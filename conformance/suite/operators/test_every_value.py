"""Types of 8 and 16 bits have few enough values to try them all."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.oracles.assertions import assert_equal, assert_none_wrong
from conformance.oracles.calls import Call
from conformance.oracles.operands import Operand
from conformance.oracles.operators import RECORDS
from conformance.oracles.spec import Family
from conformance.oracles.values import within_domain
from conformance.runtime.check import check, need
from conformance.runtime.rank import Rank
from conformance.suite.operators import corpus
from conformance.suite.operators.variations import AT_ANOTHER_SIZE
from conformance.suite.shared.input_sweep import sweep
from conformance.suite.shared.recording import recorded_as
from conformance.suite.shared.replay import Variation, replay

# The bits of the mantissa, the exponent of the least normal number, and the greatest number.
FORMATS = {
    "float32": (23, -126, (2 - 2.0**-23) * 2.0**127),
    "bfloat16": (7, -126, (2 - 2.0**-7) * 2.0**127),
    "float16": (10, -14, 65504.0),
    "float8_e4m3fn": (3, -6, 448.0),
    "float8_e5m2": (2, -14, 57344.0),
    "float8_e4m3fnuz": (3, -7, 240.0),
    "float8_e5m2fnuz": (2, -15, 57344.0),
}
_USUAL = ("float32", "bfloat16", "float16")
_INTEGERS = ("uint8", "int8", "int16", "int32", "int64")
FUNCTIONS = [
    name
    for name, lines in corpus.lines().items()
    if RECORDS[name].family is Family.ELEMENTWISE
    and any(len(Call.parse(line).operands) == 1 for line in lines[:20])
    and not name.startswith(("_", "add", "sub", "mul", "div", "diff"))
]


def casts() -> Iterator[Any]:
    """A cast is *must* only where a model makes it."""
    pairs = [(a, b) for a in FORMATS for b in FORMATS if a != b and (a in _USUAL or b in _USUAL)]
    pairs += [(a, b) for a in _INTEGERS[:3] for b in _USUAL]
    pairs += [(a, b) for a in _USUAL[1:] for b in _INTEGERS]
    recorded = {
        tuple(str(each).removeprefix("torch.") for each in (x.operands[0].dtype, x.given["dtype"]))
        for x in corpus.calls("_to_copy")
    }
    for pair in pairs:
        is_usual = all(name in (*_USUAL, "int32", "int64", "uint8") for name in pair)
        mark = pytest.mark.should if is_usual else pytest.mark.optional
        yield pytest.param(*pair, marks=[] if pair in recorded else [mark])


def functions() -> Iterator[Any]:
    """A dtype is *must* only where a model calls the function with it."""
    for name, dtype in itertools.product(FUNCTIONS, (torch.bfloat16, torch.float16, torch.float32)):
        marks = [] if dtype in corpus.dtypes(name) else [pytest.mark.should]
        yield pytest.param(name, dtype, marks=marks)


def every_value(dtype: torch.dtype) -> Tensor:
    """For fp32, each value of the 16-bit types, each midpoint, and the numbers next to those."""
    if dtype is torch.float32:
        ends = torch.cat([every_value(torch.bfloat16).float(), every_value(torch.float16).float()])
        points = ends.double().unique()
        middles = ((points[1:] + points[:-1]) / 2).float()
        bits = torch.cat([ends, middles]).view(torch.int32)
        return torch.cat([bits - 1, bits, bits + 1]).view(dtype)
    half = 1 << (8 * dtype.itemsize - 1)
    return torch.arange(-half, half).to(torch.int16 if half > 128 else torch.int8).view(dtype)


def nearest(values: Tensor, target: str) -> Tensor:
    """Rounded to a format, with ties to even, by arithmetic in float64 and not by a cast."""
    mantissa, lowest, most = FORMATS[target]
    exponent = (values.abs().frexp().exponent - 1).clamp_min(lowest)
    step = torch.tensor(2.0, dtype=torch.float64) ** (exponent - mantissa)
    rounded = (values / step).round() * step
    return rounded.where(~(rounded.abs() > most), values * math.inf)


@check(
    level="must", revision=2, ranks=1, group=False, guards="mixed precision, and quantized rollouts"
)
@recorded_as("kernels")
@pytest.mark.parametrize(("source", "target"), list(casts()))
def test_cast_of_every_value(rank: Rank, source: str, target: str) -> None:
    """A cast takes every value to the nearest, and to an integer by dropping its fraction."""
    values, dtype = every_value(need(f"torch:{source}")), need(f"torch:{target}")
    exact = values.double()
    if target in FORMATS:
        expected = nearest(exact, target)
        # fp8 may saturate instead.
        free = (
            expected.isinf() if target not in _USUAL else torch.zeros_like(exact, dtype=torch.bool)
        )
    else:
        expected = exact.trunc()
        free = ~(
            (expected >= torch.iinfo(dtype).min) & (expected < min(torch.iinfo(dtype).max, 2**31))
        )

    results: list[Tensor] = []
    sweep(
        rank, [f"{source} to {target}"], lambda _: results.append(rank.put(values).to(dtype).cpu())
    )
    (result,) = results

    assert_equal(result.dtype, dtype, "dtype of the cast")
    actual = result.double()
    right = (actual == expected) | (actual.isnan() & expected.isnan()) | free
    # A device may flush a subnormal number on its way in or out. fp8 needs every one of its own.
    kinds = [
        x for x in (torch.float32, values.dtype, dtype) if x.is_floating_point and x.itemsize > 1
    ]
    is_flushed = ~right & (actual == 0) & (exact.abs() < max(torch.finfo(x).tiny for x in kinds))
    if is_flushed.any():
        rank.record("subnormal numbers", "become 0")
    right |= is_flushed
    example = float(exact[(~right).int().argmax()])
    assert_none_wrong(
        ~right, actual, expected, f"the cast of {example!r} from {source} to {target}"
    )


@check(
    level="must", revision=2, ranks=1, group=False, guards="activations at the ends of their range"
)
@pytest.mark.parametrize(("operator", "dtype"), list(functions()))
def test_function_of_every_value(rank: Rank, operator: str, dtype: torch.dtype) -> None:
    """A function of one operand is right at every finite value of the 16-bit types."""
    values = every_value(dtype) if dtype.itemsize == 2 else every_value(torch.bfloat16).float()
    # No model has a rotary angle past this, and devices reduce larger ones only roughly.
    most = 2.0**20 if operator in ("sin", "cos") else torch.finfo(dtype).max
    values = values[(values.abs() <= most) & (values.abs() >= torch.finfo(dtype).tiny)]
    kinds: dict[str, Variation] = {}
    for call in corpus.calls(operator):
        if isinstance(call.arguments.get("self"), Operand) and len(call.operands) == 1:
            flat = call.changed(self=Operand.dense(dtype, values.shape))
            variation = Variation(call=flat, values="all finite")
            if call.operands[0].dtype is dtype:
                kinds[str(flat)] = replace(variation, relation=AT_ANOTHER_SIZE)
            kinds.setdefault(str(flat), variation)

    def judge(variation: Variation) -> None:
        call = variation.call
        replay(rank, variation, {**call.arguments, "self": within_domain(call, "self", values)})

    sweep(rank, kinds.values(), judge)
