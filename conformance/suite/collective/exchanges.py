"""Each collective as one call on guarded buffers, so that any sweep can cover them all."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_true
from conformance.runtime.rank import Rank
from conformance.suite.collective import patterns
from conformance.suite.collective.buffers import Buffers

# Odd, and a whole number of rows in the two-dimensional layouts.
DEFAULT_NUMEL = 1029

# Yields whatever each of its calls returned: a handle, or None.
Calls = Iterator[Any]


@dataclass(frozen=True, kw_only=True)
class Exchange:
    rank: Rank
    buffers: Buffers
    # The elements of one rank's block.
    numel: int = DEFAULT_NUMEL
    dtype: torch.dtype = torch.float32
    op: str = "SUM"
    group: dist.ProcessGroup | None = None
    # The global ranks of `group`, in ascending order.
    subset: tuple[int, ...] | None = None
    async_op: bool = False
    seed: int = 0

    @property
    def me(self) -> int:
        return self.rank.index

    @property
    def members(self) -> tuple[int, ...]:
        return self.subset or tuple(range(self.rank.world_size))

    @property
    def options(self) -> dict[str, Any]:
        return {"group": self.group, "async_op": self.async_op}

    @property
    def reduce_op(self) -> Any:
        return getattr(dist.ReduceOp, self.op)

    def neighbour(self, member: int, step: int) -> int:
        return self.members[(self.members.index(member) + step) % len(self.members)]

    def message(self, src: int, dst: int | None = None) -> torch.Tensor:
        """What `src` has for `dst`, or for everybody."""
        dst = src if dst is None else dst
        return patterns.message(self.numel, self.dtype, src=src, dst=dst, seed=self.seed)

    def outgoing(self, dst: int | None = None) -> torch.Tensor:
        name = "the input" if dst is None else f"the input for rank {dst}"
        return self.buffers.input(name, self.message(self.me, dst))

    def incoming(self, src: int, dst: int | None = None) -> torch.Tensor:
        return self.buffers.output(f"the data from rank {src}", self.message(src, dst))

    def reduction(self, blocks: int = 1, seed: int = 0) -> tuple[torch.Tensor, torch.Tensor]:
        """This rank's input, and the result."""
        return patterns.reduction(
            self.numel * blocks,
            self.dtype,
            self.op,
            index=self.members.index(self.me),
            ranks=len(self.members),
            seed=(self.seed * 1021 + self.members[0]) * 1021 + seed,
        )

    def own_block(self, whole: torch.Tensor) -> torch.Tensor:
        return whole.narrow(0, self.members.index(self.me) * self.numel, self.numel)

    def start(self, collective: str) -> list[Any]:
        """Make the calls, and return the handles still to be waited for."""
        handles = list(COLLECTIVES[collective](self))
        if self.async_op:
            assert_true(None not in handles, f"asynchronous {collective} returned no handle")
        return [handle for handle in handles if handle is not None]

    def complete(self, collective: str) -> None:
        for handle in self.start(collective):
            handle.wait()


def verify_collective(rank: Rank, collective: str, layout: str = "flat", **settings: Any) -> None:
    """Run a collective with these settings of `Exchange`, and judge every buffer it was given."""
    buffers = Buffers(rank, layout)
    Exchange(rank=rank, buffers=buffers, **settings).complete(collective)
    buffers.verify()


def broadcast(x: Exchange) -> Calls:
    for src in x.members:
        yield dist.broadcast(x.outgoing() if src == x.me else x.incoming(src), src, **x.options)


def all_gather(x: Exchange) -> Calls:
    yield dist.all_gather([x.incoming(src) for src in x.members], x.outgoing(), **x.options)


def all_gather_into_tensor(x: Exchange) -> Calls:
    output = x.buffers.output("the output", torch.cat([x.message(src) for src in x.members]))
    yield dist.all_gather_into_tensor(output, x.outgoing(), **x.options)


