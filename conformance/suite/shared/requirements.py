"""What a check needs before it can prove anything."""

from __future__ import annotations

import functools
from typing import Any

import torch

from conformance.runtime.check import Unavailable, need
from conformance.runtime.rank import Rank


def require_accelerator(rank: Rank) -> None:
    """End the check as not run on the CPU."""
    if rank.device.type == "cpu":
        raise Unavailable("the host is not a device of its own")


def need_fsdp(name: str) -> Any:
    """Return a name of FSDP2, which was private before torch 2.6."""
    return need(f"torch.distributed.fsdp:{name}", f"torch.distributed._composable.fsdp:{name}")


def declares_reduced_products(rank: Rank) -> bool:
    """Whether a switch of the stack says that fp32 products are taken in TF32 or HF32."""

    def setting(owner: object, *path: str) -> object:
        return functools.reduce(lambda found, name: getattr(found, name, None), path, owner)

    for owner in (setting(torch.backends, rank.plan.device), rank.module):
        # First, because torch refuses to read the older switch once this one has been set.
        if setting(owner, "matmul", "fp32_precision") == "tf32":
            return True
        if setting(owner, "matmul", "allow_tf32") or setting(owner, "matmul", "allow_hf32"):
            return True
    return torch.get_float32_matmul_precision() != "highest"
