"""A planned call of a collective: what its tensors must hold, and how each API makes it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_equal, assert_true
from conformance.oracles.collectives import ROUTES, Block, Route
from conformance.runtime.check import need
from conformance.runtime.rank import Rank
from conformance.suite.collective import values
from conformance.suite.collective.arenas import Stretch

FUNCTIONAL = "torch.distributed._functional_collectives"
POINT_TO_POINT = ("send_recv", "batch_isend_irecv")
# The function behind each collective that is a particular use of one.
FUNCTIONS = {
    "all_gather_in_place": "all_gather_into_tensor",
    "reduce_scatter_in_place": "reduce_scatter_tensor",
    "all_to_all_uneven": "all_to_all_single",
    **dict.fromkeys(POINT_TO_POINT, "recv"),
}
# Odd, and a whole number of rows in the two-dimensional layouts.
DEFAULT_NUMEL = 1029
# The collectives of each API but c10d, which has them all.
FORMS = {
    "functional": (
        *("broadcast", "all_reduce", "all_gather_into_tensor", "reduce_scatter_tensor"),
        *("all_to_all_single", "all_to_all_uneven"),
    ),
    "coalesced": ("all_reduce", "all_gather_into_tensor", "reduce_scatter_tensor"),
}
# The tensors of one coalesced call. No batch has more messages each way.
TOGETHER = 3
# "s" is a send and "r" a receive.
ORDERS = ("sssrrr", "rrrsss", "rsrsrs", "srrssr")

Tensors = Sequence[torch.Tensor]
# Orders the current stream after a call.
Wait = Callable[[], object]


@dataclass(frozen=True, kw_only=True)
class PlannedCall:
    """Describes a call of a collective, in the same way on every rank."""

    collective: str
    op: str | None = None
    # The elements of one rank's block.
    numel: int = DEFAULT_NUMEL
    dtype: torch.dtype = torch.float32
    values: str = "arbitrary"
    # One of `arenas.LAYOUTS`.
    layout: str = "flat"
    form: str = "c10d"
    async_op: bool = False
    # The streams that write the inputs and make the call, and that wait and read the outputs.
    stream: str = "default"
    reader: str = "default"
    # Of a batch's sends and receives. A ring has one message each way, and HCCL promises no more.
    order: str = "sr"
    # Chooses the data and the root.
    seed: int = 0

    @property
    def function(self) -> str:
        return FUNCTIONS.get(self.collective, self.collective)

    @property
    def route(self) -> Route:
        return ROUTES[self.function]

    def __str__(self) -> str:
        usual = PlannedCall(collective=self.collective, numel=self.numel, dtype=self.dtype)
        rest = (f"{key}={each}" for key, each in vars(self).items() if each != vars(usual)[key])
        return f"{self.collective}({', '.join([f'numel={self.numel}', str(self.dtype), *rest])})"


@dataclass(frozen=True, kw_only=True)
class Team:
    """Shows a group as one of its members sees it. Members go by their ranks in the group."""

    group: Any
    global_ranks: tuple[int, ...]
    me: int

    @classmethod
    def everyone(cls, rank: Rank) -> Team:
        """Return the default group, as a call that names no group has it."""
        return cls(group=None, global_ranks=tuple(range(rank.world_size)), me=rank.index)

    @property
    def size(self) -> int:
        return len(self.global_ranks)


def contents(call: PlannedCall, team: Team) -> list[list[Stretch]]:
    """Return what each of the call's tensors holds: the outputs first, and then the inputs."""
    count = TOGETHER if call.form == "coalesced" else 1
    if call.collective == "batch_isend_irecv":
        count = call.order.count("s")
    return [each for part in range(count) for each in _contents(call, team, part)]


