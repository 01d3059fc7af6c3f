"""The oracles accept kernels that round in other honest ways, and refuse small errors."""

import math

import pytest
import torch

from conformance.oracles import references
from conformance.oracles.calls import Call
from conformance.oracles.expect import expect
from conformance.oracles.large_products import LargeProductExpectation
from conformance.oracles.references import Sample
from conformance.oracles.values import make_arguments
from conformance.suite.operators import variations
from conformance.suite.operators.test_every_value import FORMATS, every_value, nearest
from conformance.suite.shared.replay import Variation, replay, replay_all

MM = "mm(self={0}[33,4096], mat2={0}[4096,40])"


def judged(line, kernel, values="normal", reduced=False):
    call = Call.parse(line)
    arguments = make_arguments(call, values, 1)
    results = kernel(*arguments.values())
    results = list(results) if isinstance(results, tuple) else [results]
    expect(Sample(call, arguments, tf32=reduced)).judge(results)


def split_sum(a, b, parts=8):
    pieces = zip(a.float().chunk(parts, 1), b.float().chunk(parts, 0), strict=True)
    return sum((x @ y).to(a.dtype).float() for x, y in pieces).to(a.dtype)


def one_by_one(x, *_):
    return torch.from_numpy(x.float().numpy().cumsum(-1, dtype="float32")[..., -1]).to(x.dtype)


def tf32(a, b):
    return (a.view(torch.int32) & -8192).view(a.dtype) @ (b.view(torch.int32) & -8192).view(a.dtype)


def softmax_in_half(x, *_):
    weights = (x - x.amax(-1, keepdim=True)).exp()
    return weights / weights.sum(-1, keepdim=True)


def norm_in_half(x, _, weight, eps):
    return weight * (x.float() * (x.float().square().mean(-1, keepdim=True) + eps).rsqrt()).to(
        x.dtype
    )


HONEST = [
    (MM.format("bf16"), split_sum),
    (MM.format("f16"), split_sum),
    (MM.format("f32"), lambda a, b: one_by_one(a[:, None] * b.T)),
    ("sum.dim_IntList(self=f32[8,16384], dim=[-1])", one_by_one),
    ("_softmax(self=bf16[9,4096], dim=-1, half_to_float=False)", softmax_in_half),
    ("silu(self=bf16[4096])", lambda x: x * (0.5 + 0.5 * (x / 2).tanh())),
    ("gelu(self=f16[4096])", lambda x: 0.5 * x * (1 + (x * 0.5**0.5).erf())),
    ("div.Tensor(self=f32[4096], other=f32[4096])", lambda a, b: a * b.reciprocal()),
    (
        "rms_norm(input=bf16[9,2560], normalized_shape=[2560], weight=bf16[2560], eps=1e-06)",
        norm_in_half,
    ),
    ("topk(self=bf16[9,128], k=8)", lambda x, k: (x.topk(k)[0], 127 - x.flip(-1).topk(k)[1])),
]


@pytest.mark.parametrize("values", ["normal", "outliers", "ties", "constant", "large", "shifted"])
@pytest.mark.parametrize(("line", "kernel"), HONEST)
def test_an_honest_kernel_passes_and_a_factor_does_not(line, kernel, values):
    def scaled(*arguments):
        results = kernel(*arguments)
        return (results[0] * 1.1, results[1]) if isinstance(results, tuple) else results * 1.1

    judged(line, kernel, values)
    if values == "normal":
        with pytest.raises(AssertionError, match="first wrong element"):
            judged(line, scaled, values)


def test_tf32_passes_only_where_the_stack_declares_it():
    judged(MM.format("f32"), tf32, reduced=True)
    with pytest.raises(AssertionError):
        judged(MM.format("f32"), tf32)


