"""Errors within the bound of each element that ruin training, and honest ones that do not."""

import pytest
import torch
from torch.nn import functional

from conformance.oracles import references
from conformance.oracles.calls import Call
from conformance.oracles.expect import expect
from conformance.oracles.operands import mapped
from conformance.oracles.references import Sample
from conformance.oracles.values import FINITE, make_arguments

pytestmark = pytest.mark.usefixtures("one_thread")
ROUNDED = [
    "add.Tensor(self={0}[64,64], other={0}[64,64])",
    "mul.Scalar(self={0}[64,64], other=0.75)",
    "addcdiv(self={0}[64,64], tensor1={0}[64,64], tensor2={0}[64,64], value=-1e-05)",
    "exp(self={0}[64,64])",
    "mm(self={0}[64,256], mat2={0}[256,64])",
    "mean.dim(self={0}[4096,8], dim=[-1])",
    "rms_norm(input={0}[64,64], normalized_shape=[64], weight={0}[64], eps=1e-06)",
    "_to_copy(self=f32[64,64], dtype={0})",
]


def expectation_of(line, values="normal", seed=1):
    call = Call.parse(line)
    return expect(Sample(call, make_arguments(call, values, seed)))


def directed(exact, dtype, way):
    nearest = exact.to(dtype)
    target = {"towards 0": exact * 0, "away from 0": exact * 1e9, "down": exact - 1e9}[way]
    is_behind = (nearest - exact) * (target - exact) < 0
    return torch.where(is_behind, nearest.nextafter(target.to(dtype)), nearest)


@pytest.mark.parametrize("way", ["towards 0", "away from 0", "down"])
@pytest.mark.parametrize("dtype", ["bf16", "f16"])
@pytest.mark.parametrize("line", ROUNDED)
def test_rounding_in_one_direction_fails(line, dtype, way):
    expectation = expectation_of(line.format(dtype))
    exact, dtype = expectation.expected[0].double(), expectation.dtypes[0]
    expectation.judge([exact.to(dtype)])
    with pytest.raises(AssertionError, match=r"it is rounded|first wrong element"):
        expectation.judge([directed(exact, dtype, way)])


@pytest.mark.parametrize(
    ("line", "factor"),
    [
        (ROUNDED[0].format("bf16"), 1 + 2**-8),
        (ROUNDED[4].format("bf16"), 1 - 2**-8),
        (ROUNDED[4].format("f16"), 1 + 2**-11),
        (ROUNDED[0].format("f32"), 1 + 2**-16),
        (ROUNDED[3].format("bf16"), 1.011),
    ],
)
def test_a_factor_within_the_bound_of_each_element_fails(line, factor):
    expectation = expectation_of(line)
    with pytest.raises(AssertionError, match="its errors lean one way"):
        expectation.judge([(expectation.expected[0].double() * factor).to(expectation.dtypes[0])])


def truncating_accumulator(left, right):
    """Add blocks of products up in fp32, and cut each sum towards 0, as tensor cores do."""
    total = torch.zeros(len(left), right.shape[1])
    for one, other in zip(left.double().split(8, 1), right.double().split(8), strict=True):
        exact = total + one @ other
        total = directed(exact, torch.float32, "towards 0")
    return total.to(left.dtype)


def with_rounded_total(x, *_):
    shifted = x.float() - x.float().amax(-1, True)
    return (shifted - shifted.exp().sum(-1, True).log().to(x.dtype)).to(x.dtype)


HONEST = [
    *(
        (f"mul.Scalar(self=bf16[64,64], other={x})", lambda a, b: a * torch.tensor(b).bfloat16())
        for x in (0.9, 0.997, 0.998, 0.999, 1.0039, 1e-3)
    ),
    ("div.Tensor(self=bf16[64,64], other=bf16[1,1])", lambda a, b: a * b.reciprocal()),
    ("mean.dim(self=bf16[4096,7], dim=[-1])", lambda x, _: x.sum(-1) * x.new_tensor(1 / 7)),
    ("mm(self=f32[32,2048], mat2=f32[2048,32])", truncating_accumulator),
    ("mm(self=f16[32,2048], mat2=f16[2048,32])", truncating_accumulator),
    ("_log_softmax(self=bf16[1,4096], dim=-1, half_to_float=False)", with_rounded_total),
    ("gelu(self=bf16[64,64])", lambda x: functional.gelu(x, approximate="tanh")),
    ("tanh(self=f32[64,64])", lambda x: 2 * (2 * x).sigmoid() - 1),
]


