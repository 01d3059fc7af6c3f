"""Defects that `CPU_ENGINE_FAULT` puts into a real engine: names, with commas between them."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable
from enum import Enum
from typing import Any, NoReturn

import torch

MISSED_TENSORS = ("layers.1.mlp.experts.5.up_proj.weight", "layers.0.self_attn.v_proj.weight")


class Fault(Enum):
    """The value is the public report that it imitates, or else what it does."""

    WAKE_TRANSPOSES_EXPERTS = "vllm-project/vllm-ascend#11548"
    EMBEDDED_SLEEP_FREES_NOTHING = "vllm-project/vllm-ascend#977"
    SLEEP_STRANDS_MEMORY = "vllm-project/vllm-ascend#9563"
    FLOAT16_GIVES_NAN = "vllm-project/vllm-ascend#5144"
    LOGPROBS_NEED_A_COMPILER = "vllm-project/vllm#21592"
    UPDATE_MISSES_A_TENSOR = "one expert's matrix, or one of attention, keeps its values"
    SLEEP_KEEPS_THE_WEIGHTS = "sleep frees only the cache"
    CANNOT_SLEEP = "the engine does not start if it is to sleep"
    # Only vLLM's plugin has the rest.
    MODEL_DOES_NOT_COMPILE = "the engine starts only if it is eager"
    CACHED_PREFIX_IS_IGNORED = "the tokens after a cached prefix do not attend to it"
    SAMPLER_IS_TOO_COLD = "tokens are drawn at 0.85 of the temperature"
    TENANTS_SHARE_AN_ADAPTER = "every request with an adapter gets the first"
    SYNC_DROPS_A_BUCKET = "the second bucket of each weight sync is lost"
    SLEEP_CLOBBERS_THE_TRAINER = "sleep overwrites a weight of the trainer in the same process"

    @property
    def is_on(self) -> bool:
        return self in _chosen()


@functools.cache
def _chosen() -> set[Fault]:
    names = os.environ.get("CPU_ENGINE_FAULT", "").upper().split(",")
    return {Fault[name] for name in names if name}


def no_compiler(*_: object, **__: object) -> NoReturn:
    """A backend for `torch.compile`, on a device that has none."""
    raise RuntimeError("this device has no compiler")


def break_model(model: Any) -> None:
    """Put into a loaded model those of the chosen faults that are the same for both engines."""
    if Fault.FLOAT16_GIVES_NAN.is_on:
        for name, module in model.named_modules():
            if name.endswith("layers.1.self_attn"):
                # A sum of squares that stays in fp16.
                module.register_forward_hook(lambda _, __, x: x + 0 * (64 * x).square().sum())
    if Fault.UPDATE_MISSES_A_TENSOR.is_on:
        load, is_moe = model.load_weights, "moe" in type(model).__name__.lower()
        missed = MISSED_TENSORS[0 if is_moe else 1]

        def load_the_rest(weights: Iterable[tuple[str, torch.Tensor]]) -> Any:
            return load((name, each) for name, each in weights if not name.endswith(missed))

        model.load_weights = load_the_rest
