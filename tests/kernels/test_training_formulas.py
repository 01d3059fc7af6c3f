"""The formulas of training pass honest kernels, fail broken ones, and fit their libraries."""

import dataclasses

import pytest
import torch
from replaying import HOST, every_variation, problems_of
from torch.nn import functional

from conformance.oracles import kernel_calls, signatures
from conformance.oracles.calls import Call
from conformance.oracles.expect import expect
from conformance.oracles.formulas import activations, losses, norms, policies, recurrences, rope
from conformance.oracles.kernel import Kernel
from conformance.oracles.libraries import KERNELS
from conformance.oracles.operands import leaves, mapped
from conformance.oracles.references import Sample
from conformance.oracles.shapes import Shapes
from conformance.shadow.bindings import bind
from conformance.suite.kernels import largest, variations
from conformance.suite.kernels.effort import SHRUNK
from conformance.suite.shared.replay import replay

pytestmark = pytest.mark.usefixtures("one_thread")

MODULES = (activations, losses, norms, policies, recurrences, rope)
FORMULAS = {each.name: each for module in MODULES for each in module.FORMULAS}
SMALL = dataclasses.replace(SHRUNK, model_budget=1 << 14, budget=1 << 12, widest_variations=9)


@pytest.fixture
def own(monkeypatch):
    """Make the record of a function."""

    def make(function, like, adapter=None, **facts):
        kernel = Kernel("own.kernel", "own:function", like, adapter, **facts)
        monkeypatch.setattr(signatures, "load", lambda *_: function)
        monkeypatch.setitem(KERNELS, kernel.name, kernel)
        return kernel

    return make


def in_fp32(own, formula):
    """A kernel that computes the formula in fp32, and rounds its results."""

    def widened(x):
        return x.float() if isinstance(x, torch.Tensor) and x.is_floating_point() else x

    def function(*_, **given):
        results = leaves(formula.reference(**mapped(given, widened)))
        return [x if x is None else x.to(given[formula.required[0]].dtype) for x in results]

    return own(function, formula, f"*, {', '.join(formula.defaults)}", forms=list(formula.forms))


def first_problem(kernel):
    calls = [*every_variation(kernel, SMALL), *variations.unusual(kernel, SMALL)]
    return next(problems_of(calls), "")


@pytest.mark.parametrize("name", FORMULAS)
def test_an_honest_kernel_passes(own, name):
    assert first_problem(in_fp32(own, FORMULAS[name])) == ""


def test_torchs_own_functions_agree_with_the_formulas(own):
    def norm(x, weight, bias, eps):
        return functional.layer_norm(x.float(), x.shape[-1:], weight.float(), bias.float(), eps)

    def convolution(x, weight):
        padded = functional.pad(x.float().mT, (weight.shape[1] - 1, 0))
        return functional.conv1d(padded, weight.float()[:, None], groups=len(weight)).mT

    assert first_problem(own(norm, "layer_norm")) == ""
    assert first_problem(own(convolution, "causal_conv", gives=1)) == ""


class Doubled(torch.autograd.Function):
    """SwiGLU's product, with a defect in how it takes the incoming gradient."""

    @staticmethod
    def forward(ctx, gate, up, read):
        ctx.read, ctx.inputs = read, (gate.detach().clone(), up.detach().clone())
        return activations.glu(gate.float(), up.float()).to(gate.dtype)

    @staticmethod
    def backward(ctx, upstream):
        with torch.enable_grad():
            inputs = [each.float().requires_grad_() for each in ctx.inputs]
            return *torch.autograd.grad(activations.glu(*inputs), inputs, ctx.read(upstream)), None


def as_dense(tensor):
    room = tensor.untyped_storage().nbytes() // tensor.itemsize - tensor.storage_offset()
    fits = room >= tensor.numel()
    return tensor.as_strided([tensor.numel()], [1]).view(tensor.shape) if fits else tensor


@pytest.mark.parametrize(
    ("read", "problem"),
    [
        (torch.clone, ""),
        (as_dense, "gradient of"),
        (lambda x: x[:1].expand_as(x), "the gradient of gate: first wrong"),
        (lambda x: x.mul_(2) / 2, "an input afterwards"),
    ],
)
def test_the_incoming_gradient_varies(own, read, problem):
    def function(gate, up):
        return Doubled.apply(gate, up, lambda x: x if 0 in x.stride() else read(x))

    found = first_problem(own(function, "glu"))
    assert problem in found
    assert bool(found) == bool(problem)


