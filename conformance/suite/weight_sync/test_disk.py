"""Sync from a checkpoint on disk, as when trainer and receiver share nothing but storage."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import pytest
import torch

from conformance.oracles.assertions import assert_arrived
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.shared import buckets, edge_case_tensors, model_versions
from conformance.suite.shared.buckets import Weight
from conformance.suite.shared.model_versions import assert_output

ROUTES = pytest.mark.parametrize(
    "via_host", [True, pytest.param(False, marks=pytest.mark.optional)]
)


def publish(path: Path, weights: Iterable[Weight], *, via_host: bool) -> None:
    """Replace the file at once, so that a reader finds the old version or the new one."""
    draft = path.with_suffix(".draft")
    torch.save({name: tensor.cpu() if via_host else tensor for name, tensor in weights}, draft)
    draft.replace(path)


def fetch(path: Path, device: torch.device, *, via_host: bool) -> list[Weight]:
    """Load a checkpoint onto `device`."""
    if via_host:
        # Mapped, as engines read checkpoints: the device copies from pages of a file.
        mapped = torch.load(str(path), map_location="cpu", weights_only=True, mmap=True)
        return [(name, tensor.to(device)) for name, tensor in mapped.items()]
    # The file names the trainer's device, which is not the receiver's. It may also name a
    # vendor's rebuild function, which the restricted unpickler need not know.
    return list(torch.load(path, map_location=device, weights_only=False).items())


@check(
    level="must",
    ranks=2,
    group=False,
    one_node=True,
    shares_devices=True,
    guards="weight sync through shared storage",
    revision=2,
)
@ROUTES
def test_checkpoint_updates_the_receiver(rank: Rank, via_host: bool) -> None:
    """A receiver that reloads one path gets each new version's weights and logits."""
    path = rank.scratch / "latest.pt"
    model = model_versions.on_device(rank, model_versions.STALE)
    for version in (1, 2):
        expected = model_versions.weights(version)
        if rank.index == 0:
            model.load_state_dict(expected)
            publish(path, model.state_dict().items(), via_host=via_host)
        rank.meet(f"published {version}")
        if rank.index == 1:
            buckets.load(model, fetch(path, rank.device, via_host=via_host))
        rank.meet(f"loaded {version}")
        assert_arrived(model.state_dict().items(), expected, rank.device, f"version {version}")
        reference = model_versions.reference_logits(expected)
        assert_output(model_versions.logits(rank, model), reference, rank.device, "logits")


@check(
    level="must",
    ranks=2,
    group=False,
    one_node=True,
    shares_devices=True,
    guards="weight sync through shared storage",
    revision=2,
)
@ROUTES
def test_checkpoint_keeps_every_bit(rank: Rank, via_host: bool) -> None:
    """Edge-case tensors saved from one device load onto another with dtype, shape and bits."""
    path = rank.scratch / "tensors.pt"
    kinds, size = edge_case_tensors.PORTABLE_KINDS, 1024
    if rank.index == 0:
        sent = edge_case_tensors.tensors(*kinds, bucket_bytes=size, put=rank.put)
        publish(path, sent.items(), via_host=via_host)
    rank.meet("published")
    if rank.index == 1:
        loaded = fetch(path, rank.device, via_host=via_host)
        assert_arrived(
            loaded, edge_case_tensors.tensors(*kinds, bucket_bytes=size), rank.device, "loaded"
        )
