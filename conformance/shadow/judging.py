"""Putting a job's call to the judge, and saying what it has found without any value."""

from __future__ import annotations

import contextlib
import math

from torch import Tensor

from conformance.oracles import references
from conformance.oracles.assertions import WrongValue
from conformance.oracles.expect import expect
from conformance.oracles.expectation import Expectation
from conformance.oracles.references import Results, Sample
from conformance.oracles.spec import Family, NoAnswer
from conformance.shadow.excerpts import NotChecked

NO_REFERENCE = "the host has no reference for it"
# The host in the call's own dtypes is slow, and is asked only about calls of up to this size.
_MAX_REPEATED = 1 << 24


def problem_with(sample: Sample, results: Results) -> str | None:
    """Say what is wrong. All tensors are on the host. Raises `NotChecked`."""
    try:
        expectation = expect(sample, [None if x is None else x.dtype for x in results])
    except NoAnswer as reason:
        raise NotChecked(str(reason)) from None
    except (RuntimeError, IndexError) as error:
        raise NotChecked(NO_REFERENCE) from error
    try:
        try:
            expectation.judge(results)
        except WrongValue:
            expectation.judge(_without_overflows(expectation, results))
    except AssertionError as error:
        return without_values(error)
    except NoAnswer as reason:
        raise NotChecked(str(reason)) from None
    return None


def without_values(error: AssertionError) -> str:
    """Say what the judge has found. Of a wrong value, only the size of its error is given."""
    if not isinstance(error, WrongValue):
        # The judge's other assertions hold no value.
        return str(error)
    share = f" ({error.share} wrong)" if error.share else ""
    return f"{error.where}: {_size_of(error)}{share}"


def _size_of(error: WrongValue) -> str:
    expected, actual = float(error.expected), float(error.actual)
    if not math.isfinite(actual):
        return f"it is {actual}, and on the host it is not"
    if not math.isfinite(expected):
        return f"it is finite, and on the host it is {expected}"
    if not (actual and expected):
        return "it is 0 on the device or on the host, and not on both"
    allowed = "" if error.bound is None else f", allowed {100 * error.bound / abs(expected):.2g}%"
    return f"off by {100 * abs(actual / expected - 1):.3g}%{allowed}"


def _without_overflows(expectation: Expectation, results: Results) -> Results:
    """Put the exact value where the job's numbers overflow or underflow on the host too.

    That is no defect of the device, and the report has it as `not finite`.
    """
    sample, repaired = expectation.sample, list(results)
    is_small = all(x.numel <= _MAX_REPEATED for x in sample.call.operands)
    if not is_small or sample.call.family in (Family.ORDER, Family.RANDOM, Family.EXACT):
        return results
    with contextlib.suppress(RuntimeError):
        for place, usual in enumerate(references.on_the_host(sample.call, sample.arguments)):
            actual = results[place] if place in expectation.expected else None
            if actual is not None and usual is not None and actual.is_floating_point():
                exact = expectation.answer(place).expected.to(actual.dtype)
                repaired[place] = exact.where(_is_like(actual, usual), actual)
    return repaired


def _is_like(actual: Tensor, usual: Tensor) -> Tensor:
    # Minus infinity that comes out as plus infinity is a defect.
    agrees = (actual == usual) | actual.isnan() | usual.isnan()
    return agrees & ((~actual.isfinite() & ~usual.isfinite()) | ((actual == 0) & (usual == 0)))
