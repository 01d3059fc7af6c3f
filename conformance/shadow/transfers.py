"""Every collective as blocks that a rank sends and receives."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.operands import tensors_in
from conformance.protocol.shadow import Finding

# Of a rank's blocks together, about so many elements are compared.
MOST_ELEMENTS = 1 << 18
# Each end of a sampled block is taken whole.
END = 256


@dataclass(frozen=True, kw_only=True)
class Transfer:
    """One rank's part. A list has a block for each rank, or else one block for all of them."""

    # As torch.distributed names it.
    function: str
    sent: list[Tensor]
    received: list[Tensor]
    dtype: torch.dtype
    is_contiguous: bool
    root: int | None = None
    # For a message, its sender, its receiver and its tag.
    channel: tuple[int, int, int] | None = None

    @property
    def signature(self) -> Hashable:
        """It is the same on every rank."""
        is_even = self.function not in ("all_to_all", "all_to_all_single", "gather", "scatter")
        blocks = self.received if self.function.startswith("all_gather") else self.sent
        is_known = is_even and self.function != "reduce_scatter"
        return self.function, self.dtype, is_known and (blocks or self.received)[0].numel()

    def describe(self, op: str | float | None) -> str:
        count = sum(each.numel() for each in self.sent or self.received)
        settings = [f"op={op}"] * bool(op) + [f"root={self.root}"] * (self.root is not None)
        dtype = str(self.dtype).removeprefix("torch.")
        return f"{self.function}({', '.join([f'{dtype}[{count}]', *settings])})"


@dataclass(frozen=True, kw_only=True)
class Side:
    """A rank's part with samples on the host, as the driver gets it."""

    function: str
    rank: int
    size: int
    # Empty unless it is a reduction.
    op: str | float | None
    root: int | None
    dtype: torch.dtype
    sent: list[Tensor]
    received: list[Tensor] = field(default_factory=list)
    # The elements of each whole block that was sent, and of each that was received.
    sizes: tuple[list[int], list[int]]
    sequence: int | None
    # The call and its place, in case it proves wrong.
    finding: Finding


def transfers_of(name: str, given: Mapping[str, Any], rank: int, size: int) -> list[Transfer]:
    """From the arguments of an operator of `c10d`. Raises a ValueError if it is not modelled."""
    first, second, *_ = given.values()
    root = given.get("root_rank")
    if any(x.layout is not torch.strided for x in tensors_in([first, second])):
        raise ValueError("a tensor is sparse")

    def transfer(function: str, sent: Any, received: Any, **more: Any) -> Transfer:
        """Each side is a list of tensors, or a tensor and the rows of its blocks."""
        tensors = tensors_in([sent, received])
        is_contiguous = all(each.is_contiguous() for each in tensors)
        return Transfer(
            function=function,
            sent=_blocks(sent, size),
            received=_blocks(received, size),
            dtype=tensors[0].dtype,
            is_contiguous=is_contiguous,
            **{"root": root, **more},
        )

    match name:
        case "allreduce" | "allreduce_coalesced":
            return [transfer("all_reduce", [x], [x]) for x in first]
        case "broadcast":
            return [transfer("broadcast", first[:1], first[:1])]
        case "reduce":
            return [transfer("reduce", first[:1], first[: rank == root])]
        case "allgather":
            return [transfer("all_gather", second[:1], first[0])]
        case "allgather_base":
            return [transfer("all_gather_into_tensor", [second], (first, []))]
        case "allgather_into_tensor_coalesced":
            pairs = zip(first, second, strict=True)
            return [transfer("all_gather_into_tensor", [y], (x, [])) for x, y in pairs]
        case "reduce_scatter":
            return [transfer("reduce_scatter", second[0], first[:1])]
        case "reduce_scatter_base":
            return [transfer("reduce_scatter_tensor", (second, []), [first])]
        case "reduce_scatter_tensor_coalesced":
            pairs = zip(first, second, strict=True)
            return [transfer("reduce_scatter_tensor", (y, []), [x]) for x, y in pairs]
        case "alltoall":
            return [transfer("all_to_all", second, first)]
        case "alltoall_base":
            sent, received = given["input_split_sizes"], given["output_split_sizes"]
            return [transfer("all_to_all_single", (second, sent), (first, received))]
        case "gather":
            return [transfer("gather", second[:1], first[0] if first else [])]
        case "scatter":
            return [transfer("scatter", second[0] if second else [], first[:1])]
        case "send":
            return [transfer("send", first[:1], [], root=rank, channel=(rank, *_ends(given)))]
        case "recv":
            source, tag = _ends(given)
            return [transfer("send", [], first[:1], root=source, channel=(source, rank, tag))]
    raise ValueError(name)


def sample(block: Tensor, ranks: int) -> Tensor:
    """Copy a block to the host. Of a large one, its length alone decides which elements."""
    flat, step = block.detach().view(-1), step_for(block.numel(), ranks)
    parts = [flat] if step == 1 else [flat[:END], flat[END:-END:step], flat[-END:]]
    return torch.cat([each.to("cpu") for each in parts])


def step_for(count: int, ranks: int) -> int:
    # An odd step meets every lane of a vector and every place in a chunk.
    return math.ceil(count / max(4 * END, MOST_ELEMENTS // ranks)) | 1


def _ends(given: Mapping[str, Any]) -> tuple[int, int]:
    return given.get("dst", given.get("src")), given["tag"]


def _blocks(side: Sequence[Any], size: int) -> list[Tensor]:
    if isinstance(side, list):
        return side
    tensor, rows = side
    if not tensor.is_contiguous():
        return [tensor]
    flat, row = tensor.detach().view(-1), math.prod(tensor.shape[1:])
    counts = [each * row for each in rows] or [len(flat) // size] * size
    # The backend refuses a tensor that cannot be divided so.
    return list(flat.split(counts)) if sum(counts) == len(flat) else [tensor]
