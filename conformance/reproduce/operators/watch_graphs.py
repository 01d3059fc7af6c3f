"""Recording a check of graphs as one `GraphCase`."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves

from conformance.reproduce.journal import Journal
from conformance.reproduce.operators.graph_case import Capture, Entry, GraphCase, Read, Replay
from conformance.reproduce.operators.tracing import Tracer
from conformance.runtime.rank import Rank
from conformance.suite.shared.recording import Recorder, recording

aten = torch.ops.aten


@dataclass(frozen=True)
class _TracedGraph:
    replay: Callable[[], None]
    pool: Callable[[], object]


class _GraphTracer(Tracer, Recorder):
    def __init__(self, rank: Rank) -> None:
        super().__init__(rank.device)
        self.entries: list[Entry] = []
        # Whether two runs of the steps may differ on a sound stack.
        self.is_random = False

    def follows(self, func: Any, args: Any, kwargs: Any) -> bool:
        tensors = [x for x in tree_leaves([args, kwargs]) if isinstance(x, Tensor)]
        target: Any = kwargs.get("device") or (tensors[0].device if tensors else None)
        if func is aten._to_copy.default and target.type == "cpu" and not tensors[0].is_cpu:
            tensor = self.named(tensors[0])
            self.add(Read(len(self.entries), tensor))
            return False
        # A copy of a host tensor becomes a constant when it is first used.
        if func is aten._to_copy.default and tensors[0].is_cpu:
            return False
        found = target is not None and target.type == self.device.type
        is_unset = func.__name__.startswith(("empty", "new_empty"))
        self.is_random |= found and (is_unset or torch.Tag.nondeterministic_seeded in func.tags)
        return found

    def add(self, *entries: Entry) -> None:
        self.entries += [*self.steps, *entries]
        self.steps.clear()

    def capture(self, step: Callable[[], Any], pool: object, capture: Callable[[], Any]) -> Any:
        """Capture the graph. The steps that are kept are those of a run before the capture."""
        self.add()
        number = sum(isinstance(each, Capture) for each in self.entries)
        traced = step()
        inner = tuple(x for x in self.steps if isinstance(x.function, str))
        self.steps[:] = [x for x in self.steps if not isinstance(x.function, str)]
        self.add(Capture(number, inner, pool is not None))
        with self.paused():
            graph, outputs = capture()
        for output, twin in zip(tree_leaves(outputs), tree_leaves(traced), strict=True):
            if isinstance(output, Tensor):
                self.name(output, self.named(twin).text)

        def replay() -> None:
            self.add(Replay(number))
            with self.paused():
                graph.replay()

        return _TracedGraph(replay, graph.pool), outputs


@contextlib.contextmanager
def watching_graphs(rank: Rank, journal: Journal) -> Iterator[None]:
    tracer = _GraphTracer(rank)
    try:
        with recording(tracer), tracer:
            yield
    finally:
        tracer.add()
        if not tracer.is_random:
            journal.add(GraphCase(tuple(tracer.entries)).without(()))
