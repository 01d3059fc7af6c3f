"""The suite's own adapters, pointed at the stand-ins and named so."""

from __future__ import annotations

import dataclasses
from typing import Any

from conformance.suite.attention_mask.adapters import Adapter, ascend, flash, megatron


def standing_in(adapter: Adapter, module: str, **fields: Any) -> Adapter:
    name = f"{adapter.name} (stand-in)"
    return dataclasses.replace(adapter, name=name, module=f"{__package__}.{module}", **fields)


FLASH = standing_in(flash.DENSE, "flash_attn")
FLASH_VARLEN = standing_in(flash.VARLEN, "flash_attn")
BNSD = standing_in(ascend.BNSD, "torch_npu")
TND = standing_in(ascend.TND, "torch_npu")
MEGATRON = standing_in(megatron.SOFTMAX, "megatron", utilities=f"{__package__}.megatron")
