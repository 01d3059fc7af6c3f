"""What a check needs before it can prove anything."""

from __future__ import annotations

from typing import Any

from conformance.runtime.check import Unavailable, need
from conformance.runtime.rank import Rank


def require_accelerator(rank: Rank) -> None:
    """End the check as not run on the CPU."""
    if rank.device.type == "cpu":
        raise Unavailable("the host is not a device of its own")


def need_fsdp(name: str) -> Any:
    """Return a name of FSDP2, which was private before torch 2.6."""
    return need(f"torch.distributed.fsdp:{name}", f"torch.distributed._composable.fsdp:{name}")
