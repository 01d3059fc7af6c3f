"""A job's wrong collective as a case for the shrinker, on made-up values."""

from __future__ import annotations

from dataclasses import replace

import torch

from conformance.reproduce.collectives.collective_case import CollectiveCase
from conformance.reproduce.collectives.steps import PERIOD, Buffer, Group, Step
from conformance.shadow.transfers import Side


def collective_case(sides: list[Side]) -> CollectiveCase:
    """Return the call of these sides as a case, in a world of their group's size."""
    group = Group("", tuple(range(sides[0].size)))
    steps: list[tuple[Step, ...]] = [() for _ in group.ranks]
    for side in sides:
        steps[side.rank] = (_step(side, group),)
    return CollectiveCase(steps=tuple(steps))


def _step(side: Side, group: Group) -> Step:
    generator = torch.Generator().manual_seed(side.rank)

    def filled(buffer: Buffer, role: str) -> Buffer:
        # Small whole numbers, which every dtype holds and adds up. They differ between tensors.
        period = torch.randint(1, 8, (PERIOD,), generator=generator)
        return buffer if role == "output" else replace(buffer, period=period.to(buffer.dtype))

    return Step(kind="call", group=group, number=1, parts=(side.part.with_buffers(filled),))
