"""Some collectives and messages on every rank, and the ways in which they shrink.

Each call has tensors of its own, so any may be left out. Leaving one out on all its ranks cannot
make a sound stack hang.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch

from conformance.oracles.collectives import MESSAGES
from conformance.reproduce.cases import runs_of, smaller_sizes
from conformance.reproduce.collectives.answers import Exchange
from conformance.reproduce.collectives.steps import PERIOD, SPLITS, Buffer, Group, Part, Step
from conformance.reproduce.collectives.writing import RankWriter
from conformance.reproduce.operands import Layout
from conformance.reproduce.source import Source


@dataclass(frozen=True, kw_only=True, eq=False)
class CollectiveCase:
    """Holds the steps of every rank, writes them as code, and offers smaller cases."""

    # For each rank.
    steps: tuple[tuple[Step, ...], ...]
    period: int = PERIOD
    # Whether a kernel writes each input just before its call, and one reads each output after it.
    races: bool = False
    # Whether what a call writes has memory around it that must not change.
    guarded: bool = True
    # Whether small whole numbers have taken the place of the check's.
    is_numbered: bool = False

    @property
    def parts(self) -> list[Part[Buffer]]:
        return [part for steps in self.steps for step in steps for part in step.parts]

    @property
    def keys(self) -> list[Hashable]:
        """List its calls and its groups, in their order."""
        steps = sorted((x for own in self.steps for x in enumerate(own)), key=lambda x: x[0])
        keys = ([x.group] if x.kind == "create" else [p.key for p in x.parts] for _, x in steps)
        return list(dict.fromkeys(key for some in keys for key in some))

    @property
    def summary(self) -> str:
        names = ", ".join(dict.fromkeys(part.function for part in self.parts)) or "new_group"
        most = max((x.numel for x in self._buffers()), default=0)
        calls = len({part.key for part in self.parts})
        return (
            f"{calls} call(s) of {names} on {len(self.steps)} rank(s), of up to {most} element(s)"
        )

    def write(self, source: Source) -> None:
        parts: dict[Hashable, dict[int, Part[Buffer]]] = {}
        batching: dict[Group, set[int]] = {}
        for rank, own in enumerate(self.steps):
            for step in own:
                for part in step.parts:
                    parts.setdefault(part.key, {})[rank] = part
                if step.kind == "batch":
                    batching.setdefault(step.group, set()).add(rank)
        if any(len(ranks) < len(group.ranks) for group, ranks in batching.items()):
            raise ValueError("NCCL needs every member of a group in its first batch")
        exchanges = {key: Exchange(each, self.period) for key, each in parts.items()}

        every = [step for own in self.steps for step in own]
        groups = dict.fromkeys(step.group for step in every if step.group.name)
        names = {group: f"group_{number}" for number, group in enumerate(groups, 1)}
        for group in groups:
            if not any(step.kind == "create" and step.group == group for step in every):
                source.add(f"{names[group]} = dist.new_group({list(group.ranks)})")
        is_backward = any(step.in_backward for step in every)
        with source.block(*(["def steps()"] if is_backward else [])):
            for rank, own in enumerate(self.steps):
                with source.block(*([f"if rank == {rank}"] if len(self.steps) > 1 else [])):
                    RankWriter(source, rank, exchanges, names, self.races, self.guarded).write(own)
        if is_backward:
            source.add("in_backward(steps, device)")

    def without(self, keys: Collection[Hashable]) -> CollectiveCase:
        """Return the case without these calls, and without these groups and all their calls."""
        unwanted, kept = set(keys), []
        for steps in self.steps:
            own, numbers = [], set()
            for step in (each for each in steps if each.group not in unwanted):
                if parts := tuple(part for part in step.parts if part.key not in unwanted):
                    numbers.add(step.number)
                if step.number in numbers or step.kind in ("create", "destroy"):
                    own.append(replace(step, parts=parts))
            kept.append(tuple(own))
        return replace(self, steps=tuple(kept))

    def smaller(self) -> Iterator[CollectiveCase]:
        yield from (self.without(run) for run in runs_of(self.keys))
        buffers, steps = list(self._buffers()), [x for own in self.steps for x in own]
        if not self.is_numbered:
            yield self._numbered()
        if any(len(each.shape) > 1 and not each.layout.axes for each in buffers):
            yield self._with_parts(_flat)
        lengths = (n for step in steps for x in step.parts for n in _lengths(x, step.group))
        for most in smaller_sizes(max(lengths, default=0)):
            yield self._with_parts(lambda part, group, most=most: _cut(part, group, most))  # type: ignore[misc]
        if (longest := min(self.period, max((x.numel for x in buffers), default=0))) > 1:
            half = (longest + 1) // 2
            yield from (self._with_period(start, half) for start in (0, longest - half))
        if any(each.layout != Layout() for each in buffers):
            yield self._with_buffers(lambda buffer, *_: replace(buffer, layout=Layout()))

        for name in ("races", "guarded"):
            if getattr(self, name):
                yield replace(self, **dict[str, Any]({name: False}))
        for name in ("on_side_stream", "in_backward"):
            if any(getattr(step, name) for step in steps):
                yield self._with_steps(lambda x, name=name: replace(x, **{name: False}))  # type: ignore[misc]
        if any(x.is_async and x.kind == "call" and not _is_message(x) for x in steps):
            yield self._with_steps(_synchronous)

    def _buffers(self) -> Iterator[Buffer]:
        return (x for part in self.parts for role in part.tensors for x in part.buffers(role))

    def _with_steps(self, change: Callable[[Step], Step]) -> CollectiveCase:
        return replace(self, steps=tuple(tuple(map(change, steps)) for steps in self.steps))

    def _with_parts(self, change: Callable[[Part[Buffer], Group], Part[Buffer]]) -> CollectiveCase:
        return self._with_steps(
            lambda x: replace(x, parts=tuple(change(p, x.group) for p in x.parts))
        )

    def _with_buffers(self, change: Callable[[Buffer, str], Buffer]) -> CollectiveCase:
        return self._with_parts(lambda part, _: part.with_buffers(change))

    def _with_period(self, start: int, length: int) -> CollectiveCase:
        def cut(buffer: Buffer, _: str) -> Buffer:
            return replace(buffer, period=buffer.values(start, length, self.period))

        return replace(self._with_buffers(cut), period=length)

    def _numbered(self) -> CollectiveCase:
        """Return the case with one small number in each tensor sent, and another in the next."""
        numbers = iter(range(len(list(self._buffers()))))

        def number(buffer: Buffer, role: str) -> Buffer:
            value = 0 if role == "output" else next(numbers) % 5 + 1
            return replace(buffer, period=torch.tensor([value]).to(buffer.dtype))

        return replace(self._with_buffers(number), period=1, is_numbered=True)


def _blocks(part: Part[Buffer], role: str, buffer: Buffer, group: Group) -> list[int]:
    """Return the lengths along the first axis that a call keeps together."""
    if role not in part.route.joined:
        return list(buffer.shape[:1])
    count = len(group.ranks)
    return list(part.options.get(SPLITS[role]) or [buffer.shape[0] // count] * count)


def _lengths(part: Part[Buffer], group: Group) -> Iterator[int]:
    for role in part.tensors:
        for buffer in part.buffers(role):
            yield from (*_blocks(part, role, buffer, group), *buffer.shape[1:])


def _cut(part: Part[Buffer], group: Group, most: int) -> Part[Buffer]:
    def cut(buffer: Buffer, role: str) -> Buffer:
        rows = sum(min(each, most) for each in _blocks(part, role, buffer, group))
        shape = (rows, *(min(each, most) for each in buffer.shape[1:]))
        return replace(buffer, shape=shape[: len(buffer.shape)])

    splits = {
        k: [min(n, most) for n in part.options[k]] for k in SPLITS.values() & part.options.keys()
    }
    return replace(part.with_buffers(cut), options={**part.options, **splits})


def _flat(part: Part[Buffer], group: Group) -> Part[Buffer]:
    def flat(buffer: Buffer, _: str) -> Buffer:
        return replace(buffer, shape=(buffer.numel,), layout=Layout(offset=buffer.layout.offset))

    ranks = len(group.ranks)
    splits = {key: part.block_sizes(x, ranks) for x, key in SPLITS.items() if key in part.options}
    return replace(part.with_buffers(flat), options={**part.options, **splits})


def _is_message(step: Step) -> bool:
    return step.parts[0].function in MESSAGES


def _synchronous(step: Step) -> Step:
    """Make a call block, but no message: that could wait for a later call of its peer."""
    return replace(step, is_async=False) if step.kind == "call" and not _is_message(step) else step
