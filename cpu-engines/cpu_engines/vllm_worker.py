"""vLLM's CPU worker, which ignores sleep, with the sleep of its GPU worker."""

from __future__ import annotations

import gc
from contextlib import AbstractContextManager
from typing import Any

import torch
from vllm.model_executor.layers.fused_moe.cpu_fused_moe import CPUFusedMOE
from vllm.v1.worker.cpu_worker import CPUWorker
from vllm.v1.worker.gpu_worker import Worker

from cpu_engines import memory
from cpu_engines.faults import Fault, break_model, no_compiler

TAGS = ("weights", "kv_cache")
_prepare_experts = CPUFusedMOE.init_moe_torch


class SleepBackend:
    """What vLLM's allocator does on a GPU."""

    def suspend(self, level: int) -> None:
        for tag in TAGS:
            memory.release(tag, keep=level == 1 and tag == "weights")
        if Fault.SLEEP_CLOBBERS_THE_TRAINER.is_on:
            gc.unfreeze()
            trained = (x for x in gc.get_objects() if type(x) is torch.nn.Parameter)
            next(x for x in trained if x.grad is not None and x.ndim == 2).data.zero_()

    def resume(self, tags: list[str] | None) -> None:
        for tag in tags or TAGS:
            memory.restore(tag)


class SleepingWorker(CPUWorker):  # type: ignore[misc]
    sleep, wake_up = Worker.sleep, Worker.wake_up

    def _get_sleep_mode_backend(self) -> SleepBackend:
        return SleepBackend()

    def _maybe_get_memory_pool_context(self, tag: str) -> AbstractContextManager[None]:
        return memory.region(tag)

    def load_model(self, **options: Any) -> None:
        torch.accelerator.get_memory_info = lambda *_: memory.mem_get_info()
        CPUFusedMOE.init_moe_torch = _place_experts
        super().load_model(**options)
        break_model(self.get_model())
        if Fault.MODEL_DOES_NOT_COMPILE.is_on and not self.model_config.enforce_eager:
            torch.compile(torch.sin, backend=no_compiler)(torch.zeros(1))
        if Fault.SYNC_DROPS_A_BUCKET.is_on:
            _drop_a_bucket(self.get_model())
        if Fault.SAMPLER_IS_TOO_COLD.is_on:
            _cool_down(self.model_runner.sampler.topk_topp_sampler)
        if Fault.TENANTS_SHARE_AN_ADAPTER.is_on and self.lora_config:
            _share_an_adapter(self.model_runner.lora_manager._adapter_manager)


def _place_experts(kernel: Any, layer: Any) -> None:
    """vLLM's CPU experts know no expert parallelism. Here, another rank's expert gives zeros."""
    _prepare_experts(kernel, layer)
    if layer.expert_map is not None:
        places = layer.expert_map.tolist()
        gate_up, down = layer.gate_up_linear, layer.down_linear
        layer.gate_up_linear = [gate_up[x] for x in places]
        layer.down_linear = [down[x] if x >= 0 else lambda y: 0 * down[0](y) for x in places]


def _drop_a_bucket(model: Any) -> None:
    load, loaded = model.load_weights, 0

    def load_all_but_one(weights: Any) -> Any:
        nonlocal loaded
        weights = list(weights)
        # Each sync starts with the embedding.
        loaded = 1 if any("embed_tokens" in name for name, _ in weights) else loaded + 1
        return load([] if loaded == 2 else weights)

    model.load_weights = load_all_but_one


def _cool_down(sampler: Any) -> None:
    draw = sampler.forward

    def forward(logits: torch.Tensor, *rest: Any) -> tuple[torch.Tensor, torch.Tensor]:
        return draw(logits / 0.85, *rest)[0], draw(logits, *rest)[1]

    sampler.forward = forward


def _share_an_adapter(manager: Any) -> None:
    choose = manager._set_adapter_mapping

    def choose_the_first(mapping: Any) -> None:
        mapping.index_mapping = tuple(min(each, 1) for each in mapping.index_mapping)
        choose(mapping)

    manager._set_adapter_mapping = choose_the_first
