"""A trainer's log-probabilities: of every token but each sequence's first, end to end."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import nn
from torch.nn import functional

from conformance.runtime.rank import Rank
from conformance.suite.numerics import vocabulary

# Token ids on the host, each of its own length.
Sequences = Sequence[torch.Tensor]


def alone(rank: Rank, model: nn.Module, sequences: Sequences) -> torch.Tensor:
    rows = [rank.put(sequence[None]) for sequence in sequences]
    return torch.cat([_shifted(model(row), row)[0] for row in rows])


def batched(rank: Rank, model: nn.Module, sequences: Sequences) -> torch.Tensor:
    """One row each, padded on the left."""
    longest = max(map(len, sequences))
    tokens, real = (
        torch.stack([functional.pad(row, (longest - len(row), 0)) for row in rows])
        for rows in (sequences, [torch.ones_like(sequence) for sequence in sequences])
    )
    scored = rank.put(real[:, :-1].flatten().nonzero().flatten())
    tokens, real = rank.put(tokens), rank.put(real)
    logits = model(tokens, positions=padded_positions(real), keep=same_segment(real))
    return _shifted(logits, tokens).flatten().index_select(0, scored)


def packed(rank: Rank, model: nn.Module, sequences: Sequences) -> torch.Tensor:
    """All in one row, in which positions start again with each sequence."""
    positions = torch.cat([torch.arange(len(sequence)) for sequence in sequences])
    scored = rank.put(positions[1:].nonzero().flatten())
    tokens, positions = rank.put(torch.cat(list(sequences))[None]), rank.put(positions[None])
    logits = model(tokens, positions=positions, keep=same_segment(segments(positions)))
    return _shifted(logits, tokens).flatten().index_select(0, scored)


def padded_positions(real: torch.Tensor) -> torch.Tensor:
    return (real.cumsum(1) - 1).clamp(min=0)


def segments(positions: torch.Tensor) -> torch.Tensor:
    return (positions == 0).long().cumsum(1)


def same_segment(labels: torch.Tensor) -> torch.Tensor:
    """A causal mask within each run of one label. Pads see each other, so no row is empty."""
    columns = torch.arange(labels.shape[1], device=labels.device)
    causal = columns[None, :] <= columns[:, None]
    return ((labels[:, :, None] == labels[:, None, :]) & causal)[:, None]


def _shifted(logits: torch.Tensor, tokens: torch.Tensor) -> torch.Tensor:
    return vocabulary.logprobs(logits[:, :-1], tokens[:, 1:])