def gather(x: Exchange) -> Calls:
    for dst in x.members:
        outputs = [x.incoming(src, dst) for src in x.members] if dst == x.me else None
        yield dist.gather(x.outgoing(dst), outputs, dst, **x.options)


def scatter(x: Exchange) -> Calls:
    for src in x.members:
        inputs = [x.outgoing(dst) for dst in x.members] if src == x.me else None
        yield dist.scatter(x.incoming(src, x.me), inputs, src, **x.options)


def all_to_all(x: Exchange) -> Calls:
    outputs = [x.incoming(src, x.me) for src in x.members]
    yield dist.all_to_all(outputs, [x.outgoing(dst) for dst in x.members], **x.options)


def all_to_all_single(x: Exchange) -> Calls:
    sent = torch.cat([x.message(x.me, dst) for dst in x.members])
    due = torch.cat([x.message(src, x.me) for src in x.members])
    output = x.buffers.output("the output", due)
    yield dist.all_to_all_single(output, x.buffers.input("the input", sent), **x.options)


def all_reduce(x: Exchange) -> Calls:
    tensor = x.buffers.changing(f"the {x.op}", *x.reduction(), computed=True)
    yield dist.all_reduce(tensor, x.reduce_op, **x.options)


def reduce(x: Exchange) -> Calls:
    for dst in x.members:
        mine, result = x.reduction(seed=dst)
        # The other ranks' buffers are the backend's to work in.
        expected = result if dst == x.me else None
        tensor = x.buffers.changing(f"the {x.op} for rank {dst}", mine, expected, computed=True)
        yield dist.reduce(tensor, dst, x.reduce_op, **x.options)


def reduce_scatter(x: Exchange) -> Calls:
    mine, output = _scattered_reduction(x)
    blocks = mine.view(len(x.members), x.numel)
    inputs = [x.buffers.changing("an input", block, None) for block in blocks]
    yield dist.reduce_scatter(output, inputs, x.reduce_op, **x.options)


def reduce_scatter_tensor(x: Exchange) -> Calls:
    mine, output = _scattered_reduction(x)
    whole = x.buffers.changing("the input", mine, None)
    yield dist.reduce_scatter_tensor(output, whole, x.reduce_op, **x.options)


def _scattered_reduction(x: Exchange) -> tuple[torch.Tensor, torch.Tensor]:
    mine, result = x.reduction(blocks=len(x.members))
    return mine, x.buffers.output(f"the block of the {x.op}", x.own_block(result), computed=True)


def send_recv(x: Exchange) -> Calls:
    send: Any = dist.isend if x.async_op else dist.send
    recv: Any = dist.irecv if x.async_op else dist.recv
    # One pair at a time around the ring: even an isend may block until its peer has called.
    for src in x.members:
        dst = x.neighbour(src, 1)
        if x.me in (src, dst):
            if x.me == src:
                returned = send(x.outgoing(dst), dst, x.group)
            else:
                returned = recv(x.incoming(src, dst), src, x.group)
            yield returned if x.async_op else None


def batch_isend_irecv(x: Exchange) -> Calls:
    src, dst = x.neighbour(x.me, -1), x.neighbour(x.me, 1)
    send = dist.P2POp(dist.isend, x.outgoing(dst), dst, x.group)
    recv = dist.P2POp(dist.irecv, x.incoming(src, x.me), src, x.group)
    # A backend may answer with one handle for the whole batch.
    yield from dist.batch_isend_irecv([send, recv])


COLLECTIVES: dict[str, Callable[[Exchange], Calls]] = {
    function.__name__: function
    for function in (
        *(broadcast, all_gather, all_gather_into_tensor, gather, scatter),
        *(all_to_all, all_to_all_single),
        *(all_reduce, reduce, reduce_scatter, reduce_scatter_tensor),
        *(send_recv, batch_isend_irecv),
    )
}
