"""Fully asynchronous updates: generation goes on while weights arrive."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import torch

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite import races
from conformance.suite.assertions import assert_equal
from conformance.suite.weight_sync import policies, side_group, state, transfer
from conformance.suite.weight_sync.buckets import Weight
from conformance.suite.weight_sync.oracles import assert_arrived, assert_output
from conformance.suite.weight_sync.replica import Replica


@dataclass(frozen=True, kw_only=True)
class Reading:
    version: int
    weights: list[Weight]
    logits: torch.Tensor


@check(level="must", ranks=2, guards="fully asynchronous training")
def test_reader_sees_whole_versions_during_sync(rank: Rank) -> None:
    """A thread that reads the model while buckets arrive always finds one whole version."""
    link = side_group.over_default_group(rank)
    if link.sends:
        for version in (1, 2):
            transfer.send(link, state.export(policies.on_device(rank, version)))
        return

    replica = Replica(rank, policies.on_device(rank, 0), 0)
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
            replica.update(version, interleaved(transfer.receive(link)))
        readings.append(reader.submit(_read, replica))
    _assert_whole(rank, [reading.result() for reading in readings], [0, 1, 2])


@check(
    level="should", ranks=1, group=False, guards="engines that generate on a stream of their own"
)
def test_update_waits_for_a_readers_kernels(rank: Rank) -> None:
    """An update does not overtake a read that has been issued but still waits on a busy stream."""
    races.require_streams(rank)
    replica = Replica(rank, policies.on_device(rank, 0), 0)
    newer, snapshot = policies.on_device(rank, 1), policies.on_device(rank, policies.STALE)
    state.load(snapshot, state.export(newer))
    with races.delay(rank) as delay:
        with rank.api.stream(rank.api.Stream()), replica.reading():
            busy = delay.queue()
            snapshot.load_state_dict(replica.model.state_dict())
            races.require_pending(busy)
        replica.update(1, state.export(newer))
    assert_arrived(snapshot.state_dict().items(), policies.weights(0), rank.device, "the reader's")
    assert_arrived(replica.model.state_dict().items(), policies.weights(1), rank.device, "updated")


def _reader_thread(rank: Rank) -> ThreadPoolExecutor:
    # A new thread starts on device 0.
    return ThreadPoolExecutor(1, initializer=rank.api.select, initargs=(rank.device.index,))


def _read(replica: Replica) -> Reading:
    with replica.reading() as version:
        weights = [(name, tensor.clone()) for name, tensor in replica.model.state_dict().items()]
        logits = policies.logits(replica.rank, replica.model)
    return Reading(version=version, weights=weights, logits=logits)


def _assert_whole(rank: Rank, readings: list[Reading], versions: list[int]) -> None:
    references = {each: policies.reference_logits(policies.weights(each)) for each in versions}
    for index, reading in enumerate(readings):
        what = f"read {index}, of version {reading.version},"
        assert_arrived(reading.weights, policies.weights(reading.version), rank.device, what)
        assert_output(reading.logits, references[reading.version], rank.device, f"{what} logits")
    assert_equal(list(dict.fromkeys(each.version for each in readings)), versions, "versions read")
