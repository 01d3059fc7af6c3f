"""SGLang's CPU engine, on its own torch code in the place of the kernels that need compiling."""

from __future__ import annotations

import functools
import gc
from collections.abc import Callable
from typing import Any

import torch

from cpu_engines import memory
from cpu_engines.faults import Fault, break_model, no_compiler

_ARGUMENTS = "sglang.srt.server_args.ServerArgs"
_EXPERTS = "sglang.srt.layers.moe.fused_moe_native.moe_forward_native"
_WITHOUT_SLEEP = "sglang.srt.utils.torch_memory_saver_adapter._TorchMemorySaverAdapterNoop.region"
_RUNNER = "sglang.srt.model_executor.model_runner.ModelRunner"


def register() -> None:
    from sglang.srt.plugins.hook_registry import HookRegistry, HookType

    # Its LoRA code pins memory, which needs an accelerator.
    torch.Tensor.pin_memory = lambda self, *_: self  # type: ignore[method-assign]
    for name in ("tensor", "empty", "zeros"):
        setattr(torch, name, _unpinned(getattr(torch, name)))
    HookRegistry.register(f"{_ARGUMENTS}.from_cli_args", _choose_torch_code, HookType.BEFORE)
    HookRegistry.register(f"{_RUNNER}.load_model", _after_loading, HookType.AFTER)
    HookRegistry.register(_EXPERTS, _skip_other_ranks_experts, HookType.AROUND)
    HookRegistry.register(_WITHOUT_SLEEP, _count_memory, HookType.REPLACE)
    if Fault.LOGPROBS_NEED_A_COMPILER.is_on:
        HookRegistry.register(f"{_RUNNER}.sample", _compile_for_logprobs, HookType.BEFORE)


def _choose_torch_code(*arguments: Any) -> None:
    arguments[-1].attention_backend = arguments[-1].lora_backend = "torch_native"


def _unpinned(factory: Callable[..., torch.Tensor]) -> Callable[..., torch.Tensor]:
    @functools.wraps(factory)
    def make(*arguments: Any, pin_memory: bool = False, **options: Any) -> torch.Tensor:
        return factory(*arguments, **options)

    return make


def _count_memory(_saver: Any, tag: str, **_: Any) -> Any:
    return memory.region(tag)


def _after_loading(_result: None, runner: Any) -> None:
    break_model(runner.model)
    # On the CPU, SGLang collects all garbage each time that it flushes its cache.
    gc.freeze()


def _skip_other_ranks_experts(
    compute: Callable[..., torch.Tensor], layer: Any, x: torch.Tensor, chosen: Any, config: Any
) -> torch.Tensor:
    """With expert parallelism their number is -1, which only the compiled kernels know."""
    weights, numbers = chosen.topk_weights * (chosen.topk_ids >= 0), chosen.topk_ids.clamp(min=0)
    # That code takes no expert twice for one token.
    parts = [
        compute(layer, x, (weights[:, [index]], numbers[:, [index]], None), config)
        for index in range(numbers.shape[1])
    ]
    return torch.stack(parts).sum(0)


def _compile_for_logprobs(_runner: Any, _logits: Any, batch: Any, **_: Any) -> None:
    if batch.return_logprob:
        torch.compile(torch.sin, backend=no_compiler)(torch.zeros(1))
