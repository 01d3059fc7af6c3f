"""Copies and fills write the elements that they should, and no others."""

from __future__ import annotations

import itertools

import pytest
import torch

from conformance.oracles.assertions import assert_on, assert_same_bits, assert_true
from conformance.oracles.inputs import TRAINING_DTYPES, integers, random_bits
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.device.operators import BUFFER, LAYOUTS
from conformance.suite.shared.model import LanguageModel
from conformance.suite.shared.requirements import require_accelerator

DTYPES = (*TRAINING_DTYPES, torch.int32, torch.int64, torch.uint8, torch.bool)


@check(level="must", ranks=1, group=False, guards="loading weights and batches")
@pytest.mark.parametrize("dtype", DTYPES)
def test_round_trip_keeps_every_bit(rank: Rank, dtype: torch.dtype) -> None:
    """Arbitrary bits survive a copy to the device, one within it and one back, at any size."""
    # Drivers pass large copies through staging buffers of some MiB.
    largest = (1 << 26 if rank.full_size else 1 << 18) // dtype.itemsize + 3
    for count in (0, 1, 7, 4097, largest):
        bits = random_bits(count, dtype=dtype, seed=count)
        clone = rank.put(bits).clone()
        assert_on(clone, rank.device, "a clone")
        assert_same_bits(clone, bits, f"{count} elements on {rank.device}")


@check(level="must", ranks=("all", "last"), group=False, guards="every rank but the first")
def test_round_trip_on_every_device(rank: Rank) -> None:
    """Arbitrary bits survive a trip through each device that the run counts."""
    test_round_trip_keeps_every_bit(rank, torch.int32)


@check(level="must", ranks=1, group=False, guards="slicing batches and sharding weights")
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("direction", ["to-device", "within-device", "to-host"])
def test_copy_follows_strides(rank: Rank, direction: str, dtype: torch.dtype) -> None:
    """copy_ between any two layouts moves the logical values, and spares their neighbours."""
    data, background = _values(dtype, seed=1), _values(dtype, seed=2)
    source = data if direction == "to-device" else rank.put(data)
    for (read, source_view), (written, target_view) in itertools.product(LAYOUTS.items(), repeat=2):
        target = background.clone() if direction == "to-host" else rank.put(background)
        target_view(target).copy_(source_view(source))
        places = torch.arange(BUFFER)
        expected = background.clone()
        expected[target_view(places)] = data[source_view(places)]
        assert_same_bits(target, expected, f"the buffer after a copy from {read} to {written}")


@check(level="must", ranks=1, group=False, guards="zeroing gradients and building masks")
@pytest.mark.parametrize("dtype", DTYPES)
def test_fill_follows_strides(rank: Rank, dtype: torch.dtype) -> None:
    """fill_ and zero_ set every element of a view, and spare its neighbours."""
    background = _values(dtype, seed=1)
    for (layout, view), value in itertools.product(LAYOUTS.items(), (0, 1)):
        target = rank.put(background)
        if value:
            view(target).fill_(value)
        else:
            view(target).zero_()
        expected = background.clone()
        expected[view(torch.arange(BUFFER))] = value
        assert_same_bits(target, expected, f"the buffer after filling a {layout} view with {value}")


@check(level="must", ranks=1, group=False, guards="models whose head is their embedding")
def test_a_moved_model_keeps_its_ties(rank: Rank) -> None:
    """A weight that two modules share is still one parameter after `Module.to`."""
    require_accelerator(rank)
    model = LanguageModel().to(rank.device)
    assert_on(model.head.weight, rank.device, "the head")
    tied = model.head.weight is model.embedding.weight
    assert_true(tied, f"the move to {rank.device} made two parameters of one tied weight")


def _values(dtype: torch.dtype, *, seed: int) -> torch.Tensor:
    """Ordinary numbers: a strided copy is a kernel, which need not keep a NaN's payload."""
    return integers(BUFFER, low=0, high=2 if dtype is torch.bool else 250, seed=seed).to(dtype)
