"""A tiny language model with what makes real ones awkward: tied weights, buffers and a cache."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

import torch
from torch import nn
from torch.nn import functional

from conformance.oracles.inputs import generator


@dataclass(frozen=True, kw_only=True)
class Config:
    vocabulary: int = 97
    width: int = 64
    heads: int = 2
    hidden: int = 96
    layers: int = 2
    longest: int = 256
    tied: bool = True


@dataclass
class Cache:
    """Each layer's keys and values so far."""

    layers: dict[int, tuple[torch.Tensor, torch.Tensor]] = field(default_factory=dict)

    @property
    def length(self) -> int:
        return self.layers[0][0].shape[2] if self.layers else 0

    def extend(
        self, layer: int, keys: torch.Tensor, values: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        if layer in self.layers:
            old_keys, old_values = self.layers[layer]
            keys, values = torch.cat([old_keys, keys], 2), torch.cat([old_values, values], 2)
        self.layers[layer] = keys, values
        return keys, values


def attend(
    queries: torch.Tensor, keys: torch.Tensor, values: torch.Tensor, keep: torch.Tensor
) -> torch.Tensor:
    if queries.dtype is torch.float64:
        # float64 is the host reference, which must not lean on SDPA.
        scores = queries @ keys.transpose(-2, -1) / math.sqrt(queries.shape[-1])
        return scores.masked_fill(~keep, -torch.inf).softmax(-1) @ values
    return functional.scaled_dot_product_attention(queries, keys, values, attn_mask=keep)


class Norm(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.ones(width))

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        wide = states.to(torch.promote_types(states.dtype, torch.float32))
        scaled = wide * torch.rsqrt(wide.pow(2).mean(-1, keepdim=True) + 1e-6)
        return self.weight * scaled.to(states.dtype)


class Block(nn.Module):
    def __init__(self, config: Config, index: int) -> None:
        super().__init__()
        self.index, self.heads = index, config.heads
        self.attention_norm, self.mlp_norm = Norm(config.width), Norm(config.width)
        self.qkv = nn.Linear(config.width, 3 * config.width, bias=False)
        self.out = nn.Linear(config.width, config.width, bias=False)
        self.gate_up = nn.Linear(config.width, 2 * config.hidden, bias=False)
        self.down = nn.Linear(config.hidden, config.width, bias=False)

    def forward(
        self, states: torch.Tensor, keep: torch.Tensor, cache: Cache | None
    ) -> torch.Tensor:
        packed = self.qkv(self.attention_norm(states)).unflatten(-1, (3, self.heads, -1))
        queries, keys, values = packed.permute(2, 0, 3, 1, 4)
        if cache is not None:
            keys, values = cache.extend(self.index, keys, values)
        states = states + self.out(attend(queries, keys, values, keep).transpose(1, 2).flatten(2))
        gate, up = self.gate_up(self.mlp_norm(states)).chunk(2, -1)
        result: torch.Tensor = states + self.down(functional.silu(gate) * up)
        return result


class LanguageModel(nn.Module):
    """Built on the host from a seed, so that every rank and the reference start equal."""

    position_table: torch.Tensor
    logit_bias: torch.Tensor

    def __init__(self, config: Config | None = None, *, seed: int = 0) -> None:
        super().__init__()
        self.config = config = config or Config()
        self.embedding = nn.Embedding(config.vocabulary, config.width)
        self.blocks = nn.ModuleList(Block(config, index) for index in range(config.layers))
        self.norm = Norm(config.width)
        self.head = nn.Linear(config.width, config.vocabulary, bias=False)
        if config.tied:
            self.head.weight = self.embedding.weight

        source = generator(seed)
        with torch.no_grad():
            for weight in self.parameters():
                if weight.dim() == 2:
                    weight.normal_(0, weight.shape[1] ** -0.5, generator=source)
        # As a router's bias: part of the weights, though no optimizer touches it.
        self.register_buffer("logit_bias", torch.randn(config.vocabulary, generator=source) / 10)
        # As a rotary table: the same for every seed, and missing from the state dict.
        table = torch.randn(config.longest, config.width, generator=generator(0)) / 8
        self.register_buffer("position_table", table, persistent=False)

    def place(self, device: torch.device, dtype: torch.dtype | None = None) -> LanguageModel:
        """Move to a device, and tie again. One check of `device` judges a move that unties."""
        self.to(device, dtype)
        if self.config.tied:
            self.head.weight = self.embedding.weight
        return self

    def forward(
        self,
        tokens: torch.Tensor,
        *,
        positions: torch.Tensor | None = None,
        keep: torch.Tensor | None = None,
        cache: Cache | None = None,
    ) -> torch.Tensor:
        """Return logits. `keep` is (batch, 1, queries, keys), and causal unless given."""
        start = cache.length if cache else 0
        columns = torch.arange(start + tokens.shape[1], device=tokens.device)
        if keep is None:
            keep = (columns[None, :] <= columns[start:, None])[None, None]
        positions = columns[start:] if positions is None else positions
        states = self.embedding(tokens) + functional.embedding(positions, self.position_table)
        for block in self.blocks:
            states = block(states, keep, cache)
        logits: torch.Tensor = self.head(self.norm(states)) + self.logit_bias
        return logits


def next_token_loss(model: nn.Module, tokens: torch.Tensor) -> torch.Tensor:
    logits = model(tokens[:, :-1])
    logits = logits.to(torch.promote_types(logits.dtype, torch.float32))
    return functional.cross_entropy(logits.flatten(0, 1), tokens[:, 1:].flatten())
