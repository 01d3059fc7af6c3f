"""How far each element of a result may be from the reference, by the operator's family."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.inputs import generator
from conformance.oracles.operands import mapped, tensors_in
from conformance.oracles.references import Sample, reference
from conformance.oracles.spec import Family
from conformance.oracles.tolerances import ROUNDING
from conformance.oracles.tolerances import operators as tolerances

# By the place of a result among those of the call.
ByPlace = Mapping[int, Tensor]
# How often a composite's inputs are rounded at random.
_SHAKES = 3
# A row of at least so many elements has a bound of its own.
_SHORTEST_ROW = 16


class Bounds:
    """The bounds of one call. Each costs more references, and is worked out only when needed."""

    def __init__(
        self, sample: Sample, expected: ByPlace, dtypes: Mapping[int, torch.dtype]
    ) -> None:
        self._sample, self._expected, self._dtypes = sample, expected, dtypes
        spec = sample.call.spec
        self.tf32 = spec.tf32 == "always" or (spec.tf32 == "declared" and sample.tf32)
        # How far each row of a composite's results has moved in the trials so far.
        self._moved: dict[int, Tensor] = {}
        self._trials = 0
        self._typical: dict[int, Tensor] = {}

    def tolerance(self, place: int) -> float:
        """Return the share of its own size by which any element may be wrong."""
        # Any step of a fused kernel may be in the narrowest dtype of the call.
        is_fused = self._sample.call.family is Family.FUSED
        dtypes = self._dtypes.values() if is_fused else [self._dtypes[place]]
        return max(tolerances.relative(each, reduced=self.tf32) for each in dtypes)

    def beyond_tolerance(
        self, place: int, family: Family, *, is_gradient: bool
    ) -> tuple[Tensor, Tensor | float]:
        """Return the error that the family allows besides the tolerance, in two parts.

        The first is that of roundings, which cancel. The second may be the same in every element.
        """
        if family is Family.COMPOSITE:
            sizes = self._expected[place].nan_to_num(0, 0, 0).abs()
            inner = tolerances.reduction_share(self._longest_sum) * sizes
            *_, rounded = self.growing(place, is_gradient=is_gradient)
            return rounded, inner
        if family is Family.ELEMENTWISE:
            return self._sensitivity[place], 0.0
        expected, (spread, terms) = self._expected[place], self._terms(place)
        # A kernel that splits the sum rounds a few partial sums to its dtype.
        partial = spread + expected.abs() * self._sample.call.spec.splits_sum
        step = ROUNDING[self._dtypes[place] if family is Family.RUNNING_SUM else torch.float32]
        added = tolerances.accumulation_error(expected, spread, terms, step)
        return self.tolerance(place) * partial, added

    def growing(self, place: int, *, is_gradient: bool) -> Iterator[Tensor]:
        """Yield ever wider bounds for each row of a composite's result, besides the tolerance.

        Each costs about one more reference, and the last is the whole bound.
        """
        if place not in self._typical:
            sizes = self._expected[place].nan_to_num(0, 0, 0).abs_()
            terms = self._cancelled_terms(sizes) if is_gradient else sizes.new_zeros(())
            # A median takes as long as a reference, and most gradients are right without it.
            yield self.tolerance(place) * terms
            median = sizes.median(-1, True).values if _has_rows(sizes) else sizes.median()
            self._typical[place] = median + terms
        roundings, least = self._sample.call.spec.roundings, self._typical[place]
        while True:
            yield roundings * self._moved.get(place, 0) + self.tolerance(place) * least
            if (moved := self._next_trial()) is None:
                return
            self._trials += 1
            for at, distance in moved.items():
                # One element may have moved little by chance, so its row, or all, speak for it.
                if distance.numel():
                    distance = distance.nan_to_num_(0, 0)
                    most = distance.amax(-1, True) if _has_rows(distance) else distance.amax()
                    self._moved[at] = most.maximum(self._moved.get(at, most))

    def moved_by(self, other: Sample | None, place: int) -> Tensor:
        """Return how far a result is from that of other inputs, and NaN where only one has one."""
        expected = self._expected[place].double()
        moved = reference(other)[place] if other else None
        if moved is None or moved.shape != expected.shape:
            return expected.new_zeros(())
        is_same = (moved == expected) | (moved.isnan() & expected.isnan())
        return (moved.double() - expected).abs().masked_fill(is_same, 0)

    @property
    def _rounding(self) -> float:
        return max(tolerances.rounding(x, reduced=self.tf32) for x in self._dtypes.values())

    def _changed(self, change: Callable[[Tensor], Tensor], only: str | None = None) -> Sample:
        def apply(value: Any) -> Any:
            is_real = isinstance(value, Tensor) and value.is_floating_point()
            return change(value.double()) if is_real else value

        arguments = self._sample.arguments.items()
        changed = {name: mapped(x, apply) if only in (None, name) else x for name, x in arguments}
        return replace(self._sample, arguments=changed, upstream=None)

    def _distances(self, sample: Sample, dtype: torch.dtype = torch.float64) -> dict[int, Tensor]:
        pairs = enumerate(reference(sample, dtype))
        return {
            place: (moved - self._expected[place]).abs_()
            for place, moved in pairs
            if moved is not None and place in self._expected and moved.is_floating_point()
        }

    def _terms(self, place: int) -> tuple[Tensor, Tensor]:
        """Return the root of the sum of the terms' squares, and how many terms have that size."""

        def total(change: Callable[[Any], Any]) -> Any:
            changed = self._changed(change)
            given = changed.arguments.items()
            factors = {name: change(x) for name, x in given if name in ("alpha", "beta")}
            upstream = self._sample.upstream
            upstream = None if upstream is None else change(upstream.double())
            arguments = {**changed.arguments, **factors}
            return reference(replace(changed, arguments=arguments, upstream=upstream))[place]

        sizes, squares = total(abs), total(lambda each: each * each)
        if self._sample.call.spec.averages:
            squares = squares * squares.numel() / max(1, self._sample.arguments["self"].numel())
        return squares.sqrt(), (sizes.square() / squares).nan_to_num(0)

    @functools.cached_property
    def _sensitivity(self) -> dict[int, Tensor]:
        """How far each result moves if its operands, one by one, are rounded twice more."""
        is_rounded = self._sample.call.spec.rounds_operands
        factor = 1 + 2 * (self._rounding if is_rounded else tolerances.rounding(torch.float32))
        totals = {place: torch.zeros(x.shape).double() for place, x in self._expected.items()}
        for name, value in self._sample.arguments.items():
            is_real = any(each.is_floating_point() for each in tensors_in(value))
            if is_real and name not in self._sample.call.spec.constants:
                moved = self._distances(self._changed(lambda x: x * factor, name))
                for place, distance in moved.items():
                    totals[place] += distance.nan_to_num(0)
        return totals

    def _next_trial(self) -> dict[int, Tensor] | None:
        """Return how far each result moves in the next trial, if there is one.

        Most of them round all inputs once more, up or down at random.
        """
        call = self._sample.call
        shaken = _SHAKES + bool(call.spec.subtracts_sum)
        if self._trials == shaken and call.family is Family.FUSED:
            # No rounding of an input shows what cancels within, as 1 - p does for a sure token.
            lost = self._distances(self._sample, torch.float32).items()
            return {place: tolerances.OTHER_ORDER * each for place, each in lost}
        if self._trials >= shaken:
            return None

        def shake(value: Tensor) -> Tensor:
            ones = torch.randint(2, value.shape, generator=self._source, dtype=value.dtype)
            return ones.mul_(2 * self._rounding).add_(1 - self._rounding).mul_(value)

        def grow(value: Tensor) -> Tensor:
            return value * (1 + tolerances.reduction_share(self._longest_sum))

        upstream = self._sample.upstream
        upstream = None if upstream is None else shake(upstream.double())
        further = [shake(each.double()) for each in self._sample.further]
        changed = self._changed(shake if self._trials < _SHAKES else grow)
        return self._distances(replace(changed, upstream=upstream, further=further))

    @functools.cached_property
    def _source(self) -> torch.Generator:
        return generator(0)

    @property
    def _longest_sum(self) -> float:
        tensors, dim = tensors_in(dict(self._sample.arguments)), self._sample.given.get("dim")
        shape = tensors[0].shape or (1,)
        along = (
            shape[dim] if isinstance(dim, int) and -len(shape) <= dim < len(shape) else shape[-1]
        )
        results = next(iter(self._expected.values())).numel()
        return max(along, max(map(Tensor.numel, tensors)) / max(1, results))

    def _cancelled_terms(self, sizes: Tensor) -> Tensor:
        """Return the size of the terms of which a gradient near 0 is what is left.

        They are as large as the gradient's other elements, or if all are 0, as the incoming one.
        """
        if (upstream := self._sample.upstream) is None:
            return sizes.new_zeros(())
        incoming, own = (_root_mean_square(x) for x in (upstream, sizes))
        return (own.minimum(incoming) if own > 1e-9 * incoming else incoming).nan_to_num(0)


def _has_rows(result: Tensor) -> bool:
    return bool(result.dim()) and result.shape[-1] >= _SHORTEST_ROW


def _root_mean_square(tensor: Tensor) -> Tensor:
    length: Tensor = torch.linalg.vector_norm(tensor.double())
    return length / math.sqrt(tensor.numel())
