"""Seeded inputs, made on the host so that every rank can compute any other rank's."""

from __future__ import annotations

import math

import torch

TRAINING_DTYPES = (torch.float32, torch.bfloat16, torch.float16)
# Qwen's. It is past 2**17, and no multiple of a large tile.
LARGE_VOCABULARY = 151_936


def generator(seed: int) -> torch.Generator:
    """Only the low 32 bits of a seed matter to the host's generator."""
    return torch.Generator().manual_seed(seed)


def normal(*shape: int, seed: int, dtype: torch.dtype = torch.float32) -> torch.Tensor:
    return torch.randn(shape, generator=generator(seed)).to(dtype)


def integers(*shape: int, low: int, high: int, seed: int) -> torch.Tensor:
    """int64 values from `low` up to, and without, `high`."""
    return torch.randint(low, high, shape, generator=generator(seed))


def random_bits(*shape: int, dtype: torch.dtype, seed: int) -> torch.Tensor:
    """Arbitrary bit patterns, NaNs and denormals among them, for what must move them unchanged."""
    if dtype is torch.bool:
        return integers(*shape, low=0, high=2, seed=seed).bool()
    count = math.prod(shape)
    words = torch.empty(count * dtype.itemsize // 8 + 1, dtype=torch.int64)
    words.random_(-(2**63), None, generator=generator(seed))
    return words.view(dtype)[:count].reshape(shape).clone()
