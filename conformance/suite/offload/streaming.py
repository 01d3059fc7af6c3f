"""Copying to the host on a side stream, beside the computation."""

from __future__ import annotations

from typing import Any

import torch

from conformance.suite.offload import transfers
from conformance.suite.offload.transfers import Route


def send(route: Route, target: torch.Tensor, source: torch.Tensor, side: Any) -> Any:
    """Return the event behind the copy. The caller may drop `source` at once."""
    await_producer(route, side)
    with route.rank.api.stream(side):
        transfers.copy(route, target, source)
    source.record_stream(side)
    return side.record_event()


def await_producer(route: Route, side: Any) -> None:
    side.wait_stream(route.rank.api.current_stream())


def await_copy(route: Route, copied: Any) -> None:
    route.rank.api.current_stream().wait_event(copied)
