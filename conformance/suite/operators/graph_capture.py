"""Capturing a function's work in a graph, as inference engines do."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from conformance.runtime.check import Spoiled
from conformance.runtime.rank import Rank
from conformance.suite.shared.recording import recorder

Outputs = TypeVar("Outputs")


def capture(rank: Rank, step: Callable[[], Outputs], pool: object = None) -> tuple[Any, Outputs]:
    """Return the graph, and the tensors that each replay writes.

    `step` first runs outside the graph, so a caller resets any state that it changes.
    """
    captured: tuple[Any, Outputs] = recorder().capture(
        step, pool, lambda: _capture(rank, step, pool)
    )
    return captured


def _capture(rank: Rank, step: Callable[[], Outputs], pool: object) -> tuple[Any, Outputs]:
    graph, stream = rank.api.Graph(), rank.api.Stream()
    rank.synchronize()
    # Libraries take their workspaces at the first call on a stream, which a capture forbids.
    with rank.api.stream(stream):
        step()
    rank.synchronize()
    capturing = rank.api.graph(graph, pool=pool, stream=stream)
    try:
        with capturing:
            outputs = step()
    except Exception as error:
        # torch then leaves the stream, the generator and the allocator in their capturing state,
        # and later checks would be blamed.
        raise Spoiled(f"the capture failed: {type(error).__name__}: {error}") from error
    rank.synchronize()
    return graph, outputs
