"""Guarded buffers notice a stray write, a missing one and a changed input."""

import pytest
import torch
import torch.distributed as dist

from conformance.oracles.inputs import random_bits
from conformance.protocol.plan import Plan
from conformance.runtime.rank import Rank
from conformance.suite.collective.arenas import LAYOUTS, Arena, Stretch
from conformance.suite.collective.patterns import opposite
from conformance.suite.collective.single_calls import Buffers

DTYPES = [torch.float32, torch.bfloat16, torch.int64, torch.bool, torch.float8_e4m3fn]


@pytest.fixture
def buffers(tmp_path):
    def make(index=0):
        plan = Plan(device="cpu", backend="gloo", devices=[0, 1])
        rank = Rank(index=index, world_size=2, plan=plan, store=dist.HashStore(), folder=tmp_path)
        return Buffers(rank)

    return make


def placed(layout, name, before, after):
    """Return a tensor in the layout, made of two stretches, and what judges it."""
    arena = Arena(before.dtype, 0)
    halves = zip(before.chunk(2), after.chunk(2) if after is not None else [None] * 2, strict=False)
    stretches = [Stretch(name=name, length=len(x), before=x, after=y) for x, y in halves]
    view = arena.add(stretches, layout)
    memory = arena.load(torch.device("cpu"))
    return view(memory), lambda: arena.verify(memory)


def element(tensor, position):
    """The element of the underlying memory at `position` from the start of `tensor`."""
    return tensor.as_strided((1,), (1,), tensor.storage_offset() + position)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_output_is_wrong_until_it_is_filled(layout, dtype):
    expected = random_bits(1 if layout == "scalar" else 12, dtype=dtype, seed=0)
    tensor, verify = placed(layout, "the output", opposite(expected), expected)
    assert tensor.is_contiguous() == (layout not in ("strided", "transposed"))
    with pytest.raises(AssertionError, match=r"\((\d+) of \1 wrong"):
        verify()
    tensor.copy_(expected.view(tensor.shape))
    verify()


def test_the_gaps_of_a_tensor_that_may_become_anything_must_stay():
    tensor, verify = placed("strided", "the input", torch.ones(12), None)
    tensor.zero_()
    verify()
    element(tensor, 23).zero_()
    with pytest.raises(AssertionError, match="memory between the elements of"):
        verify()


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize(
    ("layout", "position", "complaint"),
    [
        ("flat", -1, "memory before the input"),
        ("flat", 12, "memory after the input"),
        ("offset", -1, "memory before the input"),
        ("transposed", 12, "memory after the input"),
        ("strided", 1, "memory between the elements of .*the input"),
        ("strided", 2, r"^the tensor that starts with the input: first wrong element at \[1\]"),
        ("flat", 11, r"^the input: first wrong element at \[5\]"),
    ],
)
def test_one_changed_bit_is_noticed(layout, position, complaint, dtype):
    values = random_bits(12, dtype=dtype, seed=0)
    tensor, verify = placed(layout, "the input", values, values)
    element(tensor, position).view(torch.uint8)[0] ^= 1
    with pytest.raises(AssertionError, match=complaint):
        verify()


@pytest.mark.parametrize("dtype", [torch.float32, torch.bool], ids=str)
@pytest.mark.parametrize("origin", ["another rank", "another buffer"])
def test_an_overrun_that_copies_another_guard_band_is_noticed(buffers, origin, dtype):
    held, values = buffers(), torch.ones(4, dtype=dtype)
    target = held.changing("the target", values, None)
    source = (buffers(index=1) if origin == "another rank" else held).input("the source", values)
    element(target, 4).copy_(element(source, 4))
    with pytest.raises(AssertionError, match="memory after the target"):
        held.verify()
