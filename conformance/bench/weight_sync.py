"""The suite's double-buffered sync of a whole model, from the first rank to all the others."""

from __future__ import annotations

import dataclasses
import itertools

import torch

from conformance.bench.points import Point
from conformance.bench.timing import Workload
from conformance.bench.weights import Weights
from conformance.runtime.rank import Rank
from conformance.suite.shared import buckets, side_group
from conformance.suite.shared.buckets import Manifest
from conformance.suite.shared.side_group import Mailbox


class KnownManifests(Mailbox):
    """The suite's mailbox polls a file, and its pauses would be most of the time measured."""

    def __init__(self, manifests: list[Manifest]) -> None:
        self._manifests = itertools.cycle(manifests)

    def post(self, topic: str, message: object = None) -> None:
        """Every rank has worked the manifests out for itself."""

    def take(self, topic: str) -> Manifest:
        return next(self._manifests)


def workload(rank: Rank, point: Point) -> Workload:
    weights = Weights(rank, point.payload)
    bucket = torch.empty(point.size, dtype=torch.uint8, device=rank.device)
    packed = buckets.pack(weights.model.state_dict().items(), itertools.repeat(bucket))
    link = dataclasses.replace(
        side_group.over_default_group(rank, bucket_bytes=point.size),
        mailbox=KnownManifests([manifest for _, manifest in packed]),
    )
    return Workload(
        reset=(lambda: None) if link.sends else weights.spoil,
        run=lambda: side_group.sync_model(link, weights.model),
        verify=weights.verify,
    )
