"""Coming between SDPA and the device's kernel, for the attention faults."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pytest
import torch
from torch import Tensor


@dataclass(frozen=True)
class Call:
    kernel: Callable[..., Tensor]
    query: Tensor
    key: Tensor
    value: Tensor
    attn_mask: Tensor | None = None
    dropout_p: float = 0.0
    is_causal: bool = False
    scale: float | None = None
    enable_gqa: bool = False

    def run(self, **changes: Any) -> Tensor:
        """The sound kernel's answer to this call, with some arguments changed."""
        arguments = vars(dataclasses.replace(self, **changes)).copy()
        del arguments["kernel"]
        return self.kernel(**arguments)

    def run_with(self, keep: Tensor, fill: float = -torch.inf) -> Tensor:
        """The same with a mask from the host in place of the call's own, or of its flag."""
        mask = torch.where(keep, 0, fill).to(self.query.dtype).to(self.query.device)
        return self.run(attn_mask=mask, is_causal=False)

    @property
    def softmax_scale(self) -> float:
        return float(self.query.shape[-1] ** -0.5) if self.scale is None else self.scale

    @property
    def float_mask(self) -> Tensor | None:
        mask = self.attn_mask
        return mask if mask is not None and mask.is_floating_point() else None

    @property
    def keep(self) -> Tensor:
        """Which keys the call keeps, on the host, whichever way it says so."""
        if self.attn_mask is None:
            every = torch.ones(self.query.shape[-2], self.key.shape[-2], dtype=torch.bool)
            return every.tril() if self.is_causal else every
        mask = self.attn_mask.cpu()
        return mask > -1000 if mask.is_floating_point() else mask


def intercept(patch: pytest.MonkeyPatch, defect: Callable[[Call], Tensor]) -> None:
    # Importing the kernels builds the device, which listing the faults must not do.
    from conformance.sim import kernels

    kernel = kernels.attention
    patch.setattr(kernels, "attention", lambda *args, **named: defect(Call(kernel, *args, **named)))


def with_gradient_of(forward: Tensor, backward: Tensor) -> Tensor:
    """The values of one computation, and the gradients of another."""
    return forward.detach() + (backward - backward.detach())


def case(function: str, *parts: str) -> str:
    """The pattern for the cases of a check whose names hold these parts, in order."""
    return "*".join([f"attention-mask/{function}[", *parts, ""])
