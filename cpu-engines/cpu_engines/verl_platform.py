"""The CPU as a platform of verl, on which its trainer runs with the engines' plugins."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator
from typing import Any

import torch
import torch.distributed as dist
from verl.plugin.platform import PlatformBase, PlatformRegistry

from cpu_engines import memory


def _nothing(*_: object, **__: object) -> None:
    """The CPU has no such thing."""


def _held_bytes(*_: object) -> int:
    free, total = memory.mem_get_info()
    return total - free


# What verl asks of a device's module, and torch.cpu lacks.
vars(torch.cpu).update(
    dict.fromkeys(["memory_allocated", "max_memory_allocated"], _held_bytes),
    **dict.fromkeys(["memory_reserved", "max_memory_reserved"], _held_bytes),
    mem_get_info=lambda *_: memory.mem_get_info(),
    empty_cache=_nothing,
    get_device_name=lambda *_: "CPU",
    get_rng_state=torch.get_rng_state,
    set_rng_state=torch.set_rng_state,
)


class CpuPlatform(PlatformBase):  # type: ignore[misc]
    device_name = vendor_name = "cpu"
    device_module = torch.cpu
    set_device = synchronize = empty_cache = set_allocator_settings = _nothing
    profiler_start = profiler_stop = cudart = _nothing

    def communication_backend_name(self) -> str:
        return "gloo"

    def ray_resource_name(self) -> str:
        """verl counts only GPU and NPU. To Ray, either is just a number."""
        return "GPU"

    def visible_devices_envvar(self) -> str:
        return "CUDA_VISIBLE_DEVICES"

    def ray_noset_envvars(self) -> list[str]:
        return ["RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES"]

    def is_ipc_supported(self) -> bool:
        return False

    def is_available(self) -> bool:
        return True

    def device_count(self) -> int:
        return 1

    def current_device(self) -> str:
        """verl passes it to `Tensor.to`, where a number would mean an accelerator."""
        return "cpu"

    def get_device_capability(self, device_index: int = 0) -> tuple[None, None]:
        return None, None

    def manual_seed(self, seed: int) -> None:
        torch.manual_seed(seed)

    manual_seed_all = manual_seed

    @contextlib.contextmanager
    def nvtx_range(self, msg: str) -> Iterator[None]:
        yield


@functools.wraps(_init_process_group := dist.init_process_group)
def _name_the_cpu_once(backend: str | None = None, *arguments: Any, **options: Any) -> None:
    """verl names a backend for the host and one for the device, which torch refuses here."""
    _init_process_group(backend and ",".join({*backend.split(",")}), *arguments, **options)


dist.init_process_group = _name_the_cpu_once
# The reference model always waits in pinned memory, which needs an accelerator.
torch.Tensor.pin_memory = lambda self, *_, **__: self  # type: ignore[method-assign]
PlatformRegistry.register(platform="cpu")(CpuPlatform)
