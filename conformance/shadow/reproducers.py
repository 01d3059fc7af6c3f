"""From a job's wrong call to a script, on made-up values unless the user gives the job's own."""

from __future__ import annotations

import base64
import contextlib
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from conformance.protocol.events import Emit, Reproduced, Started
from conformance.protocol.plan import Plan
from conformance.protocol.shadow import Finding
from conformance.reproduce.cases import Case
from conformance.reproduce.collectives.collective_case import CollectiveCase
from conformance.reproduce.collectives.steps import PERIOD, SPLITS, Buffer, Group, Part, Step
from conformance.reproduce.operands import Layout, Operand
from conformance.reproduce.operators.operator_case import OperatorCase
from conformance.reproduce.operators.smaller_calls import UPSTREAM
from conformance.reproduce.shrinking import NotReproduced, Shrinker, Symptom
from conformance.runtime.messages import Shape
from conformance.runtime.pool import BrokenEnvironment, RankPool
from conformance.shadow.excerpts import MOST_ELEMENTS, is_attention
from conformance.shadow.kernel_checks import WrongCall
from conformance.shadow.saved_calls import as_entry_point
from conformance.shadow.transfers import Side
from conformance.suite.operators.calls import Call, leaves, mapped
from conformance.suite.operators.values import make_arguments, normal

# The first findings get a script each.
MOST_SCRIPTS = 3
MADE_UP = ("normal", "outliers", "ties", "small", "large", "masked")
ADVICE = "with made-up values, {}; --with-values uses the job's own"


def write(plan: Plan, emit: Emit, findings: Sequence[tuple[Finding, Any]]) -> None:
    with contextlib.closing(RankPool(plan, Path.cwd())) as pool:
        for finding, source in findings[:MOST_SCRIPTS]:
            shrinker = Shrinker(
                plan=plan,
                pool=pool,
                folder=Path.cwd(),
                seconds=plan.shrink_seconds,
                # The host takes a long silence for a dead target.
                on_step=lambda: emit(Started("reproducer")),
            )
            try:
                emit(_reproduce(shrinker, finding.operator, source))
            except (NotReproduced, BrokenEnvironment) as error:
                is_made_up = isinstance(source, WrongCall) and source.values is None
                problem = ADVICE.format(error) if is_made_up else str(error)
                emit(Reproduced(cause=finding.operator, problems=[problem]))


def _reproduce(shrinker: Shrinker, operator: str, source: Any) -> Reproduced:
    cases: Iterator[Case]
    if isinstance(source, WrongCall):
        cases, shape = _operator_cases(source), Shape(world_size=1, group=False)
    elif not source:
        raise NotReproduced("the call could not be stored")
    elif source[0].size > (count := len(shrinker.plan.devices or ())):
        raise NotReproduced(f"it needs {source[0].size} devices, found {count}")
    else:
        cases, shape = (
            iter([_collective_case(source)]),
            Shape(world_size=source[0].size, group=True),
        )
    found = shrinker.reproduce(cases, shape, Symptom("wrong answer"))
    return Reproduced(
        cause=operator,
        script=found.text,
        data=base64.b64encode(found.data or b"").decode(),
        summary=found.summary,
        verdict=found.verdict,
        is_smallest=found.is_smallest,
    )


def _operator_cases(wrong: WrongCall) -> Iterator[Case]:
    call = wrong.call
    if wrong.values is not None:
        yield _operator_case(wrong, wrong.values)
    if sum(each.numel for each in call.operands) > 4 * MOST_ELEMENTS:
        raise NotReproduced("the call is too large for a script")
    for seed, values in enumerate(MADE_UP):
        try:
            arguments = make_arguments(
                as_entry_point(call) if is_attention(call.name) else call, values, seed
            )
        except (RuntimeError, ValueError, IndexError, TypeError, KeyError):
            continue
        yield _operator_case(wrong, arguments)


def _operator_case(wrong: WrongCall, values: dict[str, Any]) -> OperatorCase:
    """The values in the layouts that the job had."""
    call = wrong.call

    def placed(name: str, value: Any) -> Any:
        layouts = (x for x in leaves(wrong.layouts.get(name)) if isinstance(x, Layout))
        on_host = name in wrong.on_host

        def place(each: Any) -> Any:
            if not isinstance(each, Tensor):
                return each
            return Operand(each, next(layouts, Layout()), on_host).holding(each)

        return mapped(value, place)

    if is_attention(call.name):
        # A fused kernel is reached as the job reached it.
        upstream = values.get("grad_out", values.get("grad_out_"))
        given = {**values, "attn_mask": values.get("attn_mask", values.get("attn_bias"))}
        values = {k: given.get(k, x) for k, x in as_entry_point(call).arguments.items()}
        if call.name.endswith("backward"):
            query, value = values["query"], values["value"]
            made_up = normal((*query.shape[:3], value.shape[3]), query.dtype, random.Random(0))
            values[UPSTREAM] = made_up if upstream is None else upstream
        call = Call("scaled_dot_product_attention", {})
    return OperatorCase(
        overload=call.overload, arguments={k: placed(k, x) for k, x in values.items()}
    )


def _collective_case(sides: list[Side]) -> CollectiveCase:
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