@pytest.mark.parametrize(
    ("line", "kernel", "values"),
    [
        (MM.format("bf16"), lambda a, b: split_sum(a[:, :-1], b[:-1]), "outliers"),
        (
            "sum.dim_IntList(self=bf16[8,16384], dim=[-1])",
            lambda x, _: x[:, :-1].sum(-1),
            "outliers",
        ),
        ("mean.dim(self=bf16[64,4096], dim=[-1])", lambda x, _: x[:, 64:].sum(-1) / 4096, "normal"),
        ("add.Tensor(self=f32[99], other=f32[99])", lambda a, b: (a.half() + b).float(), "normal"),
        ("amax(self=f32[9,99], dim=[-1])", lambda x, _: x.clamp_min(0).amax(-1), "negative"),
        ("exp(self=f32[99])", lambda x: x.exp().nan_to_num(1), "nan"),
        ("exp(self=f32[99])", lambda x: x.exp().where(x < 2, math.inf), "normal"),
        (
            "topk(self=f32[9,99], k=2)",
            lambda x, k: (x.topk(k)[0], x.topk(1)[1].repeat(1, 2)),
            "constant",
        ),
        ("normal_(self=f32[9999])", lambda x: x.normal_(0, 0.9), "normal"),
    ],
)
def test_a_small_defect_fails(line, kernel, values):
    with pytest.raises(AssertionError):
        judged(line, kernel, values)


@pytest.mark.parametrize("shape", [(300, 2000), (2000, 300)])
@pytest.mark.parametrize("wrong", [0.0, math.nan])
def test_one_wrong_element_of_a_large_product_is_found_and_named(shape, wrong):
    call = Call.parse(
        f"linear(input=bf16[{shape[0]},512], weight=bf16[{shape[1]},512], bias=bf16[{shape[1]}])"
    )
    arguments = make_arguments(call, "outliers", 3)
    oracle = expect(Sample(call, arguments))
    (result,) = (x.bfloat16() for x in references.reference(oracle.sample, torch.float32))
    assert isinstance(oracle, LargeProductExpectation)
    oracle.judge([result])
    for row in (17, 123, 250):
        column = 100 + int(result[row, 100:200].abs().argsort()[50])
        spoiled = result.clone()
        spoiled[row, column] = wrong
        with pytest.raises(AssertionError, match=rf"first wrong element at \[{row}, {column}\]"):
            oracle.judge([spoiled])


def test_a_failure_names_the_call_the_element_and_the_layer(rank, monkeypatch):
    def linear(x, weight):
        return (x @ weight.T).index_fill(1, torch.tensor(5), 0)

    monkeypatch.setattr(torch.nn.functional, "linear", linear)
    call = Call.parse("linear(input=f32[3,8], weight=f32[7,8])  # qwen3-4b prefill layers.0.mlp")
    with pytest.raises(AssertionError) as caught:
        replay_all(rank, [variations.as_recorded(call, 1 << 20)])
    assert str(caught.value).startswith(
        "linear(input=f32[3,8], weight=f32[7,8]) on outliers values, as qwen3-4b prefill "
        "layers.0.mlp calls it: the result: first wrong element at [0, 5]: expected "
    )


def test_a_kernel_that_changes_its_input_fails(rank, monkeypatch):
    monkeypatch.setattr(torch.nn.functional, "linear", lambda x, w: (x @ w.T, x.zero_())[0])
    with pytest.raises(AssertionError, match="an input afterwards"):
        replay(rank, Variation(call=Call.parse("linear(input=f32[3,8], weight=f32[7,8])")))


@pytest.mark.parametrize("name", FORMATS)
def test_each_value_of_a_format_is_its_own_nearest_and_a_midpoint_goes_to_the_even(name):
    values = every_value(getattr(torch, name)).double()
    values = values[values.isfinite()].unique()
    assert torch.equal(nearest(values, name), values)
    assert float(values.max()) == FORMATS[name][2] or name == "float32"
    step = 2.0 ** -FORMATS[name][0]
    middles = torch.tensor([1 + step / 2, 1 + 3 * step / 2], dtype=torch.float64)
    assert nearest(middles, name).tolist() == [1, 1 + 2 * step]


@pytest.mark.parametrize("dtype", ["i32", "i64"])
@pytest.mark.parametrize("name", ["remainder.Scalar", "floor_divide"])
def test_a_division_of_large_integers_may_not_go_through_fp32(name, dtype):
    line, divide = f"{name}(self={dtype}[64], other=3)", getattr(torch, name.partition(".")[0])
    judged(line, divide, "large")
    with pytest.raises(AssertionError, match="first wrong element"):
        judged(line, lambda a, b: divide(a.float(), b).to(a.dtype), "large")
