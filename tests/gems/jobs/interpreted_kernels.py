"""Runs small kernels in the stock or the repaired interpreter, and prints how each one ends."""

import json
import math
import os
import sys
import warnings

import torch

os.environ["TRITON_INTERPRET"] = "1"
if sys.argv[1] == "repaired":
    import conformance.sim.interpreter.repairs  # noqa: F401

import triton
import triton.language as tl
from triton.language.extra import libdevice

SIZE = 16
CASES = {}
BF16 = torch.bfloat16


def case(function):
    CASES[function.__name__] = function
    return function


def normal(*shape, dtype=torch.float32, seed=0):
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed)).to(dtype)


def assert_same(actual, expected):
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)


@triton.jit
def elementwise(x, y, out, body: tl.constexpr, size: tl.constexpr):
    at = tl.arange(0, size)
    tl.store(out + at, body(tl.load(x + at), tl.load(y + at)))


def through(body, x, y=None, dtype=None):
    out = torch.zeros(len(x), dtype=dtype or x.dtype)
    elementwise[(1,)](x, x if y is None else y, out, triton.jit(body), len(x))
    return out


@case
def bf16_arithmetic():
    def body(x, y):
        return x * y + x

    x, y = normal(SIZE, dtype=BF16), normal(SIZE, dtype=BF16, seed=1)
    assert_same(through(body, x, y), x * y + x)


@case
def bf16_comparison():
    def body(x, y):
        return tl.where(x < y, x, y)

    x, y = normal(SIZE, dtype=BF16), normal(SIZE, dtype=BF16, seed=1)
    assert_same(through(body, x, y), torch.minimum(x, y))


@case
def bf16_constant():
    def body(x, y):
        return x + tl.full(x.shape, 0.3, tl.bfloat16)

    x = normal(SIZE, dtype=BF16)
    assert_same(through(body, x), x + torch.tensor(0.3, dtype=BF16))


@case
def rounding_to_bf16():
    def body(x, y):
        return x.to(tl.bfloat16)

    # Every bf16 value, and those below, at and above the middle between it and the next.
    high = torch.arange(1 << 16, dtype=torch.int32) << 16
    x = torch.cat([high | low for low in (0, 0x7FFF, 0x8000, 0x8001)]).view(torch.float32)
    assert_same(through(body, x, dtype=BF16), x.to(BF16))


@case
def integers_to_bf16():
    def body(x, y):
        return x.to(tl.bfloat16)

    x = torch.arange(SIZE) * 37 - 200
    assert_same(through(body, x, dtype=BF16), x.to(BF16))


@case
def bf16_product():
    @triton.jit
    def product(x, y, out):
        at = tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :]
        tl.store(out + at, tl.dot(tl.load(x + at), tl.load(y + at)))

    x, y = normal(16, 16, dtype=BF16), normal(16, 16, dtype=BF16, seed=1)
    product[(1,)](x, y, out := torch.zeros(16, 16))
    torch.testing.assert_close(out, x.float() @ y.float())


@case
def bf16_atomics():
    @triton.jit
    def count(totals, terms):
        at = tl.arange(0, 16)
        tl.atomic_add(totals + at % 2, tl.load(terms + at), mask=at < 15)

    count[(2,)](totals := torch.zeros(2, dtype=BF16), torch.arange(16, dtype=BF16))
    assert totals.tolist() == [2 * sum(range(0, 15, 2)), 2 * sum(range(1, 15, 2))]


@case
def bf16_sum():
    def body(x, y):
        return x * 0 + tl.sum(x)

    x = torch.arange(SIZE, dtype=BF16)
    assert_same(through(body, x), x.sum().expand(SIZE))


@case
def bf16_scan():
    @triton.jit
    def add(x, y):
        return x + y

    @triton.jit
    def scan(x, out, combine: tl.constexpr):
        at = tl.arange(0, 2)[:, None] * 8 + tl.arange(0, 8)[None, :]
        tl.store(out + at, tl.associative_scan(tl.load(x + at), 1, combine, reverse=True))

    x = torch.arange(16, dtype=BF16).view(2, 8)
    scan[(1,)](x, out := torch.zeros_like(x), add)
    assert_same(out, x.flip(1).cumsum(1).flip(1))


