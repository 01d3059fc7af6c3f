"""Tensors that are views: training seldom hands a backend a whole allocation."""

from __future__ import annotations

import pytest
import torch

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.collective.cases import each_collective
from conformance.suite.collective.single_calls import verify_collective

not_contiguous = pytest.mark.hazard(
    "torch does not promise that a collective takes a tensor that is not contiguous."
)


@check(level="must", ranks=2, guards="slices of flat parameter and gradient buffers", revision=2)
@each_collective()
def test_offset_view(rank: Rank, collective: str) -> None:
    """A contiguous view that starts off the allocator's alignment is used from its own start."""
    verify_collective(rank, collective, layout="offset", dtype=torch.bfloat16)


@check(
    level="must",
    ranks=2,
    guards="weights and activations, which have several dimensions",
    revision=2,
)
@each_collective()
def test_matrix(rank: Rank, collective: str) -> None:
    """A matrix is sent whole, and is split and joined by rows."""
    verify_collective(rank, collective, layout="matrix")


@check(level="must", ranks=2, guards="losses, gradient norms and step counters")
@each_collective(["broadcast", "all_reduce", "all_gather"])
def test_scalar(rank: Rank, collective: str) -> None:
    """A tensor with no dimensions counts as one element."""
    verify_collective(rank, collective, layout="scalar", numel=1)


@check(level="should", ranks=2, guards="sending a column of a larger tensor", revision=2)
@each_collective()
@not_contiguous
def test_strided_view(rank: Rank, collective: str) -> None:
    """A view of every other element is refused, or is right and leaves the gaps alone."""
    verify_collective(rank, collective, layout="strided")


@check(level="should", ranks=2, guards="tensor-parallel sums and transposed weights", revision=2)
@each_collective()
@not_contiguous
def test_transposed_view(rank: Rank, collective: str) -> None:
    """A transposed matrix is refused, or the result reaches the view itself in logical order."""
    verify_collective(rank, collective, layout="transposed")


@check(level="must", ranks=(2, "all"), guards="FSDP2's and Megatron's parameter all-gather")
def test_all_gather_in_place(rank: Rank) -> None:
    """all_gather_into_tensor takes as its input this rank's block of the output."""
    verify_collective(rank, "all_gather_in_place", dtype=torch.bfloat16)


@check(level="must", ranks=(2, "all"), guards="Megatron's distributed optimizer")
def test_reduce_scatter_in_place(rank: Rank) -> None:
    """reduce_scatter_tensor writes its output over this rank's block of the input."""
    verify_collective(rank, "reduce_scatter_in_place")
