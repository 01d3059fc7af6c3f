"""Filling and checking long memory on the device, where one short period repeats.

The device can only save the host work. Wherever it finds a difference, fails its control or raises,
the host copies and compares every element itself, and only the host reports a wrong one.
"""

from __future__ import annotations

from collections.abc import Iterator

import torch
from torch import Tensor

# The bytes of one kernel. A sum may first widen each of them to eight.
CHUNK_BYTES = 1 << 24


def fill(memory: Tensor, period: Tensor) -> bool:
    """Repeat a period from the host throughout the memory, and say whether it is there now."""
    try:
        row = period.view(torch.uint8).to(memory.device)
        for rows in _chunks(memory, len(row)):
            rows.copy_(row[: rows.shape[1]])
    except RuntimeError:
        return False
    return holds(memory, period)


def holds(memory: Tensor, period: Tensor) -> bool:
    """Say whether the device shows that every byte repeats the period.

    No byte may differ from the period. As a control, the same kernels must find that every byte
    differs from a period in which one bit of each is flipped. A comparison that skips bytes, or
    ignores a bit, or always answers alike, fails that.
    """
    right = period.view(torch.uint8)
    flipped = right ^ (1 << torch.arange(len(right)) % 8).to(torch.uint8)
    try:
        return (_differing(memory, right), _differing(memory, flipped)) == (0, memory.nbytes)
    except RuntimeError:
        return False


def _differing(memory: Tensor, period: Tensor) -> int:
    row = period.to(memory.device)
    counts = [(rows != row[: rows.shape[1]]).sum() for rows in _chunks(memory, len(row))]
    return sum(torch.stack(counts).tolist())


def _chunks(memory: Tensor, width: int) -> Iterator[Tensor]:
    """Yield the memory's bytes as matrices with a period in each row. The last may be narrower."""
    flat = memory.view(torch.uint8)
    whole = len(flat) - len(flat) % width
    yield from flat[:whole].view(-1, width).split(CHUNK_BYTES // width)
    if whole < len(flat):
        yield flat[whole:].view(1, -1)
