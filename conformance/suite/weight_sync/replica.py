"""An engine that goes on serving while a new version arrives, and changes over at once."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Iterable, Iterator

from torch import nn

from conformance.runtime.rank import Rank
from conformance.suite.weight_sync import buckets, state
from conformance.suite.weight_sync.buckets import Weight


class Replica:
    """Readers and the updater may each have a thread and a stream of their own."""

    def __init__(self, rank: Rank, model: nn.Module, version: int) -> None:
        self.rank, self.model, self.version = rank, model, version
        self.lock = threading.Lock()
        self.settle()

    @contextlib.contextmanager
    def reading(self) -> Iterator[int]:
        """Hold the model still, and say which version it is."""
        with self.lock:
            yield self.version
            self.settle()

    def update(self, version: int, weights: Iterable[Weight]) -> None:
        self.commit(version, buckets.keep(weights))

    def commit(self, version: int, staged: Iterable[Weight]) -> None:
        with self.lock:
            state.load(self.model, staged)
            self.version = version
            self.settle()

    def settle(self) -> None:
        """The lock orders threads, not streams, so work must end before the lock is given up."""
        self.rank.synchronize()