@case
def maximum_drops_nan():
    def body(x, y):
        return tl.maximum(x, y) + tl.minimum(x, y) + tl.clamp(x, 0.0, 1.0)

    x, y = torch.tensor([math.nan, 3]), torch.tensor([2.0, 1])
    assert through(body, x, y).tolist() == [2 + 2 + 0, 3 + 1 + 1]


@case
def multiply_add_rounds_once():
    def body(x, y):
        return tl.fma(x, x, y)

    x = normal(SIZE)
    assert_same(through(body, x, -x * x), (x.double() ** 2 - x * x).float())


@case
def unsigned_inversion():
    def body(x, y):
        return (~x.to(tl.uint32)).to(tl.int64)

    x = torch.arange(SIZE)
    assert_same(through(body, x), 2**32 - 1 - x)


@case
def connectives():
    def body(x, y):
        return (x > 0 and y > 0) or not x > -1

    x, y = normal(SIZE), normal(SIZE, seed=1)
    assert_same(through(body, x, y, torch.bool), (x > 0) & (y > 0) | (x <= -1))


@case
def builtin_extremes():
    def body(x, y):
        return max(x, y) - min(x, y, 0.5)

    x, y = normal(SIZE), normal(SIZE, seed=1)
    assert_same(through(body, x, y), x.maximum(y) - x.minimum(y).clamp(max=0.5))


@case
def loop_index():
    def body(x, y):
        for index in range(-3, 0):
            # Triton's division rounds toward zero.
            x += (index // 2).to(tl.float32)
        return x

    assert through(body, torch.zeros(1)).item() == -1 - 1 - 0


@case
def scalar_arguments():
    @triton.jit
    def scale(x, factor, is_on):
        tl.store(x, tl.where(is_on, tl.load(x) * factor, 0.0))

    # A real number arrives in fp32, whatever it is then multiplied with.
    scale[(1,)](x := torch.ones(1, dtype=torch.float64), 0.1, True)
    assert x.item() == torch.tensor(0.1).item()


@case
def functions_of_libdevice():
    def body(x, y):
        return tl.where(libdevice.isnan(y), libdevice.tanh(x), libdevice.pow(x, 2))

    x, y = normal(SIZE), normal(SIZE, seed=1).log()
    torch.testing.assert_close(through(body, x, y), torch.where(y.isnan(), x.tanh(), x * x))


@case
def tuning():
    @triton.autotune([triton.Config({"BLOCK": side}) for side in (2, 8, 4)], key=[])
    @triton.jit
    def tuned(out, BLOCK: tl.constexpr):
        tl.store(out, BLOCK)

    tuned[(1,)](out := torch.zeros(1))
    assert out.item() == 8


@case
def grid_of_four_sides():
    @triton.jit
    def count(out):
        tl.atomic_add(out, 1.0)

    count[(2, 3, 1, 1)](out := torch.zeros(1))
    assert out.item() == 6


def front_of(memory):
    """A tensor whose storage ends within memory that is ours, so that a stray access is safe."""
    return torch.from_numpy(memory.numpy()[: SIZE // 2])


@case
def stray_read():
    def body(x, y):
        return y

    expected = torch.tensor([1, math.nan]).repeat_interleave(SIZE // 2)
    assert_same(through(body, torch.zeros(SIZE), front_of(torch.ones(SIZE))), expected)


@case
def stray_read_of_a_block():
    @triton.jit
    def copy(x, out):
        block = tl.make_block_ptr(x, (16,), (1,), (0,), (16,), (0,))
        tl.store(out + tl.arange(0, 16), tl.load(block, boundary_check=(0,)))

    copy[(1,)](front_of(torch.ones(SIZE)), out := torch.zeros(SIZE))
    assert_same(out, torch.tensor([1, math.nan]).repeat_interleave(SIZE // 2))


@case
def stray_write():
    @triton.jit
    def fill(out, size: tl.constexpr):
        tl.store(out + tl.arange(0, size), 1.0)

    memory = torch.zeros(SIZE)
    with warnings.catch_warnings(record=True) as warned:
        fill[(1,)](front_of(memory), SIZE)
    assert memory.tolist() == [1] * (SIZE // 2) + [0] * (SIZE // 2)
    assert [str(each.message) for each in warned] == ["the kernel fill writes outside its operands"]


def outcome(function):
    try:
        function()
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return "right"


print(json.dumps({name: outcome(function) for name, function in CASES.items()}))
