"""Packing weights into byte buckets, so that a backend sees one dense buffer, and loading them."""

from __future__ import annotations

import math
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import torch
from torch import nn

Weight = tuple[str, torch.Tensor]

# Longer than the other side takes to refill a buffer, if it wrongly believes that it may.
PAUSE_SECONDS = 0.02
# Smaller tensors share their bucket with many others, and a pause for each would only add time.
LARGE_BYTES = 16 << 10


@dataclass(frozen=True, kw_only=True)
class Piece:
    """`length` bytes of a tensor, from its byte `start`, at `offset` in a bucket."""

    name: str
    shape: tuple[int, ...]
    dtype: torch.dtype
    start: int
    length: int
    offset: int

    @property
    def total(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """What a bucket holds. It travels apart from the bytes."""

    pieces: tuple[Piece, ...]
    last: bool


Bucket = tuple[torch.Tensor, Manifest]


def as_bytes(tensor: torch.Tensor) -> torch.Tensor:
    """The tensor's values in row-major order, whatever its strides."""
    flat = tensor.detach().contiguous().view(-1)
    if flat.stride(0) != 1:
        # One element, or none, counts as contiguous at any stride, but has no byte view then.
        flat = flat.as_strided(flat.shape, (1,))
    return flat.view(torch.uint8)


def from_bytes(data: torch.Tensor, piece: Piece) -> torch.Tensor:
    """View a tensor's bytes in its own dtype and shape."""
    if not piece.total:
        return torch.empty(piece.shape, dtype=piece.dtype, device=data.device)
    return data.view(piece.dtype).view(piece.shape)


def spans(total: int, bucket_bytes: int) -> list[tuple[int, int]]:
    """The start and length of each piece of a tensor. An empty tensor has one too."""
    starts = range(0, max(total, 1), bucket_bytes)
    return [(start, min(bucket_bytes, total - start)) for start in starts]


def pack(weights: Iterable[Weight], buffers: Iterator[torch.Tensor]) -> Iterator[Bucket]:
    """Fill one of `buffers`, all of a size, after another. Each is asked for only when needed."""
    buffer, offset = next(buffers), 0
    pieces: list[Piece] = []
    for name, tensor in weights:
        data = as_bytes(tensor)
        for start, length in spans(len(data), len(buffer)):
            offset += -offset % tensor.itemsize
            if offset + length > len(buffer):
                yield buffer, Manifest(pieces=tuple(pieces), last=False)
                buffer, offset, pieces = next(buffers), 0, []
            buffer[offset : offset + length].copy_(data[start : start + length])
            pieces.append(
                Piece(
                    name=name,
                    shape=tuple(tensor.shape),
                    dtype=tensor.dtype,
                    start=start,
                    length=length,
                    offset=offset,
                )
            )
            offset += length
    yield buffer, Manifest(pieces=tuple(pieces), last=True)


def unpack(buckets: Iterable[Bucket]) -> Iterator[Weight]:
    """Yield each tensor once it is whole. It may be a view that expires with its bucket."""
    for buffer, manifest in buckets:
        for piece in manifest.pieces:
            data = buffer[piece.offset : piece.offset + piece.length]
            if piece.length == piece.total:
                yield piece.name, from_bytes(data, piece)
                continue
            if piece.start == 0:
                whole = buffer.new_empty(piece.total)
            whole[piece.start : piece.start + piece.length].copy_(data)
            if piece.start + piece.length == piece.total:
                yield piece.name, from_bytes(whole, piece)


def keep(weights: Iterable[Weight]) -> list[Weight]:
    """Copy tensors out of their buckets, for a consumer that needs them all at once."""
    return [(name, tensor.clone()) for name, tensor in weights]


def load(model: nn.Module, weights: Iterable[Weight]) -> None:
    """Copy weights into a model, cast to its dtypes.

    In place, since ties and captured graphs hold the address.
    """
    targets = model.state_dict()
    for name, value in weights:
        if value.shape != targets[name].shape:
            required = tuple(targets[name].shape)
            raise ValueError(f"{name} has shape {tuple(value.shape)}, required {required}")
        targets[name].copy_(value)


def slowly(weights: Iterable[Weight]) -> Iterator[Weight]:
    """Yield weights with pauses, which exposes a buffer that is reused too early."""
    for name, tensor in weights:
        if tensor.nbytes >= LARGE_BYTES:
            time.sleep(PAUSE_SECONDS)
        yield name, tensor
