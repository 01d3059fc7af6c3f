"""The differentiable collectives, whose backward pass is another collective."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import assert_exact, assert_on
from conformance.oracles.inputs import integers
from conformance.runtime.check import check, need
from conformance.runtime.rank import Rank

NUMEL = 6
FUNCTIONS = "torch.distributed.nn.functional"


def everyones(rank: Rank, blocks: int, seed: int) -> torch.Tensor:
    """Return small whole numbers, none of them zero, as (rank, block, element)."""
    return integers(rank.world_size, blocks, NUMEL, low=1, high=100, seed=seed).float()


def assert_gradient(
    rank: Rank, leaf: torch.Tensor, output: torch.Tensor, weights: torch.Tensor, due: torch.Tensor
) -> None:
    (gradient,) = torch.autograd.grad(output, leaf, rank.put(weights))
    assert_on(gradient, rank.device, "the gradient")
    assert_exact(gradient, due, "the gradient")


@check(level="should", ranks=2, guards="losses that are summed across ranks", revision=2)
@pytest.mark.optional
def test_all_reduce_gradient(rank: Rank) -> None:
    """The gradient of an all_reduce's input is the sum of all ranks' output gradients."""
    inputs, weights = everyones(rank, 1, seed=0), everyones(rank, 1, seed=1)
    leaf = rank.put(inputs[rank.index]).requires_grad_()
    output = need(f"{FUNCTIONS}:all_reduce")(leaf)
    assert_gradient(rank, leaf, output, weights[rank.index], weights.sum(0))
    assert_exact(output, inputs.sum(0))


@check(
    level="should",
    ranks=2,
    guards="gathering log-probabilities across a split sequence",
    revision=2,
)
@pytest.mark.optional
def test_all_gather_gradient(rank: Rank) -> None:
    """The gradient of an all_gather's input is the sum of all ranks' gradients for its block."""
    inputs, weights = everyones(rank, 1, seed=0)[:, 0], everyones(rank, rank.world_size, seed=1)
    leaf = rank.put(inputs[rank.index]).requires_grad_()
    output = torch.stack(need(f"{FUNCTIONS}:all_gather")(leaf))
    assert_gradient(rank, leaf, output, weights[rank.index], weights.sum(0)[rank.index])
    assert_exact(output, inputs)


@check(
    level="should", ranks=2, guards="training through sequence and expert parallelism", revision=2
)
@pytest.mark.optional
def test_all_to_all_gradient(rank: Rank) -> None:
    """The gradient of each block of an all_to_all_single returns to the rank that sent it."""
    inputs, weights = (everyones(rank, rank.world_size, seed) for seed in (0, 1))
    leaf = rank.put(inputs[rank.index]).requires_grad_()
    output = need(f"{FUNCTIONS}:all_to_all_single")(rank.put(torch.zeros(leaf.shape)), leaf)
    assert_gradient(rank, leaf, output, weights[rank.index], weights[:, rank.index])
    assert_exact(output, inputs[:, rank.index])


@check(level="should", ranks=2, guards="training through a broadcast activation", revision=2)
@pytest.mark.optional
def test_broadcast_gradient(rank: Rank) -> None:
    """A broadcast's source gets the sum of all ranks' output gradients, and the others none."""
    # Not in a subgroup, where torch itself zeroes the source's gradient on every device and
    # backend (pytorch/pytorch#130515). test_subgroup covers the backend's part.
    inputs, weights = everyones(rank, 1, seed=0), everyones(rank, 1, seed=1)
    src = rank.world_size - 1
    leaf = rank.put(inputs[rank.index]).requires_grad_()
    output = need(f"{FUNCTIONS}:broadcast")(leaf, src)
    assert_gradient(rank, leaf, output, weights[rank.index], weights.sum(0) * (src == rank.index))
    assert_exact(output, inputs[src])
