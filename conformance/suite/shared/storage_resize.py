"""Freeing a tensor's memory under its views, by resizing its storage to nothing and back.

Megatron offloads so, and it is the only way that torch alone offers for an engine to sleep.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import torch
from torch import nn

from conformance.suite.shared import offloading
from conformance.suite.shared.offloading import Route


@dataclass(frozen=True)
class Mirrored:
    """A dense tensor that spans its storage, and the host copy that every offload reuses."""

    tensor: torch.Tensor
    mirror: torch.Tensor


def mirrored(route: Route, tensor: torch.Tensor) -> Mirrored:
    """Give a tensor a host buffer to be offloaded into."""
    mirror = offloading.host_buffer(route, tensor.numel(), tensor.dtype)
    return Mirrored(tensor.data, mirror.view(tensor.shape))


def offload(route: Route, kept: Sequence[Mirrored], dropped: Sequence[torch.Tensor]) -> None:
    """Copy `kept` to the host, then free its memory and that of `dropped`."""
    for each in kept:
        offloading.copy(route, each.mirror, each.tensor)
    offloading.finish(route)
    for tensor in (*(each.tensor for each in kept), *dropped):
        tensor.untyped_storage().resize_(0)


def reload(route: Route, kept: Sequence[Mirrored], dropped: Sequence[torch.Tensor]) -> None:
    """Allocate the memory again and refill it. What was dropped comes back as zeros."""
    for each in kept:
        offloading.copy(route, _regrow(each.tensor), each.mirror)
    for tensor in dropped:
        _regrow(tensor).zero_()


def _regrow(tensor: torch.Tensor) -> torch.Tensor:
    tensor.untyped_storage().resize_(tensor.nbytes)
    return tensor


@dataclass(frozen=True, kw_only=True)
class Sleeper:
    """An inference engine's sleep and wake. Its tensors stay the same objects throughout."""

    route: Route
    kept: list[Mirrored]
    dropped: list[torch.Tensor]

    def sleep(self) -> None:
        offload(self.route, self.kept, self.dropped)

    def wake(self) -> None:
        reload(self.route, self.kept, self.dropped)


def make_sleeper(
    route: Route, model: nn.Module, cache: Iterable[torch.Tensor], level: int
) -> Sleeper:
    """Prepare a model's sleep at one of vLLM's levels. Both drop the key-value cache.

    Level 1 keeps the weights on the host. Level 2 drops the parameters, which a sync must replace.
    """
    # Buffers at either level, since a sync does not bring back those outside the state dict.
    kept = [*(model.parameters() if level == 1 else ()), *model.buffers()]
    others = [each for each in (*model.parameters(), *model.buffers()) if each not in set(kept)]
    return Sleeper(
        route=route,
        kept=[mirrored(route, tensor) for tensor in kept],
        dropped=[tensor.data for tensor in (*others, *cache)],
    )
