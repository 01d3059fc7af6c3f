"""What one call must give: its results on the host, their dtypes, and the bound of each element."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor

from conformance.oracles.assertions import Answer, assert_answer, assert_equal
from conformance.oracles.bias import may_be_biased
from conformance.oracles.bounds import Bounds
from conformance.oracles.host_kernels import stock_kernels
from conformance.oracles.operands import tensors_in
from conformance.oracles.references import Results, Sample, on_the_host, reference, trained
from conformance.oracles.spec import Family, NoAnswer
from conformance.oracles.tolerances.operators import attention_rounding, mean_error, rounding

_INEXACT = (Family.ELEMENTWISE, Family.SUM, Family.RUNNING_SUM, Family.COMPOSITE)
# So many elements are compared at a time, which keeps them in the processor's cache.
_BLOCK = 1 << 15


class Expectation:
    """Making one raises if the host refuses the call."""

    def __init__(self, sample: Sample, observed: Sequence[torch.dtype | None] = ()) -> None:
        """`observed` has the dtypes that a device gave. Some of them are the device's choice."""
        self.sample, self.call = sample, sample.call
        results, spec = self._compute(), sample.call.spec
        # The place of the first gradient.
        self.outputs = len(results) - len(sample.trained)
        defined = list(spec.defined(sample.given)) if spec.defined else [True] * self.outputs
        self.expected = {
            place: each
            for place, each in enumerate(results)
            if each is not None and (place >= self.outputs or any(defined[place : place + 1]))
        }
        self.dtypes = self._dtypes(observed)
        self._bounds = Bounds(sample, self.expected, self.dtypes)

    @stock_kernels()
    def judge(self, results: Results) -> None:
        """Fail unless each result, which is on the host, is right."""
        try:
            self._judge(results)
        except AssertionError as error:
            # No bound can allow for flushed inputs where they change an order or a shape.
            flushed = self.call.family in (Family.ORDER, Family.EXACT) and self.sample.flushed()
            if not flushed:
                raise
            try:
                type(self)(flushed)._judge(results)
            except AssertionError:
                raise error from None

    @stock_kernels()
    def answer(self, place: int) -> Answer:
        """Return a result with the bound of each element, as numbers that a script can hold."""
        return self._answer(place)

    def name_of(self, place: int) -> str:
        if place >= self.outputs:
            return f"the gradient of input {place - self.outputs}"
        return f"result {place}" if self.outputs > 1 else "the result"

    def _judge(self, results: Results) -> None:
        present = {}
        for place, expected in self.expected.items():
            actual, name = results[place] if place < len(results) else None, self.name_of(place)
            if actual is None:
                # Autograd may leave out a gradient that is 0.
                if place < self.outputs or expected.any():
                    advice = ": its kernel cuts autograd, always or under a dispatch mode"
                    advice = "" if place < self.outputs else advice
                    raise AssertionError(f"{name} is missing{advice}")
                continue
            assert_equal(tuple(actual.shape), tuple(expected.shape), f"shape of {name}")
            # A stack may narrow float64.
            actual = actual.float() if actual.dtype is torch.float64 else actual
            assert_equal(actual.dtype, self.dtypes[place], f"dtype of {name}")
            present[place] = actual
        self._judge_values(present)

    def _answer(self, place: int) -> Answer:
        expected, dtype, spec = self.expected[place], self.dtypes[place], self.call.spec
        if not expected.numel():
            return Answer(expected.to(dtype))
        bounds, family, given = self._bounds, self._family(place), self.sample.given
        tolerance = bounds.tolerance(place)
        # A device may take a subnormal input for 0, and round a number to the operands' dtype.
        margin = bounds.moved_by(self.sample.flushed(), place).nan_to_num(math.inf, math.inf)
        leeway = bounds.moved_by(self.sample.with_rounded_numbers(), place).nan_to_num(0, 0)
        if spec.margin and not place:
            margin = margin + spec.margin(given, expected, tolerance)
        if family not in _INEXACT or not dtype.is_floating_point:
            is_step = not dtype.is_floating_point and family is Family.EXACT
            return exactly(expected.to(dtype), margin + leeway * is_step)

        info, expected = torch.finfo(dtype), expected.double()
        rounded, shared = bounds.beyond_tolerance(place, family, is_gradient=place >= self.outputs)
        rounded = (expected.abs() * tolerance + rounded).nan_to_num(math.inf, math.inf)
        if spec.limit and not place:
            rounded = rounded.minimum(
                spec.limit(given, expected, tolerance).nan_to_num(0, math.inf)
            )
        within = (rounded + shared + margin).nan_to_num(math.inf, math.inf)
        # Where a partial result may saturate, the steps that follow can give any number.
        has_steps = family in (Family.RUNNING_SUM, Family.COMPOSITE)
        is_free = expected.isfinite() & (4 * within / tolerance > info.max) & has_steps
        is_free |= margin.isinf()
        # Kernels differ in whether infinity ends as itself, as NaN or as a limit.
        if any(each.double().isinf().any() for each in tensors_in(dict(self.sample.arguments))):
            is_free |= expected.isnan()
        # A number too small for the dtype's full precision may become 0.
        within = (within.where(expected.isfinite(), 0) + info.tiny).masked_fill(is_free, math.inf)
        lean = mean_error(expected, rounded, tolerance, is_plain=self._is_plain(place))
        return Answer(expected, within, (lean + shared + margin, leeway))

    def _is_plain(self, place: int) -> bool:
        """Say whether the result's elements share no number whose rounding would shift them all."""
        if not self.call.spec.unbiased or (self._bounds.tf32 and self.dtypes[place].itemsize > 2):
            return False
        shapes = {each.shape for each in self.call.operands}
        is_aligned = self.call.family is Family.SUM or (place < self.outputs and len(shapes) == 1)
        return is_aligned and self.sample.with_rounded_numbers() is None

    def _compute(self) -> Results:
        reals = [x for x in self.call.operands if x.dtype.is_floating_point and x.shape]
        is_half = bool(reals) and all(each.dtype.itemsize == 2 for each in reals)
        is_simple = self.call.family in (Family.ELEMENTWISE, Family.EXACT)
        is_enough = is_simple and is_half and self.sample.upstream is None
        if is_enough and self.call.family is Family.EXACT:
            return reference(self.sample, torch.float32)
        if is_enough:
            results = reference(self.sample, torch.float32)
            # A step on the way may overflow fp32, whose range is that of bf16.
            if all(each.sum().isfinite() for each in tensors_in(results)):
                return results
        return reference(self.sample)

    def _judge_values(self, results: dict[int, Tensor]) -> None:
        for place, actual in results.items():
            if not self._is_plainly_right(place, actual):
                assert_answer(actual, self._answer(place), self.name_of(place))

    def _is_plainly_right(self, place: int, actual: Tensor) -> bool:
        """Compare without the wider bound, which most results do not need."""
        expected = self.expected[place]
        if self._family(place) not in _INEXACT or not actual.is_floating_point():
            is_fp8 = actual.is_floating_point() and actual.itemsize == 1
            return not is_fp8 and torch.equal(actual, expected.to(actual.dtype))
        if not actual.numel():
            return True
        tolerance = self._bounds.tolerance(place)
        if may_be_biased(actual, expected, tolerance):
            return False
        excess = _excess(actual, expected, tolerance)
        if excess.max() <= torch.finfo(actual.dtype).tiny:
            return True
        # What is within a part of a composite's bound is within the whole, which costs far more.
        is_capped = self.call.spec.limit or self._is_plain(place)
        if self._family(place) is not Family.COMPOSITE or is_capped or not excess.isfinite().all():
            return False
        bounds = self._bounds.growing(place, is_gradient=place >= self.outputs)
        return any((excess <= each).all() for each in bounds)

    def _family(self, place: int) -> Family:
        # The gradients of a sum of products are such sums too.
        is_product = self.call.family is Family.SUM and not self.call.spec.averages
        return self.call.family if place < self.outputs or is_product else Family.COMPOSITE

    def _dtypes(self, observed: Sequence[torch.dtype | None]) -> dict[int, torch.dtype]:
        dtypes = [*self._output_dtypes(observed), *(each.dtype for each in self.sample.trained)]
        # Devices differ in the dtype of what a kernel saves for its backward pass.
        dtypes[1 : len(observed)] = [x or y for x, y in zip(observed[1:], dtypes[1:], strict=False)]
        return {
            x: torch.float32 if dtypes[x] is torch.float64 else dtypes[x] for x in self.expected
        }

    def _output_dtypes(self, observed: Sequence[torch.dtype | None]) -> list[torch.dtype]:
        call, given = self.call, self.sample.given
        if call.written:
            return [each.dtype for name in call.written for each in tensors_in(given[name])]
        if not (call.spec.reference or call.spec.answers or call.spec.keeps_dtype):
            try:
                results = on_the_host(call, self.sample.arguments)
                return [torch.bool if each is None else each.dtype for each in results]
            except RuntimeError:
                # A device may take dtypes that the host does not.
                if not observed:
                    raise
                return [each or torch.bool for each in observed[: self.outputs]]
        real = next((x.dtype for x in call.operands if x.dtype.is_floating_point), None)
        real = torch.float32 if given.get("half_to_float") else real or torch.get_default_dtype()
        real = given.get("out_dtype") or given.get("dtype") or real
        kinds = (self.expected.get(place) for place in range(self.outputs))
        return [real if x is None or x.is_floating_point() else x.dtype for x in kinds]


