"""What a trainer exports of a model, and how an inference engine takes it in."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import torch
from torch import nn

from conformance.suite.weight_sync.buckets import Weight


def export(model: nn.Module) -> Iterator[Weight]:
    """Parameters and persistent buffers. A tied weight appears under each of its names."""
    yield from model.state_dict().items()


def assign(target: torch.Tensor, value: torch.Tensor) -> None:
    """In place, since ties and captured graphs hold the address. Casts to the target's dtype."""
    target.copy_(value)


def load(model: nn.Module, weights: Iterable[Weight]) -> None:
    targets = model.state_dict()
    for name, value in weights:
        if value.shape != targets[name].shape:
            required = tuple(targets[name].shape)
            raise ValueError(f"{name} has shape {tuple(value.shape)}, required {required}")
        assign(targets[name], value)
