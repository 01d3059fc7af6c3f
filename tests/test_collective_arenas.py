"""An arena notices a wrong element in any window, and the sweeps leave no size out."""

import itertools

import pytest
import torch

from conformance.suite.collective import sampling, values
from conformance.suite.collective.arenas import WINDOW, Arena, Stretch

LENGTH = WINDOW + 77


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        (-1, "memory before the data"),
        (0, r"^the data: first wrong element at \[0\]"),
        (LENGTH - 1, "^the data, counting from its element"),
        (LENGTH, "memory after the data"),
    ],
)
def test_one_changed_bit_is_noticed(position, complaint):
    (period,) = values.periods("arbitrary", torch.bfloat16, None, 1).inputs
    arena = Arena(torch.bfloat16, 0)
    stretch = Stretch(name="the data", length=LENGTH, before=period, after=period, phase=5)
    view = arena.add([stretch], "offset")
    memory = arena.load(torch.device("cpu"))
    arena.verify(memory)
    memory.view(torch.int16)[view(memory).storage_offset() + position] ^= 1
    with pytest.raises(AssertionError, match=complaint):
        arena.verify(memory)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16], ids=str)
@pytest.mark.parametrize("kind", [*values.ANY_DTYPE, *values.FLOAT_ONLY])
@pytest.mark.parametrize("ranks", [1, 2, 16])
def test_a_mean_is_exact_when_rounded_at_each_hop_and_unlike_its_poison(ranks, kind, dtype):
    data = values.periods(kind, dtype, "AVG", ranks)
    (result,), (poison,) = data.results, data.poisons
    for mean in (sum(data.inputs) / ranks, sum(each / ranks for each in reversed(data.inputs))):
        torch.testing.assert_close(mean, result, rtol=0, atol=0, equal_nan=True)
    assert not ((poison == result) | (poison.isnan() & result.isnan())).any()


@pytest.mark.parametrize("dense", [9, 16, 22])
def test_every_range_of_one_octave_holds_a_size(dense):
    sizes = sorted([*sampling.SMALL, *sampling.octave_sizes(dense, 28)])
    assert sizes[-1] > 1 << 28
    assert all(later <= 2 * size for size, later in itertools.pairwise(sizes))
