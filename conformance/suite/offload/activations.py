"""Keeping what autograd saves for the backward pass on the host."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import torch
from torch import nn

from conformance.suite.shared import offloading
from conformance.suite.shared.offloading import Route

# Smaller tensors are not worth a copy.
FEWEST_ELEMENTS = 64


@dataclass(frozen=True, kw_only=True)
class Parked:
    """A storage on the host, up to the end of the view that was saved."""

    data: torch.Tensor
    shape: torch.Size
    strides: tuple[int, ...]
    offset: int
    # The side stream's event behind a non-blocking copy.
    copied: Any


def on_host(route: Route, model: nn.Module) -> torch.autograd.graph.saved_tensors_hooks:
    """Return a context that keeps saved tensors on the host.

    Non-blocking copies run on a side stream.
    """
    side = route.rank.api.Stream() if route.non_blocking else None
    weights = {weight.untyped_storage().data_ptr() for weight in model.parameters()}

    def pack(tensor: torch.Tensor) -> torch.Tensor | Parked:
        small = tensor.numel() < FEWEST_ELEMENTS
        if small or tensor.is_cpu or tensor.untyped_storage().data_ptr() in weights:
            return tensor.detach()
        return park(route, tensor.detach(), side)

    def unpack(saved: torch.Tensor | Parked) -> torch.Tensor:
        return fetch(route, saved) if isinstance(saved, Parked) else saved

    return torch.autograd.graph.saved_tensors_hooks(pack, unpack)


def park(route: Route, tensor: torch.Tensor, side: Any) -> Parked:
    """Copy a saved tensor to the host.

    Strides and offset are kept, or the backward pass might run other kernels.
    """
    offset, strides = int(tensor.storage_offset()), tensor.stride()
    last = sum((size - 1) * step for size, step in zip(tensor.shape, strides, strict=True))
    source = tensor.as_strided((offset + last + 1,), (1,), 0)
    data, copied = offloading.host_buffer(route, len(source), source.dtype), None
    if side is None:
        offloading.copy(route, data, source)
    else:
        copied = copy_on_side_stream(route, data, source, side)
    return Parked(data=data, shape=tensor.shape, strides=strides, offset=offset, copied=copied)


def fetch(route: Route, parked: Parked) -> torch.Tensor:
    """Bring a parked tensor back to the device."""
    if parked.copied is not None:
        route.rank.api.current_stream().wait_event(parked.copied)
    data = offloading.to_device(route, parked.data)
    return data.as_strided(parked.shape, parked.strides, parked.offset)


def copy_on_side_stream(route: Route, target: torch.Tensor, source: torch.Tensor, side: Any) -> Any:
    """Start a copy and return the event behind it. The caller may drop `source` at once."""
    side.wait_stream(route.rank.api.current_stream())
    with route.rank.api.stream(side):
        offloading.copy(route, target, source)
    source.record_stream(side)
    return side.record_event()
