"""Spoils reads of device memory that are not ordered with another stream's write.

Every tensor here is a host alias of device memory.
"""

import weakref
from collections.abc import Iterator, Sequence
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


class Result(NamedTuple):
    """Where a piece of work put its output. It does not keep that memory alive."""

    storage: "weakref.ref[torch.UntypedStorage]"
    region: Region
    dtype: torch.dtype


# The latest access by each queue to each region: its tick, and for a read what came of it.
_Accesses = dict[Queue, dict[Region, tuple[int, Sequence[Result]]]]


def _accesses(tensor: torch.Tensor, kind: str) -> _Accesses:
    # Kept on the storage's Python object, which torch preserves for as long as the memory lives.
    attributes: dict[str, _Accesses] = vars(tensor.untyped_storage())
    return attributes.setdefault(kind, {})


def _unordered(tensor: torch.Tensor, kind: str, queue: Queue) -> Iterator[Sequence[Result]]:
    """The accesses to this tensor that `queue` has not waited for."""
    for other, regions in list(_accesses(tensor, kind).items()):
        if queue.follows(other, other.issued):
            continue
        for region, (tick, results) in list(regions.items()):
            if not queue.follows(other, tick) and overlap(region, region_of(tensor)):
                yield results


def _note(accesses: _Accesses, queue: Queue) -> dict[Region, tuple[int, Sequence[Result]]]:
    if queue not in accesses:
        # Communicators come and go, and their queues must not pile up on a long-lived tensor.
        for idle in [other for other in accesses if other.completed == other.issued]:
            accesses.pop(idle, None)
    return accesses.setdefault(queue, {})


def result_in(tensor: torch.Tensor) -> Result:
    return Result(weakref.ref(tensor.untyped_storage()), region_of(tensor), tensor.dtype)


def note_read(tensor: torch.Tensor, queue: Queue, tick: int, results: Sequence[Result]) -> None:
    _note(_accesses(tensor, "sim_reads"), queue)[region_of(tensor)] = (tick, results)


def note_write(tensor: torch.Tensor, queue: Queue, tick: int) -> Result:
    """Record a write. One that overtakes another stream's read spoils that read's results."""
    for overtaken in _unordered(tensor, "sim_reads", queue):
        for lost in overtaken:
            _spoil(lost)
    result = result_in(tensor)
    _note(_accesses(tensor, "sim_writes"), queue)[result.region] = (tick, ())
    return result


def is_racing(tensor: torch.Tensor, queue: Queue) -> bool:
    """Whether `queue` would read `tensor` without having waited for a write to it."""
    return next(_unordered(tensor, "sim_writes", queue), None) is not None


def _spoil(result: Result) -> None:
    storage, region = result.storage(), result.region
    if storage is not None and region.bounds()[1] <= storage.nbytes():
        tensor = torch.empty(0, dtype=result.dtype, device="cpu")
        tensor.set_(storage, region.offset, region.shape, region.strides)
        tensor.copy_(spoiled(tensor))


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
