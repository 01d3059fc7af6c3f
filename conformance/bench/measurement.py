"""One rank's part in measuring one point."""

from __future__ import annotations

import json

from conformance.bench import collectives, copies, offload, weight_sync
from conformance.bench.points import Point
from conformance.bench.timing import sample
from conformance.protocol.results import SECONDS
from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.runtime.replies import is_out_of_memory

_WORKLOADS = {
    "collective": collectives.workload,
    "copy": copies.workload,
    "offload": offload.workload,
    "weight-sync": weight_sync.workload,
}


def measure(rank: Rank, point: Point) -> None:
    if rank.index >= point.ranks:
        return
    try:
        seconds = sample(rank, _WORKLOADS[point.kind](rank, point), together=point.ranks > 1)
    except RuntimeError as error:
        if not is_out_of_memory(error):
            raise
        raise Unavailable("the device has too little memory for this size") from error
    rank.record(f"{SECONDS}/{rank.index}", json.dumps(seconds))
