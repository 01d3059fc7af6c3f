"""How buckets are handed over, against a backend that is as early or as late as it may be."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest
import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_arrived
from conformance.protocol.plan import Plan
from conformance.runtime.rank import Rank
from conformance.suite.shared import buckets, edge_case_tensors, model_versions, side_group
from conformance.suite.weight_sync import colocated

HOST = torch.device("cpu")
SIZE = 256
WEIGHTS = edge_case_tensors.tensors("many-buckets", "over-bucket-size", bucket_bytes=SIZE)


def link(store, index, size=SIZE):
    return side_group.Link(
        rank=mock.Mock(device=HOST),
        group=SimpleNamespace(rank=lambda: index),
        mailbox=side_group.Mailbox(store, "test"),
        bucket_bytes=size,
    )


@pytest.fixture
def backend(monkeypatch):
    """The sender's buffer is read only at wait(). The receiver's is written at `writes_at`."""
    backend = SimpleNamespace(store=dist.HashStore(), sent=[], writes_at="wait")

    def broadcast(buffer, src, group, async_op):
        if group.rank() == src:
            return SimpleNamespace(wait=lambda: backend.sent.append(buffer.clone()))
        payload = backend.sent.pop(0)
        if backend.writes_at == "launch":
            buffer.copy_(payload)
        return SimpleNamespace(wait=lambda: buffer.copy_(payload))

    monkeypatch.setattr(dist, "broadcast", broadcast)
    return backend


@pytest.mark.parametrize("writes_at", ["launch", "wait"])
def test_no_buffer_is_read_early_or_reused_early(backend, writes_at):
    backend.writes_at = writes_at
    side_group.send(link(backend.store, 0), WEIGHTS.items())
    count, receiver = len(backend.sent), link(backend.store, 1)
    assert_arrived(buckets.keep(side_group.receive(receiver)), WEIGHTS, HOST)
    assert backend.sent == []
    # Other streams may still be reading the buffer that is filled next.
    assert receiver.rank.synchronize.call_count == count > 5


def test_a_sync_overwrites_parameters_and_buffers_where_they_lie(backend):
    trainer, engine = model_versions.on_host(1, torch.float32), model_versions.on_host(2)
    engine.half()
    addresses = [each.data_ptr() for each in engine.state_dict().values()]
    for index, model in enumerate((trainer, engine)):
        side_group.sync_model(link(backend.store, index, side_group.BUCKET_BYTES), model)
    assert_arrived(engine.state_dict().items(), trainer.half().state_dict(), HOST)
    assert [each.data_ptr() for each in engine.state_dict().values()] == addresses
    assert engine.head.weight is engine.embedding.weight


def test_a_shared_buffer_is_given_back_only_once_it_has_been_read():
    buffer, log = torch.zeros(SIZE, dtype=torch.uint8), []
    packed = buckets.pack(WEIGHTS.items(), itertools.repeat(buffer))
    state = SimpleNamespace(manifest=next(packed)[1])

    def refill(topic):
        log.append(topic)
        state.manifest = next(packed, (None, None))[1]

    mailbox = SimpleNamespace(take=lambda topic: state.manifest, post=refill)
    rank = SimpleNamespace(device=HOST, synchronize=lambda: log.append("synchronize"))
    assert_arrived(buckets.keep(colocated.receive(rank, mailbox, buffer)), WEIGHTS, HOST)
    assert log == ["synchronize", "read"] * (len(log) // 2)


def test_a_write_to_shared_host_memory_reaches_its_other_mapping():
    with colocated.create_segment(8) as segment:
        writer, reader = (colocated.attach_segment(segment) for _ in range(2))
        writer.fill_(7)
        assert reader.tolist() == [7] * 8


def test_ranks_agree_only_on_what_holds_for_each():
    store, plan = dist.HashStore(), Plan(device="cpu", backend=None, devices=[0, 1])

    def vote(index):
        rank = Rank(index=index, world_size=2, plan=plan, store=store, folder=Path())
        return [rank.all_agree(each) for each in (True, index == 0, index == 1, True)]

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(vote, range(2))) == [[True, False, False, True]] * 2
