"""What a check needs before it can prove anything."""

from __future__ import annotations

from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank


def require_accelerator(rank: Rank) -> None:
    if rank.device.type == "cpu":
        raise Unavailable("the host is not a device of its own")
