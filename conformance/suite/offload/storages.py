"""Freeing a tensor's memory under its views, by resizing its storage to nothing and back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import torch

from conformance.suite.offload import transfers
from conformance.suite.offload.transfers import Route


@dataclass(frozen=True)
class Mirrored:
    """A dense tensor that spans its storage, and the host copy that every offload reuses."""

    tensor: torch.Tensor
    mirror: torch.Tensor


def mirrored(route: Route, tensor: torch.Tensor) -> Mirrored:
    mirror = transfers.host_buffer(route, tensor.numel(), tensor.dtype)
    return Mirrored(tensor.data, mirror.view(tensor.shape))


def offload(route: Route, kept: Sequence[Mirrored], dropped: Sequence[torch.Tensor]) -> None:
    for each in kept:
        save(route, each)
    transfers.finish(route)
    for tensor in (*(each.tensor for each in kept), *dropped):
        release(tensor)


def reload(route: Route, kept: Sequence[Mirrored], dropped: Sequence[torch.Tensor]) -> None:
    """What was dropped comes back as zeros."""
    for each in kept:
        transfers.copy(route, regrow(each.tensor), each.mirror)
    for tensor in dropped:
        clear(regrow(tensor))


def save(route: Route, each: Mirrored) -> None:
    transfers.copy(route, each.mirror, each.tensor)


def release(tensor: torch.Tensor) -> None:
    tensor.untyped_storage().resize_(0)


def regrow(tensor: torch.Tensor) -> torch.Tensor:
    tensor.untyped_storage().resize_(tensor.nbytes)
    return tensor


def clear(tensor: torch.Tensor) -> None:
    tensor.zero_()
