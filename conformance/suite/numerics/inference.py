"""A model's log-probabilities and samples on the device, as trainers and engines compute them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import nn
from torch.nn import functional

from conformance.runtime.rank import Rank
from conformance.suite.shared.model import Cache

# Token ids on the host, each of its own length.
Sequences = Sequence[torch.Tensor]


def logprobs(logits: torch.Tensor, tokens: torch.Tensor) -> torch.Tensor:
    """Compute the log-probabilities of `tokens`, in fp32."""
    return pick(logits.float().log_softmax(-1), tokens)


def pick(values: torch.Tensor, tokens: torch.Tensor) -> torch.Tensor:
    """Take each row's value at its token."""
    return values.gather(-1, tokens.unsqueeze(-1)).squeeze(-1)


def top_k(logits: torch.Tensor, count: int) -> torch.Tensor:
    """The logits, with minus infinity for the tokens that are cut off."""
    return logits.masked_fill(logits < logits.topk(count).values[..., -1:], -torch.inf)


def top_p(logits: torch.Tensor, mass: float) -> torch.Tensor:
    """Keeps the fewest tokens that have this much probability."""
    ordered, order = logits.sort(descending=True)
    probabilities = ordered.float().softmax(-1)
    beyond = probabilities.cumsum(-1) - probabilities >= mass
    return torch.empty_like(logits).scatter_(-1, order, ordered.masked_fill(beyond, -torch.inf))


def draw(probabilities: torch.Tensor) -> torch.Tensor:
    """One token for each row, from the device's default generator."""
    return torch.multinomial(probabilities, 1).squeeze(-1)


@dataclass(frozen=True, kw_only=True)
class Rollout:
    """Sampled sequences, with the log-probabilities that the engine gave them."""

    # (rows, prompt and response).
    tokens: torch.Tensor
    # (rows, response).
    logprobs: torch.Tensor


@torch.no_grad()
def generate(model: nn.Module, prompts: torch.Tensor, length: int) -> Rollout:
    """Sample as an engine does: one token at a time, from a key-value cache."""
    cache, pieces, scores = Cache(), [prompts], []
    for _ in range(length):
        start, count = cache.length, pieces[-1].shape[1]
        positions = torch.arange(start, start + count, device=prompts.device)
        logits = model(pieces[-1], positions=positions, cache=cache)[:, -1]
        tokens = draw(logits.float().softmax(-1))
        pieces.append(tokens[:, None])
        scores.append(logprobs(logits, tokens))
    return Rollout(tokens=torch.cat(pieces, 1), logprobs=torch.stack(scores, 1))


def responses(scores: torch.Tensor, rows: int, length: int) -> torch.Tensor:
    """Keep those of a trainer's log-probabilities of a rollout that the engine has too."""
    return scores.view(rows, -1)[:, -length:]


def alone(rank: Rank, model: nn.Module, sequences: Sequences) -> torch.Tensor:
    """Score every token but each sequence's first, with one forward pass for each sequence."""
    rows = [rank.put(sequence[None]) for sequence in sequences]
    return torch.cat([_shifted(model(row), row)[0] for row in rows])


def batched(rank: Rank, model: nn.Module, sequences: Sequences) -> torch.Tensor:
    """Score as `alone` does, in one batch that is padded on the left."""
    longest = max(map(len, sequences))
    tokens, real = (
        torch.stack([functional.pad(row, (longest - len(row), 0)) for row in rows])
        for rows in (sequences, [torch.ones_like(sequence) for sequence in sequences])
    )
    scored = rank.put(real[:, :-1].flatten().nonzero().flatten())
    tokens, real = rank.put(tokens), rank.put(real)
    logits = model(tokens, positions=(real.cumsum(1) - 1).clamp(min=0), keep=_same_segment(real))
    return _shifted(logits, tokens).flatten().index_select(0, scored)


def packed(rank: Rank, model: nn.Module, sequences: Sequences) -> torch.Tensor:
    """Score as `alone` does, in one row in which positions start again with each sequence."""
    positions = torch.cat([torch.arange(len(sequence)) for sequence in sequences])
    scored = rank.put(positions[1:].nonzero().flatten())
    tokens, positions = rank.put(torch.cat(list(sequences))[None]), rank.put(positions[None])
    segments = (positions == 0).long().cumsum(1)
    logits = model(tokens, positions=positions, keep=_same_segment(segments))
    return _shifted(logits, tokens).flatten().index_select(0, scored)


def _same_segment(labels: torch.Tensor) -> torch.Tensor:
    """A causal mask within each run of one label. Pads see each other, so no row is empty."""
    columns = torch.arange(labels.shape[1], device=labels.device)
    causal = columns[None, :] <= columns[:, None]
    return ((labels[:, :, None] == labels[:, None, :]) & causal)[:, None]


def _shifted(logits: torch.Tensor, tokens: torch.Tensor) -> torch.Tensor:
    return logprobs(logits[:, :-1], tokens[:, 1:])
