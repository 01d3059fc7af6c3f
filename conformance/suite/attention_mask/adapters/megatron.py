"""Megatron's masked softmax, as its DotProductAttention calls it: True drops a key."""

from __future__ import annotations

from dataclasses import dataclass

import torch
from torch import Tensor

from conformance.suite.attention_mask import masks
from conformance.suite.attention_mask.adapters import Adapter, imported
from conformance.suite.attention_mask.problems import Problem


@dataclass(frozen=True, kw_only=True)
class MaskedSoftmax(Adapter):
    # The module that holds `attention_mask_func`.
    utilities: str

    def attend(self, problem: Problem, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        softmax = self.library.FusedScaleMaskSoftmax(
            input_in_fp16=problem.dtype is torch.float16,
            input_in_bf16=problem.dtype is torch.bfloat16,
            attn_mask_type=self.library.AttnMaskType.padding,
            # The fused kernel is an extension that Megatron does not ship.
            scaled_masked_softmax_fusion=False,
            mask_func=imported(self.utilities).attention_mask_func,
            softmax_in_fp32=True,
            scale=problem.softmax_scale,
        )
        key, value = (tensor.repeat_interleave(problem.group, 1) for tensor in (key, value))
        weights: Tensor = softmax(
            query @ key.mT, masks.drop_mask(problem.visibility).to(key.device)
        )
        return weights @ value


SOFTMAX = MaskedSoftmax(
    name="megatron",
    module="megatron.core.fusions.fused_softmax",
    utilities="megatron.core.transformer.utils",
)
