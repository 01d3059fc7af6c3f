"""The calls that real models make in a step of RL, as recorded and as they could have been.

A *must* check keeps each call's overload, dtypes and layouts, and changes only sizes and values.
"""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator, Sequence
from typing import Any

import pytest
import torch

from conformance.oracles.calls import Call, main_dtype
from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.oracles.large_products import is_plain_product
from conformance.oracles.operators import RECORDS
from conformance.oracles.spec import Family
from conformance.oracles.values import FINITE, NOT_FINITE
from conformance.protocol.results import RAN_ON_HOST
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.operators import corpus, forms, variations
from conformance.suite.operators.corpus import OPERATORS
from conformance.suite.operators.variations import case
from conformance.suite.shared import fallbacks
from conformance.suite.shared.pairwise import pick, seeded
from conformance.suite.shared.replay import Variation, replay, replay_all

# Attention gets one in so many remainders. It is odd, so that they differ for a smaller tile too.
ATTENTION_STEP = 11
_HALVES = {torch.bfloat16, torch.float16}
_INTEGERS = (torch.int64, torch.int32)
_FEW_TOKENS = ("one", "few", "large tile")
PRODUCTS = ("mm", "addmm", "linear", "matmul", "bmm", "baddbmm", "_grouped_mm")


def dtype_cases() -> Iterator[Any]:
    """A dtype is optional unless a model uses it, or would if it trained in another precision."""
    for operator in OPERATORS:
        used = corpus.dtypes(operator)
        usual = used | (set(TRAINING_DTYPES) if used & _HALVES else set())
        for kind in (TRAINING_DTYPES, _INTEGERS, (torch.bool,)):
            for dtype in kind if used.intersection(kind) else ():
                if dtype not in RECORDS[operator].unfit_dtypes:
                    yield case(operator, dtype, optional=dtype not in usual)


def budget(rank: Rank, shrunk: int, real: int) -> int:
    """The elements of a call's largest operand, from two powers of two."""
    return 1 << (real if rank.full_size else shrunk)


def _record_a_silent_fallback(rank: Rank, calls: list[Call]) -> None:
    """Make some small calls again under the profiler, which sees torch's fallback to the host."""

    def make_each() -> None:
        for call in calls:
            with contextlib.suppress(Exception):
                replay(rank, Variation(call=call))

    if rank.device.type != "cpu" and calls and fallbacks.takes_torchs_fallback(make_each):
        rank.record(RAN_ON_HOST, rank.properties.get(RAN_ON_HOST) or calls[0].name)


def of_kind(operator: str, dtype: torch.dtype) -> list[Call]:
    """The operator's calls whose main dtype is floating-point, integer or bool, as `dtype` is."""

    def kind(each: torch.dtype) -> tuple[bool, bool]:
        return each.is_floating_point, each is torch.bool

    return [x for x in corpus.calls(operator) if kind(main_dtype(str(x))) == kind(dtype)]


@check(
    level="must", revision=4, ranks=1, group=False, guards="the model and layer that make the call"
)
@pytest.mark.parametrize("operator", [case(x) for x in OPERATORS if x not in PRODUCTS])
def test_recorded_calls(rank: Rank, operator: str) -> None:
    """Each call that a model makes, at its real widths, gives the host's result."""
    most = budget(rank, 18, 21)
    replay_all(rank, (variations.as_recorded(call, most) for call in corpus.calls(operator)))
    _record_a_silent_fallback(rank, forms.examples(operator))


@check(
    level="must",
    revision=3,
    ranks=1,
    group=False,
    guards="that model's projections and their gradients",
)
@pytest.mark.parametrize(
    ("operator", "model"),
    [case(x, model) for x in OPERATORS if x in PRODUCTS for model in corpus.models(x)],
)
def test_recorded_products(rank: Rank, operator: str, model: str) -> None:
    """Each matrix product of a model, at its real widths, is right in every element."""
    calls = [call for call in corpus.calls(operator) if call.origin.split()[0] == model]
    replay_all(
        rank,
        (
            variations.as_recorded(x, budget(rank, 18, 27 if is_plain_product(x) else 23))
            for x in calls
        ),
    )
    _record_a_silent_fallback(
        rank, [variations.as_recorded(x, forms.BUDGET).call for x in calls[:1]]
    )


@check(level="must", ranks=1, group=False, guards="the same layers on other batches")
@pytest.mark.parametrize("operator", [case(x) for x in OPERATORS])
def test_other_values(rank: Rank, operator: str) -> None:
    """The calls stay right on each class of values, such as large, tied and masked ones."""
    draw, calls = seeded(operator, "values"), corpus.calls(operator)
    counts = [name for name in variations.TOKEN_COUNTS if name != "none"]
    turns = zip(variations.in_turn(calls, draw), FINITE, strict=False)
    chosen = [(call, values, pick(draw, counts)) for call, values in turns]
    most = budget(rank, 13, 15)
    replay_all(rank, (variations.with_values(*each, most, draw) for each in chosen))


