"""Arithmetic and activations, whose each result comes from one element of each operand."""

from __future__ import annotations

import math

import torch
from torch import Tensor

from conformance.oracles.domains import below_one, nonzero, positive
from conformance.oracles.operands import Arguments
from conformance.oracles.spec import Family, OperatorSpec, first, no_axis, records

ELEMENTWISE = Family.ELEMENTWISE


def base_of_a_power(values: Tensor, given: Arguments) -> Tensor:
    exponent = given["exponent"]
    is_natural = isinstance(exponent, (int, float)) and not exponent % 1 and exponent >= 0
    return values if is_natural else positive(values, given)


def near_a_step(given: Arguments, expected: Tensor, tolerance: float) -> Tensor | float:
    """Allow for a quotient that is rounded to a whole number, unless its operands are whole."""
    if given.get("rounding_mode", "floor") is None:
        return 0.0
    dividend, divisor = (torch.as_tensor(given[x]).double() for x in ("self", "other"))
    quotient, is_whole = dividend / divisor, (dividend % 1 == 0) & (divisor % 1 == 0)
    is_near = (quotient - quotient.round()).abs() <= tolerance * quotient.abs()
    error = torch.where(is_near, math.inf, tolerance * (expected.abs() + dividend.abs()))
    return error.masked_fill(is_whole & (dividend.abs() * tolerance <= 2), 0)


def near_one(given: Arguments, expected: Tensor, tolerance: float) -> Tensor | float:
    """Allow for a result near 0 that is the difference of two numbers near 1."""
    # A backward kernel's error is as small as the gradient, which in a real job is tiny.
    size = given["grad_output"].abs().double() if "grad_output" in given else 1
    size = size * given.get("self", given.get("output")).abs().double().clamp_min(1)
    largest = max(1.0, float(expected.nan_to_num(0, 0, 0).abs().max()))
    error: Tensor = tolerance / 2 * size.clamp_max(largest)
    return error


OPERATORS = [
    *records("add sub", ELEMENTWISE, mixes=no_axis, large_integers=True),
    *records(
        "rsub mul square lerp addcmul leaky_relu leaky_relu_backward native_dropout_backward",
        ELEMENTWISE,
        mixes=no_axis,
    ),
    *records("diff arange", ELEMENTWISE),
    OperatorSpec(
        "div",
        ELEMENTWISE,
        domains={"other": nonzero},
        margin=near_a_step,
        mixes=no_axis,
        makes_nan=True,
    ),
    *records(
        "floor_divide remainder fmod",
        Family.EXACT,
        domains={"other": nonzero},
        whole_numbers=True,
        margin=near_a_step,
        mixes=no_axis,
    ),
    OperatorSpec(
        "addcdiv", ELEMENTWISE, domains={"tensor2": nonzero}, mixes=no_axis, makes_nan=True
    ),
    OperatorSpec(
        "reciprocal", ELEMENTWISE, domains={"self": nonzero}, mixes=no_axis, makes_nan=True
    ),
    *records("sqrt rsqrt", ELEMENTWISE, domains={"self": positive}, mixes=no_axis, makes_nan=True),
    OperatorSpec(
        "pow",
        ELEMENTWISE,
        domains={"self": base_of_a_power, "exponent": below_one},
        mixes=no_axis,
        makes_nan=True,
    ),
    *records("exp exp2", ELEMENTWISE, takes_masks=True, mixes=no_axis, makes_nan=True),
    *records(
        "log log2 log10 log1p",
        ELEMENTWISE,
        domains={"self": positive},
        margin=near_one,
        mixes=no_axis,
        makes_nan=True,
    ),
    OperatorSpec("expm1", ELEMENTWISE, margin=near_one, mixes=no_axis, makes_nan=True),
    *records(
        "silu sigmoid tanh softplus erf sin cos silu_backward softplus_backward",
        ELEMENTWISE,
        margin=near_one,
        mixes=no_axis,
    ),
    # The host's kernels take an `out` to be dense, and no model gives them another.
    *records("gelu gelu_backward", ELEMENTWISE, margin=near_one, mixes=no_axis, dense_out=True),
    *records(
        "sigmoid_backward tanh_backward",
        ELEMENTWISE,
        domains={"output": below_one},
        margin=near_one,
        mixes=no_axis,
    ),
    OperatorSpec("log_sigmoid", ELEMENTWISE, margin=near_one, mixes=no_axis, through_autograd=True),
    OperatorSpec(
        "log_sigmoid_forward",
        ELEMENTWISE,
        defined=first(1),
        margin=near_one,
        mixes=no_axis,
        replayed_as="log_sigmoid",
    ),
    # Only the host's kernel reads the buffer, and other devices leave it empty.
    OperatorSpec(
        "log_sigmoid_backward",
        ELEMENTWISE,
        reference=lambda grad_output, self, **_: grad_output * (-self).sigmoid(),
        margin=near_one,
        mixes=no_axis,
        replayed_as="",
    ),
]
