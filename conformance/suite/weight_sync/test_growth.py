"""A run syncs thousands of times, so whatever one sync leaves behind ends it."""

from __future__ import annotations

import itertools

import pytest
import torch

from conformance.oracles.assertions import assert_arrived, assert_equal
from conformance.oracles.inputs import random_bits
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.shared import buckets, growth, memory, side_group
from conformance.suite.shared.requirements import require_accelerator
from conformance.suite.shared.side_group import Link, Mailbox
from conformance.suite.weight_sync import ipc


@check(level="must", ranks=2, guards="long runs", revision=2)
def test_syncs_hold_no_memory(rank: Rank) -> None:
    """Syncing again and again over one side group takes no more device or host memory."""
    memory.require_figures(rank)
    with side_group.join(rank, bucket_bytes=memory.block_bytes(rank) // 8) as link:
        growth.assert_steady(rank, lambda: _sync(link), "syncs", cycles=12)


@check(level="must", ranks=2, guards="long runs")
def test_syncs_hold_no_handles(rank: Rank) -> None:
    """Syncing again and again over one side group opens no more descriptors or threads."""
    with side_group.join(rank) as link:
        growth.assert_handles_steady(lambda: _sync(link), "syncs")


@check(
    level="should", ranks=2, guards="engines that rebuild their group for every sync", revision=2
)
def test_destroyed_groups_hold_no_memory(rank: Rank) -> None:
    """Side groups that are created, used and destroyed give their memory back."""
    growth.assert_steady(rank, lambda: _sync_over_new_group(rank), "side groups", cycles=4)


@check(level="should", ranks=2, guards="engines that rebuild their group for every sync")
def test_destroyed_groups_hold_no_handles(rank: Rank) -> None:
    """Side groups that are created, used and destroyed give their descriptors and threads back."""
    growth.assert_handles_steady(lambda: _sync_over_new_group(rank), "side groups")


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
def test_ipc_memory_is_released(rank: Rank) -> None:
    """A buffer that was exported, opened and dropped by both processes is freed, every time."""
    require_accelerator(rank)
    memory.require_figures(rank)
    mailbox = Mailbox(rank.store, "colocated")
    stamps = itertools.count(1)

    def lend() -> None:
        stamp = next(stamps)
        size = memory.block_bytes(local) // 2
        buffer = torch.full((size,), stamp, dtype=torch.uint8, device=local.device)
        local.synchronize()
        mailbox.post("buffer", ipc.export(buffer))
        assert_equal(mailbox.take("last byte"), stamp, "what the receiver read")
        del buffer
        ipc.collect(local)

    with rank.on_first_device() as local:
        if rank.index == 0:
            growth.assert_steady(local, lend, "exports", cycles=4, alone=True)
            mailbox.post("buffer", None)
        else:
            while handle := mailbox.take("buffer"):
                last = ipc.attach(handle)[-1].item()
                # Before answering, since the exporter looks only once whether it may free.
                ipc.collect(local)
                mailbox.post("last byte", last)


def _sync(link: Link) -> None:
    """Send, and verify, a new version of a weight that fills two buckets."""
    version = link.rank.store.add(f"version/{link.rank.index}", 1)
    weight = random_bits(link.bucket_bytes // 2, dtype=torch.float32, seed=version)
    if link.sends:
        side_group.send(link, [("weight", link.rank.put(weight))])
    else:
        assert_arrived(buckets.keep(side_group.receive(link)), {"weight": weight}, link.rank.device)


def _sync_over_new_group(rank: Rank) -> None:
    with side_group.join(rank) as link:
        _sync(link)
