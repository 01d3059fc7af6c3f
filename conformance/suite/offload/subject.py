"""What the oracles need to know of any offload, the suite's own or a framework's."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import torch
from torch import nn


@dataclass(frozen=True, kw_only=True)
class Subject:
    """Something that computes, with the two calls that take it off the device and put it back."""

    # All that must leave the device, as it is at the time of asking. Ties appear under each name.
    tensors: Callable[[], Mapping[str, torch.Tensor]]
    offload: Callable[[], object]
    reload: Callable[[], object]
    # Does the step of this number, and returns its loss or logits in the dtype of its products.
    step: Callable[[int], torch.Tensor]

    def cycle(self) -> None:
        self.offload()
        self.reload()


def state_of(
    model: nn.Module, optimizer: torch.optim.Optimizer | None = None
) -> dict[str, torch.Tensor]:
    """Parameters, gradients, buffers and optimizer state. Of a DTensor, this rank's shard."""
    return {name: local(tensor) for name, tensor in _named_state(model, optimizer)}


def local(tensor: torch.Tensor) -> torch.Tensor:
    shard: torch.Tensor = getattr(tensor, "_local_tensor", tensor)
    return shard


def _named_state(
    model: nn.Module, optimizer: torch.optim.Optimizer | None
) -> Iterator[tuple[str, torch.Tensor]]:
    for name, weight in model.named_parameters(remove_duplicate=False):
        yield name, weight
        if weight.grad is not None:
            yield f"{name}.grad", weight.grad
    yield from model.named_buffers(remove_duplicate=False)
    groups = optimizer.param_groups if optimizer else []
    for index, weight in enumerate(weight for group in groups for weight in group["params"]):
        # An optimizer must go on updating the very tensors that the model computes with.
        yield f"optimizer.{index}.parameter", weight
        for key, value in (optimizer.state.get(weight, {}) if optimizer else {}).items():
            # torch keeps Adam's step count on the host, and frameworks move it either way.
            if isinstance(value, torch.Tensor) and value.dim():
                yield f"optimizer.{index}.{key}", value
