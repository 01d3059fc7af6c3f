"""An arena notices a wrong element in any window, and the sweeps leave no size out."""

import itertools

import pytest
import torch

from conformance.oracles.assertions import assert_same_bits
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


def accelerated_arena():
    """Return an arena whose output the device fills and checks, its memory, and that output."""
    data = values.periods("arbitrary", torch.bfloat16, None, 1)
    arena, length = Arena(torch.bfloat16, 0, accelerated=True), 3 * WINDOW + 77
    stretch = Stretch(
        name="the data", length=length, before=data.poisons[0], after=data.results[0], phase=5
    )
    view = arena.add([stretch], "offset")
    memory = arena.load(torch.device("cpu"))
    assert_same_bits(view(memory), stretch.initial(0, length))
    view(memory).copy_(stretch.expected(0, length))
    return arena, memory, view(memory).view(torch.int16)


NE = torch.Tensor.__ne__
COMPARISONS = {
    "sound": NE,
    "never differs": lambda x, y: NE(x, x),
    "ignores the lowest bit": lambda x, y: NE(x | 1, y | 1),
    "reads only the first row": lambda x, y: NE(x[:1], y),
    "raises": lambda x, y: x @ y[:1],
}


@pytest.mark.usefixtures("one_thread")
@pytest.mark.parametrize("name", COMPARISONS)
def test_no_comparison_on_the_device_hides_a_changed_bit_or_blames_a_right_result(
    name, monkeypatch
):
    def compare(x, y):
        return (COMPARISONS[name] if x.dtype is torch.uint8 else NE)(x, y)

    monkeypatch.setattr(torch.Tensor, "__ne__", compare)
    arena, memory, output = accelerated_arena()
    arena.verify(memory)
    output[WINDOW + 999] ^= 1
    with pytest.raises(AssertionError, match=r"^the data, counting from its element"):
        arena.verify(memory)


@pytest.mark.usefixtures("one_thread")
def test_the_host_fills_what_the_device_fills_wrongly_and_is_spared_the_rest(monkeypatch):
    copy, cpu, fetched = torch.Tensor.copy_, torch.Tensor.cpu, []
    monkeypatch.setattr(torch.Tensor, "copy_", lambda x, y: copy(x, y * 0 if x.dim() > 1 else y))
    arena, memory, _ = accelerated_arena()
    monkeypatch.setattr(torch.Tensor, "cpu", lambda x: fetched.append(len(x)) or cpu(x))
    arena.verify(memory)
    assert sum(fetched) == len(memory) - 2 * WINDOW