def test_a_gradient_that_needs_another_operands_is_missed(own):
    def function(x, weight, eps):
        weight = weight if x.requires_grad else weight.detach()
        return norms.rms_norm(x.float(), weight.float(), eps).to(x.dtype)

    calls = every_variation(own(function, "rms_norm"))
    assert "with input frozen: AssertionError: the gradient of weight is" in next(
        problems_of(calls)
    )


def test_a_result_may_be_wider_than_its_operands_and_not_narrower(own):
    assert first_problem(own(lambda x: x.float().softmax(-1), "softmax")) == ""
    narrow = own(lambda x: x.softmax(-1).bfloat16(), "softmax", dtypes=[torch.float32])
    assert "dtype of the result" in first_problem(narrow)


def test_a_mean_over_no_tokens_may_be_0(own):
    kernel = own(None, "cross_entropy", "logits, labels, reduction")
    given = {"logits": torch.ones(3, 32), "labels": torch.full((3,), -100), "reduction": "mean"}
    expect(Sample(Call.like(kernel.name, given), given)).judge([torch.tensor(0.0)])
    given["labels"][0] = 1
    with pytest.raises(AssertionError, match="the loss: first wrong"):
        expect(Sample(Call.like(kernel.name, given), given)).judge([torch.tensor(0.0)])


def test_an_older_release_is_asked_only_what_it_takes(own):
    def old(input, weight, eps):
        return norms.rms_norm(input.float(), weight.float(), eps).to(input.dtype)

    kernel = own(old, "rms_norm", "input, weight, *, eps, offset")
    problems = list(problems_of(every_variation(kernel)))
    assert problems
    assert all("offset=1.0" in each and "Moved: it takes (input, w" in each for each in problems)


@pytest.mark.parametrize("is_broken", [False, True])
def test_the_last_tokens_of_a_large_call_are_judged(own, is_broken):
    def function(x, weight, eps):
        rows = torch.arange(len(x)) % (1 << 5) if is_broken else slice(None)
        return norms.rms_norm(x[rows].float(), weight.float(), eps).to(x.dtype)

    kernel = own(function, "rms_norm")
    if is_broken:
        with pytest.raises(AssertionError, match="at the end: the result: first wrong"):
            largest.assert_right_at_both_ends(HOST, kernel, 1 << 17)
    else:
        assert largest.assert_right_at_both_ends(HOST, kernel, 1 << 17) is None


def test_sizes_are_read_back_from_operands():
    shapes = Shapes.parse("a=[tokens+1,2*width], b=i64[kv*group,width//2], c=[kv]")
    sizes = {"tokens": 5, "width": 64, "kv": 3, "group": 7}
    operands = shapes.filled(sizes, torch.float16)
    assert shapes.sizes_of(operands) == sizes
    assert shapes.sizes_of({**operands, "c": operands["a"]}) is None


@pytest.mark.parametrize("text", ["input[tokens]", "input=f7[tokens]", "input=[exit()]", "a=[b"])
def test_a_mistake_in_shapes_is_named(text):
    with pytest.raises(ValueError, match="required operands as"):
        Shapes.parse(text)


def test_a_smaller_call_keeps_its_layouts_and_its_widths():
    call = Call.parse("liger.swiglu(gate=bf16[4096,9728][19456,1], up=bf16[4096,9728])")
    assert str(kernel_calls.within(call, 1 << 17)) == (
        "liger.swiglu(gate=bf16[8,9728][19456,1], up=bf16[8,9728])"
    )


def test_a_jobs_call_is_read_through_its_adapter(own):
    def conv(x, weight, activation=None, stride=1): ...

    def adapter(kernel, input, weight, activation):
        return kernel(input.transpose(1, 2), weight, activation=activation).transpose(1, 2)

    kernels = [own(conv, "causal_conv", adapter, gives=1)]
    x, weight = torch.zeros(2, 32, 5), torch.zeros(32, 4)
    call, _ = bind(kernels, conv, [x, weight, "silu"], {})
    assert (
        str(call) == "own.kernel(input=f32[2,5,32][160,1,5], weight=f32[32,4], activation='silu')"
    )
    # The formula has no stride, and does not know this activation.
    assert bind(kernels, conv, [x, weight], {"stride": 2}) is None
    assert bind(kernels, conv, [x, weight, "relu"], {}) is None


def test_a_sound_call_is_replayed_from_its_text(own):
    kernel = in_fp32(own, FORMULAS["grpo_loss"])
    variation = next(variations.varied(kernel, torch.float32, SMALL))
    call = Call.parse(str(variation.call))
    assert call.arguments == variation.call.arguments
    replay(HOST, dataclasses.replace(variation, call=call))
