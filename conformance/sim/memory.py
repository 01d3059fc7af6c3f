"""Memory figures, the allocator's cache, storage resizing and pinning."""

from dataclasses import dataclass

import torch

from conformance.sim import ipc, native, timeline


@dataclass(frozen=True)
class Figures:
    """Bytes and counts of one device, in this process. Mirrors `Ledger` in csrc/memory.h."""

    allocated: int
    peak_allocated: int
    reserved: int
    peak_reserved: int
    blocks: int
    ooms: int


def figures(device: int) -> Figures:
    ipc.collect()
    return Figures(*native.read_ledger(device))


def free_and_total(device: int) -> tuple[int, int]:
    """The driver's view, in which cached memory is in use."""
    return native.SETTINGS.capacity - Figures(
        *native.read_ledger(device)
    ).reserved, native.SETTINGS.capacity


def reset_peaks(device: int) -> None:
    native.reset_peaks(device)


def limit(device: int, fraction: float) -> None:
    native.withhold(device, round(native.SETTINGS.capacity * (1 - fraction)))


def empty_cache() -> None:
    ipc.collect()
    for device in range(len(native.SETTINGS.visible)):
        native.release_cache(device)


def resize_storage(whole: torch.Tensor, nbytes: int) -> None:
    """Resize the storage that the byte tensor `whole` spans, keeping what fits."""
    native.reallocate(whole, nbytes)


def record_stream(tensor: torch.Tensor, queue: timeline.Queue) -> None:
    """Keep the tensor's memory from reuse while `queue` needs it.

    Nothing has to be done: work holds the host memory behind its operands until it is over.
    """


def lock_pages(nbytes: int) -> bool:
    """Whether a request for this much pinned memory gets it, or gets pageable memory."""
    return True


def is_pinned(tensor: torch.Tensor) -> bool:
    """Whether a copy to or from this host tensor can be asynchronous."""
    return tensor.is_pinned()
