"""Arithmetic and activations, whose each result comes from one element of each operand."""

from __future__ import annotations

import functools
import math

import torch
from torch import Tensor

from conformance.oracles.domains import below_one, nonzero, positive
from conformance.oracles.operands import Arguments
from conformance.oracles.spec import (
    Entry,
    Family,
    OperatorSpec,
    first,
    functional,
    method,
    no_axis,
    records,
)
from conformance.oracles.tolerances import ROUNDING
from conformance.oracles.tolerances.operators import TABLE_ERROR, rounding

ELEMENTWISE = Family.ELEMENTWISE


def base_of_a_power(values: Tensor, given: Arguments) -> Tensor:
    exponent = given["exponent"]
    is_natural = isinstance(exponent, (int, float)) and not exponent % 1 and exponent >= 0
    return values if is_natural else positive(values, given)


def near_a_step(given: Arguments, expected: Tensor, tolerance: float) -> Tensor | float:
    """Allow for a quotient that is rounded to a whole number, unless its operands are whole."""
    if given.get("rounding_mode", "floor") is None:
        return 0.0
    operands = [torch.as_tensor(given[x]) for x in ("self", "other")]
    if not any(each.is_floating_point() for each in operands):
        return 0.0
    dividend, divisor = (each.double() for each in operands)
    quotient, is_whole = dividend / divisor, (dividend % 1 == 0) & (divisor % 1 == 0)
    is_near = (quotient - quotient.round()).abs() <= tolerance * quotient.abs()
    error = torch.where(is_near, math.inf, tolerance * (expected.abs() + dividend.abs()))
    return error.masked_fill(is_whole & (dividend.abs() * tolerance <= 2), 0)


def gate_error(given: Arguments, expected: Tensor, tolerance: float) -> Tensor:
    """Allow for a gate between 0 and 1 that is computed as 1 and a number near -1, in any dtype."""
    size = given.get("self", given.get("output")).abs().double()
    if "grad_output" in given:
        # A backward kernel's error is as small as the gradient, which in a real job is tiny.
        size = size.clamp_min(1) * given["grad_output"].abs()
    largest = max(1.0, float(expected.nan_to_num(0, 0, 0).abs().max()))
    error: Tensor = tolerance / 2 * size.clamp_max(largest)
    return error


def tail_error(given: Arguments, expected: Tensor, tolerance: float) -> Tensor | float:
    """Allow for a result near 0 that is the difference of two fp32 numbers near 1."""
    gradient = given["grad_output"].abs().double() if "grad_output" in given else 1.0
    return rounding(torch.float32) * gradient


def error_near_zero(given: Arguments, expected: Tensor, tolerance: float) -> Tensor:
    """Allow the same for a function that is 0 at 0, and for its approximation by a table."""
    size: Tensor = given["self"].abs().double().clamp_max(1)
    return min(tolerance / 2, TABLE_ERROR) * size + 4 * ROUNDING[torch.float32]


def _activation(name: str, *order: str) -> list[Entry]:
    return [functional(name, order=("self", *order))]


_pointwise = functools.partial(records, family=ELEMENTWISE, mixes=no_axis)
_backward = functools.partial(_pointwise, differentiable=False, by_name=False)

OPERATORS = [
    *_pointwise("add", public=[method("__add__")], unbiased=True, large_integers=True),
    *_pointwise("sub", public=[method("__sub__")], unbiased=True, large_integers=True),
    *_pointwise("mul", public=[method("__mul__")], unbiased=True),
    *_pointwise("rsub square lerp addcmul", unbiased=True),
    *_pointwise("leaky_relu hypot"),
    *_pointwise("elu celu", margin=error_near_zero),
    *_pointwise("mish hardswish", margin=gate_error),
    *_backward("mish_backward", margin=gate_error),
    *_backward("leaky_relu_backward native_dropout_backward"),
    OperatorSpec("diff", ELEMENTWISE),
    OperatorSpec("arange", ELEMENTWISE, differentiable=False),
    *_pointwise("div", domains={"other": nonzero}, margin=near_a_step, makes_nan=True, revision=2),
    *_pointwise(
        "floor_divide remainder fmod",
        family=Family.EXACT,
        revision=2,
        differentiable=False,
        domains={"other": nonzero},
        whole_numbers=True,
        margin=near_a_step,
    ),
    *_pointwise("addcdiv", domains={"tensor2": nonzero}, makes_nan=True),
    *_pointwise("reciprocal", domains={"self": nonzero}, makes_nan=True),
    *_pointwise("sqrt rsqrt", domains={"self": positive}, makes_nan=True),
    *_pointwise("pow", domains={"self": base_of_a_power, "exponent": below_one}, makes_nan=True),
    *_pointwise("exp exp2", takes_masks=True, makes_nan=True),
    *_pointwise(
        "log log2 log10",
        domains={"self": positive},
        margin=tail_error,
        rounds_operands=False,
        makes_nan=True,
    ),
    *_pointwise("log1p", domains={"self": positive}, margin=error_near_zero, makes_nan=True),
    *_pointwise("expm1", margin=error_near_zero, makes_nan=True),
    *_pointwise("tanh erf", margin=error_near_zero),
    *_pointwise("sin", margin=error_near_zero, rounds_operands=False),
    *_pointwise("cos", margin=tail_error, rounds_operands=False),
    *_pointwise("sigmoid", margin=tail_error),
    *_pointwise("softplus", public=_activation("softplus", "beta", "threshold"), margin=tail_error),
    *_pointwise("silu", public=_activation("silu"), margin=gate_error),
    *_backward("silu_backward", margin=gate_error),
    *_backward("softplus_backward", margin=tail_error),
    # The host's kernels take an `out` to be dense, and no model gives them another.
    *_pointwise("gelu", public=_activation("gelu"), margin=gate_error, dense_out=True),
    *_backward("gelu_backward", margin=gate_error, dense_out=True),
    *_backward("sigmoid_backward tanh_backward", domains={"output": below_one}, margin=gate_error),
    *_pointwise(
        "log_sigmoid", public=_activation("logsigmoid"), margin=tail_error, through_autograd=True
    ),
    *_pointwise(
        "log_sigmoid_forward", defined=first(1), margin=tail_error, replayed_as="log_sigmoid"
    ),
    # Only the host's kernel reads the buffer, and other devices leave it empty.
    *_backward(
        "log_sigmoid_backward",
        reference=lambda grad_output, self, **_: grad_output * (-self).sigmoid(),
        margin=tail_error,
        replayed_as="",
    ),
]
