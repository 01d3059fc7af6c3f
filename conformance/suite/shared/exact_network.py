"""A network of small whole numbers, whose gradients are exact in bf16, TF32 and any order."""

from __future__ import annotations

from collections.abc import Iterable

import torch
from torch import nn

from conformance.oracles.inputs import integers

# Primes, so that shards are uneven at any world size. Small enough that no value passes 256.
INPUTS, HIDDEN, OUTPUTS = 5, 19, 17
BATCH = 4


def build(seed: int, hidden: int = HIDDEN) -> nn.Sequential:
    network = nn.Sequential(nn.Linear(INPUTS, hidden), nn.Linear(hidden, OUTPUTS))
    with torch.no_grad():
        for index, weight in enumerate(network.parameters()):
            weight.copy_(integers(*weight.shape, low=-1, high=2, seed=seed * 1021 + index))
    return network


def batch(index: int, step: int) -> tuple[torch.Tensor, torch.Tensor]:
    """The inputs of rank `index`, and the gradient of its loss for each output."""
    seed = 2 * ((step + 1) * 1021 + index)
    inputs = integers(BATCH, INPUTS, low=-2, high=3, seed=seed)
    return inputs.float(), integers(BATCH, OUTPUTS, low=-1, high=2, seed=seed + 1).float()


def mean_gradients(
    ranks: int, steps: Iterable[int], hidden: int = HIDDEN
) -> dict[str, torch.Tensor]:
    """What one process gets for `build(0)` from all ranks' batches: summed over `steps`."""
    network = build(0, hidden).double()
    for step in steps:
        for index in range(ranks):
            inputs, slopes = batch(index, step)
            network(inputs.double()).backward(slopes.double() / ranks)
    return {
        name: weight.grad.float()
        for name, weight in network.named_parameters()
        if weight.grad is not None
    }
