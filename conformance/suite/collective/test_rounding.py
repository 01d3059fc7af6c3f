"""Inexact and non-finite reductions. Where backends differ by design, the choice is recorded."""

from __future__ import annotations

import pytest
import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_close, assert_exact, assert_true
from conformance.oracles.collectives import reduced, rounding_bound
from conformance.oracles.inputs import TRAINING_DTYPES, normal
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.collective import patterns
from conformance.suite.collective.calls import DEFAULT_NUMEL
from conformance.suite.collective.cases import by_use
from conformance.suite.collective.single_calls import Buffers


def all_reduced(rank: Rank, inputs: torch.Tensor, op: str = "SUM") -> torch.Tensor:
    """Reduce the rows of `inputs`, one from each rank, and return the result on the host."""
    buffers = Buffers(rank)
    tensor = buffers.changing(f"the {op}", inputs[rank.index], None)
    dist.all_reduce(tensor, getattr(dist.ReduceOp, op))
    buffers.verify()
    return tensor.cpu()


@check(level="must", ranks=(2, "all"), guards="the precision of summed gradients")
@pytest.mark.parametrize("dtype", [by_use(x) for x in TRAINING_DTYPES])
def test_inexact_sum(rank: Rank, dtype: torch.dtype) -> None:
    """A sum of arbitrary values loses no more than rounding at each hop explains."""
    inputs = normal(rank.world_size, DEFAULT_NUMEL, seed=0)
    # Kept away from zero, since a device may flush denormals.
    inputs = (inputs + inputs.sign()).to(dtype)
    total = all_reduced(rank, inputs)
    assert_close(total, reduced(inputs, "SUM"), rounding_bound(inputs, "SUM"), "the SUM")


@check(level="should", ranks=4, guards="small gradients summed with large ones in bf16")
def test_bf16_accumulation(rank: Rank) -> None:
    """The bf16 sum of 1, 1, 1 and 256 is one that some order of rounding gives.

    It is 260 if the backend accumulates in fp32, and may be 256 or 258 if it rounds at each hop.
    """
    inputs = (1 + 255 * torch.eye(rank.world_size)).repeat(1, 64).bfloat16()
    sums = set(all_reduced(rank, inputs).tolist())
    assert_true(sums <= {256, 258, 260}, f"the SUM: expected 256, 258 or 260, actual {sums}")
    rank.record("bf16 sums", "rounded once" if sums == {260} else "rounded at each hop")


@check(level="must", ranks=(2, "all"), guards="skipping a step whose gradients overflowed")
@pytest.mark.parametrize("dtype", [by_use(x) for x in TRAINING_DTYPES])
def test_sum_keeps_non_finite(rank: Rank, dtype: torch.dtype) -> None:
    """An infinity or a NaN on any one rank reaches every rank through SUM."""
    alone = torch.eye(rank.world_size, dtype=torch.bool)
    specials = (torch.inf, -torch.inf, torch.nan, 2.0)
    inputs = torch.cat([torch.where(alone, value, 1.0) for value in specials], 1)
    assert_exact(all_reduced(rank, inputs.to(dtype)), inputs.sum(0).to(dtype), "the SUM")


@check(level="should", ranks=2, guards="the infinity norm of gradients")
def test_max_beside_nan(rank: Rank) -> None:
    """Under MAX a NaN either wins or is ignored, and does no harm to other elements."""
    inputs = torch.tensor([[torch.nan, 2, 3, -7], [1, torch.nan, -4, -5]])
    result = all_reduced(rank, inputs, "MAX")
    kept = result.isnan() & inputs.isnan().any(0)
    assert_exact(result, torch.tensor([1.0, 2, 3, -5]).masked_fill(kept, torch.nan), "the MAX")
    behaviours = ("ignored", "depends on the rank that holds it", "propagated")
    rank.record("NaN under MAX", behaviours[int(kept.sum())])


@check(
    level="should", ranks=2, guards="reward and advantage statistics kept in float64", revision=2
)
@pytest.mark.optional
def test_float64_sum(rank: Rank) -> None:
    """A float64 sum is exact, or is exactly the sum of its inputs narrowed to float32."""
    coarse = patterns.terms(DEFAULT_NUMEL, torch.float16, "SUM", ranks=rank.world_size, seed=0)
    # A part that float64 holds exactly and float32 rounds away.
    inputs = coarse * (1 + 2.0**-30)
    tensor = rank.put(inputs[rank.index])
    dist.all_reduce(tensor)
    total = tensor.cpu().double()
    narrowed = torch.equal(total, coarse.sum(0))
    assert_exact(total, (coarse if narrowed else inputs).sum(0), "the SUM")
    rank.record("float64 sums", "narrowed to float32" if narrowed else "kept")
