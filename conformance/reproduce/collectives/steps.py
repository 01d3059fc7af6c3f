"""What one rank did with its groups, in a form that takes little memory and can be cut."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import torch
from torch import Tensor

from conformance.reproduce.operands import Layout

# Only so many of a tensor's values are kept, and they repeat. A prime fits no chunk size.
PERIOD = 8191
# The collectives, with the role of each of their leading arguments: written, read or both.
ROLES = {
    **dict.fromkeys(("broadcast", "all_reduce", "reduce"), ("tensor",)),
    **dict.fromkeys(("send", "isend"), ("input",)),
    **dict.fromkeys(("recv", "irecv"), ("output",)),
    **dict.fromkeys(
        ("all_gather", "all_gather_into_tensor", "scatter", "all_to_all", "all_to_all_single"),
        ("output", "input"),
    ),
    **dict.fromkeys(("reduce_scatter", "reduce_scatter_tensor"), ("output", "input")),
    "gather": ("input", "output"),
    "barrier": (),
}
# The option that divides each tensor of all_to_all_single.
SPLITS = {"output": "output_split_sizes", "input": "input_split_sizes"}


@dataclass(frozen=True, eq=False)
class Buffer:
    """A tensor whose elements, in logical order, repeat `period`."""

    period: Tensor
    shape: tuple[int, ...]
    layout: Layout

    @classmethod
    def of(cls, tensor: Tensor, *, is_read: bool = True) -> Buffer:
        period = torch.zeros(1, dtype=tensor.dtype)
        if is_read and tensor.numel():
            flat = tensor.detach().view(-1)[:PERIOD] if tensor.is_contiguous() else tensor.detach()
            period = flat.cpu().flatten()[:PERIOD].clone(memory_format=torch.contiguous_format)
        # A stack may narrow float64.
        period = period.float().double() if period.dtype is torch.float64 else period
        layout = Layout.of(tensor)
        return cls(period, tuple(tensor.shape), Layout() if layout.broadcast else layout)

    @property
    def numel(self) -> int:
        return math.prod(self.shape)

    def values(self, start: int, count: int, period: int) -> Tensor:
        """From element `start` on, where `period` is the one that all of a case's buffers share."""
        places = (start + torch.arange(count)) % period % len(self.period)
        # Not every dtype can be indexed.
        bits = self.period.view(torch.uint8).view(len(self.period), -1)
        return bits[places].view(-1).view(self.period.dtype)


@dataclass(frozen=True)
class Group:
    # The same on every rank. The default group's is "".
    name: str
    ranks: tuple[int, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Part:
    """One rank's side of a collective or a message."""

    function: str
    # The same on every rank that takes part.
    key: Hashable
    # By role. A role that is absent was given as None.
    tensors: Mapping[str, Buffer | list[Buffer]]
    # `op` is the name of a ReduceOp, or PREMUL_SUM's factor. `src` and `dst` are global ranks.
    options: Mapping[str, Any] = field(default_factory=dict)
    # Whether the smaller tensor is this rank's block of the larger.
    in_place: bool = False

    def buffers(self, role: str) -> list[Buffer]:
        found = self.tensors.get(role, [])
        return found if isinstance(found, list) else [found]


Kind = Literal["call", "batch", "coalesced", "wait", "future", "poll", "create", "destroy"]


@dataclass(frozen=True, kw_only=True, eq=False)
class Step:
    kind: Kind
    group: Group
    # Counts the rank's calls. A wait, a future and a poll have the number of their call.
    number: int = 0
    parts: tuple[Part, ...] = ()
    is_async: bool = False
    on_side_stream: bool = False
    in_backward: bool = False
