"""Inputs that differ by rank and position, and their exact reductions, all made on the host."""

from __future__ import annotations

import math

import torch

from conformance.oracles.collectives import reduced
from conformance.oracles.inputs import integers, random_bits

# Long inputs repeat, which keeps them cheap. The period is a prime, so that no block, chunk or
# power-of-two shift lands on equal values.
PERIOD = 8191

# Floats are whole multiples of this, so that a detour through integers shows.
FLOAT_STEP = 0.25

# So few factors other than 1 or -1 that every dtype holds the product, at any world size.
LARGE_FACTORS = 3


def message(numel: int, dtype: torch.dtype, *, src: int, dst: int, seed: int) -> torch.Tensor:
    """Return arbitrary bits that rank `src` has for rank `dst`."""
    unique = (seed * 1021 + src) * 1021 + dst
    return _repeat(random_bits(min(numel, PERIOD), dtype=dtype, seed=unique), numel)


def terms(numel: int, dtype: torch.dtype, op: str, *, ranks: int, seed: int) -> torch.Tensor:
    """Return one period of every rank's input, a row each, in float64 or int64.

    They fill the precision of `dtype`, yet every partial result is exact in it, in any order.
    """
    shape = (ranks, min(numel, PERIOD))
    signed = dtype.is_signed
    if op == "PRODUCT":
        turn = (torch.arange(ranks)[:, None] + torch.arange(shape[1])) % ranks
        values = integers(*shape, low=1, high=4, seed=seed).where(turn < LARGE_FACTORS, 1)
        if signed:
            values *= integers(*shape, low=0, high=2, seed=seed + 1) * 2 - 1
        return values.double() if dtype.is_floating_point else values

    limit = _largest_exact_integer(dtype) // ranks
    values = integers(*shape, low=-limit if signed else 0, high=limit + 1, seed=seed)
    if dtype.is_floating_point:
        return values.double() * FLOAT_STEP
    # An integer mean must not depend on how a backend rounds.
    return values - values.fmod(ranks) if op == "AVG" else values


def reduction(
    numel: int, dtype: torch.dtype, op: str, *, index: int, ranks: int, seed: int
) -> tuple[torch.Tensor, torch.Tensor]:
    """Return the input of the `index`-th of `ranks`, and the result of `op` over all of them."""
    rows = terms(numel, dtype, op, ranks=ranks, seed=seed)
    return _repeat(rows[index].to(dtype), numel), _repeat(reduced(rows, op).to(dtype), numel)


def opposite(values: torch.Tensor) -> torch.Tensor:
    """Return the values with every bit flipped."""
    if values.dtype is torch.bool or not values.numel():
        return values.logical_not().to(values.dtype)
    return values.view(torch.uint8).bitwise_not().view(values.dtype)


def _largest_exact_integer(dtype: torch.dtype) -> int:
    if dtype.is_floating_point:
        return int(2 / torch.finfo(dtype).eps)
    # randint needs the width of its range to fit in an int64.
    return min(torch.iinfo(dtype).max, 2**61)


def _repeat(period: torch.Tensor, numel: int) -> torch.Tensor:
    if numel <= PERIOD:
        return period
    return period.repeat(math.ceil(numel / PERIOD))[:numel]
