"""Judging a call's results against the host. A wide bound is worked out only when it is needed."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.assertions import assert_equal, assert_none_wrong
from conformance.oracles.calls import Call, mapped, tensors_in
from conformance.oracles.families import ATTENTION, CONVOLUTIONS, PRODUCTS, Family
from conformance.oracles.inputs import generator
from conformance.oracles.references import Arguments, reference, result_dtypes
from conformance.oracles.tolerances import ROUNDING
from conformance.oracles.tolerances import operators as tolerances


class Oracle:
    """What one call must give. Making one raises if the host refuses the call."""

    def __init__(
        self,
        call: Call,
        arguments: Arguments,
        cotangent: Tensor | None,
        reduced: bool,
        dtypes: list[torch.dtype] | None = None,
    ) -> None:
        """`reduced` says that the stack declares TF32 or HF32 for fp32 products.

        `dtypes` are those of the results, and by default the ones that the host gives.
        """
        self.call, self.arguments, self._cotangent = call, arguments, cotangent
        self.family = Family.COMPOSITE if cotangent is not None else call.family
        # cuDNN and CANN take fp32 convolutions so by default.
        multiplies = call.name in (*PRODUCTS, ATTENTION, "linalg_solve_triangular")
        self._reduced = call.name in CONVOLUTIONS or (reduced and multiplies)
        dtypes = dtypes or result_dtypes(call, arguments, cotangent)
        is_simple = self.family in (Family.ELEMENTWISE, Family.ACTIVATION, Family.EXACT)
        is_half = all(dtype.itemsize == 2 for dtype in dtypes)
        self._wide = torch.float32 if is_simple and is_half else torch.float64
        self.expected = self._reference(arguments)
        self.dtypes = dtypes[: len(self.expected)]

    @property
    def shapes(self) -> list[tuple[int, ...]]:
        return [tuple(each.shape) for each in self.expected]

    def judge(self, results: list[Tensor], what: str) -> None:
        """`results` are on the host, and have the right shapes and dtypes."""
        for place, (actual, expected) in enumerate(zip(results, self.expected, strict=True)):
            name = f"{what}: {self.name_of(place)}"
            if self.family is Family.EXACT or not actual.is_floating_point():
                assert_values(actual, expected.to(actual.dtype), name)
                continue
            info, wide = torch.finfo(actual.dtype), actual.to(expected.dtype)
            # A number too small for the dtype's full precision may become 0.
            bound = expected.abs().mul_(self._share(place)).add_(info.tiny)
            if not bool(((wide - expected).abs_() <= bound.clamp_(max=info.max)).all()):
                bound = bound.nan_to_num(0) + self._wider(place).nan_to_num(math.inf, math.inf)
                wrong = self._wrong(wide, expected, bound, place)
                assert_none_wrong(wrong, actual, expected, name, bound)

    def name_of(self, place: int) -> str:
        if self._cotangent is not None and place:
            return f"the gradient of input {place - 1}"
        return f"result {place}" if len(self.dtypes) > 1 else "the result"

    def _wrong(self, actual: Tensor, expected: Tensor, bound: Tensor, place: int) -> Tensor:
        most, share = torch.finfo(self.dtypes[place]).max, self._share(place)
        # A result may overflow, or saturate, where it or a partial result is near the dtype's end.
        near = (actual.clamp(-most, most) - expected.clamp(-most, most)).abs() <= bound
        right = near | (4 * bound / share > most)
        # Kernels differ in whether infinity ends as itself, as NaN or as a limit.
        if all(not x.isinf().any() for x in tensors_in(self.arguments)):
            right = right.where(~expected.isnan(), ~actual.isfinite())
        else:
            right |= expected.isnan()
        return ~right.where(~expected.isinf(), (actual == expected) | actual.isnan())

    def _reference(self, arguments: Arguments, cotangent: Tensor | None = None) -> list[Tensor]:
        cotangent = self._cotangent if cotangent is None else cotangent
        return reference(self.call, arguments, cotangent, self._wide)

    def _share(self, place: int) -> float:
        return tolerances.relative(self.dtypes[place], reduced=self._reduced)

    def _rounding(self) -> float:
        return max(tolerances.rounding(dtype, reduced=self._reduced) for dtype in self.dtypes)

    def _with(self, change: Callable[[Tensor], Tensor], only: str | None = None) -> Arguments:
        def apply(value: Any) -> Any:
            is_real = isinstance(value, Tensor) and value.is_floating_point()
            return change(value.to(self._wide)) if is_real else value

        return {
            name: mapped(value, apply) if only in (None, name) else value
            for name, value in self.arguments.items()
        }

    def _wider(self, place: int) -> Tensor:
        """What the family allows besides a share of the result's own size."""
        expected, share = self.expected[place], self._share(place)
        if self.family in (Family.SUM, Family.RUNNING_SUM):
            spread, terms = self._terms
            step = ROUNDING[self.dtypes[0] if self.family is Family.RUNNING_SUM else torch.float32]
            return tolerances.sum_bound(expected, spread, terms, share, step)
        if self.family is Family.COMPOSITE:
            return self._composite(place)
        bound = self._sensitivity[place]
        if self.family is Family.ACTIVATION:
            # A backward kernel's error is as small as the gradient, which in a real job is tiny.
            sizes = (
                x.abs().to(self._wide).clamp_min(0 if name == "grad_output" else 1)
                for name, value in self.arguments.items()
                for x in tensors_in(value)
            )
            largest = max(1.0, float(expected.nan_to_num(0, 0, 0).abs().max()))
            bound = bound + share / 2 * functools.reduce(torch.mul, sizes).clamp_max(largest)
        return bound

    @functools.cached_property
    def _terms(self) -> tuple[Tensor, Tensor]:
        """The root of the sum of the terms' squares, and the number of terms of that size."""
        factors = {k: abs(x) for k, x in self.arguments.items() if k in ("alpha", "beta")}
        total = self._reference({**self._with(torch.abs), **factors})[0]
        squared = {name: factor**2 for name, factor in factors.items()}
        squares = self._reference({**self._with(torch.square), **squared})[0]
        if self.call.name == "mean":
            squares = squares * squares.numel() / max(1, self.arguments["self"].numel())
        return squares.sqrt(), (total.square() / squares).nan_to_num(0)

    @functools.cached_property
    def _sensitivity(self) -> list[Tensor]:
        """How far each result moves if its operands, one by one, are rounded twice more."""
        factor, found = 1 + 2 * self._rounding(), [torch.zeros_like(x) for x in self.expected]
        for name, value in self.arguments.items():
            if any(x.is_floating_point() for x in tensors_in(value)) and name != "state_steps":
                moved = self._reference(self._with(lambda x: x * factor, name))
                for total, each, expected in zip(found, moved, self.expected, strict=True):
                    total += (each - expected).abs().nan_to_num(0)
        return found

    @functools.cached_property
    def _scatter(self) -> list[Tensor]:
        """How far each result moves if all inputs are rounded once more, up or down at random."""
        source, found = generator(0), [torch.zeros_like(x) for x in self.expected]

        def shake(value: Tensor) -> Tensor:
            signs = torch.randint(2, value.shape, generator=source, dtype=value.dtype) * 2 - 1
            return value * (1 + signs * self._rounding())

        changes: list[Callable[[Tensor], Tensor]] = [shake] * 3
        if self.call.name.endswith("softmax_backward_data"):
            # It takes a sum from one of the terms, and the sum's error may be all that is left.
            changes.append(lambda x: x * (1 + tolerances.reduction_share(self._longest_sum)))
        for change in changes:
            cotangent = None if self._cotangent is None else shake(self._cotangent.double())
            moved = self._reference(self._with(change), cotangent)
            for most, each, expected in zip(found, moved, self.expected, strict=True):
                most.copy_(torch.maximum(most, (each - expected).abs().nan_to_num(0, 0)))
        return found

    @property
    def _longest_sum(self) -> float:
        source, dim = tensors_in(self.arguments)[0], self.call.argument("dim")
        along = source.shape[dim if isinstance(dim, int) else -1] if source.dim() else 1
        largest = max(each.numel() for each in tensors_in(self.arguments))
        return max(along, largest / max(1, self.expected[0].numel()))

    def _composite(self, place: int) -> Tensor:
        expected, moved = self.expected[place].nan_to_num(0, 0, 0), self._scatter[place]
        # One element may have moved little by chance, so its row, or all of them, speak for it.
        if expected.dim() and expected.shape[-1] >= 16:
            moved, typical = moved.amax(-1, True), expected.abs().median(-1, True).values
        else:
            moved, typical = moved.amax(), expected.abs().median()
        if self._cotangent is not None and place:
            # A gradient near 0 is what is left of terms as large as the one that came in.
            typical = typical + self._cotangent.double().square().mean().sqrt()
        inner = tolerances.reduction_share(self._longest_sum) * expected.abs()
        return tolerances.INPUT_ROUNDINGS * moved + self._share(place) * typical + inner


def assert_values(actual: Tensor, expected: Tensor, what: str) -> None:
    """Fail unless the values are equal. A number below the dtype's normal range may become 0."""
    assert_equal(tuple(actual.shape), tuple(expected.shape), f"{what}: shape")
    if torch.equal(actual, expected):
        return
    wrong = actual != expected
    if actual.is_floating_point():
        wrong &= ~(actual.isnan() & expected.isnan())
        wrong &= ~((actual == 0) & (expected.abs() < torch.finfo(actual.dtype).tiny))
    assert_none_wrong(wrong, actual, expected, what)
