"""Showing that a device computes and that ranks communicate. Calls can return on a dead device."""

from __future__ import annotations

import secrets

import torch
import torch.distributed as dist

from conformance.runtime.check import NotJoined, Unavailable
from conformance.runtime.rank import Rank

SIDE = 16


def verify_kernel(device: torch.device) -> None:
    """Multiply matrices that are new each time, so that stale memory cannot hold the answer."""
    # Small integers are exact in every precision that a matrix unit may use.
    rows = [[byte % 7 - 3 for byte in secrets.token_bytes(SIDE)] for _ in range(SIDE)]
    expected = [[sum(a * b for a, b in zip(x, y, strict=True)) for y in rows] for x in rows]
    matrix = torch.tensor(rows, dtype=torch.float32).to(device)
    product = matrix @ matrix.T
    if product.device != device:
        raise RuntimeError(f"a matrix product ran on {product.device}, required {device}")
    for found, required in zip(product.cpu().tolist(), expected, strict=True):
        if found != required:
            raise RuntimeError(f"a matrix product on {device} gave {found}, required {required}")


def still_computes(rank: Rank) -> bool:
    """Say whether the device has survived an error."""
    try:
        probe_device(rank)
    except Exception:
        return False
    return True


def verify_sum(rank: Rank) -> None:
    """Add up a number from each rank of the default group."""
    own, required = rank.index + 1, sum(range(rank.world_size + 1))
    total = rank.put(torch.tensor([float(own)]))
    dist.all_reduce(total)
    found = total.item()
    if found == own != required:
        raise NotJoined(f"a sum over {rank.world_size} ranks holds this rank's term alone")
    if found != required:
        raise AssertionError(f"a sum on {rank.device}: expected {required}, actual {found}")


def probe_device(rank: Rank) -> None:
    """Show that the rank's device computes."""
    # A check that ended early may have left work on a side stream, aimed at freed memory.
    rank.settle()
    verify_kernel(rank.device)


def probe_share(rank: Rank) -> None:
    """Show that a worker's mask has hidden the other workers' devices."""
    plan = rank.plan
    if plan.device != "cpu" and plan.visible_devices_variable:
        try:
            found = int(rank.api.device_count())
        except Exception as error:
            raise Unavailable(f"the devices cannot be counted: {error}") from error
        if found != len(rank.devices):
            variable = plan.visible_devices_variable
            raise Unavailable(f"{variable} left {found} devices, required {len(rank.devices)}")


def probe(rank: Rank) -> None:
    """Show that a failed check has left the device usable and no collective half done."""
    probe_device(rank)
    if dist.is_available() and dist.is_initialized():
        verify_sum(rank)
