"""Captures, replays and the kernels between them, compared with the same kernels run eagerly.

Steps can be left out freely, because the script works out what is expected when it runs.
"""

from __future__ import annotations

import itertools
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from torch.utils._pytree import tree_map

from conformance.reproduce.cases import runs_of
from conformance.reproduce.operators.tracing import Name, Step
from conformance.reproduce.source import Source

_GRAPH = """\
class Graph:
    def __init__(self, step, pool_of=None):
        self.graph, stream = {Graph}(), {Stream}()
        {synchronize}()
        with {stream}(stream):
            step()  # Libraries take their workspaces at the first call on a stream.
        {synchronize}()
        with {graph}(self.graph, pool=pool_of and pool_of.graph.pool(), stream=stream):
            self.outputs = step()
        {synchronize}()
        self.replay = self.graph.replay"""


@dataclass(frozen=True, eq=False)
class Capture:
    graph: int
    steps: tuple[Step, ...]
    # Whether it shares the memory of the earlier graphs.
    shares_pool: bool


@dataclass(frozen=True, eq=False)
class Replay:
    graph: int


@dataclass(frozen=True, eq=False)
class Read:
    """A copy to the host."""

    number: int
    tensor: Name


Entry = Step | Capture | Replay | Read


@dataclass(frozen=True)
class GraphCase:
    entries: tuple[Entry, ...]

    @property
    def summary(self) -> str:
        captures = [each for each in self.entries if isinstance(each, Capture)]
        replays = sum(isinstance(each, Replay) for each in self.entries)
        calls = sum(len(each.steps) for each in captures)
        return f"{replays} replay(s) of {len(captures)} graph(s) with {calls} call(s)"

    def smaller(self) -> Iterator[GraphCase]:
        inner = [step for each in self.entries if isinstance(each, Capture) for step in each.steps]
        for run in itertools.chain(runs_of(self.entries), runs_of(inner)):
            yield self.without(run)

    def without(self, dropped: Collection[Entry]) -> GraphCase:
        """Also without what then lacks an input, and what has no effect on any read."""
        return GraphCase(_used(tuple(_Pruning(set(dropped)).kept(self.entries))))

    def write(self, source: Source) -> None:
        members = ("Graph", "Stream", "stream", "graph", "synchronize")
        source.code.definitions.append(_GRAPH.format(**{x: source.member(x) for x in members}))
        if source.member("graph") == "torch.accelerator.Graph":
            raise ValueError("the generic graph is captured in another way")
        reads = [x for x in self.entries if isinstance(x, Read)]
        reads = [x for x in reads if source.compares(f"read {x.number}")]
        outside = [x for entry in self.entries for x in _reads(entry)]
        last = None
        with source.block("def steps(graph_class)"):
            for entry in self.entries:
                if isinstance(entry, Capture):
                    defined = [name for step in entry.steps for name in step.defines]
                    outputs = f"[{', '.join(x.text for x in defined if x in outside)}]"
                    with source.block(f"def step_{entry.graph}()"):
                        source.add(*(step.line(source.operand) for step in entry.steps))
                        source.add(f"return {outputs}")
                    pool = f", pool_of={last}" if last and entry.shares_pool else ""
                    last = f"graph_{entry.graph}"
                    source.add(f"{last} = graph_class(step_{entry.graph}{pool})")
                    source.add(*([f"{outputs} = {last}.outputs"] if outputs != "[]" else []))
                elif isinstance(entry, Replay):
                    source.add(f"graph_{entry.graph}.replay()")
                elif isinstance(entry, Step):
                    source.add(entry.line(source.operand))
                elif entry in reads:
                    source.add(f"read_{entry.number} = {entry.tensor.text}.cpu()")
            source.add(f"return [{', '.join(f'read_{x.number}' for x in reads)}]")
        source.add("actual, eager = steps(Graph), steps(EagerGraph)")
        for at, read in enumerate(reads):
            source.add(f"expect_as_eager('read {read.number}', actual[{at}], eager[{at}])")


class _Pruning:
    """One pass over the entries, which knows the names that may be used at each."""

    def __init__(self, dropped: Collection[Entry]) -> None:
        self._dropped = dropped
        # For each usable name, itself or the one that takes its place.
        self._usable: dict[Name, Name] = {}
        self._graphs: dict[int, dict[Name, Name]] = {}
        self._shares_pool = False

    def kept(self, entries: Collection[Entry]) -> Iterator[Entry]:
        for entry in entries:
            if isinstance(entry, Step):
                yield from self._step(entry)
            elif entry in self._dropped:
                continue
            elif isinstance(entry, Capture):
                before = dict(self._usable)
                steps = tuple(kept for step in entry.steps for kept in self._step(step))
                # What it gives holds nothing until the first replay.
                self._graphs[entry.graph] = {
                    k: x for k, x in self._usable.items() if k not in before
                }
                self._usable, self._shares_pool = before, self._shares_pool or entry.shares_pool
                self._forget_outputs()
                yield replace(entry, steps=steps)
            elif isinstance(entry, Replay) and entry.graph in self._graphs:
                self._forget_outputs()
                self._usable |= self._graphs[entry.graph]
                yield entry
            elif isinstance(entry, Read) and entry.tensor in self._usable:
                yield replace(entry, tensor=self._usable[entry.tensor])

    def _forget_outputs(self) -> None:
        """A graph may write over the results of the others in its pool."""
        for outputs in self._graphs.values() if self._shares_pool else ():
            self._usable = {k: x for k, x in self._usable.items() if k not in outputs}

    def _step(self, step: Step) -> Iterator[Step]:
        usable = self._usable
        if step in self._dropped or not all(each in usable for each in step.reads):
            for name in step.defines:
                if alike := [x for x in step.reads if x in usable and x.kind == name.kind]:
                    usable[name] = usable[alike[0]]
            return
        given = (step.args, step.kwargs)
        args, kwargs = tree_map(lambda x: usable.get(x, x) if isinstance(x, Name) else x, given)
        usable |= {name: name for name in step.defines}
        yield replace(step, args=args, kwargs=kwargs)


def _reads(entry: Entry) -> list[Name]:
    if isinstance(entry, Read):
        return [entry.tensor]
    return entry.reads if isinstance(entry, Step) else []


def _used(entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """Leave out the steps that change nothing, and whose results nothing reads."""
    needed: set[Name] = set()

    def is_needed(entry: Entry) -> bool:
        if isinstance(entry, Step) and not entry.writes and needed.isdisjoint(entry.defines):
            return False
        needed.update(_reads(entry))
        return True

    kept: list[Entry] = []
    for entry in reversed(entries):
        if isinstance(entry, Capture):
            steps = [step for step in reversed(entry.steps) if is_needed(step)]
            kept.append(replace(entry, steps=tuple(reversed(steps))))
        elif is_needed(entry):
            kept.append(entry)
    return tuple(reversed(kept))
