"""What a job does to a model before it trains: sharding, compiling and flash attention."""

from __future__ import annotations

from typing import Any

import torch

from conformance.runtime.check import Unsupported, probing
from conformance.runtime.rank import Rank
from conformance.suite.models.building import TRANSFORMERS
from conformance.suite.shared.modes import compiled
from conformance.suite.shared.requirements import need_fsdp


def blocks_of(model: Any) -> list[Any]:
    """Return the model's layers, with those of its vision tower."""
    kinds = TRANSFORMERS.member(model, "_no_split_modules")
    return [each for each in model.modules() if type(each).__name__ in kinds]


def shard(model: Any, mesh: Any) -> Any:
    """Shard each layer with FSDP2, and then the rest. Passes are in bf16."""
    # The model's own code decides which of a layer's inputs stay in fp32.
    policy = need_fsdp("MixedPrecisionPolicy")(
        torch.bfloat16, reduce_dtype=torch.float32, cast_forward_inputs=False
    )
    for module in (*blocks_of(model), model):
        need_fsdp("fully_shard")(module, mesh=mesh, mp_policy=policy)
    return model


def compile_blocks(rank: Rank, model: Any) -> None:
    """Compile each layer for any length. A layer is compiled when it is first called."""
    for block in blocks_of(model):
        block.forward = compiled(rank, block.forward, dynamic=True)


def use_flash_attention(model: Any) -> None:
    """Choose `flash_attention_2`, which is verl's default, or raise `Unsupported`."""
    # On other devices transformers would download a kernel.
    finders = ("is_flash_attn_2_available", "is_torch_npu_available")
    if not any(TRANSFORMERS.get(f"transformers.utils:{name}")() for name in finders):
        raise Unsupported(f"{TRANSFORMERS} finds no flash attention for this device")
    choose = TRANSFORMERS.member(model, "set_attn_implementation")
    with probing("flash attention"):
        choose("flash_attention_2")
    # transformers only warns if it cannot change a model's attention.
    if model.config.get_text_config()._attn_implementation != "flash_attention_2":
        raise TRANSFORMERS.drift(f"{type(model).__name__} keeps the attention that it had")
