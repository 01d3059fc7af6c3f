"""Sums, matrix products and convolutions."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.operands import Arguments, Operand, operands_in
from conformance.oracles.spec import (
    PRODUCT_COST,
    Family,
    NoAnswer,
    OperatorSpec,
    along_dim,
    asked_for,
    functional,
    method,
    records,
)
from conformance.oracles.tolerances.operators import fp8_sum_error

SUM = Family.SUM
# References call these, since a vendor may replace `torch.mm` or `@` for the host too.
aten = torch.ops.aten
# The side of a block of fp8 numbers that share a scale.
BLOCK = 128


def grouped_product(self: Tensor, mat2: Tensor, offs: Tensor | None = None, **given: Any) -> Tensor:
    """Multiply each group's matrices, with their scales. The host has no kernel for most forms."""
    product = _by_group(aten.matmul, {"self": self, "mat2": mat2, "offs": offs, **given})
    return product if given["bias"] is None else product + given["bias"]


def fp8_sums(given: Arguments, expected: Tensor, tolerance: float) -> Tensor:
    return _by_group(lambda *pair: fp8_sum_error(*pair, fast=given["use_fast_accum"]), given)


def _by_group(multiply: Callable[[Tensor, Tensor], Tensor], given: Arguments) -> Tensor:
    left, right, ends = given["self"].double(), given["mat2"].double(), given.get("offs")
    if given.get("scale_result") is not None:
        raise NoAnswer("a scale for the result is not modelled")
    if "scale_a" in given and ends is None and left.dim() == 2:
        left, right = _scaled(left, given["scale_a"]), _scaled(right, given["scale_b"])
    elif "scale_a" in given:
        left = _scaled(left, given["scale_a"][..., None])
        right = _scaled(right, given["scale_b"][..., None, :])
    if ends is None:
        return multiply(left, right)
    counts = [end - start for start, end in itertools.pairwise([0, *ends.tolist()])]
    if right.dim() == 3:
        return torch.cat(list(map(multiply, _split(left, counts, 0), right)))
    if left.dim() == 3:
        return torch.cat(list(map(multiply, left, _split(right, counts, 1))), 1)
    return torch.stack(list(map(multiply, _split(left, counts, 1), _split(right, counts, 0))))


def _split(matrix: Tensor, counts: list[int], axis: int) -> tuple[Tensor, ...]:
    if sum(counts) != matrix.shape[axis]:
        raise NoAnswer("the groups leave some rows out")
    return torch.split(matrix, counts, axis)


def _scaled(operand: Tensor, scale: Tensor) -> Tensor:
    """Apply a scale for the whole tensor, for each row or column, or for each block."""
    for axis, count in enumerate(scale.shape, operand.dim() - scale.dim()):
        if count not in (1, length := operand.shape[axis]):
            if count * BLOCK != length:
                raise NoAnswer(f"found {count} scales for {length} elements")
            scale = scale.repeat_interleave(BLOCK, axis)
    return operand * scale.double()


