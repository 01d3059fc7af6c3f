"""vLLM's own CPU platform, with its three C++ operators written in torch."""

from __future__ import annotations

import os
from typing import Any

import torch
from torch import Tensor
from vllm.platforms.cpu import CpuPlatform

from cpu_engines.faults import Fault, no_compiler


def map_slots(starts: Tensor, positions: Tensor, table: Tensor, slots: Tensor, size: int) -> None:
    """Find each new token's place in the cache, from its request's blocks of `size` tokens."""
    owners = torch.repeat_interleave(starts.diff().long())
    places = positions[: len(owners)]
    slots[: len(owners)] = table[owners, places // size].long() * size + places % size


def store(key: Tensor, value: Tensor, keys: Tensor, values: Tensor, slots: Tensor, *_: Any) -> None:
    """Write into caches that are laid out as block, head, token and channel."""
    blocks, offsets = slots // keys.shape[2], slots % keys.shape[2]
    for cache, new in ((keys, key), (values, value)):
        cache[blocks, :, offsets] = new[: len(slots)]


def attend(
    query: Tensor,
    keys: Tensor,
    values: Tensor,
    output: Tensor,
    starts: Tensor,
    lengths: Tensor,
    scale: float,
    causal: bool,
    alibi: Tensor | None,
    window: int,
    table: Tensor,
    softcap: float,
    _metadata: object,
    sinks: Tensor | None,
    *_: object,
) -> None:
    """Compute causal attention over the paged cache, for one request after another."""
    if not causal or softcap or alibi is not None or sinks is not None:
        raise NotImplementedError("the CPU plugin has only plain causal attention")
    edges = starts.tolist()
    for index, length in enumerate(lengths.tolist()):
        rows, places = slice(edges[index], edges[index + 1]), torch.arange(length)
        blocks, offsets = table[index, places // keys.shape[2]], places % keys.shape[2]
        own = query[rows], keys[blocks, :, offsets], values[blocks, :, offsets]
        new = len(own[0])
        ages = places[length - new :, None] - places
        is_seen = (ages >= 0) & (ages < (window if window > 0 else length))
        if new > 1 and Fault.CACHED_PREFIX_IS_IGNORED.is_on:
            is_seen &= places >= length - new
        q, k, v = (each.transpose(0, 1)[None].float() for each in own)
        output[rows] = torch.nn.functional.scaled_dot_product_attention(
            q, k, v, is_seen, scale=scale, enable_gqa=True
        )[0].transpose(0, 1)


OPERATORS = {
    "compute_slot_mapping_kernel_impl": map_slots,
    "cpu_attn_reshape_and_cache": store,
    "cpu_attention_with_kv_cache": attend,
    "init_cpu_memory_env": lambda *_: None,
    "get_scheduler_metadata": lambda *_: None,
    # vLLM looks it up, and then runs its own torch code.
    "silu_and_mul": None,
}


class TorchPlatform(CpuPlatform):  # type: ignore[misc]
    simple_compile_backend = no_compiler if Fault.LOGPROBS_NEED_A_COMPILER.is_on else "eager"

    def is_sleep_mode_available(self) -> bool:
        return not Fault.CANNOT_SLEEP.is_on

    @classmethod
    def import_kernels(cls) -> None:
        for name, operator in OPERATORS.items():
            setattr(torch.ops._C, name, operator)

    @classmethod
    def check_and_update_config(cls, vllm_config: Any) -> None:
        if vllm_config.parallel_config.worker_cls == "auto":
            vllm_config.parallel_config.worker_cls = "cpu_engines.vllm_worker.SleepingWorker"
        super().check_and_update_config(vllm_config)
        # A fork spares each process its imports. Spawning is for devices and bound threads.
        os.environ["VLLM_WORKER_MULTIPROC_METHOD"] = "fork"
        # Every layer then runs its own torch code.
        vllm_config.compilation_config.custom_ops = ["none"]
