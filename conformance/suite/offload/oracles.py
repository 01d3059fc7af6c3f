"""What any offload must leave as it was, and what it must free. None knows a mechanism.

A subject should have taken a step, so that it has gradients and optimizer state.
"""

from __future__ import annotations

import itertools
from collections.abc import Mapping

import torch

from conformance.runtime.rank import Rank
from conformance.suite import memory
from conformance.suite.assertions import assert_equal, assert_on, assert_same_bits, assert_true
from conformance.suite.offload.subject import Subject
from conformance.suite.presence import require_accelerator
from conformance.suite.tolerances.offload import STILL_ALLOCATED

Tensors = Mapping[str, torch.Tensor]


def assert_survives(rank: Rank, subject: Subject) -> None:
    """One offload takes every tensor off the device, and the reload restores bits, ties, views."""
    require_accelerator(rank)
    values, shared = snapshot(subject.tensors(), rank.device), sharing(subject.tensors())
    subject.offload()
    assert_gone(subject.tensors(), values)
    subject.reload()
    assert_restored(subject.tensors(), values, rank.device)
    assert_sharing(subject.tensors(), shared)


def assert_memory_falls(rank: Rank, subject: Subject) -> None:
    """The allocator gives up the subject's bytes, a block or more."""
    require_accelerator(rank)
    nbytes, block = device_bytes(subject.tensors()), memory.block_bytes(rank)
    if nbytes < block:
        raise ValueError(f"the subject holds {nbytes} bytes, and needs {block} to stand out")
    before = memory.read(rank)
    subject.offload()
    after = memory.read(rank)
    memory.assert_fell(before, after, nbytes, "offload")
    freed, required = before.allocated - after.allocated, int(nbytes * (1 - STILL_ALLOCATED))
    assert_true(freed >= required, f"offload freed {freed} allocated bytes, required {required}")
    subject.reload()


def snapshot(tensors: Tensors, device: torch.device) -> dict[str, torch.Tensor]:
    """Host copies of tensors that must be on `device`."""
    assert_true(tensors, "there is nothing to offload")
    for name, tensor in tensors.items():
        assert_on(tensor, device, name)
    return {name: tensor.detach().to("cpu", copy=True) for name, tensor in tensors.items()}


def assert_gone(tensors: Tensors, values: Tensors) -> None:
    """Each tensor has no storage, or is on the host and complete without any further wait."""
    left = [name for name, tensor in tensors.items() if device_bytes({name: tensor})]
    assert_true(not left, f"{len(left)} tensors are still on the device, among them {left[:3]}")
    for name, tensor in tensors.items():
        if tensor.is_cpu:
            assert_same_bits(tensor, values[name], f"offloaded {name}")


def assert_restored(tensors: Tensors, values: Tensors, device: torch.device) -> None:
    assert_equal(sorted(tensors.keys() ^ values.keys()), [], "tensors that were lost or added")
    for name, tensor in tensors.items():
        assert_on(tensor, device, f"reloaded {name}")
        # Reading past the end of a storage would crash the rank.
        held, needed = tensor.untyped_storage().nbytes(), _extent(tensor).stop
        assert_true(held >= needed, f"reloaded {name} has {held} bytes, required {needed}")
        assert_same_bits(tensor, values[name], f"reloaded {name}")


def sharing(tensors: Tensors) -> dict[tuple[str, str], int]:
    """For each two tensors that overlap in memory, the bytes from one's start to the other's."""
    by_storage: dict[int, list[tuple[str, range]]] = {}
    for name, tensor in sorted(tensors.items()):
        address = tensor.untyped_storage().data_ptr()
        by_storage.setdefault(address, []).append((name, _extent(tensor)))
    return {
        (first, second): other.start - one.start
        for members in by_storage.values()
        for (first, one), (second, other) in itertools.combinations(members, 2)
        if max(one.start, other.start) < min(one.stop, other.stop)
    }


def assert_sharing(tensors: Tensors, expected: Mapping[tuple[str, str], int]) -> None:
    """Ties and views overlap as they did, and nothing else does."""
    actual = sharing(tensors)
    for pair in sorted(expected.keys() | actual.keys()):
        what = f"offset between {pair[0]} and {pair[1]}"
        assert_equal(actual.get(pair, "unshared"), expected.get(pair, "unshared"), what)


def device_bytes(tensors: Tensors) -> int:
    storages = [tensor.untyped_storage() for tensor in tensors.values() if not tensor.is_cpu]
    return sum({each.data_ptr(): each.nbytes() for each in storages if each.nbytes()}.values())


def _extent(tensor: torch.Tensor) -> range:
    """The bytes of its storage from a tensor's first element to its last."""
    start = int(tensor.storage_offset())
    last = sum((size - 1) * step for size, step in zip(tensor.shape, tensor.stride(), strict=True))
    count = last + 1 if tensor.numel() else 0
    return range(start * tensor.itemsize, (start + count) * tensor.itemsize)
