"""Running generated calls one after another, in groups and on streams, and judging them."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
import torch.distributed as dist

from conformance.runtime.rank import Rank
from conformance.suite.collective import calls
from conformance.suite.collective.arenas import Arena, View
from conformance.suite.collective.calls import PlannedCall, Team

# Calls share their allocations until their blocks hold this many elements.
BATCH_NUMEL = 1 << 20
# The most asynchronous calls that are pending together.
IN_FLIGHT = 4

# The ways to split the world. "whole" is the default group.
GROUPS = ("whole", "alternate", "halves")


@dataclass(frozen=True)
class Placed:
    """Says where a call's tensors lie in the arena of its dtype."""

    call: PlannedCall
    views: list[View]
    # All its tensors, with their guard bands.
    extent: slice


def subsets(world_size: int, groups: str) -> list[tuple[int, ...]]:
    """Return the global ranks of each group. In the last, no group rank is its global rank."""
    everyone = tuple(range(world_size))
    if groups in ("whole", "copy") or world_size == 1:
        return [everyone]
    half = world_size // 2
    return (
        [everyone[:half], everyone[half:]]
        if groups == "halves"
        else [everyone[::2], everyone[1::2]]
    )


@contextlib.contextmanager
def joined(rank: Rank, groups: str) -> Iterator[Team]:
    """Split the world in one of the ways of `GROUPS`, or copy it, and yield this rank's part."""
    if groups == "whole":
        yield replace(Team.everyone(rank), group=dist.group.WORLD)
        return
    try:
        for subset in subsets(rank.world_size, groups):
            # Every rank takes part in creating every group.
            group = dist.new_group(list(subset), timeout=rank.backend_timeout)
            if rank.index in subset:
                team = Team(group=group, global_ranks=subset, me=subset.index(rank.index))
    except Exception:
        # torch names groups by counting them, and the ranks' counts may now differ.
        rank.spoil("a group could not be made")
        raise
    # gloo returns while a peer still connects, and that peer fails if the group is gone by then.
    rank.meet(f"made groups {rank.store.add(f'groups/{rank.index}', 1)}")
    try:
        yield team
    finally:
        dist.destroy_process_group(team.group)


def in_order(rank: Rank, team: Team, sequence: Sequence[PlannedCall]) -> list[str]:
    """Make the calls on the current stream, each waited for in turn. Return what was wrong."""
    wrong = []
    for batch in _batches(sequence):
        arenas, placed = _place(rank, team, batch)
        memory = {dtype: arena.load(rank.device) for dtype, arena in arenas.items()}
        for each in placed:
            tensors = [view(memory[each.call.dtype]) for view in each.views]
            with _naming(each.call):
                for wait in calls.start(each.call, team, tensors):
                    wait()
        wrong += _judge(arenas, memory)
    return wrong


def overlapped(
    rank: Rank,
    team: Team,
    sequence: Sequence[PlannedCall],
    occupy: Callable[[], object] = lambda: None,
) -> list[str]:
    """Make the calls on their streams, with several pending at once. Return what was wrong.

    A kernel writes each call's tensors just before it, and another reads them just after its
    wait, so only the order of the streams makes the result right. `occupy` is called on each
    stream first, to hold its kernels back.
    """
    arenas, placed = _place(rank, team, sequence)
    given = {dtype: arena.load(rank.device) for dtype, arena in arenas.items()}
    used = {dtype: torch.zeros_like(each) for dtype, each in given.items()}
    read = {dtype: torch.zeros_like(each) for dtype, each in given.items()}
    names = dict.fromkeys(name for call in sequence for name in (call.stream, call.reader))
    sides = {name: rank.api.Stream() for name in names if name != "default"}

    def on(name: str) -> Any:
        return rank.api.stream(sides[name]) if name in sides else contextlib.nullcontext()

    def finish(each: Placed, waits: list[calls.Wait]) -> None:
        with on(each.call.reader), _naming(each.call):
            for wait in waits:
                wait()
            read[each.call.dtype][each.extent].copy_(used[each.call.dtype][each.extent])

    rank.settle()
    for name in dict.fromkeys(call.stream for call in sequence):
        with on(name):
            occupy()
    pending: list[tuple[Placed, list[calls.Wait]]] = []
    for each in placed:
        call, memory = each.call, used[each.call.dtype]
        with on(call.stream), _naming(call):
            memory[each.extent].copy_(given[call.dtype][each.extent])
            pending.append((each, calls.start(call, team, [view(memory) for view in each.views])))
        if not call.async_op:
            finish(*pending.pop())
        elif len(pending) == IN_FLIGHT:
            # Not always the oldest: handles may be waited for in any order.
            finish(*pending.pop(call.seed % IN_FLIGHT))
    while pending:
        finish(*pending.pop())
    rank.settle()
    return _judge(arenas, read)


def _batches(sequence: Sequence[PlannedCall]) -> Iterator[list[PlannedCall]]:
    batch: list[PlannedCall] = []
    held = 0
    for call in sequence:
        if batch and held + call.numel > BATCH_NUMEL:
            yield batch
            batch, held = [], 0
        batch.append(call)
        held += call.numel
    yield batch


def _place(
    rank: Rank, team: Team, sequence: Sequence[PlannedCall]
) -> tuple[dict[torch.dtype, Arena], list[Placed]]:
    if not sequence:
        raise ValueError("no call was generated")
    accelerated = rank.plan.hardware and rank.device.type != "cpu"
    dtypes = dict.fromkeys(call.dtype for call in sequence)
    arenas = {dtype: Arena(dtype, rank.index, accelerated=accelerated) for dtype in dtypes}
    placed = []
    for call in sequence:
        arena = arenas[call.dtype]
        start = arena.length
        views = [arena.add(each, call.layout) for each in calls.contents(call, team)]
        placed.append(Placed(call, views, slice(start, arena.length)))
    return arenas, placed


def _judge(arenas: dict[torch.dtype, Arena], memory: dict[torch.dtype, torch.Tensor]) -> list[str]:
    try:
        for dtype, arena in arenas.items():
            arena.verify(memory[dtype])
    except AssertionError as error:
        return [str(error)]
    return []


@contextlib.contextmanager
def _naming(call: PlannedCall) -> Iterator[None]:
    """Add the call to the message of an error from the backend."""
    try:
        yield
    except (RuntimeError, ValueError) as error:
        error.args = (f"{call}: {error}",)
        raise
