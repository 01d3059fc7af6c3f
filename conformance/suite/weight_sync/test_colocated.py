"""A trainer and a receiver on one device. The ranks have no group, and both use rank 0's."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import assert_arrived, assert_equal, assert_exact
from conformance.runtime.check import Unavailable, check, probing
from conformance.runtime.rank import Rank
from conformance.suite.shared import buckets, edge_case_tensors
from conformance.suite.shared.buckets import slowly
from conformance.suite.shared.requirements import require_accelerator
from conformance.suite.shared.side_group import Mailbox
from conformance.suite.weight_sync import colocated, ipc

BUCKET_BYTES = 64 << 10


@check(
    level="must",
    ranks=2,
    group=False,
    one_node=True,
    shares_devices=True,
    guards="colocated sync where device IPC is missing",
)
def test_shared_host_memory_carries_every_bit(rank: Rank) -> None:
    """Buckets reach a slow process on the same device through a buffer in /dev/shm."""
    mailbox = Mailbox(rank.store, "colocated")
    with rank.on_first_device() as local:
        if rank.index == 0:
            with colocated.create_segment(BUCKET_BYTES) as segment:
                mailbox.post("buffer", segment)
                _send_versions(local, mailbox, colocated.attach_segment(segment))
        else:
            _receive_versions(local, mailbox, colocated.attach_segment(mailbox.take("buffer")))


@check(
    level="should",
    ranks=2,
    group=False,
    one_node=True,
    shares_devices=True,
    guards="colocated sync through device IPC",
    revision=2,
)
@pytest.mark.optional
def test_ipc_buffer_carries_every_bit(rank: Rank) -> None:
    """Buckets reach a slow process on the same device through one exported device buffer."""
    require_accelerator(rank)
    mailbox = Mailbox(rank.store, "colocated")
    with rank.on_first_device() as local:
        if rank.index == 0:
            buffer = local.put(torch.zeros(BUCKET_BYTES, dtype=torch.uint8))
            mailbox.post("buffer", ipc.export(buffer))
            _send_versions(local, mailbox, buffer)
        else:
            buffer = ipc.attach(mailbox.take("buffer"))
            _receive_versions(local, mailbox, buffer)
        del buffer
        rank.meet("released")
        ipc.collect(local)


@check(
    level="should",
    ranks=2,
    group=False,
    one_node=True,
    shares_devices=True,
    guards="weights too large for the IPC bucket",
    revision=2,
)
@pytest.mark.optional
def test_ipc_handles_keep_offsets_and_strides(rank: Rank) -> None:
    """Tensors exported one by one, views among them, open with their own values."""
    require_accelerator(rank)
    kinds = ("strided", "tied", "over-bucket-size")
    mailbox = Mailbox(rank.store, "colocated")
    with rank.on_first_device() as local:
        if rank.index == 0:
            held = edge_case_tensors.tensors(*kinds, bucket_bytes=BUCKET_BYTES, put=local.put)
            local.synchronize()
            mailbox.post("handles", {name: ipc.export(tensor) for name, tensor in held.items()})
        else:
            held = {name: ipc.attach(handle) for name, handle in mailbox.take("handles").items()}
        expected = edge_case_tensors.tensors(*kinds, bucket_bytes=BUCKET_BYTES)
        assert_arrived(held.items(), expected, local.device, "shared")
        rank.meet("read")
        del held
        rank.meet("released")
        ipc.collect(local)


@check(
    level="should",
    ranks=2,
    group=False,
    one_node=True,
    guards="engines that see only their own card",
    revision=2,
)
def test_ipc_crosses_visible_device_lists(rank: Rank) -> None:
    """A process that knows the exporter's card by another index reads and writes its memory."""
    require_accelerator(rank)
    # Rank 0's card may be device 0 under both lists.
    if rank.index == 0:
        return
    values = torch.arange(1, 65, dtype=torch.int32)
    tensor = rank.put(values)
    rank.synchronize()
    with probing("sharing of device memory"):
        handle = ipc.export(tensor)
    try:
        report = ipc.read_and_double(rank, handle)
    except RuntimeError:
        # The other list is to blame only if a process with the same list can open a handle.
        with probing("sharing of device memory"):
            ipc.open_unmasked(rank, ipc.export(tensor))
        raise
    if report.devices != 1:
        raise Unavailable(f"a list of one card left {report.devices} visible")
    assert_equal(report.device, f"{rank.device.type}:0", "device of the opened tensor")
    assert_equal(report.values, values.tolist(), "values that the receiver read")
    assert_exact(tensor, 2 * values, "values that the receiver wrote")
    del tensor
    ipc.collect(rank)


def _send_versions(rank: Rank, mailbox: Mailbox, buffer: torch.Tensor) -> None:
    for version in (1, 2):
        sent = edge_case_tensors.tensors(
            *edge_case_tensors.PORTABLE_KINDS,
            bucket_bytes=BUCKET_BYTES,
            version=version,
            put=rank.put,
        )
        colocated.send(rank, mailbox, buffer, sent.items())


def _receive_versions(rank: Rank, mailbox: Mailbox, buffer: torch.Tensor) -> None:
    for version in (1, 2):
        received = buckets.keep(slowly(colocated.receive(rank, mailbox, buffer)))
        expected = edge_case_tensors.tensors(
            *edge_case_tensors.PORTABLE_KINDS, bucket_bytes=BUCKET_BYTES, version=version
        )
        assert_arrived(received, expected, rank.device, f"version {version}")