class AttentionExpectation(Expectation):
    """The operator's record works out the results and their bounds together."""

    def _answer(self, place: int) -> Answer:
        answer = self._answers[place]
        if answer.within is None:
            return answer
        within = answer.within
        if flushed := self.sample.flushed():
            moved = self._answers_for(flushed)[place].expected - answer.expected
            within = within + moved.abs().nan_to_num(0)
        return Answer(answer.expected, within, (within / 2, torch.zeros(())))

    @functools.cached_property
    def _answers(self) -> Sequence[Answer]:
        return self._answers_for(self.sample)

    def _answers_for(self, sample: Sample) -> Sequence[Answer]:
        rounding = attention_rounding(self.call.operands[0].dtype, reduced=sample.tf32)
        assert self.call.spec.answers
        return self.call.spec.answers(sample.given, sample.upstream, rounding)

    def _compute(self) -> Results:
        return [each.expected for each in self._answers]

    def _is_plainly_right(self, place: int, actual: Tensor) -> bool:
        return False


class FusedExpectation(Expectation):
    """Libraries differ in the dtype of a loss or an index, so a wider one is right too."""

    def name_of(self, place: int) -> str:
        assert self.call.kernel
        gradients = (f"gradient of {x}" for x in trained(self.call, self.sample.arguments))
        return f"the {[*self.call.kernel.formula.results, *gradients][place]}"

    def _judge(self, results: Results) -> None:
        def narrowed(place: int, actual: Tensor | None) -> Tensor | None:
            dtype = self.dtypes.get(place)
            if actual is None or dtype is None:
                return actual
            # Some kernels join the axes of samples and tokens.
            if (expected := self.expected[place]).dim() > 1:
                is_joined = actual.shape == expected.flatten(0, 1).shape
                actual = actual.reshape(expected.shape) if is_joined else actual
            is_alike = actual.is_floating_point() == dtype.is_floating_point
            return actual.to(dtype) if is_alike and actual.itemsize > 2 else actual

        super()._judge([narrowed(*each) for each in enumerate(results)])

    def _answer(self, place: int) -> Answer:
        assert self.call.kernel
        answer, terms = super()._answer(place), self.call.kernel.formula.saved_terms
        if (within := answer.within) is None:
            return answer
        if place >= self.outputs and terms:
            assert self.sample.upstream is not None
            sizes = terms(self.sample.given, self.expected[0], self.sample.upstream.double())
            within = within + rounding(self.dtypes[0]) * sizes
        # Where the formula has no value, as for a mean over no tokens, libraries choose their own.
        return replace(answer, within=within.masked_fill(answer.expected.isnan(), math.inf))

    def _family(self, place: int) -> Family:
        assert self.call.kernel
        is_moved = self.call.kernel.formula.only_moves and place < self.outputs
        return Family.EXACT if is_moved else Family.COMPOSITE

    def _output_dtypes(self, observed: Sequence[torch.dtype | None]) -> list[torch.dtype]:
        reals = [x.dtype for x in self.call.operands if x.dtype.is_floating_point]
        real = self.sample.given.get("out_dtype") or min(reals, key=lambda x: x.itemsize)
        kinds = (self.expected.get(place) for place in range(self.outputs))
        return [real if x is None or x.is_floating_point() else x.dtype for x in kinds]


