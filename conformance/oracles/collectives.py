"""What a collective must give: which block reaches which rank, and the result of a reduction.

A block that is only moved has no tolerance.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import torch
from torch import Tensor

_COMBINE: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "SUM": torch.add,
    "AVG": torch.add,
    "PRODUCT": torch.mul,
    "MIN": torch.minimum,
    "MAX": torch.maximum,
    "BAND": torch.bitwise_and,
    "BOR": torch.bitwise_or,
    "BXOR": torch.bitwise_xor,
}


class Block(NamedTuple):
    """A block is named by its sender, and by its place among the blocks of that rank."""

    sender: int
    place: int


@dataclass(frozen=True, kw_only=True)
class Route:
    """A route says how one function of torch.distributed moves blocks between ranks."""

    # Its leading arguments, in their order. A "tensor" is both the input and the output.
    roles: tuple[str, ...] = ("output", "input")
    # The argument that names the only sender, or the only receiver.
    root: Literal["src", "dst"] | None = None
    # Whether a sender has a block for each member, and not one for them all.
    splits: bool = False
    # Whether the blocks that reach a rank are combined into one.
    reduces: bool = False
    # The roles that hold their blocks end to end. Any other tensor is one block.
    joined: tuple[str, ...] = ()

    def sources(self, receiver: int, members: Sequence[int], root: int | None) -> list[list[Block]]:
        """Return, for each block that `receiver` gets, the blocks that it is made of."""
        if self.roles in ((), ("input",)) or (self.root == "dst" and receiver != root):
            return []
        place = members.index(receiver) if self.splits else 0
        blocks = [Block(x, place) for x in members if self.root != "src" or x == root]
        return [blocks] if self.reduces else [[each] for each in blocks]


MESSAGES = ("send", "isend", "recv", "irecv")
ROUTES = {
    "broadcast": Route(roles=("tensor",), root="src"),
    "scatter": Route(root="src", splits=True),
    "gather": Route(roles=("input", "output"), root="dst"),
    "all_gather": Route(),
    "all_gather_into_tensor": Route(joined=("output",)),
    "all_to_all": Route(splits=True),
    "all_to_all_single": Route(splits=True, joined=("output", "input")),
    "reduce": Route(roles=("tensor",), root="dst", reduces=True),
    "all_reduce": Route(roles=("tensor",), reduces=True),
    "reduce_scatter": Route(splits=True, reduces=True),
    "reduce_scatter_tensor": Route(splits=True, reduces=True, joined=("input",)),
    **dict.fromkeys(("send", "isend"), Route(roles=("input",))),
    **dict.fromkeys(("recv", "irecv"), Route(roles=("output",), root="src")),
    "barrier": Route(roles=()),
}


def reduced(terms: Tensor, op: str | float) -> Tensor:
    """Reduce over the first dimension, floats in float64.

    `op` is the name of a ReduceOp, or the factor of PREMUL_SUM.
    """
    if terms.is_floating_point():
        terms = terms.double()
    if not isinstance(op, str):
        return reduced(terms, "SUM") * op
    total: Tensor = functools.reduce(_COMBINE[op], terms)
    if op == "AVG":
        return total / len(terms) if terms.is_floating_point() else total // len(terms)
    return total


def reduction_bound(terms: Tensor, op: str | float) -> Tensor | None:
    """Return how far each element may be from `reduced(terms, op)`, in any order of hops.

    None asks for the exact result, and an infinite bound allows any value.
    """
    count = len(terms)
    if not terms.is_floating_point():
        if op != "AVG":
            return None
        # Backends differ in where they divide, and in how they round a mean that is not whole.
        bound = (terms % count != 0).any(0) * float(count + 1)
    elif op in ("MIN", "MAX"):
        # Backends differ on a NaN, and may flush a denormal.
        wide, tiny = terms.double(), _limits(terms.dtype).tiny
        is_denormal = ((wide != 0) & (wide.abs() < tiny)).any(0)
        bound = torch.where(is_denormal, tiny, 0.0).masked_fill(wide.isnan().any(0), math.inf)
    else:
        return rounding_bound(terms, op)
    return bound if bound.any() else None


def rounding_bound(terms: Tensor, op: str | float) -> Tensor:
    """Return the bound of a sum, a mean or a product of floats."""
    count, total, limits = len(terms), reduced(terms, op), _limits(terms.dtype)
    factor = 1 / count if op == "AVG" else 1 if isinstance(op, str) else op
    magnitudes, rounding = (terms.double() * factor).abs(), limits.eps / 2
    # A backend may round at each hop, and has one hop fewer than terms. One more rounding covers
    # the errors' own errors. A division or a factor may round too, and can come first or last.
    roundings = count if op in ("SUM", "PRODUCT") else count + 2
    # No partial sum exceeds the sum of the magnitudes.
    size = total.abs() if op == "PRODUCT" else magnitudes.sum(0)
    flushed = torch.full_like(size, count * limits.tiny)
    if op == "SUM":
        # A partial sum is a multiple of the finest term's last place. If that is normal, so is it.
        flushed *= (magnitudes * rounding < limits.tiny).any(0)
        largest = size
    else:
        largest = magnitudes.clamp(min=1).prod(0) if op == "PRODUCT" else size * count
    may_overflow = total.isfinite() & (largest > limits.max) & (size > 0)
    bound = (roundings * rounding * size + flushed).nan_to_num(0, 0)
    return bound.masked_fill(may_overflow, math.inf)


def _limits(dtype: torch.dtype) -> torch.finfo:
    # A stack may narrow float64.
    return torch.finfo(torch.float32 if dtype is torch.float64 else dtype)
