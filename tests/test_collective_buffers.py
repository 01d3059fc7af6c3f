"""Guarded buffers notice a stray write, a missing one and a changed input."""

import pytest
import torch
import torch.distributed as dist

from conformance.oracles.inputs import random_bits
from conformance.protocol.plan import Plan
from conformance.runtime.rank import Rank
from conformance.suite.collective.buffers import LAYOUTS, Buffers

DTYPES = [torch.float32, torch.bfloat16, torch.int64, torch.bool, torch.float8_e4m3fn]


@pytest.fixture
def buffers(tmp_path):
    def make(layout="flat", index=0):
        plan = Plan(device="cpu", backend="gloo", devices=[0, 1])
        rank = Rank(index=index, world_size=2, plan=plan, store=dist.HashStore(), folder=tmp_path)
        return Buffers(rank, layout)

    return make


def element(tensor, position):
    """The element of the underlying memory at `position` from the start of `tensor`."""
    return tensor.as_strided((1,), (1,), tensor.storage_offset() + position)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_output_is_wrong_everywhere_until_it_is_filled(buffers, layout, dtype):
    numel = 1 if layout == "scalar" else 12
    expected = random_bits(numel, dtype=dtype, seed=0)
    held = buffers(layout)
    tensor = held.output("the output", expected)
    assert tensor.is_contiguous() == (layout not in ("strided", "transposed"))
    with pytest.raises(AssertionError, match=f"{numel} of {numel} wrong"):
        held.verify()
    tensor.copy_(expected.view(tensor.shape))
    held.verify()


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize(
    ("layout", "position", "complaint"),
    [
        ("flat", -1, "memory before the input"),
        ("flat", 12, "memory after the input"),
        ("offset", -1, "memory before the input"),
        ("transposed", 12, "memory after the input"),
        ("strided", 1, "memory between the elements of the input"),
        ("flat", 11, r"^the input: first wrong element at \[11\]"),
    ],
)
def test_one_changed_bit_is_noticed(buffers, layout, position, complaint, dtype):
    held = buffers(layout)
    tensor = held.input("the input", random_bits(12, dtype=dtype, seed=0))
    element(tensor, position).view(torch.uint8)[0] ^= 1
    with pytest.raises(AssertionError, match=complaint):
        held.verify()


@pytest.mark.parametrize("dtype", [torch.float32, torch.bool], ids=str)
@pytest.mark.parametrize("origin", ["another rank", "another buffer"])
def test_an_overrun_that_copies_another_guard_band_is_noticed(buffers, origin, dtype):
    held, values = buffers(), torch.ones(4, dtype=dtype)
    target = held.changing("the target", values, None)
    source = (buffers(index=1) if origin == "another rank" else held).input("the source", values)
    element(target, 4).copy_(element(source, 4))
    with pytest.raises(AssertionError, match="memory after the target"):
        held.verify()
