"""Moving one tensor between a device and the host."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import torch

from conformance.runtime.check import Unsupported
from conformance.runtime.rank import Rank

# A non-blocking copy is to or from pinned memory too.
Transfer = Literal["pageable", "pinned", "non_blocking"]


@dataclass(frozen=True)
class Route:
    rank: Rank
    transfer: Transfer

    @property
    def pinned(self) -> bool:
        return self.transfer != "pageable"

    @property
    def non_blocking(self) -> bool:
        return self.transfer == "non_blocking"


def host_buffer(route: Route, numel: int, dtype: torch.dtype) -> torch.Tensor:
    buffer = torch.empty(numel, dtype=dtype, device="cpu", pin_memory=route.pinned)
    if route.pinned and not buffer.is_pinned():
        raise Unsupported("a request for pinned memory got pageable memory")
    return buffer


def copy(route: Route, target: torch.Tensor, source: torch.Tensor) -> torch.Tensor:
    return target.copy_(source, non_blocking=route.non_blocking)


def to_host(route: Route, tensor: torch.Tensor) -> torch.Tensor:
    """Of a dense tensor, whose strides it keeps."""
    if route.transfer != "pinned" or tensor.is_cpu:
        return tensor.to("cpu", non_blocking=route.non_blocking)
    buffer = host_buffer(route, tensor.numel(), tensor.dtype)
    return copy(route, buffer.as_strided(tensor.shape, tensor.stride()), tensor)


def to_device(route: Route, tensor: torch.Tensor) -> torch.Tensor:
    return tensor.to(route.rank.device, non_blocking=route.non_blocking)


def finish(route: Route) -> None:
    """Only now may the host read what it was sent, or the device's memory be given back."""
    if route.non_blocking:
        route.rank.api.current_stream().synchronize()