def _contents(call: PlannedCall, team: Team, part: int) -> list[list[Stretch]]:
    data = values.periods(call.values, call.dtype, call.op, team.size)
    route, me, is_message = call.route, team.me, call.collective in POINT_TO_POINT
    root = (me - 1 if is_message else call.seed) % team.size
    where = f"{call} among ranks {list(team.global_ranks)}"

    def stretch(name: str, block: Block, before: torch.Tensor, after: Any) -> Stretch:
        phase = (call.seed * TOGETHER + part) * 17 + team.global_ranks[0] * 509
        return Stretch(
            name=f"{name} in {where}",
            length=_length(call, *block) + part,
            before=before,
            after=after,
            phase=phase + block.place * 1021,
            computed=route.reduces,
        )

    def sent(place: int) -> Stretch:
        # A reduction's input is the backend's to work in.
        after = None if route.reduces else data.inputs[me]
        return stretch("the input", Block(me, place), data.inputs[me], after)

    def due(block: Block) -> Stretch:
        src = block.sender
        name = f"the {call.op}" if route.reduces else f"the data from rank {team.global_ranks[src]}"
        return stretch(name, block, data.poisons[src], data.results[src])

    # A reduction has one result, which goes by its first term.
    outputs = [due(terms[0]) for terms in route.sources(me, range(team.size), root)]
    sends = is_message or route.root != "src" or me == root
    inputs = [sent(place) for place in range(team.size if route.splits else 1) if sends]
    if "tensor" in route.roles or call.collective.endswith("_in_place"):
        whole = max(outputs, inputs, key=len)
        if outputs and inputs:
            own_output, own_input = outputs[me % len(outputs)], inputs[me % len(inputs)]
            whole[me % len(whole)] = replace(own_output, before=own_input.before)
        return [whole]
    return [
        tensor
        for role, blocks in (("output", outputs), ("input", inputs))
        for tensor in ([blocks] if role in route.joined else [[each] for each in blocks])
    ]


def _length(call: PlannedCall, src: int, dst: int) -> int:
    if call.collective != "all_to_all_uneven":
        return call.numel
    return call.numel - call.numel * ((3 * src + 2 * dst + call.seed) % 4) // 4


def start(call: PlannedCall, team: Team, tensors: Tensors) -> list[Wait]:
    """Make the call on tensors that hold `contents(call, team)`, and return its waits."""
    if call.form == "functional":
        return _functional(call, team, tensors)
    if call.form == "coalesced":
        manager = need("torch.distributed.distributed_c10d:_coalescing_manager")
        each = len(tensors) // TOGETHER
        with manager(team.group, async_ops=call.async_op) as handle:
            for first in range(0, len(tensors), each):
                _c10d(call, team, tensors[first : first + each])
        return [handle.wait] if call.async_op else []
    return [handle.wait for handle in start_c10d(call, team, tensors)]


def start_c10d(call: PlannedCall, team: Team, tensors: Tensors) -> list[Any]:
    """Make the call through c10d, and return the handles still to be waited for."""
    handles = _c10d(call, team, tensors)
    if call.async_op:
        assert_true(None not in handles, f"{call} returned no handle")
    return [handle for handle in handles if handle is not None]


def _c10d(call: PlannedCall, team: Team, tensors: Tensors) -> list[Any]:
    if call.collective in POINT_TO_POINT:
        return _messages(call, team, tensors)
    first, last, root = tensors[0], tensors[-1], team.global_ranks[call.seed % team.size]
    is_root = root == team.global_ranks[team.me]
    arguments: tuple[Any, ...]
    match call.collective:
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
            arguments = first, last, *_splits(call, team)
        case "all_gather_in_place":
            arguments = first, _own(call, team, first)
        case "reduce_scatter_in_place":
            arguments = _own(call, team, first), first
        case _:
            arguments = first, last
    op = {"op": getattr(dist.ReduceOp, call.op)} if call.op else {}
    function = getattr(dist, call.function)
    return [function(*arguments, **op, group=team.group, async_op=call.async_op)]


def _own(call: PlannedCall, team: Team, whole: torch.Tensor) -> torch.Tensor:
    return whole.narrow(0, team.me * call.numel, call.numel)


def _splits(call: PlannedCall, team: Team) -> tuple[list[int], list[int]]:
    incoming = [_length(call, src, team.me) for src in range(team.size)]
    return incoming, [_length(call, team.me, dst) for dst in range(team.size)]


def _messages(call: PlannedCall, team: Team, tensors: Tensors) -> list[Any]:
    """Send to the next member of a ring, and receive from the one before."""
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


def _functional(call: PlannedCall, team: Team, tensors: Tensors) -> list[Wait]:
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