@check(level="must", revision=4, ranks=1, group=False, guards="models and batches of other sizes")
@pytest.mark.parametrize("operator", [case(x) for x in OPERATORS])
def test_swept_sizes(rank: Rank, operator: str) -> None:
    """The calls stay right at the remainders of a tile, and in every octave of rows and width."""
    calls, tile = corpus.calls(operator), 256 if rank.full_size else 64
    # cuDNN plans each new shape of attention for half a second, so only `full` sends them all.
    is_thinned = rank.full_size and rank.plan.tier != "full"
    step = ATTENTION_STEP if is_thinned and RECORDS[operator].family is Family.ATTENTION else 1
    replay_all(rank, variations.swept(calls, tile, budget(rank, 18, 20), step) if calls else ())


def _not_finite(operator: str) -> Sequence[str]:
    """Return the classes of NaN and infinity for which torch defines what they reach."""
    spec = RECORDS[operator]
    if not any(dtype.is_floating_point for dtype in corpus.dtypes(operator)):
        return ()
    if spec.not_finite is not None:
        return spec.not_finite
    # Within a kernel of several steps, an infinity may become anything in its own row.
    return () if spec.family in (Family.COMPOSITE, Family.ATTENTION) else list(NOT_FINITE)


@check(
    level="must",
    revision=5,
    ranks=1,
    group=False,
    guards="noticing an overflow, and skipping that step",
)
@pytest.mark.parametrize("operator", [case(x) for x in OPERATORS if _not_finite(x)])
def test_nan_and_infinity(rank: Rank, operator: str) -> None:
    """A NaN or an infinity reaches the results that depend on it, and no others."""
    draw, calls = seeded(operator, "not finite"), of_kind(operator, torch.float32)
    kinds = list(_not_finite(operator))

    def each() -> Iterator[Variation]:
        turns = variations.in_turn(calls, draw)
        for values, call in zip(kinds * (6 // len(kinds)), turns, strict=False):
            yield variations.with_values(call, values, pick(draw, _FEW_TOKENS), 1 << 14, draw)

    replay_all(rank, each())


@check(
    level="should",
    revision=5,
    ranks=1,
    group=False,
    guards="the same layers in other models, and with other settings",
)
@pytest.mark.parametrize(("operator", "dtype"), list(dtype_cases()))
def test_varied_calls(rank: Rank, operator: str, dtype: torch.dtype) -> None:
    """The calls stay right with other dtypes, layouts, arguments and outputs."""
    draw, calls = seeded(operator, dtype, "not finite"), of_kind(operator, dtype)

    def each() -> Iterator[Variation]:
        yield from variations.varied(calls, dtype, budget(rank, 14, 17))
        # Another layout may take another kernel, which must not lose a NaN either.
        recorded = [x for x in calls if dtype.is_floating_point and main_dtype(str(x)) is dtype]
        turns = variations.in_turn(recorded, draw)
        for values, call in zip(_not_finite(operator), turns, strict=False):
            row = {**variations.any_row(draw), "form": "plain", "argument": False}
            row |= {"values": values, "tokens": pick(draw, _FEW_TOKENS)}
            yield variations.vary(call, dtype, row, 1 << 14, draw)

    replay_all(rank, each() if calls else ())


@check(
    level="should",
    revision=4,
    ranks=1,
    group=False,
    guards="code that uses the operator in a rarer way",
)
@pytest.mark.optional
@pytest.mark.parametrize("operator", corpus.lines(corpus.OPINFO))
def test_opinfo_samples(rank: Rank, operator: str) -> None:
    """The edge cases that PyTorch's own tests have for the operator give the host's result."""
    calls = corpus.calls(operator, corpus.OPINFO)
    sampled = functools.partial(Variation, optional=True, relation="as {} calls it")
    replay_all(rank, (sampled(call=call, seed=seed) for seed, call in enumerate(calls)))


@check(
    level="should",
    revision=4,
    ranks=1,
    group=False,
    guards="the same layers with other batches and settings",
)
@pytest.mark.full
@pytest.mark.parametrize("operator", [case(x) for x in OPERATORS])
def test_each_call_varied(rank: Rank, operator: str) -> None:
    """Every recorded call stays right with all of its factors drawn anew."""
    draw, calls = seeded(operator, "each"), corpus.calls(operator)

    def each() -> Iterator[Variation]:
        for call in calls * max(1, 60 // max(1, len(calls))):
            row = variations.any_row(draw)
            yield variations.vary(call, main_dtype(str(call)), row, 1 << 20, draw)

    replay_all(rank, each())
