"""Dense masks, built from a padding mask and position ids as the frameworks build them."""

from __future__ import annotations

import torch

from conformance.suite.attention_mask.problems import Visibility


def tokens(seen: Visibility) -> torch.Tensor:
    """The tokenizer's mask: (batch, keys), True where there is a token."""
    return torch.tensor(
        [
            [False] * left + [True] * (seen.keys - left - right) + [False] * right
            for left, right in seen.padding
        ]
    )


def position_ids(seen: Visibility) -> torch.Tensor:
    """(keys,), starting again from 0 with each packed document."""
    return torch.cat([torch.arange(length) for length in seen.documents or (seen.keys,)])


def band(seen: Visibility) -> torch.Tensor:
    keep = torch.ones(seen.queries, seen.keys, dtype=torch.bool)
    diagonal = seen.keys - seen.queries if seen.causal == "bottom-right" else 0
    if seen.causal:
        keep = keep.tril(diagonal)
    return keep.triu(diagonal - seen.window + 1) if seen.window else keep


def restrict(keep: torch.Tensor, tokens: torch.Tensor, positions: torch.Tensor) -> torch.Tensor:
    """Hide pads and other documents."""
    document = (positions == 0).cumsum(0)
    if document[-1] > 1:
        keep = keep & (document[:, None] == document)
    return keep & tokens[:, None, None, :]


def keep_mask(seen: Visibility, *, empty_rows: bool) -> torch.Tensor:
    """(batch, 1, queries, keys), True where the key is kept."""
    keep = restrict(band(seen), tokens(seen), position_ids(seen))
    return keep if empty_rows else keep | ~keep.any(-1, keepdim=True)


def drop_mask(seen: Visibility) -> torch.Tensor:
    """The convention of Megatron, MindSpeed and Ascend: True where the key is dropped."""
    return ~keep_mask(seen, empty_rows=True)


def additive(keep: torch.Tensor, fill: float, dtype: torch.dtype) -> torch.Tensor:
    return torch.zeros(keep.shape, dtype=dtype).masked_fill_(~keep, fill)
