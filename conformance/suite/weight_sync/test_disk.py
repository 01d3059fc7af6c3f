"""Sync from a checkpoint on disk."""

from __future__ import annotations

import pytest

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.weight_sync import awkward, disk, policies, state
from conformance.suite.weight_sync.oracles import assert_arrived, assert_output

ROUTES = pytest.mark.parametrize(
    "via_host", [True, pytest.param(False, marks=pytest.mark.optional)]
)


@check(
    level="must",
    ranks=2,
    group=False,
    one_node=True,
    shares_devices=True,
    guards="weight sync through shared storage",
)
@ROUTES
def test_checkpoint_updates_the_receiver(rank: Rank, via_host: bool) -> None:
    """A receiver that reloads one path gets each new version's weights and logits."""
    path = rank.scratch / "latest.pt"
    model = policies.on_device(rank, policies.STALE)
    for version in (1, 2):
        expected = policies.weights(version)
        if rank.index == 0:
            model.load_state_dict(expected)
            disk.publish(path, state.export(model), via_host=via_host)
        rank.meet(f"published {version}")
        if rank.index == 1:
            state.load(model, disk.fetch(path, rank.device, via_host=via_host))
        rank.meet(f"loaded {version}")
        assert_arrived(model.state_dict().items(), expected, rank.device, f"version {version}")
        reference = policies.reference_logits(expected)
        assert_output(policies.logits(rank, model), reference, rank.device, "logits")


@check(
    level="must",
    ranks=2,
    group=False,
    one_node=True,
    shares_devices=True,
    guards="weight sync through shared storage",
)
@ROUTES
def test_checkpoint_keeps_every_bit(rank: Rank, via_host: bool) -> None:
    """Awkward tensors saved from one device load onto another with their dtype, shape and bits."""
    path = rank.scratch / "awkward.pt"
    kinds, size = awkward.PORTABLE_KINDS, 1024
    if rank.index == 0:
        sent = awkward.tensors(*kinds, bucket_bytes=size, put=rank.put)
        disk.publish(path, sent.items(), via_host=via_host)
    rank.meet("published")
    if rank.index == 1:
        loaded = disk.fetch(path, rank.device, via_host=via_host)
        assert_arrived(loaded, awkward.tensors(*kinds, bucket_bytes=size), rank.device, "loaded")
