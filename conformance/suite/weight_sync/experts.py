"""Mixture-of-experts weights, between a trainer's layout and that of an engine's kernels.

A trainer holds `gate_up` as [E, 2I, H], gate half first, and `down` as [E, H, I]. Orientation is
always declared: when H = 2I or H = I, a shape cannot reveal it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

import torch
import torch.distributed as dist
from torch.nn import functional

from conformance.suite.shared.buckets import Weight
from conformance.suite.weight_sync import shards

Stacks = Mapping[str, torch.Tensor]


def export(stacks: Stacks, form: str) -> Iterator[Weight]:
    """Yield the stacks as weights, in one of the forms that trainers send.

    A name is `matrix/expert`, or `matrix/all` for a stack, or `matrix/all.T` for a transpose.
    """
    for matrix, stack in stacks.items():
        if form == "stacked":
            yield f"{matrix}/all", stack
        elif form == "transposed":
            yield f"{matrix}/all.T", stack.transpose(1, 2)
        elif form == "split" and matrix == "gate_up":
            for expert, fused in enumerate(stack):
                yield from zip((f"gate/{expert}", f"up/{expert}"), fused.chunk(2), strict=True)
        else:
            yield from ((f"{matrix}/{expert}", each) for expert, each in enumerate(stack))


def gather(stacks: Stacks, group: dist.ProcessGroup) -> Iterator[Weight]:
    """Every expert of an expert-parallel group, of which each rank numbers its own from 0."""
    for matrix, stack in stacks.items():
        for local, mine in enumerate(stack):
            for owner, each in enumerate(shards.all_gather(mine, group)):
                yield f"{matrix}/{owner * len(stack) + local}", each


class Engine:
    """Loads in the trainer's orientation, and keeps the stacks in `transposed` the other way."""

    def __init__(self, stacks: Stacks, transposed: Iterable[str]) -> None:
        self.stacks = dict(stacks)
        self.transposed = tuple(transposed)
        self.device = stacks["down"].device
        self._transpose()

    def reload(self, weights: Iterable[Weight]) -> None:
        self._transpose()
        for name, value in weights:
            self._slot(name).copy_(value)
        self._transpose()

    def _transpose(self) -> None:
        for matrix in self.transposed:
            self.stacks[matrix] = self.stacks[matrix].transpose(1, 2).contiguous()

    def _slot(self, name: str) -> torch.Tensor:
        matrix, _, which = name.partition("/")
        if matrix in ("gate", "up"):
            return self.stacks["gate_up"][int(which)].chunk(2)[matrix == "up"]
        stack = self.stacks[matrix]
        if which.startswith("all"):
            return stack.transpose(1, 2) if which == "all.T" else stack
        return stack[int(which)]

    def sleep(self) -> None:
        self.stacks = {matrix: stack.cpu() for matrix, stack in self.stacks.items()}

    def wake(self) -> None:
        self.stacks = {matrix: stack.to(self.device) for matrix, stack in self.stacks.items()}

    def __call__(self, states: torch.Tensor) -> torch.Tensor:
        """Each expert's output for its own tokens, [E, T, H]."""
        gate, up = self._project(states, "gate_up").chunk(2, -1)
        return self._project(functional.silu(gate) * up, "down")

    def _project(self, states: torch.Tensor, matrix: str) -> torch.Tensor:
        stack = self.stacks[matrix]
        return torch.bmm(states, stack if matrix in self.transposed else stack.transpose(1, 2))
