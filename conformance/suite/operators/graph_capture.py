"""Capturing a function's work in a graph, as inference engines do."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from conformance.runtime.rank import Rank

Outputs = TypeVar("Outputs")


def capture(rank: Rank, step: Callable[[], Outputs], pool: object = None) -> tuple[Any, Outputs]:
    """Return the graph, and the tensors that each replay writes.

    `step` first runs outside the graph, so a caller resets any state that it changes.
    """
    graph, stream = rank.api.Graph(), rank.api.Stream()
    rank.synchronize()
    # Libraries take their workspaces at the first call on a stream, which a capture forbids.
    with rank.api.stream(stream):
        step()
    rank.synchronize()
    with rank.api.graph(graph, pool=pool, stream=stream):
        outputs = step()
    rank.synchronize()
    return graph, outputs
