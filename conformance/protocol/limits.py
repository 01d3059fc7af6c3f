"""Limits: what a stack does not offer, and the setting with which a job does without it."""

from __future__ import annotations

from enum import Enum

# The property under which a check names the limit that it met.
LIMIT = "limit"


class Limit(str, Enum):
    """By the name that the table shows."""

    COMPILE = "no torch.compile"
    ENGINE_SLEEP = "no engine sleep"
    ENGINE_GRAPHS = "no engine graphs"
    PREFIX_CACHE = "no prefix cache"
    ENGINE_FLOAT16 = "no fp16 engine"
    ENGINE_LORA = "no LoRA in the engine"
    EMBEDDED_ENGINE = "no embedded engine"
    EXPERT_PARALLELISM = "no expert parallelism in the engine"
    ENGINE_IPC = "no IPC to the engine"


# The settings are verl's.
ADVICE = {
    Limit.COMPILE: "set `use_torch_compile=False`",
    Limit.ENGINE_SLEEP: "set `free_cache_engine=False` and `enable_sleep_mode=False`",
    Limit.ENGINE_GRAPHS: "set `enforce_eager=True`",
    Limit.PREFIX_CACHE: "set `enable_prefix_caching=False`",
    Limit.ENGINE_FLOAT16: "keep the rollout's `dtype=bfloat16`",
    Limit.ENGINE_LORA: "set `lora.merge=True`",
    Limit.EMBEDDED_ENGINE: "give the engine a process of its own, as verl does from 0.7",
    Limit.EXPERT_PARALLELISM: "keep the rollout's `expert_parallel_size=1`",
    Limit.ENGINE_IPC: "have the platform's `is_ipc_supported` return False",
}
