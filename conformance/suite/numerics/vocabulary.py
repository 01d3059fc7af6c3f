"""From logits to log-probabilities, and to the next token."""

from __future__ import annotations

import torch

# Qwen's. It is past 2**17, and no multiple of a large tile.
LARGE = 151_936


def widen(logits: torch.Tensor) -> torch.Tensor:
    return logits.float()


def logprobs(logits: torch.Tensor, tokens: torch.Tensor) -> torch.Tensor:
    """Of `tokens`, in fp32."""
    return pick(widen(logits).log_softmax(-1), tokens)


def pick(values: torch.Tensor, tokens: torch.Tensor) -> torch.Tensor:
    return values.gather(-1, tokens.unsqueeze(-1)).squeeze(-1)


def top_k(logits: torch.Tensor, count: int) -> torch.Tensor:
    """The logits, with minus infinity for the tokens that are cut off."""
    return logits.masked_fill(logits < logits.topk(count).values[..., -1:], -torch.inf)


def top_p(logits: torch.Tensor, mass: float) -> torch.Tensor:
    """Keeps the fewest tokens that have this much probability."""
    ordered, order = logits.sort(descending=True)
    probabilities = widen(ordered).softmax(-1)
    beyond = probabilities.cumsum(-1) - probabilities >= mass
    return torch.empty_like(logits).scatter_(-1, order, ordered.masked_fill(beyond, -torch.inf))


def draw(probabilities: torch.Tensor) -> torch.Tensor:
    """One token for each row, from the device's default generator."""
    return torch.multinomial(probabilities, 1).squeeze(-1)
