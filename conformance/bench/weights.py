"""A model that is nothing but bfloat16 weights of arbitrary bits."""

from __future__ import annotations

import torch
from torch import nn

from conformance.oracles.assertions import assert_arrived
from conformance.runtime.rank import Rank
from conformance.suite.collective import patterns
from conformance.suite.collective.patterns import opposite

TENSORS = 16


class Weights:
    def __init__(self, rank: Rank, size: int, *, seed: int = 0) -> None:
        numel = size // TENSORS // torch.bfloat16.itemsize
        self._rank = rank
        self._due = [
            patterns.message(numel, torch.bfloat16, src=index, dst=0, seed=seed)
            for index in range(TENSORS)
        ]
        self._wrong = [opposite(tensor) for tensor in self._due]
        self.model = nn.ParameterList(
            nn.Parameter(rank.put(tensor), requires_grad=False) for tensor in self._due
        )

    def spoil(self) -> None:
        for weight, wrong in zip(self.model, self._wrong, strict=True):
            weight.copy_(wrong)

    def renew(self) -> None:
        """Change every bit, so that what an allocator hands back from the last round is wrong."""
        self.spoil()
        self._due, self._wrong = self._wrong, self._due

    def verify(self) -> None:
        due = {str(index): tensor for index, tensor in enumerate(self._due)}
        assert_arrived(self.model.state_dict().items(), due, self._rank.device, "the model's")
