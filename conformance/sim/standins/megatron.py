"""A stand-in for Megatron's unfused masked softmax: True drops a key, by writing -10000."""

from __future__ import annotations

import enum
from collections.abc import Callable
from dataclasses import dataclass

from torch import Tensor


class AttnMaskType(enum.Enum):
    padding = 1


def attention_mask_func(attention_scores: Tensor, attention_mask: Tensor) -> Tensor:
    return attention_scores.masked_fill(attention_mask, -10000.0)


@dataclass(frozen=True)
class FusedScaleMaskSoftmax:
    input_in_fp16: bool
    input_in_bf16: bool
    attn_mask_type: AttnMaskType
    scaled_masked_softmax_fusion: bool
    mask_func: Callable[[Tensor, Tensor], Tensor]
    softmax_in_fp32: bool
    scale: float | None

    def __call__(self, scores: Tensor, mask: Tensor) -> Tensor:
        if self.scaled_masked_softmax_fusion or not self.softmax_in_fp32 or self.scale is None:
            raise NotImplementedError("this call is not implemented in the stand-in")
        weights = self.mask_func(scores.float() * self.scale, mask).softmax(-1)
        return weights.to(scores.dtype) if self.input_in_fp16 or self.input_in_bf16 else weights
