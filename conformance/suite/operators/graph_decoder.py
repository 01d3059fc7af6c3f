"""One decoder layer with a key and value cache, whose step has fixed shapes and never waits."""

from __future__ import annotations

import math
from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor

from conformance.oracles.inputs import normal

VOCABULARY = 512
SLOTS = 160
_WIDTH, _HEADS, _HEAD = 256, 4, 64
_SHAPES = {
    "embedding": (VOCABULARY, _WIDTH),
    "qkv": (3 * _WIDTH, _WIDTH),
    "gate_up": (2 * _WIDTH, _WIDTH),
    "down": (_WIDTH, _WIDTH),
    "head": (VOCABULARY, _WIDTH),
}

Attend = Callable[[Tensor, Tensor, Tensor, Tensor], Tensor]


def weights(dtype: torch.dtype, seed: int) -> dict[str, Tensor]:
    """Scaled so that every activation is about 1."""
    return {
        name: (normal(*shape, seed=10 * seed + at) / (_WIDTH**0.5 if at else 1)).to(dtype)
        for at, (name, shape) in enumerate(_SHAPES.items())
    }


def cache(batch: int, dtype: torch.dtype) -> Tensor:
    """Keys and values. A slot past a sequence's position holds stale numbers."""
    return normal(2, batch, _HEADS, SLOTS, _HEAD, seed=batch, dtype=dtype)


def plain_attention(query: Tensor, key: Tensor, value: Tensor, keep: Tensor) -> Tensor:
    """For the reference, in which SDPA has no part."""
    scores = query @ key.mT / math.sqrt(_HEAD)
    return scores.masked_fill(~keep, -torch.inf).softmax(-1) @ value


def step(
    layer: dict[str, Tensor],
    cached: Tensor,
    tokens: Tensor,
    positions: Tensor,
    attend: Attend = F.scaled_dot_product_attention,
) -> Tensor:
    """Return the logits, after writing the tokens to the cache and advancing their positions."""
    hidden = F.embedding(tokens, layer["embedding"])
    projected = F.linear(_norm(hidden), layer["qkv"]).view(-1, 3, _HEADS, 1, _HEAD)
    query, key, value = projected.unbind(1)
    slot = positions.view(-1, 1, 1, 1)
    cached[0].scatter_(2, slot.expand_as(key), key)
    cached[1].scatter_(2, slot.expand_as(value), value)
    keep = torch.arange(SLOTS, device=slot.device) <= slot
    hidden = hidden + attend(query, cached[0], cached[1], keep).flatten(1)
    gate, up = F.linear(_norm(hidden), layer["gate_up"]).chunk(2, -1)
    hidden = hidden + F.linear(F.silu(gate) * up, layer["down"])
    positions.add_(1)
    return F.linear(_norm(hidden), layer["head"])


def _norm(hidden: Tensor) -> Tensor:
    return hidden * torch.rsqrt(hidden.square().mean(-1, keepdim=True) + 1e-6)
