"""Removing padding: a batch as one run of tokens, for the variable-length kernels."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import torch

from conformance.suite.attention_mask import masks
from conformance.suite.attention_mask.problems import Visibility


@dataclass(frozen=True, kw_only=True)
class Packing:
    # (batch, length), True where there is a token.
    tokens: torch.Tensor
    lengths: Sequence[int]

    def pack(self, tensor: torch.Tensor) -> torch.Tensor:
        """From (batch, heads, length, dim) to (tokens, heads, dim)."""
        return tensor.transpose(1, 2).flatten(0, 1).index_select(0, self._index(tensor))

    def unpack(self, packed: torch.Tensor) -> torch.Tensor:
        """The reverse, with zeros for the pads."""
        padded = packed.new_zeros(self.tokens.numel(), *packed.shape[1:])
        padded = padded.index_copy(0, self._index(packed), packed)
        return padded.reshape(*self.tokens.shape, *packed.shape[1:]).transpose(1, 2)

    def _index(self, beside: torch.Tensor) -> torch.Tensor:
        return self.tokens.flatten().nonzero().flatten().to(beside.device)


def packings(seen: Visibility) -> tuple[Packing, Packing]:
    """Of the queries, and of the keys and values."""
    keys = masks.tokens(seen)
    queries = keys[:, -seen.queries :] if seen.padded else keys.new_ones(seen.batch, seen.queries)
    return (
        Packing(tokens=queries, lengths=seen.documents or queries.sum(1).tolist()),
        Packing(tokens=keys, lengths=seen.documents or keys.sum(1).tolist()),
    )


def ends(lengths: Sequence[int]) -> list[int]:
    return list(itertools.accumulate(lengths))
