"""Calls of c10d that a check makes one by one, on tensors that each have their own allocation."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import torch

from conformance.oracles.assertions import assert_on
from conformance.runtime.check import Unsupported
from conformance.runtime.rank import Rank
from conformance.suite.collective import calls
from conformance.suite.collective.arenas import Arena, Stretch
from conformance.suite.collective.calls import PlannedCall, Team
from conformance.suite.collective.patterns import opposite


class Buffers:
    """Holds the tensors of one check. Judging them last keeps a failure from stranding a rank."""

    def __init__(self, rank: Rank) -> None:
        self._rank = rank
        self._held: list[tuple[Arena, torch.Tensor, torch.Tensor]] = []

    def start(
        self, collective: str, team: Team | None = None, root: int | None = None, **settings: Any
    ) -> list[Any]:
        """Call a collective with these settings of `PlannedCall`, and return the handles.

        If it has a root and none is given, it is called with each member as the root in turn.
        """
        team = team or Team.everyone(self._rank)
        call = PlannedCall(collective=collective, **settings)
        if call.route.reduces:
            call = replace(call, op=call.op or "SUM")
        has_root = call.route.root and collective not in calls.POINT_TO_POINT
        handles = []
        for turn in range(team.size) if has_root and root is None else [root or 0]:
            each = replace(call, seed=call.seed * team.size + turn)
            tensors = [self._place(x, call.layout) for x in calls.contents(each, team)]
            handles += calls.start_c10d(each, team, tensors)
        return handles

    def complete(self, collective: str, team: Team | None = None, **settings: Any) -> None:
        """Call a collective as `start` does, and wait for it."""
        for handle in self.start(collective, team, **settings):
            handle.wait()

    def changing(
        self,
        name: str,
        values: torch.Tensor,
        expected: torch.Tensor | None,
        *,
        computed: bool = False,
    ) -> torch.Tensor:
        """Place `values`, which must become `expected`, or with None may become anything."""
        stretch = Stretch(
            name=name, length=len(values), before=values, after=expected, computed=computed
        )
        return self._place([stretch], "flat")

    def input(self, name: str, values: torch.Tensor) -> torch.Tensor:
        """Place `values`, which must stay as they are."""
        return self.changing(name, values, values)

    def output(self, name: str, expected: torch.Tensor) -> torch.Tensor:
        """Make room for `expected`, in which every element starts wrong."""
        return self.changing(name, opposite(expected), expected)

    def verify(self) -> None:
        """Fail unless every tensor, and the memory around it, holds what it must."""
        # No synchronize first: training reads results on the strength of stream order alone.
        for arena, memory, tensor in self._held:
            assert_on(tensor, memory.device, "a tensor that the collective was given")
            arena.verify(memory)

    def _place(self, stretches: list[Stretch], layout: str) -> torch.Tensor:
        arena = Arena(stretches[0].before.dtype, self._rank.index, serial=len(self._held))
        view = arena.add(stretches, layout)
        # Through the host, since a stack that narrows a dtype does so in this copy.
        memory = self._rank.put(arena.load(torch.device("cpu")))
        if memory.dtype != arena.dtype:
            raise Unsupported(f"the device stores {arena.dtype} as {memory.dtype}")
        self._held.append((arena, memory, tensor := view(memory)))
        return tensor


def verify_collective(rank: Rank, collective: str, **settings: Any) -> None:
    """Call a collective with these settings of `PlannedCall`, and judge all its tensors."""
    buffers = Buffers(rank)
    buffers.complete(collective, **settings)
    buffers.verify()
