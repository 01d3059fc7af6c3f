"""Writing one rank's collectives, and the comparisons after them, as code."""

from __future__ import annotations

import contextlib
from collections.abc import Hashable, Iterator, Mapping, Sequence

import torch

from conformance.reproduce.collectives.answers import Exchange, Repeated
from conformance.reproduce.collectives.steps import Buffer, Group, Part, Step
from conformance.reproduce.literals import MOST_WRITTEN
from conformance.reproduce.script_helpers import FILLER, tiled
from conformance.reproduce.source import Source

# Of the matrices that keep a stream busy. A simulated stream is busy until it is waited for.
SIDE_ON_HARDWARE, SIDE_ELSEWHERE = 4096, 8
# Long enough for a rank that does not wait at a barrier to get ahead.
LATE_SECONDS = 0.2
POLL_SECONDS = 2


class RankWriter:
    """Writes the steps of one rank."""

    def __init__(
        self,
        source: Source,
        rank: int,
        exchanges: Mapping[Hashable, Exchange],
        groups: Mapping[Group, str],
        races: bool,
        guarded: bool,
    ) -> None:
        self._source, self._rank, self._exchanges, self._groups = source, rank, exchanges, groups
        self._races, self._guarded = races, guarded
        self._pending: dict[int, Step] = {}
        # The end of each part's variables.
        self._suffixes: dict[Part[Buffer], str] = {}

    def write(self, steps: Sequence[Step]) -> None:
        source, parts = self._source, [part for step in steps for part in step.parts]
        self._suffixes = {x: f"_{at}" * (len(parts) > 1) for at, x in enumerate(parts, 1)}
        for part in parts:
            self._put(part)
        if self._races and steps:
            if any(step.on_side_stream for step in steps):
                source.add(f"side = {source.member('Stream')}()")
            source.synchronize()
        for step in steps:
            if step.kind == "destroy":
                self._finish(step.group)
            with self._on_stream(step):
                self._step(step)
        self._finish(None)
        if self._races and steps:
            source.synchronize()
        for step in steps:
            for place, part in enumerate(step.parts):
                self._compare(f"call {step.number}{f'.{place + 1}' * (len(step.parts) > 1)}", part)
        if steps and not self._races:
            # Last, since training reads results on the strength of stream order alone.
            source.synchronize()

    def _variables(self, part: Part[Buffer], role: str) -> list[tuple[str, Buffer]]:
        name, value = role + self._suffixes[part], part.tensors.get(role, [])
        if isinstance(value, list):
            return [(f"{name}[{place}]", each) for place, each in enumerate(value)]
        return [(name, value)]

    def _is_read(self, part: Part[Buffer], role: str) -> bool:
        is_receiver = part.function == "broadcast" and part.options["src"] != self._rank
        return role != "output" and not is_receiver

    def _host(self, part: Part[Buffer], role: str, buffer: Buffer, *, blank: bool = False) -> str:
        if blank or not self._is_read(part, role):
            return f"torch.full({list(buffer.shape)}, {FILLER}, dtype={buffer.dtype})"
        period = self._exchanges[part.key].period
        values = buffer.values(0, min(buffer.numel, period), period)
        return self._repeated(values, buffer.shape, f"{role} of rank {self._rank}")

    def _repeated(self, period: torch.Tensor, shape: Sequence[int], name: str) -> str:
        if (count := torch.Size(shape).numel()) <= max(MOST_WRITTEN, len(period)):
            return self._source.tensor(tiled(period, *shape) if count else period.view(shape), name)
        return f"tiled({self._source.tensor(period, name)}, {', '.join(map(str, shape))})"

    def _put(self, part: Part[Buffer]) -> None:
        source, suffix = self._source, self._suffixes[part]
        inner = ("input" if "gather" in part.function else "output") if part.in_place else None
        for role in sorted(part.tensors, key=lambda role: role == inner):
            is_list, buffers = isinstance(part.tensors[role], list), part.buffers(role)
            is_late = self._is_read(part, role) and (self._races or role == inner)
            texts = [
                source.put(
                    self._host(part, role, x, blank=is_late), x.shape, x.layout, self._guarded
                )
                for x in buffers
            ]
            if role == inner:
                whole = f"{'output' if role == 'input' else 'input'}{suffix}"
                members = list(self._exchanges[part.key].parts)
                block = f"view({len(members)}, -1)[{members.index(self._rank)}]"
                texts = [f"{whole}.{block}.view({list(buffers[0].shape)})"]
            source.add(f"{role}{suffix} = {'[' * is_list}{', '.join(texts)}{']' * is_list}")
            for variable, buffer in self._variables(part, role) if is_late else ():
                values = f"{self._host(part, role, buffer)}.to(device)"
                late = f"{_plain(variable)}_values = {values}"
                source.add(late if self._races else f"{variable}.copy_({values})")

    @contextlib.contextmanager
    def _on_stream(self, step: Step) -> Iterator[None]:
        is_side = self._races and step.on_side_stream
        heads = [f"with {self._source.member('stream')}(side)"] if is_side else []
        with self._source.block(*heads):
            yield

    def _step(self, step: Step) -> None:
        source, group = self._source, self._groups.get(step.group)
        if step.kind == "create":
            source.add(f"{group} = dist.new_group({list(step.group.ranks)})")
        elif step.kind == "destroy":
            source.synchronize()
            source.add(f"dist.destroy_process_group({group})")
        elif step.parts:
            self._start(step)
        elif call := self._pending.get(step.number):
            work = f"work{self._suffixes[call.parts[0]]}"
            if step.kind != "poll":
                self._wait(self._pending.pop(step.number), through_future=step.kind == "future")
            elif source.compares(what := f"the handle of call {step.number} on rank {self._rank}"):
                works = work if call.kind == "batch" else f"[{work}]"
                source.synchronize()
                source.add(f"expect_completion({what!r}, {works}, {POLL_SECONDS})")

    def _start(self, step: Step) -> None:
        source, first = self._source, step.parts[0]
        group = [f"group={self._groups[step.group]}"] if step.group.name else []
        if self._races:
            side = SIDE_ON_HARDWARE if source.rank.plan.hardware else SIDE_ELSEWHERE
            source.add(f"occupy(device, {side})")
            for part in step.parts:
                for role in (x for x in part.tensors if self._is_read(part, x)):
                    names = [name for name, _ in self._variables(part, role)]
                    source.add(*(f"{x}.copy_({_plain(x)}_values)" for x in names))
        if first.function == "barrier":
            # Each barrier has another rank come late.
            if self._rank == step.group.ranks[-(step.number % len(step.group.ranks))]:
                source.add(f"time.sleep({LATE_SECONDS})")
            source.add(f"store.add({self._counter(first)!r}, 1)")

        work = f"work{self._suffixes[first]}"
        if step.kind == "batch":
            listed = (
                f"dist.P2POp(dist.{x.function}, {', '.join([*self._arguments(x, False), *group])})"
                for x in step.parts
            )
            source.add(f"{work} = dist.batch_isend_irecv([{', '.join(listed)}])")
        elif step.kind == "coalesced":
            options = ", ".join([*group, f"async_ops={step.is_async}"])
            with source.block(
                f"with dist.distributed_c10d._coalescing_manager({options}) as {work}"
            ):
                for part in step.parts:
                    source.add(f"dist.{part.function}({', '.join(self._arguments(part) + group)})")
        else:
            has_flag = step.is_async and first.function not in ("isend", "irecv")
            arguments = ", ".join([*self._arguments(first), *group, *["async_op=True"] * has_flag])
            source.add(f"{f'{work} = ' * step.is_async}dist.{first.function}({arguments})")
        if step.is_async:
            self._pending[step.number] = step
        else:
            self._read(step)

    def _arguments(self, part: Part[Buffer], named: bool = True) -> list[str]:
        suffix = self._suffixes[part]
        texts = [x + suffix if x in part.tensors else "None" for x in part.route.roles]
        for name, value in part.options.items():
            if name == "op":
                premultiplied = f"dist._make_nccl_premul_sum({value})"
                value = f"dist.ReduceOp.{value}" if isinstance(value, str) else premultiplied
            texts.append(f"{name}={value}" if named else str(value))
        return texts

    def _wait(self, step: Step, *, through_future: bool = False) -> None:
        work = f"work{self._suffixes[step.parts[0]]}"
        if step.kind == "batch":
            self._source.add(f"for each in {work}:", "    each.wait()")
        else:
            self._source.add(f"{work}{'.get_future()' * through_future}.wait()")
        self._read(step)

    def _finish(self, group: Group | None) -> None:
        """Wait for the calls that the check did not get to wait for, of one group or of all."""
        for number in [x for x, step in self._pending.items() if group in (None, step.group)]:
            self._wait(self._pending.pop(number))

    def _read(self, step: Step) -> None:
        source = self._source
        for part in step.parts:
            if part.function == "barrier":
                # A device's backend may hold back only the stream.
                source.synchronize()
                source.add(f"arrived{self._suffixes[part]} = store.add({self._counter(part)!r}, 0)")
            for role in ("output", "tensor") if self._races else ():
                names = [name for name, _ in self._variables(part, role)]
                source.add(*(f"{_plain(x)}_read = {x}.clone()" for x in names))

    def _counter(self, part: Part[Buffer]) -> str:
        return f"barrier {list(self._exchanges).index(part.key)}"

    def _compare(self, call: str, part: Part[Buffer]) -> None:
        source, exchange = self._source, self._exchanges[part.key]
        where = f"of {call}, {part.function}, on rank {self._rank}"
        if part.function == "barrier" and source.compares(what := f"the arrivals {where}"):
            arrived = f"arrived{self._suffixes[part]}"
            source.compare(what, arrived, f"torch.tensor({len(exchange.parts)})")
        for role, contents in exchange.results(self._rank):
            for at, (name, buffer) in enumerate(self._variables(part, role)):
                what = f"{role}{f' {at}' * name.endswith(']')} {where}"
                if source.compares(what):
                    actual = f"{_plain(name)}_read" if self._races and role != "input" else name
                    source.compare(what, actual, *self._joined(contents[at], buffer.shape))
                is_guarded = self._guarded and role != "input" and not part.in_place
                if is_guarded and source.compares(what := f"the memory around {what}"):
                    source.add(f"expect_nothing_written_around({what!r}, {name})")

    def _joined(self, blocks: list[Repeated], shape: Sequence[int]) -> tuple[str, str | None]:
        """Return expressions for the expected tensor, and for its bound."""
        if len(blocks) > 1:
            texts = [self._repeated(x.answer.expected, [x.length], "expected") for x in blocks]
            view = f".view({list(shape)})" * (len(shape) != 1)
            return f"torch.cat([{', '.join(texts)}]){view}", None
        answer = self._source.widened(blocks[0].answer)
        within = None if answer.within is None else self._repeated(answer.within, shape, "within")
        return self._repeated(answer.expected, shape, "expected"), within


def _plain(variable: str) -> str:
    """Turn `input[0]` into a name of its own."""
    return variable.replace("[", "_").replace("]", "")
