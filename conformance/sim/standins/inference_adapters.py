"""The suite's adapters for inference, pointed at the stand-ins and named so."""

from __future__ import annotations

from conformance.sim.standins.adapters import standing_in
from conformance.suite.attention_mask.adapters import inference

FLASH_CACHE = standing_in(inference.FLASH_CACHE, "flash_attn")
FLASH_PAGED = standing_in(inference.FLASH_PAGED, "flash_attn")
NPU_BNSD = standing_in(inference.NPU_BNSD, "torch_npu")
NPU_TND = standing_in(inference.NPU_TND, "torch_npu")
NPU_PAGED = standing_in(inference.NPU_PAGED, "torch_npu")
NPU_DECODE = standing_in(inference.NPU_DECODE, "torch_npu")
