"""Tensors that are views: training seldom hands a backend a whole allocation."""

from __future__ import annotations

import pytest
import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_exact
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.collective.buffers import Buffers, opposite
from conformance.suite.collective.cases import each_collective
from conformance.suite.collective.exchanges import Exchange, verify_collective

not_contiguous = pytest.mark.hazard(
    "torch does not promise that a collective takes a tensor that is not contiguous."
)


@check(level="must", ranks=2, guards="slices of flat parameter and gradient buffers", revision=2)
@each_collective()
def test_offset_view(rank: Rank, collective: str) -> None:
    """A contiguous view that starts off the allocator's alignment is used from its own start."""
    verify_collective(rank, collective, "offset", dtype=torch.bfloat16)


@check(
    level="must",
    ranks=2,
    guards="weights and activations, which have several dimensions",
    revision=2,
)
@each_collective()
def test_matrix(rank: Rank, collective: str) -> None:
    """A matrix is sent whole, and is split and joined by rows."""
    verify_collective(rank, collective, "matrix")


@check(level="must", ranks=2, guards="losses, gradient norms and step counters")
@each_collective(["broadcast", "all_reduce", "all_gather"])
def test_scalar(rank: Rank, collective: str) -> None:
    """A tensor with no dimensions counts as one element."""
    verify_collective(rank, collective, "scalar", numel=1)


@check(level="should", ranks=2, guards="sending a column of a larger tensor", revision=2)
@each_collective()
@not_contiguous
def test_strided_view(rank: Rank, collective: str) -> None:
    """A view of every other element is refused, or is right and leaves the gaps alone."""
    verify_collective(rank, collective, "strided")


@check(level="should", ranks=2, guards="tensor-parallel sums and transposed weights", revision=2)
@each_collective()
@not_contiguous
def test_transposed_view(rank: Rank, collective: str) -> None:
    """A transposed matrix is refused, or the result reaches the view itself in logical order."""
    verify_collective(rank, collective, "transposed")


@check(level="must", ranks=(2, "all"), guards="FSDP2's and Megatron's parameter all-gather")
def test_all_gather_in_place(rank: Rank) -> None:
    """all_gather_into_tensor takes as its input this rank's block of the output."""
    x = Exchange(rank=rank, buffers=Buffers(rank), dtype=torch.bfloat16)
    expected = torch.cat([x.message(src) for src in x.members])
    before = opposite(expected)
    x.own_block(before).copy_(x.message(rank.index))
    whole = x.buffers.changing("the output", before, expected)
    dist.all_gather_into_tensor(whole, x.own_block(whole))
    x.buffers.verify()


@check(level="must", ranks=(2, "all"), guards="Megatron's distributed optimizer")
def test_reduce_scatter_in_place(rank: Rank) -> None:
    """reduce_scatter_tensor writes its output over this rank's block of the input."""
    x = Exchange(rank=rank, buffers=Buffers(rank))
    mine, total = x.reduction(blocks=rank.world_size)
    whole = x.buffers.changing("the input", mine, None)
    dist.reduce_scatter_tensor(x.own_block(whole), whole)
    assert_exact(x.own_block(whole.cpu()), x.own_block(total), "the block of the SUM")
    x.buffers.verify()