def make_offsets(given: Arguments, values: str, source: torch.Generator) -> dict[str, Tensor]:
    """Make the ends of uneven groups, some of them empty, that leave no row out."""
    left, right, offsets = given["self"], given["mat2"], given["offs"]
    if offsets is None:
        return {}
    total = left.shape[0] if len(right.shape) == 3 else left.shape[-1]
    total = right.shape[-1] if len(left.shape) == 3 else total
    # In some layouts, CUDA's kernel stops the device unless each group starts on 16 bytes.
    step = 8
    ends = torch.randint(total // step + 1, offsets.shape, generator=source) * step
    ends = ends // max(1, total // 2) * (total // 2 // step * step) if values == "ties" else ends
    ends = ends.clamp(max=total).sort().values
    ends[-1:] = total
    return {"offs": ends.to(offsets.dtype)}


def product_cost(given: Arguments) -> float:
    operands = operands_in(dict(given))
    left, right = operands[1:3] if "beta" in given else operands[:2]
    columns = 1 if len(right.shape) == 1 else right.shape[0 if "weight" in given else -1]
    results = math.prod(left.shape[:-1]) * columns
    # The gradient of experts' weights is a matrix for each group.
    groups = given["offs"].numel if given.get("offs") and len(right.shape) == 2 else 1
    return float(max(groups * results, results * left.shape[-1] * PRODUCT_COST))


def convolution_cost(given: Arguments) -> float:
    # The host convolves each group by itself.
    outputs = given["weight"].shape[0] // max(1, given["groups"])
    return float(max(given["input"].numel * outputs * PRODUCT_COST * 4, given["groups"] * 256))


def convolution_backward(weight: Tensor, **given: Any) -> Any:
    """Call the host's kernel for what other devices have under a name of their own."""
    return torch.ops.aten.convolution_backward(weight=weight, bias_sizes=None, **given)


def linear(input: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    product: Tensor = aten.matmul(input, weight.t())
    return product if bias is None else product + bias


def gradient_products(given: Arguments) -> list[tuple[Tensor, Tensor]]:
    """Return the products that give the gradients of `matmul` or `linear`."""
    gradient, left = given.get("grad", given.get("grad_output")), given["self"]
    right = given["other"] if "other" in given else given["weight"].t()
    if left.dim() == right.dim() > 2 and left.shape[:-2] == right.shape[:-2]:
        return [(gradient, right.mT), (left.mT, gradient)]
    if right.dim() != 2 or left.dim() < 2:
        raise NoAnswer("kernels differ in the shape of a broadcast operand's gradient")
    rows, columns = gradient.flatten(0, -2), left.flatten(0, -2)
    if "other" in given:
        return [(gradient, right.T), (columns.T, rows)]
    return [(gradient, right.T), (rows.T, columns), (rows.new_ones(len(rows)), rows)]


def with_and_without_bias(given: Arguments) -> list[dict[str, Any]]:
    weight = given["weight"]
    return [{"bias": None if given["bias"] else Operand.dense(weight.dtype, weight.shape[:1])}]


def product(self: Tensor, mat2: Tensor, **_: Any) -> Any:
    """Multiply. The host lacks the overload that gives an fp32 result of half operands."""
    return aten.mm(self, mat2) if self.dim() == 2 else aten.bmm(self, mat2)


def product_and_bias(self: Tensor, beta: float, alpha: float, **given: Any) -> Any:
    left, right = (each for each in given.values() if isinstance(each, Tensor))
    multiply = aten.addmm if left.dim() == 2 else aten.baddbmm
    return multiply(self, left, right, beta=beta, alpha=alpha)


# The host is slow at these in half precision.
_PRODUCT: dict[str, Any] = {
    "tf32": "declared",
    "keeps_dtype": True,
    "unbiased": True,
    "cost": product_cost,
}
# With `alpha` and `beta` both 0, the host's kernel returns memory that it never wrote.
_WITH_BIAS: dict[str, Any] = {
    "reference": product_and_bias,
    "other_values": {"alpha": (-1, 0.5, 2, 3)},
    **_PRODUCT,
}
# cuDNN and CANN take fp32 convolutions as TF32 by default. A transform may spread a NaN.
_CONVOLUTION: dict[str, Any] = {
    "tf32": "always",
    "keeps_dtype": True,
    "through_autograd": True,
    "not_finite": (),
    "takes_empty": False,
    "other_forms": with_and_without_bias,
    "fixed_sizes": lambda given: given["weight"].shape[2:],
    "cost": convolution_cost,
}
_GROUPED: dict[str, Any] = {
    "reference": grouped_product,
    "optional": True,
    "splits_sum": False,
    **_PRODUCT,
}

OPERATORS = [
    *records("sum nansum", SUM, unbiased=True, mixes=along_dim),
    OperatorSpec("mean", SUM, averages=True, mixes=along_dim),
    # A scan may spread a NaN to results that do not depend on it.
    OperatorSpec("cumsum", Family.RUNNING_SUM, not_finite=(), mixes=along_dim),
    *records("trace unfold_backward", Family.RUNNING_SUM),
    *records("dot mv addmv", SUM, tf32="declared"),
    OperatorSpec(
        "_int_mm", SUM, reference=lambda self, mat2: (self.double() @ mat2.double()).int()
    ),
    OperatorSpec("mm", SUM, reference=product, matrices=("self", "mat2", ""), **_PRODUCT),
    OperatorSpec("addmm", SUM, matrices=("mat1", "mat2", "self"), **_WITH_BIAS),
    OperatorSpec("bmm", SUM, reference=product, mixes=lambda *_: (1, 2), batched=(), **_PRODUCT),
    OperatorSpec("baddbmm", SUM, **_WITH_BIAS),
    OperatorSpec(
        "matmul",
        SUM,
        public=[method("__matmul__")],
        matrices=("self", "other", ""),
        mixes=lambda given, count: (count - 2, count - 1),
        batched=["self"],
        through_autograd=True,
        **_PRODUCT,
    ),
    OperatorSpec(
        "linear",
        SUM,
        function=functional("linear"),
        reference=linear,
        matrices=("input", "weight", "bias"),
        other_forms=with_and_without_bias,
        batched=["input"],
        through_autograd=True,
        **_PRODUCT,
    ),
    # Ascend's and Apple's stacks have these kernels, and the host does not.
    *records(
        "matmul_backward linear_backward",
        SUM,
        reference=lambda **given: [aten.matmul(*pair) for pair in gradient_products(given)],
        products=gradient_products,
        defined=asked_for,
        tf32="declared",
        unbiased=True,
        differentiable=False,
        replayed_as="",
    ),
    OperatorSpec("_grouped_mm", SUM, make=make_offsets, **_GROUPED),
    OperatorSpec("_scaled_mm", SUM, margin=fp8_sums, differentiable=False, **_GROUPED),
    OperatorSpec(
        "_scaled_grouped_mm",
        SUM,
        make=make_offsets,
        margin=fp8_sums,
        differentiable=False,
        **_GROUPED,
    ),
    OperatorSpec("conv1d", SUM, function=functional("conv1d"), batched=["input"], **_CONVOLUTION),
    OperatorSpec("conv2d", SUM, function=functional("conv2d"), batched=["input"], **_CONVOLUTION),
    OperatorSpec(
        "conv3d",
        SUM,
        function=functional("conv3d"),
        batched=["input"],
        optional=True,
        **_CONVOLUTION,
    ),
    OperatorSpec("convolution", SUM, optional=True, **_CONVOLUTION),
    OperatorSpec(
        "convolution_overrideable",
        SUM,
        reference=torch.ops.aten.convolution,
        replayed_as="convolution",
        **_CONVOLUTION,
    ),
    OperatorSpec(
        "convolution_backward",
        SUM,
        tf32="always",
        keeps_dtype=True,
        defined=asked_for,
        replayed_as="",
    ),
    OperatorSpec(
        "convolution_backward_overrideable",
        SUM,
        reference=convolution_backward,
        tf32="always",
        defined=asked_for,
        replayed_as="",
    ),
]
