"""A generated call of a collective: the buffers that it needs, and how each API makes it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_equal, assert_true
from conformance.runtime.check import need
from conformance.suite.collective import values
from conformance.suite.collective.arenas import Stretch

FUNCTIONAL = "torch.distributed._functional_collectives"
POINT_TO_POINT = ("send_recv", "batch_isend_irecv")
# The collectives of each API but c10d, which has them all.
FORMS = {
    "functional": (
        *("broadcast", "all_reduce", "all_gather_into_tensor", "reduce_scatter_tensor"),
        *("all_to_all_single", "all_to_all_uneven"),
    ),
    "coalesced": ("all_reduce", "all_gather_into_tensor", "reduce_scatter_tensor"),
}
# The tensors of one coalesced call, and the messages each way of one batch.
TOGETHER = 3
# "s" is a send and "r" a receive.
ORDERS = ("sssrrr", "rrrsss", "rsrsrs", "srrssr")

Tensors = Sequence[torch.Tensor]
# Orders the current stream after a call.
Wait = Callable[[], object]


@dataclass(frozen=True, kw_only=True)
class Call:
    collective: str
    op: str | None = None
    # The elements of one rank's block.
    numel: int
    dtype: torch.dtype
    values: str = "arbitrary"
    # The elements between an aligned address and each buffer.
    offset: int = 0
    form: str = "c10d"
    async_op: bool = False
    # The streams that write the inputs and make the call, and that wait and read the outputs.
    stream: str = "default"
    reader: str = "default"
    # Of a batch's sends and receives.
    order: str = ORDERS[0]
    # Chooses the data and the root.
    seed: int = 0

    def __str__(self) -> str:
        usual = Call(collective=self.collective, numel=self.numel, dtype=self.dtype)
        rest = (f"{key}={each}" for key, each in vars(self).items() if each != vars(usual)[key])
        return f"{self.collective}({', '.join([f'numel={self.numel}', str(self.dtype), *rest])})"


@dataclass(frozen=True, kw_only=True)
class Team:
    """A group as one of its members sees it. Members are named by their ranks in the group."""

    group: Any
    global_ranks: tuple[int, ...]
    me: int

    @property
    def size(self) -> int:
        return len(self.global_ranks)


def buffers(call: Call, team: Team) -> list[list[Stretch]]:
    """Return what each of the call's tensors holds: the outputs first, and then the inputs."""
    count = TOGETHER if call.form == "coalesced" or call.collective == "batch_isend_irecv" else 1
    return [each for part in range(count) for each in _buffers(call, team, part)]


def _buffers(call: Call, team: Team, part: int) -> list[list[Stretch]]:
    data = values.periods(call.values, call.dtype, call.op, team.size)
    me, everyone, root = team.me, range(team.size), call.seed % team.size
    where = f"{call} among ranks {list(team.global_ranks)}"

    def stretch(name: str, src: int, dst: int, before: torch.Tensor, after: Any) -> Stretch:
        return Stretch(
            name=f"{name} in {where}",
            length=_length(call, src, dst) + part,
            before=before,
            after=after,
            phase=(call.seed * TOGETHER + part) * 17 + dst * 1021 + team.global_ranks[0] * 509,
            computed=call.op is not None,
        )

    def sent(dst: int = 0) -> Stretch:
        # A reduction's input is the backend's to work in.
        return stretch("the input", me, dst, data.inputs[me], None if call.op else data.inputs[me])

    def due(src: int, dst: int = 0) -> Stretch:
        name = f"the {call.op}" if call.op else f"the data from rank {team.global_ranks[src]}"
        return stretch(name, src, dst, data.poisons[src], data.results[src])

    def reduced(dst: int = 0) -> Stretch:
        return stretch(f"the {call.op}", me, dst, data.inputs[me], data.results[0])

    match call.collective:
        case "broadcast":
            return [[sent() if me == root else due(root)]]
        case "all_reduce":
            return [[reduced()]]
        case "reduce":
            return [[reduced() if me == root else sent()]]
        case "all_gather":
            return [*([due(src)] for src in everyone), [sent()]]
        case "all_gather_into_tensor":
            return [[due(src) for src in everyone], [sent()]]
        case "all_gather_in_place":
            return [[sent() if src == me else due(src) for src in everyone]]
        case "gather":
            return [*([due(src)] for src in everyone if me == root), [sent()]]
        case "scatter":
            return [[due(root, me)], *([sent(dst)] for dst in everyone if me == root)]
        case "reduce_scatter":
            return [[due(0, me)], *([sent(dst)] for dst in everyone)]
        case "reduce_scatter_tensor":
            return [[due(0, me)], [sent(dst) for dst in everyone]]
        case "reduce_scatter_in_place":
            return [[reduced(dst) if dst == me else sent(dst) for dst in everyone]]
        case "all_to_all":
            return [*([due(src, me)] for src in everyone), *([sent(dst)] for dst in everyone)]
        case "all_to_all_single" | "all_to_all_uneven":
            return [[due(src, me) for src in everyone], [sent(dst) for dst in everyone]]
        case "send_recv" | "batch_isend_irecv":
            return [[due((me - 1) % team.size)], [sent()]]
    raise ValueError(f"{call.collective} is no collective")


def _length(call: Call, src: int, dst: int) -> int:
    if call.collective != "all_to_all_uneven":
        return call.numel
    return call.numel - call.numel * ((3 * src + 2 * dst + call.seed) % 4) // 4


