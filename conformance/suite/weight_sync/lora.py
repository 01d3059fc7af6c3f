"""Low-rank adapters on a frozen base, and the two ways in which they reach an engine."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import nn
from torch.nn import functional

from conformance.suite.shared import buckets
from conformance.suite.shared.buckets import Weight

TARGETS = ("qkv", "out", "gate_up", "down")


@dataclass(frozen=True, kw_only=True)
class Factors:
    """Adds `scale * b @ a` to a weight. The scale is a 0-dim fp32 tensor, so it travels too."""

    a: torch.Tensor
    b: torch.Tensor
    scale: torch.Tensor


class Adapted(nn.Module):
    """A linear layer that serves each row of a batch with that row's tenant's adapter."""

    def __init__(self, base_layer: nn.Linear) -> None:
        super().__init__()
        self.base_layer = base_layer
        self.adapters: dict[str, Factors] = {}
        self.tenants: Sequence[str | None] = ()

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        result: torch.Tensor = self.base_layer(states)
        for row, tenant in enumerate(self.tenants):
            if tenant is not None:
                factors = self.adapters[tenant]
                narrow = functional.linear(states[row], factors.a)
                result[row] += functional.linear(narrow, factors.b) * factors.scale
        return result


def wrap(model: nn.Module) -> nn.Module:
    """Put `Adapted` around each of the model's target layers."""
    for parent in list(model.modules()):
        for name, child in list(parent.named_children()):
            if name in TARGETS and isinstance(child, nn.Linear):
                setattr(parent, name, Adapted(child))
    return model


def layers(model: nn.Module) -> dict[str, Adapted]:
    """Return the adapted layers by name."""
    return {name: each for name, each in model.named_modules() if isinstance(each, Adapted)}


def select(model: nn.Module, tenants: Sequence[str | None]) -> None:
    """Name a tenant for each row of the next batches. None is the bare base."""
    for layer in layers(model).values():
        layer.tenants = tenants


def export_adapter(model: nn.Module, tenant: str) -> Iterator[Weight]:
    """Yield a tenant's factors as weights."""
    for name, layer in layers(model).items():
        for field, tensor in vars(layer.adapters[tenant]).items():
            yield f"{name}/{field}", tensor


def install(model: nn.Module, tenant: str, weights: Iterable[Weight]) -> None:
    """Add or replace a tenant's adapter, once all of it has arrived."""
    held = dict(buckets.keep(weights))
    for name, layer in layers(model).items():
        layer.adapters[tenant] = Factors(
            a=held[f"{name}/a"], b=held[f"{name}/b"], scale=held[f"{name}/scale"]
        )


@contextlib.contextmanager
def merged(layer: Adapted, tenant: str) -> Iterator[None]:
    """Add a tenant's adapter to the base weight, for the length of the context.

    The base comes back from a copy: subtracting the adapter again would leave roundings.
    """
    weight = layer.base_layer.weight.detach()
    backup = weight.clone()
    factors = layer.adapters[tenant]
    weight.copy_(weight.float() + factors.b.float() @ factors.a.float() * factors.scale)
    try:
        yield
    finally:
        weight.copy_(backup)


def export_merged(model: nn.Module, tenant: str) -> Iterator[Weight]:
    """Weights for an engine that knows nothing of adapters. The merge lasts while they are read."""
    with contextlib.ExitStack() as scope:
        for layer in layers(model).values():
            scope.enter_context(merged(layer, tenant))
        for name, tensor in model.state_dict().items():
            yield name.replace(".base_layer", ""), tensor
