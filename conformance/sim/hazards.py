"""Finds reads of device memory that another stream has not finished writing.

Every tensor here is a host alias of device memory.
"""

from typing import NamedTuple

import torch

from conformance.sim.timeline import Queue


class Region(NamedTuple):
    """The part of a storage that a tensor covers."""

    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    itemsize: int

    def bounds(self) -> tuple[int, int]:
        if 0 in self.shape:
            return 0, 0
        span = sum((n - 1) * step for n, step in zip(self.shape, self.strides, strict=True)) + 1
        return self.offset * self.itemsize, (self.offset + span) * self.itemsize

    def within(self, flags: torch.Tensor) -> torch.Tensor:
        """This region's entries among one flag for each byte of the storage."""
        strides = [step * self.itemsize for step in self.strides]
        return flags.as_strided(
            (*self.shape, self.itemsize), (*strides, 1), self.offset * self.itemsize
        )


def region_of(tensor: torch.Tensor) -> Region:
    return Region(int(tensor.storage_offset()), tensor.shape, tensor.stride(), tensor.itemsize)


def overlap(first: Region, second: Region) -> bool:
    (start, end), (other_start, other_end) = first.bounds(), second.bounds()
    if max(start, other_start) >= min(end, other_end):
        return False
    if first == second:
        return True
    # Columns of one matrix interleave without sharing a byte.
    flags = torch.zeros(max(end, other_end), dtype=torch.bool, device="cpu")
    first.within(flags).fill_(True)
    return bool(second.within(flags).any())


def _writes(tensor: torch.Tensor) -> dict[Queue, dict[Region, int]]:
    # Kept on the storage's Python object, which torch preserves for as long as the memory lives.
    attributes: dict[str, dict[Queue, dict[Region, int]]] = vars(tensor.untyped_storage())
    return attributes.setdefault("sim_writes", {})


def note_write(tensor: torch.Tensor, queue: Queue, tick: int) -> None:
    _writes(tensor).setdefault(queue, {})[region_of(tensor)] = tick


def is_racing(tensor: torch.Tensor, queue: Queue) -> bool:
    """Whether `queue` would read `tensor` without having waited for a write to it."""
    writes = _writes(tensor)
    for writer, regions in list(writes.items()):
        if writer is queue:
            continue
        if writer.completed == writer.issued:
            writes.pop(writer, None)
            continue
        for region, tick in list(regions.items()):
            if not queue.follows(writer, tick) and overlap(region, region_of(tensor)):
                return True
    return False


def spoiled(tensor: torch.Tensor) -> torch.Tensor:
    """A tensor like this one, with every element wrong."""
    if tensor.dtype == torch.bool:
        return ~tensor
    if tensor.is_floating_point() or tensor.is_complex():
        return torch.full_like(tensor, torch.nan)
    return (tensor.long() + 91).to(tensor.dtype)


def read(tensor: torch.Tensor, queue: Queue) -> torch.Tensor:
    """What `queue` sees in `tensor`."""
    return spoiled(tensor) if is_racing(tensor, queue) else tensor
