"""What is measured, and at which sizes. Host and target share this, so it imports no torch."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from conformance.features import BENCH
from conformance.protocol.checks import Check

Kind = Literal["collective", "copy", "offload", "weight-sync"]

SERIES: dict[Kind, tuple[str, ...]] = {
    "collective": ("all-reduce", "all-gather", "reduce-scatter", "all-to-all", "broadcast"),
    "copy": ("to-device-pageable", "to-device-pinned", "to-host-pageable", "to-host-pinned"),
    "offload": ("pageable", "pinned", "non-blocking"),
    "weight-sync": ("broadcast",),
}
SMALLEST = 1 << 10
LARGEST_ON_HARDWARE = 256 << 20
LARGEST_ELSEWHERE = 1 << 20
# So that even the largest bucket has a successor to overlap with.
BUCKETS_IN_MODEL = 2
# The id of a point's check, which holds each of the point's fields.
CHECK_ID = re.compile(
    rf"{BENCH}/(?P<kind>[a-z-]+)\[(?P<name>[a-z-]+),"
    r"size=(?P<size>[0-9]+),payload=(?P<payload>[0-9]+),ranks=(?P<ranks>[0-9]+)\]"
)


@dataclass(frozen=True, kw_only=True)
class Point:
    """One operation to time, at one size."""

    kind: Kind
    name: str
    # In bytes: the whole array of a collective, a copy, each rank's model, or one bucket.
    size: int
    # The bytes that one operation is credited with.
    payload: int
    ranks: int

    @property
    def check(self) -> Check:
        case = f"{self.name},size={self.size},payload={self.payload},ranks={self.ranks}"
        about = "Every timed round gives the right result.", "training that moves its data this way"
        return Check(BENCH, f"{self.kind}[{case}]", "should", self.ranks, *about)

    @property
    def is_optional(self) -> bool:
        """Whether it uses pinned memory, which a stack need not offer."""
        return self.kind in ("copy", "offload") and not self.name.endswith("pageable")


def size_words(size: int) -> str:
    for shift, unit in ((30, "GiB"), (20, "MiB"), (10, "KiB")):
        if size % (1 << shift) == 0:
            return f"{size >> shift} {unit}"
    return f"{size} B"


def ladder(*, hardware: bool, largest: int | None = None) -> list[int]:
    """`largest` is a power of two. The sizes below it are the same whatever it is."""
    largest = largest or (LARGEST_ON_HARDWARE if hardware else LARGEST_ELSEWHERE)
    shifts = range(SMALLEST.bit_length() - 1, largest.bit_length() - 1, 2 if hardware else 4)
    return [*(1 << shift for shift in shifts), largest]


def points(sizes: list[int], world_size: int, *, hardware: bool) -> Iterator[Point]:
    """Each series in turn, smallest first."""
    # Nobody offloads a model, or fills buckets, at the sizes that show a collective's latency.
    shifts = range(6 if hardware else 4, -1, -2)
    large = [size for shift in shifts if (size := sizes[-1] >> shift) >= SMALLEST]
    for kind, names in SERIES.items():
        for name in names:
            for size in large if kind in ("offload", "weight-sync") else sizes:
                payloads = {"offload": 2 * size, "weight-sync": BUCKETS_IN_MODEL * sizes[-1]}
                ranks = 1 if kind == "copy" else world_size
                payload = payloads.get(kind, size)
                yield Point(kind=kind, name=name, size=size, payload=payload, ranks=ranks)


def obstacle(point: Point, device: str) -> str | None:
    """Why a point has no meaning on these devices, if it has none."""
    if point.kind in ("copy", "offload"):
        return "the device is the host, so nothing would move" if device == "cpu" else None
    return "needs 2 devices, found 1" if point.ranks < 2 else None


def bus_factor(name: str, ranks: int) -> float:
    """Bus bandwidth over algorithm bandwidth, as in NVIDIA/nccl-tests, doc/PERFORMANCE.md."""
    others = (ranks - 1) / ranks
    shares = dict.fromkeys(("all-gather", "reduce-scatter", "all-to-all"), others)
    return {"all-reduce": 2 * others, **shares}.get(name, 1.0)
