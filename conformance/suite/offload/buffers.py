"""Megatron's flat buffers: weights are views of one, and their fp32 gradients of another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import torch

from conformance.suite.offload import flat, storages
from conformance.suite.offload.storages import Mirrored
from conformance.suite.offload.transfers import Route


@dataclass(frozen=True, kw_only=True)
class Buffer:
    weights: Mirrored
    gradients: torch.Tensor
    # Each weight's view of `gradients`.
    main_gradients: dict[torch.Tensor, torch.Tensor]


@dataclass(frozen=True, kw_only=True)
class Buffers:
    """Experts are reduced over another group, and so have a buffer of their own."""

    dense: Buffer
    expert: Buffer


def flatten(route: Route, weights: Sequence[torch.Tensor]) -> Buffer:
    data = weights[0].new_zeros(flat.length(weights))
    for weight, place in zip(weights, flat.places(data, weights), strict=True):
        weight.data = place.copy_(weight.data)
    gradients = torch.zeros_like(data, dtype=torch.float32)
    return Buffer(
        weights=storages.mirrored(route, data),
        gradients=gradients,
        main_gradients=dict(zip(weights, flat.places(gradients, weights), strict=True)),
    )


def visited(buffers: Buffers) -> list[Buffer]:
    return [buffers.dense, buffers.expert]


def offload(route: Route, buffers: Buffers) -> None:
    for buffer in visited(buffers):
        storages.offload(route, [buffer.weights], [buffer.gradients])


def reload(route: Route, buffers: Buffers) -> None:
    for buffer in visited(buffers):
        storages.reload(route, [buffer.weights], [buffer.gradients])
