"""A job's wrong collective as a case for the shrinker, on made-up values."""

from __future__ import annotations

from typing import Any

import torch

from conformance.reproduce.collectives.collective_case import CollectiveCase
from conformance.reproduce.collectives.steps import PERIOD, SPLITS, Buffer, Group, Part, Step
from conformance.reproduce.operands import Layout
from conformance.shadow.transfers import Side


def collective_case(sides: list[Side]) -> CollectiveCase:
    group = Group("", tuple(range(sides[0].size)))
    steps: list[tuple[Step, ...]] = [() for _ in group.ranks]
    for side in sides:
        steps[side.rank] = (Step(kind="call", group=group, number=1, parts=(_part(side, sides),)),)
    return CollectiveCase(steps=tuple(steps))


def _part(side: Side, sides: list[Side]) -> Part:
    function, (sent, received) = side.function, side.sizes
    # Small whole numbers, which every dtype holds and adds up.
    period = torch.randint(1, 8, (PERIOD,), generator=torch.Generator().manual_seed(side.rank))

    def buffers(role: str, counts: list[int]) -> Buffer | list[Buffer]:
        as_list = {"all_gather": "output", "gather": "output", "reduce_scatter": "input"}
        is_list = function == "all_to_all" or role == {**as_list, "scatter": "input"}.get(function)
        values = period.to(side.dtype) if role != "output" else torch.zeros(1, dtype=side.dtype)
        made = [Buffer(values, (x,), Layout()) for x in (counts if is_list else [sum(counts)])]
        return made if is_list else made[0]

    roles = {"output": received, "input": sent}
    if function in ("all_reduce", "broadcast", "reduce"):
        roles = {"tensor": sent}
    options: dict[str, Any] = {} if side.op == "" else {"op": side.op}
    if function == "all_to_all_single":
        options = {SPLITS[role]: counts for role, counts in roles.items()}
    elif function == "send":
        other = next(each.rank for each in sides if each is not side)
        function, options = ("send", {"dst": other}) if sent else ("recv", {"src": other})
    elif side.root is not None:
        options["src" if function in ("broadcast", "scatter") else "dst"] = side.root
    tensors = {role: buffers(role, counts) for role, counts in roles.items() if counts}
    return Part(function=function, key="the call", tensors=tensors, options=options)
