"""Offload into one flat buffer for each dtype, into which each tensor then points, as in ROLL."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import nn

from conformance.suite.offload import transfers
from conformance.suite.offload.transfers import Route

# In elements, and no less than allocators align to: kernels choose an algorithm by the address.
ALIGNMENT = 256


def members(module: nn.Module) -> list[torch.Tensor]:
    """A tied weight is listed once, and so gets one place."""
    gradients = [weight.grad for weight in module.parameters() if weight.grad is not None]
    return [*module.parameters(), *gradients, *module.buffers()]


def length(tensors: Sequence[torch.Tensor]) -> int:
    return sum(_padded(tensor) for tensor in tensors)


def places(buffer: torch.Tensor, tensors: Sequence[torch.Tensor]) -> list[torch.Tensor]:
    """A view of `buffer` for each dense tensor, with its shape and strides."""
    pieces = buffer.split([_padded(tensor) for tensor in tensors])
    return [
        piece.as_strided(tensor.shape, tensor.stride())
        for piece, tensor in zip(pieces, tensors, strict=True)
    ]


def offload(route: Route, module: nn.Module) -> list[torch.Tensor]:
    """Return the host buffers, for `reload`."""
    buffers = []
    for tensors in by_dtype(members(module)):
        buffers.append(transfers.host_buffer(route, length(tensors), tensors[0].dtype))
        for tensor, place in zip(tensors, places(buffers[-1], tensors), strict=True):
            tensor.data = transfers.copy(route, place, tensor.data)
    transfers.finish(route)
    return buffers


def reload(route: Route, module: nn.Module, buffers: Sequence[torch.Tensor]) -> None:
    """One copy for each buffer."""
    for tensors, buffer in zip(by_dtype(members(module)), buffers, strict=True):
        on_device = transfers.to_device(route, buffer)
        for tensor, place in zip(tensors, places(on_device, tensors), strict=True):
            tensor.data = place


def by_dtype(tensors: Sequence[torch.Tensor]) -> list[list[torch.Tensor]]:
    dtypes = dict.fromkeys(tensor.dtype for tensor in tensors)
    return [[tensor for tensor in tensors if tensor.dtype is dtype] for dtype in dtypes]


def _padded(tensor: torch.Tensor) -> int:
    return -(-tensor.numel() // ALIGNMENT) * ALIGNMENT
