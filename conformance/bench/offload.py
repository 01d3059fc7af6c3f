"""A model's trip to the host and back, on every rank at once, as between training and rollout."""

from __future__ import annotations

import torch

from conformance.bench.points import Point
from conformance.bench.timing import Workload
from conformance.bench.weights import Weights
from conformance.oracles.assertions import assert_equal
from conformance.runtime.rank import Rank
from conformance.suite.shared import offloading
from conformance.suite.shared.offloading import Route, Transfer

_TRANSFERS: dict[str, Transfer] = {
    "pageable": "pageable",
    "pinned": "pinned",
    "non-blocking": "non_blocking",
}


def workload(rank: Rank, point: Point) -> Workload:
    route = Route(rank, _TRANSFERS[point.name])
    weights = Weights(rank, point.size, seed=rank.index)
    visited: set[torch.device] = set()

    def round_trip() -> None:
        offloading.offload_module(route, weights.model)
        visited.update(weight.device for weight in weights.model.parameters())
        offloading.reload_module(route, weights.model)

    def verify() -> None:
        assert_equal(visited, {torch.device("cpu")}, "devices of the offloaded weights")
        weights.verify()

    return Workload(reset=weights.renew, run=round_trip, verify=verify)