@pytest.mark.parametrize(("line", "kernel"), HONEST)
def test_a_kernel_that_rounds_a_shared_number_or_truncates_its_sum_passes(line, kernel):
    for seed, values in enumerate(FINITE * 2):
        expectation = expectation_of(line, values, seed)
        expectation.judge([kernel(*expectation.sample.arguments.values())])


@pytest.mark.parametrize(
    ("line", "values"),
    [
        *((f"{x}(self=bf16[4096])", "small") for x in ("silu", "gelu", "tanh", "sin", "erf")),
        *((f"{x}(self=f32[4096])", "normal") for x in ("silu", "log1p", "expm1", "log", "cos")),
        *((f"{x}(self=bf16[64,64])", "outliers") for x in ("sigmoid", "softplus", "log_sigmoid")),
        ("_softmax(self=bf16[64,64], dim=-1, half_to_float=False)", "outliers"),
    ],
)
def test_small_results_that_become_zero_fail(line, values):
    expectation = expectation_of(line, values, seed=2)
    result = expectation.expected[0].to(expectation.dtypes[0])
    with pytest.raises(AssertionError, match="first wrong element"):
        expectation.judge([result.masked_fill(result.abs() < 0.005, 0)])


@pytest.mark.parametrize(
    "line",
    [
        "mul.Scalar(self=f16[4096], other=1000.0)",
        "gelu_backward(grad_output=f16[4096], self=f16[4096])",
        "sum.dim_IntList(self=f16[2048,2], dim=[-1], dtype=f32)",
        "gt.Scalar(self=f16[4096], other=0)",
        "nonzero(self=f16[4096])",
        "sort(self=f16[4096])",
        "argmax(self=f16[2048,2], dim=-1)",
    ],
)
def test_a_kernel_may_take_a_subnormal_input_for_zero_but_no_larger_one(line):
    expectation = expectation_of(line, "small")

    def flushing(limit):
        def flush(value):
            is_tensor = isinstance(value, torch.Tensor)
            return value.masked_fill(value.abs() < limit, 0) if is_tensor else value

        return references.invoke(
            expectation.call, mapped(dict(expectation.sample.arguments), flush)
        )

    tiny = torch.finfo(torch.float16).tiny
    assert expectation.sample.flushed()
    expectation.judge(flushing(tiny))
    with pytest.raises(AssertionError):
        expectation.judge(flushing(16 * tiny))


@pytest.mark.parametrize(
    "line",
    ["mean(self=bf16[64,64])", "cross_entropy_loss(self=bf16[64,999], target=i64[64])"],
)
def test_a_gradient_that_is_far_smaller_than_the_incoming_one_is_judged(line):
    call = Call.parse(line)
    sample = Sample(call, make_arguments(call, "normal", 0), torch.ones((), dtype=torch.bfloat16))
    result, gradient = (each.bfloat16() for each in expect(sample).expected.values())
    expect(sample).judge([result, gradient])
    for factor in (0, 1.2):
        with pytest.raises(AssertionError, match="the gradient of input 0"):
            expect(sample).judge([result, gradient * factor])


@pytest.mark.parametrize("operator", ["sigmoid", "softplus", "log_sigmoid"])
def test_the_tail_of_an_activation_is_judged_by_its_own_size(operator):
    values = torch.tensor([-9.0, 9.0]).bfloat16()
    expectation = expect(Sample(Call.like(operator, {"self": values}), {"self": values}))
    result = expectation.expected[0].bfloat16()
    with pytest.raises(AssertionError):
        expectation.judge([result.masked_fill(result.abs() < 4e-4, 0)])


def test_a_result_near_the_end_of_fp16_may_overflow_but_be_no_other_number():
    given = dict.fromkeys(("self", "other"), torch.tensor([10000.0, 40000.0]).half())
    expectation = expect(Sample(Call.like("add.Tensor", given), given))
    for right in ([20000, torch.inf], [torch.inf, 65504]):
        expectation.judge([torch.tensor(right).half()])
    for wrong in ([0, torch.inf], [20000, 0]):
        with pytest.raises(AssertionError):
            expectation.judge([torch.tensor(wrong).half()])


def test_a_reference_does_not_overflow_before_the_result_does():
    values = torch.full((64,), 2e38).bfloat16()
    expect(Sample(Call.like("gelu", {"self": values}), {"self": values})).judge([values])
