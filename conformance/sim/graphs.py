"""Graphs in the shape of `torch.cuda`'s."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch.utils._pytree import tree_leaves

from conformance.sim import copies, devices, streams, timeline
from conformance.sim.capture import Capture, Node


class SIMGraph:
    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.replays = 0
        # The graphs of its pool, in the order of their capture. They share no memory here.
        self.sharing = [self]

    def pool(self) -> list["SIMGraph"]:
        return self.sharing

    def replay(self) -> None:
        with torch.no_grad():
            for node in self.nodes:
                run(node)
        self.replays += 1


@contextmanager
def graph(
    target: SIMGraph, pool: list[SIMGraph] | None = None, stream: torch.Stream | None = None
) -> Iterator[None]:
    """Capture the work of the block into `target`."""
    device = devices.index_of(None)
    timeline.synchronize_device(device)
    with streams.stream(stream or streams.Stream()):
        queue = timeline.current(device)
        capture = queue.capture = Capture()
        try:
            yield
        finally:
            queue.capture = None
            capture.undo()
            timeline.synchronize_stream(queue)
    target.nodes = capture.nodes
    if pool:
        target.sharing = pool
        pool.append(target)


def run(node: Node) -> None:
    """Do a node's work on the current stream, and put its results where they were at capture."""
    fresh = tree_leaves(node.function(*node.args, **node.kwargs))
    for result, kept in zip(fresh, tree_leaves(node.results), strict=False):
        if isinstance(result, torch.Tensor) and result.data_ptr() != kept.data_ptr():
            copies.copy(result, kept)
