"""The habit of a stack that makes a plan for each shape of attention, and waits for it."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable
from typing import Any

import torch
from torch import Tensor

# On a B200, a plan took 0.44 s forward and 0.55 s backward (modelscope/FunASR#3704).
PLAN_SECONDS = 0.5


def planned_shapes() -> None:
    """SDPA in half precision waits for a plan whenever it meets a new shape, in each pass.

    After the cache of cuDNN's graphs in PyTorch's aten/src/ATen/native/cudnn/MHA.cpp.
    """
    # Importing the kernels builds the device, which counting plans on the host must not do.
    from conformance.sim import kernels

    plans: set[Hashable] = set()

    def wait(plan: Hashable) -> None:
        if plan not in plans:
            plans.add(plan)
            time.sleep(PLAN_SECONDS)

    kernels.attention = with_plans(kernels.attention, wait)


def with_plans(attend: Callable[..., Tensor], need: Callable[[Hashable], None]) -> Any:
    """Return SDPA that first gives `need` the key of each plan that cuDNN would look up."""

    def planned(*args: Any, **kwargs: Any) -> Tensor:
        output, plan = attend(*args, **kwargs), _key(*args, **kwargs)
        # cuDNN takes only half precision, and is not asked for an empty result.
        if output.itemsize == 2 and output.numel():
            need((*plan, output.requires_grad))
            if output.requires_grad:
                output.register_hook(lambda gradient: need((*plan, gradient.stride())))
        return output

    return planned


def _key(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    **_: Any,
) -> tuple[Hashable, ...]:
    """Return what both passes' keys hold. The scale and the mask's values are not among it."""
    if attn_mask is not None and attn_mask.dtype is torch.bool:
        # torch first makes a new mask of numbers, without the gaps of the given one.
        attn_mask = torch.empty_like(attn_mask, device="meta")
    layouts = [x is not None and (x.shape, x.stride()) for x in (query, key, value, attn_mask)]
    return query.device, query.dtype, *layouts, dropout_p, is_causal
