"""SDPA at its edges, where a stack may refuse and honest kernels differ."""

from __future__ import annotations

import dataclasses

import pytest
import torch

from conformance.oracles.assertions import assert_close, assert_on
from conformance.oracles.inputs import TRAINING_DTYPES, normal
from conformance.oracles.tolerances.attention import WEIGHT_SUM
from conformance.runtime.check import Unsupported, check
from conformance.runtime.health import still_computes
from conformance.runtime.rank import Rank
from conformance.suite.attention_mask import cases
from conformance.suite.attention_mask.adapters import sdpa
from conformance.suite.attention_mask.attempts import AdapterError, run
from conformance.suite.attention_mask.comparisons import assert_keeps_nan, assert_match_reference
from conformance.suite.attention_mask.problems import Problem, each_problem


@check(
    level="should",
    ranks=1,
    group=False,
    guards="padding masks passed without expanding",
    revision=2,
)
@each_problem(cases.RARE_SHAPES)
@pytest.mark.optional
def test_sdpa_mask_views(rank: Rank, problem: Problem) -> None:
    """A mask means the same as a single row, with a zero stride, or cut from a wider one."""
    assert_match_reference(rank, [sdpa.DEFAULT], problem)


@check(
    level="should", ranks=1, group=False, guards="ALiBi and relative position biases", revision=2
)
@each_problem(cases.BIASED)
@pytest.mark.optional
def test_sdpa_adds_bias(rank: Rank, problem: Problem) -> None:
    """The finite entries of a float mask are added to the scaled scores, head by head."""
    assert_match_reference(rank, [sdpa.DEFAULT], problem)


@check(
    level="should", ranks=1, group=False, guards="left-padded batches staying finite", revision=2
)
@each_problem(cases.EMPTY_ROWS)
@pytest.mark.optional
def test_sdpa_fully_masked_rows(rank: Rank, problem: Problem) -> None:
    """A row with every key masked is finite, and spoils no other row and no gradient."""
    assert_match_reference(rank, [sdpa.DEFAULT], problem)


@check(level="should", ranks=1, group=False, guards="fp32 masks in mixed precision", revision=2)
@each_problem(cases.OTHER_MASK_DTYPE)
@pytest.mark.optional
def test_sdpa_mask_of_another_dtype(rank: Rank, problem: Problem) -> None:
    """An fp32 mask beside a query of another dtype is obeyed or refused, never misread."""
    assert_match_reference(rank, [sdpa.DEFAULT], problem)


@check(
    level="should",
    ranks=1,
    group=False,
    guards="models with very flat or very sharp attention",
    revision=2,
)
@each_problem(cases.EXTREME_SCALES)
def test_sdpa_extreme_scales(rank: Rank, problem: Problem) -> None:
    """A tiny scale does not weaken the mask, and a large one does not overflow the softmax.

    A scale of 0 is only recorded. Flash kernels mask with -inf before they scale, which then
    gives NaN, and no model uses it.
    """
    assert_match_reference(rank, [sdpa.DEFAULT], problem)
    flat = dataclasses.replace(problem, scale=0.0)
    try:
        finite = run(rank, sdpa.DEFAULT, flat, flat.inputs())["output"].isfinite().all()
        outcome = "finite" if finite else "not finite"
    except AdapterError as error:
        if not still_computes(rank):
            # Ends the check, so that the ranks are replaced.
            raise Unsupported(f"at scale 0: {error}") from error
        outcome = "raises"
    rank.record(f"sdpa at scale 0, {problem.mask} mask", outcome)


@check(
    level="should", ranks=1, group=False, guards="noticing that training has diverged", revision=2
)
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
@pytest.mark.parametrize("length", [3, 64])
def test_sdpa_keeps_nan(rank: Rank, length: int, dtype: torch.dtype) -> None:
    """A NaN query does not come out as ordinary numbers, on a device whose softmax keeps NaN."""
    assert_keeps_nan(
        rank, [sdpa.DEFAULT], Problem(pattern="full", length=length, dtype=dtype, mask="flag")
    )


@check(level="should", ranks=1, group=False, guards="losses that include padded positions")
@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
def test_sdpa_gradient_of_masked_row(rank: Rank, dtype: torch.dtype) -> None:
    """For a row masked throughout with -10000, backward uses the weights that forward used.

    With the dtype's lowest number it is only recorded: every kernel that saves one fp32
    log-sum-exp for each row loses the row's sum in it.
    """
    forward, backward = _weight_sums(rank, dtype, -10000.0)
    assert_close(backward, forward, WEIGHT_SUM, "sum of the row's weights in backward")
    forward, backward = _weight_sums(rank, dtype, torch.finfo(dtype).min)
    agree = bool(((backward - forward).abs() <= WEIGHT_SUM).all())
    rank.record(f"sdpa gradient of a row of {dtype}'s lowest", "right" if agree else "wrong")
    rank.record("adapters", sdpa.DEFAULT.name)


def _weight_sums(rank: Rank, dtype: torch.dtype, fill: float) -> tuple[torch.Tensor, torch.Tensor]:
    """With values of 1, row 0 of the output and the sum of its value gradient both give them."""
    query, key = (rank.put(normal(1, 2, 16, 64, seed=seed, dtype=dtype)) for seed in (0, 1))
    value = rank.put(torch.ones(query.shape, dtype=dtype))
    mask, upstream = torch.zeros(1, 1, 16, 16, dtype=dtype), torch.zeros(query.shape, dtype=dtype)
    mask[:, :, 0], upstream[:, :, 0] = fill, 1
    leaves = [tensor.requires_grad_() for tensor in (query, key, value)]
    output = sdpa.DEFAULT.call(*leaves, attn_mask=rank.put(mask))
    gradient = torch.autograd.grad(output, leaves, rank.put(upstream))[-1]
    assert_on(gradient, rank.device, "value gradient")
    return output.detach().cpu().double()[:, :, 0], gradient.cpu().double().sum(2)