def start(call: Call, team: Team, tensors: Tensors) -> list[Wait]:
    """Make the call on tensors that hold `buffers(call, team)`."""
    if call.form == "functional":
        return _functional(call, team, tensors)
    if call.form == "coalesced":
        manager = need("torch.distributed.distributed_c10d:_coalescing_manager")
        each = len(tensors) // TOGETHER
        with manager(team.group, async_ops=call.async_op) as handle:
            for first in range(0, len(tensors), each):
                _c10d(call, team, tensors[first : first + each])
        return [handle.wait] if call.async_op else []
    handles = _c10d(call, team, tensors)
    if call.async_op:
        assert_true(None not in handles, f"{call} returned no handle")
    return [handle.wait for handle in handles if handle is not None]


def _c10d(call: Call, team: Team, tensors: Tensors) -> list[Any]:
    if call.collective in POINT_TO_POINT:
        return _messages(call, team, tensors)
    first, last, root = tensors[0], tensors[-1], team.global_ranks[call.seed % team.size]
    is_root = root == team.global_ranks[team.me]
    name = call.collective
    arguments: tuple[Any, ...]
    match name:
        case "broadcast" | "reduce":
            arguments = first, root
        case "all_reduce":
            arguments = (first,)
        case "all_gather":
            arguments = list(tensors[:-1]), last
        case "gather":
            arguments = last, list(tensors[:-1]) if is_root else None, root
        case "scatter":
            arguments = first, list(tensors[1:]) if is_root else None, root
        case "reduce_scatter":
            arguments = first, list(tensors[1:])
        case "all_to_all":
            arguments = list(tensors[: team.size]), list(tensors[team.size :])
        case "all_to_all_uneven":
            name, arguments = "all_to_all_single", (first, last, *_splits(call, team))
        case "all_gather_in_place":
            name, arguments = "all_gather_into_tensor", (first, _own(call, team, first))
        case "reduce_scatter_in_place":
            name, arguments = "reduce_scatter_tensor", (_own(call, team, first), first)
        case _:
            arguments = first, last
    op = {"op": getattr(dist.ReduceOp, call.op)} if call.op else {}
    return [getattr(dist, name)(*arguments, **op, group=team.group, async_op=call.async_op)]


def _own(call: Call, team: Team, whole: torch.Tensor) -> torch.Tensor:
    return whole.narrow(0, team.me * call.numel, call.numel)


def _splits(call: Call, team: Team) -> tuple[list[int], list[int]]:
    incoming = [_length(call, src, team.me) for src in range(team.size)]
    return incoming, [_length(call, team.me, dst) for dst in range(team.size)]


def _messages(call: Call, team: Team, tensors: Tensors) -> list[Any]:
    """Each member sends to the next one of a ring."""
    src, dst = (team.global_ranks[(team.me + step) % team.size] for step in (-1, 1))
    if call.collective == "batch_isend_irecv":
        listed = {
            "r": (dist.P2POp(dist.irecv, each, src, team.group) for each in tensors[::2]),
            "s": (dist.P2POp(dist.isend, each, dst, team.group) for each in tensors[1::2]),
        }
        return list(dist.batch_isend_irecv([next(listed[kind]) for kind in call.order]))
    send: Any = dist.isend if call.async_op else dist.send
    recv: Any = dist.irecv if call.async_op else dist.recv
    if call.form == "functional":
        send, recv = need(f"{FUNCTIONAL}:isend_inplace"), need(f"{FUNCTIONAL}:irecv_inplace")
    steps = [(send, tensors[1], dst), (recv, tensors[0], src)]
    # Even members send first, since even an isend may block until its peer has called.
    handles = [
        function(tensor, peer, group=team.group)
        for function, tensor, peer in (reversed(steps) if team.me % 2 else steps)
    ]
    return handles if call.async_op else []


def _functional(call: Call, team: Team, tensors: Tensors) -> list[Wait]:
    if call.collective == "send_recv":
        # Apart: torch tracks these by storage, and gloo hangs if a send is waited for twice.
        incoming, outgoing = (each.clone() for each in tensors)
        handles = _messages(call, team, [incoming, outgoing])
        return [*(each.wait for each in handles), lambda: tensors[0].copy_(incoming)]
    output, source, op = tensors[0], tensors[-1], (call.op or "").lower()
    # torch 2.13 gave two of them new names.
    forms: dict[str, tuple[list[str], Sequence[Any]]] = {
        "broadcast": (["broadcast"], [call.seed % team.size]),
        "all_reduce": (["all_reduce"], [op]),
        "all_gather_into_tensor": (["all_gather_single", "all_gather_tensor"], [0]),
        "reduce_scatter_tensor": (["reduce_scatter_single", "reduce_scatter_tensor"], [op, 0]),
        "all_to_all_single": (["all_to_all_single"], [None, None]),
        "all_to_all_uneven": (["all_to_all_single"], _splits(call, team)),
    }
    names, arguments = forms[call.collective]
    result = need(*(f"{FUNCTIONAL}:{name}" for name in names))(source, *arguments, team.group)

    def keep() -> None:
        assert_equal(result.shape, output.shape, f"shape of the result of {call}")
        # Using the result is what waits for it.
        output.copy_(result)

    return [keep]
