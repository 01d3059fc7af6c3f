"""Judging any offload: what it must leave as it was, what it must free, and how training goes on.

A subject should have taken a step, so that it has gradients and optimizer state.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import torch
from torch import nn

from conformance.oracles.assertions import (
    assert_equal,
    assert_exact,
    assert_near,
    assert_on,
    assert_same_bits,
    assert_true,
)
from conformance.oracles.tolerances.offload import RERUN, STILL_ALLOCATED
from conformance.runtime.rank import Rank
from conformance.suite.shared import memory
from conformance.suite.shared.requirements import require_accelerator

Tensors = Mapping[str, torch.Tensor]

Results = Mapping[str, torch.Tensor]

STEPS = 3
# Before a difference is blamed on offload. Two runs with atomics can agree by chance.
MOST_CONTROLS = 6


@dataclass(frozen=True, kw_only=True)
class Subject:
    """Something that computes, with the two calls that take it off the device and put it back."""

    # All that must leave the device, as it is at the time of asking. Ties appear under each name.
    tensors: Callable[[], Mapping[str, torch.Tensor]]
    offload: Callable[[], object]
    reload: Callable[[], object]
    # Does the step of this number, and returns its loss or logits in the dtype of its products.
    step: Callable[[int], torch.Tensor]

    def cycle(self) -> None:
        self.offload()
        self.reload()


def state_of(
    model: nn.Module, optimizer: torch.optim.Optimizer | None = None
) -> dict[str, torch.Tensor]:
    """Return parameters, gradients, buffers and optimizer state; of a DTensor, its shard."""
    return {name: local(tensor) for name, tensor in _named_state(model, optimizer)}


def local(tensor: torch.Tensor) -> torch.Tensor:
    """Return this rank's shard of a DTensor, or a plain tensor itself."""
    shard: torch.Tensor = getattr(tensor, "_local_tensor", tensor)
    return shard


def _named_state(
    model: nn.Module, optimizer: torch.optim.Optimizer | None
) -> Iterator[tuple[str, torch.Tensor]]:
    for name, weight in model.named_parameters(remove_duplicate=False):
        yield name, weight
        if weight.grad is not None:
            yield f"{name}.grad", weight.grad
    yield from model.named_buffers(remove_duplicate=False)
    groups = optimizer.param_groups if optimizer else []
    for index, weight in enumerate(weight for group in groups for weight in group["params"]):
        # An optimizer must go on updating the very tensors that the model computes with.
        yield f"optimizer.{index}.parameter", weight
        for key, value in (optimizer.state.get(weight, {}) if optimizer else {}).items():
            # torch keeps Adam's step count on the host, and frameworks move it either way.
            if isinstance(value, torch.Tensor) and value.dim():
                yield f"optimizer.{index}.{key}", value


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
    """Fail unless the tensors are on `device`, with the bits of `values`."""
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
    """Count the device memory behind the tensors, each storage once."""
    storages = [tensor.untyped_storage() for tensor in tensors.values() if not tensor.is_cpu]
    return sum({each.data_ptr(): each.nbytes() for each in storages if each.nbytes()}.values())


def _extent(tensor: torch.Tensor) -> range:
    """The bytes of its storage from a tensor's first element to its last."""
    start = int(tensor.storage_offset())
    last = sum((size - 1) * step for size, step in zip(tensor.shape, tensor.stride(), strict=True))
    count = last + 1 if tensor.numel() else 0
    return range(start * tensor.itemsize, (start + count) * tensor.itemsize)


def assert_training_continues(rank: Rank, build: Callable[[], Subject]) -> None:
    """Fresh subjects end alike, whether or not they are offloaded between their steps."""
    require_accelerator(rank)
    control, dtype = train(build(), offload=False)
    actual, _ = train(build(), offload=True)
    assert_as_control(rank, actual, control, lambda: train(build(), offload=False)[0], dtype)


def train(subject: Subject, *, offload: bool) -> tuple[Results, torch.dtype]:
    """Take the steps. Return their outputs, every tensor's last value, and the dtype."""
    results = {}
    for number in range(STEPS):
        if offload and number:
            subject.cycle()
        results[f"output of step {number}"] = output = subject.step(number).cpu()
    results |= {name: tensor.detach().cpu() for name, tensor in subject.tensors().items()}
    return results, output.dtype


def assert_as_control(
    rank: Rank,
    actual: Results,
    control: Results,
    rerun: Callable[[], Results],
    dtype: torch.dtype,
) -> None:
    """Fail unless `actual` equals `control`. All ranks call this.

    The comparison is exact, unless control runs differ among themselves on some rank.
    """
    assert_equal(sorted(actual.keys() ^ control.keys()), [], "tensors that were lost or added")
    for name, value in control.items():
        assert_true(value.isfinite().all(), f"{name} is not finite even without offload")
    exact = rank.all_agree(_same(actual, control)) or all(
        rank.all_agree(_same(rerun(), control)) for _ in range(MOST_CONTROLS - 1)
    )
    rank.record("compared", "exactly" if exact else "within tolerance, as control runs differ")
    if not exact:
        assert_within_tolerance(actual, control, dtype)
        return
    for name, value in control.items():
        assert_exact(actual[name], value, f"with offload, {name}")


def assert_within_tolerance(actual: Results, control: Results, dtype: torch.dtype) -> None:
    """Fail if `actual` is further from `control` than honest runs drift."""
    for name, value in control.items():
        assert_equal(actual[name].dtype, value.dtype, f"with offload, dtype of {name}")
        assert_near(actual[name], value, RERUN[dtype], f"with offload, {name}")


def _same(first: Results, second: Results) -> bool:
    return all(torch.equal(first[name], second[name]) for name in second)
