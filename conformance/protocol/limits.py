"""The limits that a check names itself. evidence/data/limits.yaml has the advice for each."""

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
