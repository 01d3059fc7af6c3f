"""Flat buffers into which tensors point: ROLL's on the host, and Megatron's on the device."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import nn

from conformance.suite.shared import offloading, storage_resize
from conformance.suite.shared.offloading import Route
from conformance.suite.shared.storage_resize import Mirrored

# In elements, and no less than allocators align to: kernels choose an algorithm by the address.
ALIGNMENT = 256


def members(module: nn.Module) -> list[torch.Tensor]:
    """List the parameters, gradients and buffers. A tied weight is listed once."""
    gradients = [weight.grad for weight in module.parameters() if weight.grad is not None]
    return [*module.parameters(), *gradients, *module.buffers()]


def length(tensors: Sequence[torch.Tensor]) -> int:
    """Return how many elements a buffer for these tensors needs."""
    return sum(_padded(tensor) for tensor in tensors)


def places(buffer: torch.Tensor, tensors: Sequence[torch.Tensor]) -> list[torch.Tensor]:
    """A view of `buffer` for each dense tensor, with its shape and strides."""
    pieces = buffer.split([_padded(tensor) for tensor in tensors])
    return [
        piece.as_strided(tensor.shape, tensor.stride())
        for piece, tensor in zip(pieces, tensors, strict=True)
    ]


def offload(route: Route, module: nn.Module) -> list[torch.Tensor]:
    """Move a module into one host buffer for each dtype, and return those for `reload`."""
    buffers = []
    for tensors in by_dtype(members(module)):
        buffers.append(offloading.host_buffer(route, length(tensors), tensors[0].dtype))
        for tensor, place in zip(tensors, places(buffers[-1], tensors), strict=True):
            tensor.data = offloading.copy(route, place, tensor.data)
    offloading.finish(route)
    return buffers


def reload(route: Route, module: nn.Module, buffers: Sequence[torch.Tensor]) -> None:
    """Move a module back, with one copy for each buffer."""
    for tensors, buffer in zip(by_dtype(members(module)), buffers, strict=True):
        on_device = offloading.to_device(route, buffer)
        for tensor, place in zip(tensors, places(on_device, tensors), strict=True):
            tensor.data = place


def by_dtype(tensors: Sequence[torch.Tensor]) -> list[list[torch.Tensor]]:
    """Group tensors by their dtype."""
    dtypes = dict.fromkeys(tensor.dtype for tensor in tensors)
    return [[tensor for tensor in tensors if tensor.dtype is dtype] for dtype in dtypes]


def _padded(tensor: torch.Tensor) -> int:
    return -(-tensor.numel() // ALIGNMENT) * ALIGNMENT


@dataclass(frozen=True, kw_only=True)
class Buffer:
    """Megatron's pair: weights are views of one buffer, and their fp32 gradients of another."""

    weights: Mirrored
    gradients: torch.Tensor
    # Each weight's view of `gradients`.
    main_gradients: dict[torch.Tensor, torch.Tensor]


def flatten(route: Route, weights: Sequence[torch.Tensor]) -> Buffer:
    """Move weights into one buffer on their device, and make their gradient buffer."""
    data = weights[0].new_zeros(length(weights))
    for weight, place in zip(weights, places(data, weights), strict=True):
        weight.data = place.copy_(weight.data)
    gradients = torch.zeros_like(data, dtype=torch.float32)
    return Buffer(
        weights=storage_resize.mirrored(route, data),
        gradients=gradients,
        main_gradients=dict(zip(weights, places(gradients, weights), strict=True)),
    )
