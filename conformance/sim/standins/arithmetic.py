"""What the stand-ins share. Tensors are (batch, heads, length, dim), and the host does the work."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

UNLIMITED = 2**31 - 1


def band(queries: int, keys: int, *, before: int, after: int, bottom_right: bool) -> Tensor:
    """True from `before` keys left of the diagonal to `after` keys right of it."""
    diagonal = torch.arange(queries)[:, None] + (keys - queries if bottom_right else 0)
    key = torch.arange(keys)
    return (key >= diagonal - before) & (key <= diagonal + after)


def attend(
    query: Tensor, key: Tensor, value: Tensor, keep: Tensor, scale: float, *, zero_empty: bool
) -> Tensor:
    """fp32 scores, and weights rounded to the inputs' dtype. An empty row is 0 or the mean."""
    group, rest = divmod(query.shape[1], key.shape[1])
    if rest:
        raise RuntimeError(f"{key.shape[1]} key heads do not divide {query.shape[1]} query heads")
    key, value = (one.cpu().float().repeat_interleave(group, 1) for one in (key, value))
    scores = (query.cpu().float() * scale) @ key.mT
    weights = scores.masked_fill_(~keep, torch.finfo(torch.float32).min).softmax(-1)
    output = weights.to(query.dtype).float() @ value
    if zero_empty:
        output = output * keep.any(-1, keepdim=True)
    return output.to(query.dtype).to(query.device)


def by_sequence(
    kernel: Callable[[Tensor, Tensor, Tensor], Tensor],
    tensors: Sequence[Tensor],
    query_offsets: Sequence[int],
    key_offsets: Sequence[int],
) -> Tensor:
    """Run `kernel` between consecutive offsets of (tokens, heads, dim). Other tokens get zeros."""
    query, key, value = (tensor.cpu().transpose(0, 1)[None] for tensor in tensors)
    output = query * 0
    for index in range(len(query_offsets) - 1):
        rows, keys = (
            slice(*query_offsets[index : index + 2]),
            slice(*key_offsets[index : index + 2]),
        )
        output[:, :, rows] = kernel(query[:, :, rows], key[:, :, keys], value[:, :, keys])
    return output[0].transpose(0, 1).to(tensors[0].device)


def from_blocks(cache: Tensor, table: Tensor, lengths: Sequence[int]) -> Tensor:
    """The (tokens, heads, dim) that a block table picks from (blocks, block, heads, dim)."""
    if table.dtype != torch.int32 or table.device != cache.device:
        raise RuntimeError(
            f"the block table is {table.dtype} on {table.device}, required int32 on {cache.device}"
        )
    sequences = cache.cpu()[table.cpu().long()].flatten(1, 2)
    return torch.cat([tokens[:length] for tokens, length in zip(sequences, lengths, strict=True)])


def offsets(lengths: Sequence[int]) -> list[int]:
    return [0, *itertools.accumulate(lengths)]
