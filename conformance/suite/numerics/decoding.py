"""An inference engine's rollouts: one token at a time, from a key-value cache."""

from __future__ import annotations

from dataclasses import dataclass

import torch
from torch import nn

from conformance.suite.model import Cache
from conformance.suite.numerics import vocabulary


@dataclass(frozen=True, kw_only=True)
class Rollout:
    # (rows, prompt and response).
    tokens: torch.Tensor
    # (rows, response).
    logprobs: torch.Tensor


@torch.no_grad()
def generate(model: nn.Module, prompts: torch.Tensor, length: int) -> Rollout:
    cache, pieces, logprobs = Cache(), [prompts], []
    for _ in range(length):
        logits = model(pieces[-1], positions=positions(cache, pieces[-1]), cache=cache)[:, -1]
        tokens = vocabulary.draw(vocabulary.widen(logits).softmax(-1))
        pieces.append(tokens[:, None])
        logprobs.append(vocabulary.logprobs(logits, tokens))
    return Rollout(tokens=torch.cat(pieces, 1), logprobs=torch.stack(logprobs, 1))


def positions(cache: Cache, tokens: torch.Tensor) -> torch.Tensor:
    return torch.arange(cache.length, cache.length + tokens.shape[1], device=tokens.device)


def responses(scores: torch.Tensor, rows: int, length: int) -> torch.Tensor:
    """Of a trainer's log-probabilities of a rollout, those that the engine has too."""
    return scores.view(rows, -1)[:, -length:]