class DrawExpectation(Expectation):
    """The operator's record says which draws are possible."""

    def _answer(self, place: int) -> Answer:
        """Return the range of the draws, which is all that a script compares."""
        if (distribution := self.call.spec.distribution) is None:
            raise NoAnswer("its draws have no range that would show a defect")
        return distribution(self.sample.given).range_of(self.expected[place], self.dtypes[place])

    def _judge_values(self, results: dict[int, Tensor]) -> None:
        spec, given = self.call.spec, self.sample.given
        if spec.distribution:
            spec.distribution(given).verify(results[0])
        if spec.verify:
            spec.verify(given, list(results.values()))


def _excess(actual: Tensor, expected: Tensor, tolerance: float) -> Tensor:
    """Return the most by which an error in each row is above the tolerance, or NaN."""

    def worst(found: Tensor, exact: Tensor) -> Tensor:
        errors = found.to(exact.dtype, copy=True).sub_(exact).abs_()
        return errors.sub_(exact.abs(), alpha=tolerance).amax(-1, True)

    if actual.numel() <= _BLOCK:
        return worst(actual, expected)
    width = actual.shape[-1]
    blocks = (each.reshape(-1, width).split(_BLOCK // width + 1) for each in (actual, expected))
    return torch.cat(list(map(worst, *blocks))).view(*actual.shape[:-1], 1)


def exactly(expected: Tensor, margin: Tensor | float = 0.0) -> Answer:
    """Return the answer for a result that is not rounded."""
    within = torch.zeros(expected.shape, dtype=torch.float64) + margin
    if expected.is_floating_point():
        # A number below the normal range may become 0.
        sizes = expected.double().abs()
        within = within + sizes.where(sizes < torch.finfo(expected.dtype).tiny, 0)
    return Answer(expected, within if within.any() else None)
