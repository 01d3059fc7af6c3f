"""The simulator as a platform of verl, and an example of what a vendor's plugin holds.

verl imports this module when VERL_USE_EXTERNAL_MODULES names it; VERL_PLATFORM=sim selects it.
"""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from types import ModuleType

from verl.plugin.platform import PlatformBase, PlatformRegistry

from conformance.sim import api, native
from conformance.sim import torch_sim as torch_sim


class SimPlatform(PlatformBase):  # type: ignore[misc]
    # The names that the device-layer checks compare with the matrix.

    @property
    def device_name(self) -> str:
        return "sim"

    @property
    def vendor_name(self) -> str:
        return "sim"

    @property
    def device_module(self) -> ModuleType:
        return api

    def communication_backend_name(self) -> str:
        return "simccl"

    def visible_devices_envvar(self) -> str:
        return "SIM_VISIBLE_DEVICES"

    def ray_resource_name(self) -> str:
        """verl's trainer counts only GPU and NPU. To Ray, either is just a number."""
        return "GPU"

    def ray_noset_envvars(self) -> list[str]:
        # For GPU, Ray sets CUDA's variable.
        return [f"RAY_EXPERIMENTAL_NOSET_{name}_VISIBLE_DEVICES" for name in ("SIM", "CUDA")]

    def is_ipc_supported(self) -> bool:
        """Without it, verl sends weights to a colocated engine through shared host memory."""
        return not native.SETTINGS.strict

    # What the device module does already.

    def is_available(self) -> bool:
        return api.is_available()

    def current_device(self) -> int:
        return api.current_device()

    def device_count(self) -> int:
        return api.device_count()

    def set_device(self, device_index: int) -> None:
        api.set_device(device_index)

    def synchronize(self, device_index: int | None = None) -> None:
        api.synchronize(device_index)

    def manual_seed(self, seed: int) -> None:
        api.manual_seed(seed)

    def manual_seed_all(self, seed: int) -> None:
        api.manual_seed_all(seed)

    def empty_cache(self) -> None:
        api.empty_cache()

    # What verl allows a platform to lack.

    def set_allocator_settings(self, settings: str) -> None:
        """The allocator has no settings."""

    def get_device_capability(self, device_index: int = 0) -> tuple[None, None]:
        return None, None

    @contextlib.contextmanager
    def nvtx_range(self, msg: str) -> Iterator[None]:
        yield

    def profiler_start(self) -> None:
        """There is no profiler."""

    def profiler_stop(self) -> None:
        """There is no profiler."""

    def cudart(self) -> None:
        """There is no CUDA runtime."""


PlatformRegistry.register(platform="sim")(SimPlatform)
