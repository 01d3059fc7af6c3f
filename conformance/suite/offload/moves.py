"""Moving a module and its optimizer's state tensor by tensor, as verl and ROLL do under FSDP2."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import torch
from torch import nn

from conformance.suite.offload import transfers
from conformance.suite.offload.transfers import Route


def offload_module(route: Route, module: nn.Module) -> None:
    """Parameters, their gradients and buffers."""
    if route.transfer == "pinned":
        # `to` pins only for a non-blocking copy.
        module._apply(lambda tensor: transfers.to_host(route, tensor))
    else:
        module.to("cpu", non_blocking=route.non_blocking)
    transfers.finish(route)


def reload_module(route: Route, module: nn.Module) -> None:
    module.to(route.rank.device, non_blocking=route.non_blocking)


def offload_optimizer(route: Route, optimizer: torch.optim.Optimizer) -> None:
    for state, key in slots(optimizer):
        state[key] = transfers.to_host(route, state[key])
    transfers.finish(route)


def reload_optimizer(route: Route, optimizer: torch.optim.Optimizer) -> None:
    """Not by `load_state_dict`, which casts the state to the dtype of its parameter."""
    for state, key in slots(optimizer):
        state[key] = transfers.to_device(route, state[key])


def slots(optimizer: torch.optim.Optimizer) -> Iterator[tuple[dict[str, Any], str]]:
    """Every state tensor, whatever its key. Step counts stay where the optimizer put them."""
    for state in optimizer.state.values():
        for key, value in state.items():
            if isinstance(value, torch.Tensor) and value.dim():
                yield state, key
