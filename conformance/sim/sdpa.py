"""The choice among SDPA's backends, which all compute alike. The strict profile has none."""

from typing import Any

import torch
from torch.nn.attention import SDPBackend


def choose(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attn_mask: torch.Tensor | None = None,
    *_: Any,
    **__: Any,
) -> SDPBackend:
    """The first backend that is switched on and takes the call, in CUDA's order before Hopper."""
    fused, switches = attn_mask is None and query.dtype.itemsize == 2, torch.backends.cuda
    for backend, usable in (
        (SDPBackend.FLASH_ATTENTION, fused and switches.flash_sdp_enabled()),
        (SDPBackend.MATH, switches.math_sdp_enabled()),
        # Behind one that takes every call, and so only used by those who ask for it.
        (SDPBackend.CUDNN_ATTENTION, fused and switches.cudnn_sdp_enabled()),
    ):
        if usable:
            return backend
    raise RuntimeError("sim error: no backend of SDPA is switched on for this call")
