"""Fully asynchronous updates: generation goes on while weights arrive."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import torch
from torch import nn

from conformance.oracles.assertions import assert_arrived, assert_equal
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.shared import buckets, model_versions, races, side_group
from conformance.suite.shared.buckets import Weight
from conformance.suite.shared.model_versions import assert_output


class Replica:
    """An engine that goes on serving while a new version arrives, and changes over at once.

    The lock orders threads, not streams, so the device's work ends before the lock is given up.
    """

    def __init__(self, rank: Rank, model: nn.Module, version: int) -> None:
        self.rank, self.model, self.version = rank, model, version
        self.lock = threading.Lock()
        self.rank.synchronize()

    @contextlib.contextmanager
    def reading(self) -> Iterator[int]:
        """Hold the model still, and say which version it is."""
        with self.lock:
            yield self.version
            self.rank.synchronize()

    def update(self, version: int, weights: Iterable[Weight]) -> None:
        """Collect a whole version, then change over to it between two reads."""
        staged = buckets.keep(weights)
        with self.lock:
            buckets.load(self.model, staged)
            self.version = version
            self.rank.synchronize()


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What one read of a replica saw."""

    version: int
    weights: list[Weight]
    logits: torch.Tensor


@check(level="must", ranks=2, guards="fully asynchronous training")
def test_reader_sees_whole_versions_during_sync(rank: Rank) -> None:
    """A thread that reads the model while buckets arrive always finds one whole version."""
    link = side_group.over_default_group(rank)
    if link.sends:
        for version in (1, 2):
            side_group.send(link, model_versions.on_device(rank, version).state_dict().items())
        return

    replica = Replica(rank, model_versions.on_device(rank, 0), 0)
    readings: list[Future[Reading]] = []

    def interleaved(weights: Iterable[Weight]) -> Iterator[Weight]:
        """Each read runs beside the arrival of four tensors, and ends before the next begins."""
        for index, weight in enumerate(weights):
            if index % 4 == 0:
                readings.append(reader.submit(_read, replica))
            yield weight
            if index % 4 == 3:
                readings[-1].result()
        readings[-1].result()

    with _reader_thread(rank) as reader:
        for version in (1, 2):
            replica.update(version, interleaved(side_group.receive(link)))
        readings.append(reader.submit(_read, replica))
    _assert_whole(rank, [reading.result() for reading in readings], [0, 1, 2])


@check(
    level="should",
    ranks=1,
    group=False,
    guards="engines that generate on a stream of their own",
    revision=2,
)
def test_update_waits_for_a_readers_kernels(rank: Rank) -> None:
    """An update does not overtake a read that has been issued but still waits on a busy stream."""
    races.require_streams(rank)
    replica = Replica(rank, model_versions.on_device(rank, 0), 0)
    newer, snapshot = (
        model_versions.on_device(rank, 1),
        model_versions.on_device(rank, model_versions.STALE),
    )
    buckets.load(snapshot, newer.state_dict().items())
    with races.delay(rank) as delay:
        with rank.api.stream(rank.api.Stream()), replica.reading():
            busy = delay.queue()
            snapshot.load_state_dict(replica.model.state_dict())
            races.require_pending(busy)
        replica.update(1, newer.state_dict().items())
    assert_arrived(
        snapshot.state_dict().items(), model_versions.weights(0), rank.device, "the reader's"
    )
    assert_arrived(
        replica.model.state_dict().items(), model_versions.weights(1), rank.device, "updated"
    )


def _reader_thread(rank: Rank) -> ThreadPoolExecutor:
    # A new thread starts on device 0.
    return ThreadPoolExecutor(1, initializer=rank.api.select, initargs=(rank.device.index,))


def _read(replica: Replica) -> Reading:
    with replica.reading() as version:
        weights = [(name, tensor.clone()) for name, tensor in replica.model.state_dict().items()]
        logits = model_versions.logits(replica.rank, replica.model)
    return Reading(version=version, weights=weights, logits=logits)


def _assert_whole(rank: Rank, readings: list[Reading], versions: list[int]) -> None:
    references = {
        each: model_versions.reference_logits(model_versions.weights(each)) for each in versions
    }
    for index, reading in enumerate(readings):
        what = f"read {index}, of version {reading.version},"
        assert_arrived(reading.weights, model_versions.weights(reading.version), rank.device, what)
        assert_output(reading.logits, references[reading.version], rank.device, f"{what} logits")
    assert_equal(list(dict.fromkeys(each.version for each in readings)), versions, "versions read")
