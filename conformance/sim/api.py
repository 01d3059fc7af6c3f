"""The module that users know as `torch.sim`, shaped like `torch.cuda`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace

import torch

from conformance.sim import devices, ipc, native, rng, timeline
from conformance.sim import memory as _memory
from conformance.sim.compiler import compile as compile
from conformance.sim.devices import DeviceLike
from conformance.sim.graphs import SIMGraph as SIMGraph
from conformance.sim.graphs import graph as graph
from conformance.sim.streams import Event as Event
from conformance.sim.streams import Stream as Stream
from conformance.sim.streams import current_stream as current_stream
from conformance.sim.streams import default_stream as default_stream
from conformance.sim.streams import set_stream as set_stream
from conformance.sim.streams import stream as stream

OutOfMemoryError = torch.OutOfMemoryError
# Activation checkpointing replays random numbers only on a device that has this.
_initialized = True
_forgotten_ooms: dict[int, int] = {}


def is_available() -> bool:
    return device_count() > 0


def is_current_stream_capturing() -> bool:
    return timeline.current(devices.index_of(None)).capture is not None


def init() -> None:
    """The import started the runtime."""


def is_initialized() -> bool:
    return _initialized


def _is_in_bad_fork() -> bool:
    """torch.manual_seed seeds only a device that answers this."""
    return False


def device_count() -> int:
    return len(devices.visible())


def current_device() -> int:
    return native.current_device()


def set_device(device: DeviceLike) -> None:
    if not _is_negative(device):
        devices.select(devices.index_of(device))


@contextmanager
def device(device: DeviceLike) -> Iterator[None]:
    previous = current_device()
    set_device(device)
    try:
        yield
    finally:
        devices.select(previous)


def _is_negative(device: DeviceLike) -> bool:
    """torch passes -1 for 'leave the selection alone'."""
    return isinstance(device, int) and device < 0


def get_device_properties(device: DeviceLike = None) -> devices.Properties:
    return devices.properties(devices.index_of(device))


def get_device_name(device: DeviceLike = None) -> str:
    return get_device_properties(device).name


def is_bf16_supported(including_emulation: bool = True) -> bool:
    return True


def get_amp_supported_dtype() -> list[torch.dtype]:
    return [torch.float16, torch.bfloat16]


def synchronize(device: DeviceLike = None) -> None:
    timeline.synchronize_device(devices.index_of(device))


def memory_allocated(device: DeviceLike = None) -> int:
    return _memory.figures(devices.index_of(device)).allocated


def max_memory_allocated(device: DeviceLike = None) -> int:
    return _memory.figures(devices.index_of(device)).peak_allocated


def memory_reserved(device: DeviceLike = None) -> int:
    return _memory.figures(devices.index_of(device)).reserved


def max_memory_reserved(device: DeviceLike = None) -> int:
    return _memory.figures(devices.index_of(device)).peak_reserved


def memory_stats(device: DeviceLike = None) -> dict[str, int]:
    figures = _memory.figures(devices.index_of(device))
    return {
        "active_bytes.all.current": figures.allocated,
        "active_bytes.all.peak": figures.peak_allocated,
        "allocated_bytes.all.current": figures.allocated,
        "allocated_bytes.all.peak": figures.peak_allocated,
        "allocation.all.current": figures.blocks,
        "num_alloc_retries": 0,
        "num_ooms": figures.ooms - _forgotten_ooms.get(devices.index_of(device), 0),
        "reserved_bytes.all.current": figures.reserved,
        "reserved_bytes.all.peak": figures.peak_reserved,
    }


def reset_peak_memory_stats(device: DeviceLike = None) -> None:
    _memory.reset_peaks(devices.index_of(device))


def reset_max_memory_allocated(device: DeviceLike = None) -> None:
    reset_peak_memory_stats(device)


def reset_max_memory_cached(device: DeviceLike = None) -> None:
    reset_peak_memory_stats(device)


def reset_accumulated_memory_stats(device: DeviceLike = None) -> None:
    index = devices.index_of(device)
    _forgotten_ooms[index] = _memory.figures(index).ooms


def set_per_process_memory_fraction(fraction: float, device: DeviceLike = None) -> None:
    if not 0 <= fraction <= 1:
        raise ValueError(f"found the fraction {fraction}, required one from 0 to 1")
    _memory.limit(devices.index_of(device), fraction)


def _set_allocator_settings(settings: str) -> None:
    """The allocator has no segments, so no setting changes it."""


def mem_get_info(device: DeviceLike = None) -> tuple[int, int]:
    return _memory.free_and_total(devices.index_of(device))


def empty_cache() -> None:
    _memory.empty_cache()


def ipc_collect() -> None:
    ipc.collect()


def manual_seed(seed: int) -> None:
    rng.seed(devices.index_of(None), int(seed))


def manual_seed_all(seed: int) -> None:
    for index in range(len(native.SETTINGS.visible)):
        rng.seed(index, int(seed))


def seed() -> None:
    rng.default_generator(devices.index_of(None)).seed()


def initial_seed() -> int:
    return rng.default_generator(devices.index_of(None)).initial_seed()


def get_rng_state(device: DeviceLike = "sim") -> torch.Tensor:
    return rng.get_state(devices.index_of(device))


def set_rng_state(new_state: torch.Tensor, device: DeviceLike = "sim") -> None:
    rng.set_state(devices.index_of(device), new_state)


def get_rng_state_all() -> list[torch.Tensor]:
    return [get_rng_state(index) for index in range(device_count())]


def set_rng_state_all(new_states: Iterable[torch.Tensor]) -> None:
    for index, state in enumerate(new_states):
        set_rng_state(state, index)


# Code also reaches these through submodules of `torch.cuda`.
memory = SimpleNamespace(
    max_memory_allocated=max_memory_allocated,
    max_memory_reserved=max_memory_reserved,
    _set_allocator_settings=_set_allocator_settings,
)
random = SimpleNamespace(get_rng_state_all=get_rng_state_all, set_rng_state_all=set_rng_state_all)
