"""What one rank did with its groups, in a form that takes little memory and can be cut."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

import torch
import torch.distributed as dist
from torch import Tensor

from conformance.oracles.collectives import ROUTES, Block, Route
from conformance.reproduce.operands import Layout

# Only so many of a tensor's values are kept, and they repeat. A prime fits no chunk size.
PERIOD = 8191
# The option that divides each tensor of all_to_all_single.
SPLITS = {"output": "output_split_sizes", "input": "input_split_sizes"}
# The name of each ReduceOp, by the number that the dispatcher holds.
REDUCE_OPS = {op.value: name for name, op in dist.ReduceOp.RedOpType.__members__.items()}


@dataclass(frozen=True, eq=False)
class Buffer:
    """Stands for a tensor whose elements, in logical order, repeat `period`."""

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
    def dtype(self) -> torch.dtype:
        return self.period.dtype

    @property
    def numel(self) -> int:
        return math.prod(self.shape)

    def values(self, start: int, count: int, period: int) -> Tensor:
        """Return `count` elements from `start` on. All of a case's buffers share `period`."""
        places = (start + torch.arange(count)) % period % len(self.period)
        # Not every dtype can be indexed.
        bits = self.period.view(torch.uint8).view(len(self.period), -1)
        return bits[places].view(-1).view(self.dtype)


@dataclass(frozen=True)
class Group:
    """Names a process group, and lists its global ranks."""

    # The same on every rank. The default group's is "".
    name: str
    ranks: tuple[int, ...]


# A part has a job's own tensors while its call runs, and buffers once it is kept.
Held = TypeVar("Held", Tensor, Buffer)


@dataclass(frozen=True, kw_only=True, eq=False)
class Part(Generic[Held]):
    """Describes one rank's side of a collective or a message that was observed."""

    function: str
    # The same on every rank that takes part.
    key: Hashable
    # By role. A role that is absent was given as None.
    tensors: Mapping[str, Held | list[Held]]
    # `op` is the name of a ReduceOp, or PREMUL_SUM's factor. `src` and `dst` are global ranks.
    options: Mapping[str, Any] = field(default_factory=dict)
    # Whether the smaller tensor is this rank's block of the larger.
    in_place: bool = False

    @property
    def route(self) -> Route:
        return ROUTES[self.function]

    @property
    def root(self) -> int | None:
        """Return the only sender, or the only receiver, if the call names one."""
        return self.options.get(self.route.root or "")

    def role(self, role: str) -> str:
        """Return the role under which the part has its "input" or its "output"."""
        return "tensor" if "tensor" in self.tensors else role

    def buffers(self, role: str) -> list[Held]:
        held = self.tensors.get(role, [])
        return held if isinstance(held, list) else [held]

    def sources(self, rank: int, members: Sequence[int]) -> list[list[Block]]:
        """Return, for each block that this part's `rank` gets, the blocks that it is made of."""
        return self.route.sources(rank, members, self.root)

    def block_sizes(self, role: str, ranks: int) -> list[int]:
        """Count the elements of each block of a role, in a group of so many ranks."""
        sizes = [math.prod(each.shape) for each in self.buffers(role)]
        if role not in self.route.joined:
            return sizes
        row = math.prod(self.buffers(role)[0].shape[1:])
        blocks = [rows * row for rows in self.options.get(SPLITS[role], ())]
        blocks = blocks or [sizes[0] // ranks] * ranks
        if sum(blocks) != sizes[0]:
            raise ValueError(f"the {role} cannot be divided among the ranks")
        return blocks

    def with_buffers(self, change: Callable[[Held, str], Buffer]) -> Part[Buffer]:
        """Return the same call, with `change(tensor, role)` in the place of each tensor."""
        tensors = {
            role: [change(x, role) for x in held] if isinstance(held, list) else change(held, role)
            for role, held in self.tensors.items()
        }
        return Part(**{**vars(self), "tensors": tensors})


Kind = Literal["call", "batch", "coalesced", "wait", "future", "poll", "create", "destroy"]


@dataclass(frozen=True, kw_only=True, eq=False)
class Step:
    """Records one thing that a rank did: a call, a wait for one, or a change of its groups."""

    kind: Kind
    group: Group
    # Counts the rank's calls. A wait, a future and a poll have the number of their call.
    number: int = 0
    parts: tuple[Part[Buffer], ...] = ()
    is_async: bool = False
    on_side_stream: bool = False
    in_backward: bool = False
