"""A slow producer or consumer of weights, which exposes a buffer that is reused too early."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator

from conformance.suite.weight_sync.buckets import Weight

# Longer than the other side takes to refill a buffer, if it wrongly believes that it may.
PAUSE_SECONDS = 0.02
# Smaller tensors share their bucket with many others, and a pause for each would only add time.
LARGE_BYTES = 16 << 10


def slowly(weights: Iterable[Weight]) -> Iterator[Weight]:
    for name, tensor in weights:
        if tensor.nbytes >= LARGE_BYTES:
            time.sleep(PAUSE_SECONDS)
        yield name, tensor
