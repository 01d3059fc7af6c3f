"""The models and batches with which offloads are tried."""

from __future__ import annotations

import dataclasses

import torch
from torch import nn

from conformance.runtime.rank import Rank
from conformance.suite import memory
from conformance.suite.inputs import integers, normal
from conformance.suite.model import Config, LanguageModel, next_token_loss

SMALL = Config(layers=1, longest=16)
# Every weight has an even number of rows.
EVEN = dataclasses.replace(SMALL, vocabulary=98)
EXPERTS = 2


def large(rank: Rank) -> Config:
    """A model whose bf16 weights, gradients and optimizer state fill a block or more."""
    rows = memory.block_bytes(rank) // 8 // (SMALL.width * torch.bfloat16.itemsize)
    return Config(layers=1, vocabulary=rows, longest=rows)


class Mixture(nn.Module):
    """The language model, with stacked experts that add to its logits."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.dense = LanguageModel(config)
        shape = (EXPERTS, config.width, config.vocabulary)
        self.experts = nn.Parameter(normal(*shape, seed=1) / config.width**0.5)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        mixed = (self.dense.embedding(tokens.flatten()) @ self.experts).mean(0)
        logits: torch.Tensor = self.dense(tokens) + mixed.unflatten(0, tokens.shape)
        return logits


def batch(rank: Rank, step: int) -> torch.Tensor:
    seed = step * rank.world_size + rank.index
    return rank.put(integers(2, 5, low=0, high=SMALL.vocabulary, seed=seed))


def backward(rank: Rank, model: nn.Module, step: int) -> torch.Tensor:
    """Add the gradients of this step's batch, and return its loss in the model's dtype."""
    loss = next_token_loss(model, batch(rank, step))
    loss.backward()
    return loss.detach().to(next(model.parameters()).dtype)


def warm_up(rank: Rank) -> None:
    """Have libraries take their workspaces now, in memory that the large tensors will not share.

    A workspace cut from a large cached segment would keep all of it from the driver.
    """
    memory.require_figures(rank)
    rank.api.empty_cache()
    if rank.plan.hardware:
        for dtype in (torch.float32, torch.bfloat16):
            backward(rank, Mixture(SMALL).to(rank.device, dtype), 0)
