"""Adam for low-precision weights, with fp32 master weights in its state."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import torch

LEARNING_RATE = 0.01
BETAS = (0.9, 0.95)
# Large, so that a gradient which is only rounding noise does not become a whole step.
EPSILON = 1e-3


class MasterAdam(torch.optim.Optimizer):
    """Adam whose steps are taken by `apply`, on fp32 copies of the weights."""

    def __init__(self, weights: Iterable[torch.Tensor], rate: float = LEARNING_RATE) -> None:
        super().__init__(weights, {"lr": rate})

    @torch.no_grad()
    def apply(self, gradients: Mapping[torch.Tensor, torch.Tensor]) -> None:
        """Take one step. The gradients may be of any dtype, unlike a weight's `grad`."""
        for weight, narrow in gradients.items():
            gradient = narrow.to(torch.promote_types(narrow.dtype, torch.float32))
            state = self.state[weight]
            if not state:
                state.update(step=0, master=weight.to(gradient.dtype, copy=True))
                state.update({key: torch.zeros_like(gradient) for key in ("exp_avg", "exp_avg_sq")})
            state["step"] += 1
            first, second = (1 - beta ** state["step"] for beta in BETAS)
            state["exp_avg"].lerp_(gradient, 1 - BETAS[0])
            state["exp_avg_sq"].lerp_(gradient * gradient, 1 - BETAS[1])
            scale = (state["exp_avg_sq"] / second).sqrt_().add_(EPSILON)
            state["master"].addcdiv_(state["exp_avg"], scale, value=-self.defaults["lr"] / first)
            weight.copy_(state["master"])


def gradients_of(weights: Iterable[torch.Tensor]) -> dict[torch.Tensor, torch.Tensor]:
    """Map each weight that has a gradient to it."""
    return {weight: weight.grad for weight in weights if weight.grad is not None}
