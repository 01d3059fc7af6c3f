"""Moving a tensor, a module or an optimizer's state between a device and the host.

Modules and optimizers move tensor by tensor, as verl and ROLL move them under FSDP2.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import torch
from torch import nn

from conformance.runtime.check import Unsupported
from conformance.runtime.rank import Rank

# A non-blocking copy is to or from pinned memory too.
Transfer = Literal["pageable", "pinned", "non_blocking"]


@dataclass(frozen=True)
class Route:
    """A rank, and the way in which it copies to and from the host."""

    rank: Rank
    transfer: Transfer

    @property
    def pinned(self) -> bool:
        return self.transfer != "pageable"

    @property
    def non_blocking(self) -> bool:
        return self.transfer == "non_blocking"


def host_buffer(route: Route, numel: int, dtype: torch.dtype) -> torch.Tensor:
    """Allocate flat host memory, pinned if the route asks for that."""
    buffer = torch.empty(numel, dtype=dtype, device="cpu", pin_memory=route.pinned)
    if route.pinned and not buffer.is_pinned():
        raise Unsupported("a request for pinned memory got pageable memory")
    return buffer


def copy(route: Route, target: torch.Tensor, source: torch.Tensor) -> torch.Tensor:
    """Copy into `target`, without blocking if the route asks for that."""
    return target.copy_(source, non_blocking=route.non_blocking)


def to_host(route: Route, tensor: torch.Tensor) -> torch.Tensor:
    """Copy a dense tensor to the host, with its strides."""
    if route.transfer != "pinned" or tensor.is_cpu:
        return tensor.to("cpu", non_blocking=route.non_blocking)
    buffer = host_buffer(route, tensor.numel(), tensor.dtype)
    return copy(route, buffer.as_strided(tensor.shape, tensor.stride()), tensor)


def to_device(route: Route, tensor: torch.Tensor) -> torch.Tensor:
    """Copy a tensor to the route's device."""
    return tensor.to(route.rank.device, non_blocking=route.non_blocking)


def finish(route: Route) -> None:
    """Wait for the route's copies. Only then may the host read them, or their source be freed."""
    if route.non_blocking:
        route.rank.api.current_stream().synchronize()


def offload_module(route: Route, module: nn.Module) -> None:
    """Move parameters, their gradients and buffers to the host."""
    if route.transfer == "pinned":
        # `to` pins only for a non-blocking copy.
        module._apply(lambda tensor: to_host(route, tensor))
    else:
        module.to("cpu", non_blocking=route.non_blocking)
    finish(route)


def reload_module(route: Route, module: nn.Module) -> None:
    """Move a module back to the device."""
    module.to(route.rank.device, non_blocking=route.non_blocking)


def offload_optimizer(route: Route, optimizer: torch.optim.Optimizer) -> None:
    """Move an optimizer's state to the host."""
    for state, key in slots(optimizer):
        state[key] = to_host(route, state[key])
    finish(route)


def reload_optimizer(route: Route, optimizer: torch.optim.Optimizer) -> None:
    """Move the state back. `load_state_dict` would cast it to the dtype of its parameter."""
    for state, key in slots(optimizer):
        state[key] = to_device(route, state[key])


def slots(optimizer: torch.optim.Optimizer) -> Iterator[tuple[dict[str, Any], str]]:
    """Every state tensor, whatever its key. Step counts stay where the optimizer put them."""
    for state in optimizer.state.values():
        for key, value in state.items():
            if isinstance(value, torch.Tensor) and value.dim():
                yield state, key
