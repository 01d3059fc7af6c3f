"""Combines the ranks' contributions to a reduction."""

import enum
import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch

from conformance.sim import native


class Op(enum.IntEnum):
    """Numbered as c10d's ReduceOp is."""

    SUM = 0
    AVG = 1
    PRODUCT = 2
    MIN = 3
    MAX = 4
    BAND = 5
    BOR = 6
    BXOR = 7
    PREMUL_SUM = 8


@dataclass(frozen=True)
class Reduction:
    op: Op
    factor: float = 1.0


BITWISE = frozenset({Op.BAND, Op.BOR, Op.BXOR})
_PAIRWISE: dict[Op, Callable[[torch.Tensor, torch.Tensor], torch.Tensor]] = {
    Op.SUM: torch.add,
    Op.AVG: torch.add,
    Op.PREMUL_SUM: torch.add,
    Op.PRODUCT: torch.mul,
    Op.MIN: torch.minimum,
    Op.MAX: torch.maximum,
    Op.BAND: torch.bitwise_and,
    Op.BOR: torch.bitwise_or,
    Op.BXOR: torch.bitwise_xor,
}


def reduce(parts: Sequence[torch.Tensor], reduction: Reduction, sequence: int) -> torch.Tensor:
    """The reduction of one tensor from each rank, in the group's `sequence`-th collective."""
    dtype = parts[0].dtype
    terms = [part.to(accumulator_dtype(dtype)) for part in in_order(parts, sequence)]
    if reduction.op is Op.PREMUL_SUM:
        terms = [term * reduction.factor for term in terms]
    total = combine(terms, reduction.op)
    if reduction.op is Op.AVG:
        total = average(total, len(parts))
    return total.to(dtype)


def accumulator_dtype(dtype: torch.dtype) -> torch.dtype:
    """The strict profile rounds 16-bit floats at each hop, as a ring does."""
    widened = (1,) if native.SETTINGS.strict else (1, 2)
    return torch.float32 if dtype.is_floating_point and dtype.itemsize in widened else dtype


def in_order(parts: Sequence[torch.Tensor], sequence: int) -> list[torch.Tensor]:
    """The strict profile starts each reduction at another rank. All ranks agree on which."""
    varies = native.SETTINGS.strict and not torch.are_deterministic_algorithms_enabled()
    first = sequence % len(parts) if varies else 0
    return [*parts[first:], *parts[:first]]


def combine(terms: Sequence[torch.Tensor], op: Op) -> torch.Tensor:
    return functools.reduce(_PAIRWISE[op], terms)


def average(total: torch.Tensor, count: int) -> torch.Tensor:
    exact = total.is_floating_point() or total.is_complex()
    return torch.div(total, count, rounding_mode=None if exact else "trunc")
