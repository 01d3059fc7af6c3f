"""One copy between the host and a device, into a buffer that exists."""

from __future__ import annotations

import torch

from conformance.bench.points import Point
from conformance.bench.timing import Workload, calls_for
from conformance.oracles.assertions import assert_same_bits
from conformance.runtime.rank import Rank
from conformance.suite.collective import patterns
from conformance.suite.collective.patterns import opposite
from conformance.suite.shared import offloading


def workload(rank: Rank, point: Point) -> Workload:
    route = offloading.Route(rank, "pinned" if point.name.endswith("pinned") else "pageable")
    due = patterns.message(point.size // torch.int32.itemsize, torch.int32, src=0, dst=0, seed=0)
    wrong = opposite(due)
    on_host = offloading.host_buffer(route, len(due), due.dtype).copy_(due)
    on_device = rank.put(due)
    to_device = point.name.startswith("to-device")
    source, target = (on_host, on_device) if to_device else (on_device, on_host)
    return Workload(
        reset=lambda: target.copy_(wrong),
        run=lambda: offloading.copy(route, target, source),
        verify=lambda: assert_same_bits(target, due, "the copy"),
        calls=calls_for(rank, point),
    )
