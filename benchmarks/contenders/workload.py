"""The one check that every contender runs, and how many times."""

from __future__ import annotations

import os

import torch
import torch.distributed as dist

CHECKS = int(os.environ["BENCHMARK_CHECKS"])
WORLD_SIZE = 2


def all_reduce(rank: int, number: int) -> None:
    tensor = torch.full((1024,), float(rank + number))
    dist.all_reduce(tensor)
    if not torch.equal(tensor, torch.full((1024,), 2.0 * number + 1)):
        raise AssertionError(f"check {number} gave {tensor[0]}")
