"""The formulas of engines and of experts pass honest kernels, and fail broken ones."""

import math
import os

import pytest
import torch
from replaying import HOST, every_variation, problems_of

from conformance.oracles import signatures
from conformance.oracles.formulas import activations, paging, positions, products, routing, sampling
from conformance.oracles.kernel import Kernel
from conformance.oracles.libraries import KERNELS
from conformance.oracles.operands import leaves, mapped
from conformance.oracles.spec import NoAnswer
from conformance.shadow import bindings
from conformance.suite.kernels import variations
from conformance.suite.kernels.effort import REAL
from conformance.suite.shared.replay import Variation, replay

pytestmark = pytest.mark.usefixtures("one_thread")

FORMULAS = {
    x.name: x for each in (paging, positions, products, routing, sampling) for x in each.FORMULAS
}
GROUPS = {"top_k": 1, "groups": 2, "kept_groups": 1, "bias": torch.zeros(4)}


def changed(name, change):
    return lambda given: {**given, name: change(given[name])}


def last_is(value):
    return lambda x: torch.cat([x[..., :-1], torch.full_like(x[..., -1:], value)], -1)


# Each gives a sound kernel other arguments, as a kernel with that defect would read them.
DEFECTS = {
    "write_cache": [changed("slots", lambda x: x.abs()), changed("value", last_is(0))],
    "paged_attention": [
        changed("block_table", lambda x: x.sort().values),
        changed("lengths", lambda x: x - (x > 131).int()),
        changed("window", lambda x: x and x + 1),
        changed("sinks", lambda x: None),
    ],
    "rope_by_position": [
        changed("positions", lambda x: x.clamp(max=98)),
        changed("neox", lambda x: True),
    ],
    "mrope_by_position": [changed("sections", lambda x: [x[0] + 1, x[1] - 1, x[2]])],
    "alternating_mrope": [changed("sections", lambda x: [x[0] + 1, x[1], x[2] - 1])],
    "rope_from_angles": [changed("angles", lambda x: x.roll(1, 0))],
    "linear": [changed("input", last_is(0)), changed("bias", lambda x: x if x is None else x * 0)],
    "rms_norm_linear": [changed("offset", lambda x: 0.0)],
    "grouped_product": [changed("counts", lambda x: x[x.eq(0).int().argsort(stable=True)])],
    "grouped_linear": [changed("input", last_is(0))],
    "grouped_weight_gradient": [changed("counts", lambda x: x.roll(1))],
    "weighted_glu": [changed("weights", torch.Tensor.detach)],
    "fused_experts": [changed("weights", last_is(0)), changed("experts", lambda x: x % 15)],
    "block_scaled_linear": [changed("weight_scales", lambda x: x[:, :1].expand_as(x))],
    "routing": [changed("logits", last_is(-math.inf)), changed("renormalize", lambda x: True)],
    "grouped_routing": [changed("bias", torch.zeros_like), changed("kept_groups", lambda x: 4)],
    "permute": [changed("experts", lambda x: x.flip(-1))],
    "unpermute": [changed("weights", lambda x: x.flip(-1))],
    "top_k_top_p": [
        changed("top_k", lambda x: x if x is None else x + 1),
        changed("top_p", lambda x: x if x is None else x + 0.02),
    ],
    "token_logprobs": [changed("logits", lambda x: x.index_fill(-1, torch.tensor(1), 9))],
}


@pytest.fixture
def stand_in(monkeypatch):
    """Makes the record of a kernel that is the formula in fp32, rounded to the call's dtype."""

    def make(formula, defect=lambda given: given):
        def widened(x):
            return x.float() if isinstance(x, torch.Tensor) and x.is_floating_point() else x

        def function(**given):
            reals = [x.dtype for x in given.values() if torch.is_floating_point(as_tensor(x))]
            dtype = given.get("out_dtype") or min(reals, key=lambda x: x.itemsize)
            results = leaves(formula.reference(**defect(mapped(given, widened))))
            return [x.to(dtype) if x.is_floating_point() else x for x in results]

        kernel = Kernel(
            f"own.{formula.name}",
            "own:function",
            formula,
            f"*, {', '.join(formula.defaults)}",
            forms=list(formula.forms),
            sizes={"experts": 32} if formula.name == "grouped_routing" else {},
        )
        monkeypatch.setattr(signatures, "load", lambda *_: lambda *_, **given: function(**given))
        monkeypatch.setitem(KERNELS, kernel.name, kernel)
        return kernel

    return make


def as_tensor(value):
    return value if isinstance(value, torch.Tensor) else torch.tensor(0)


@pytest.mark.parametrize("name", FORMULAS)
def test_an_honest_kernel_passes(stand_in, name):
    assert not list(problems_of(every_variation(stand_in(FORMULAS[name]))))


@pytest.mark.skipif(not os.environ.get("CONFORMANCE_TEST_RECORDS"), reason="it takes minutes")
@pytest.mark.parametrize("name", FORMULAS)
def test_an_honest_kernel_passes_at_the_sizes_for_real_cards(stand_in, name):
    assert not list(problems_of(every_variation(stand_in(FORMULAS[name]), REAL)))


@pytest.mark.parametrize(
    ("name", "number"), [(name, at) for name in FORMULAS for at in range(len(DEFECTS[name]))]
)
def test_a_broken_kernel_fails(stand_in, name, number):
    kernel = stand_in(FORMULAS[name], DEFECTS[name][number])
    with pytest.raises(AssertionError, match=r"wrong|is missing"):  # noqa: PT012
        for each in every_variation(kernel):
            replay(HOST, each)


class SoftmaxFromItsResult(torch.autograd.Function):
    @staticmethod
    def forward(ctx, scores, scale, share):
        ctx.result = activations.causal_softmax(scores.float(), scale).to(scores.dtype)
        ctx.scale, ctx.share = scale, share
        return ctx.result.clone()

    @staticmethod
    def backward(ctx, gradient):
        terms = gradient.float() * ctx.result
        return ctx.scale * (terms - ctx.share * ctx.result * terms.sum(-1, True)), None, None


@pytest.mark.parametrize(("share", "passes"), [(1.0, True), (0.9, False)])
def test_a_softmax_may_take_its_gradient_from_its_rounded_result(monkeypatch, share, passes):
    def softmax(scores, scale):
        return SoftmaxFromItsResult.apply(scores, scale, share)

    monkeypatch.setattr(signatures, "load", lambda *_: softmax)
    call = variations.usual_call(KERNELS["megatron.causal_softmax"], {"heads": 400, "keys": 20})
    calls = [Variation(call=call.changed(scale=1.0), form="backward", seed=x) for x in range(10)]
    assert len(list(problems_of(calls))) == (0 if passes else 10)


def test_experts_may_come_in_any_order(stand_in, monkeypatch):
    kernel = stand_in(FORMULAS["routing"])
    sound = signatures.load("")
    monkeypatch.setattr(
        signatures, "load", lambda *_: lambda *_, **given: [x.flip(-1) for x in sound(**given)]
    )
    assert not list(problems_of(every_variation(kernel)))


@pytest.mark.parametrize(
    ("name", "given", "reason"),
    [
        ("routing", {"logits": [[1.0, 2.0, 1.0]], "top_k": 2}, "tie"),
        ("routing", {"logits": [[30.0, 40.0]], "top_k": 1, "scoring": "sigmoid"}, "tie"),
        ("grouped_routing", {"logits": [[1.0, 2.0, 2.0, 1.0]], **GROUPS}, "tie"),
        ("top_k_top_p", {"logits": [[1.0, 2.0, 1.0]], "top_k": [2]}, "tie"),
        ("top_k_top_p", {"logits": [[0.0, math.log(3)]], "top_p": [0.75]}, "too near"),
        ("write_cache", {"slots": [3, 3]}, "no slot of its own"),
        ("write_cache", {"slots": [3, -1]}, "no slot of its own"),
        ("grouped_linear", {"input": [[1.0], [2.0]], "counts": [1, 0]}, "no expert"),
        ("fused_experts", {"down": [[[1.0]]], "experts": [[-1]]}, "not on this device"),
        ("paged_attention", {"query": [1.0, 2.0], "cu_seqlens": [0, 1], "lengths": [5]}, "padding"),
    ],
)
def test_values_that_leave_the_result_open_have_no_answer(name, given, reason):
    tensors = {k: torch.tensor(x) if isinstance(x, list) else x for k, x in given.items()}
    with pytest.raises(NoAnswer, match=reason):
        FORMULAS[name].require({**FORMULAS[name].defaults, **tensors})


@pytest.mark.parametrize("name", ["vllm.unified_attention", "sglang.decode_attention"])
def test_the_shadow_gives_up_on_an_adapter_that_unpacks_a_shape(name):
    assert bindings.bind([KERNELS[name]], torch.add, [torch.ones(2, 8)] * 2, {}) is None


def test_the_shadow_follows_operands_that_come_in_lists(monkeypatch):
    def product(x, weight, *, group_list, split_item, group_type, group_list_type): ...

    monkeypatch.setattr(signatures, "load", lambda *_: product)
    rows, weight, counts = torch.ones(3, 8), torch.ones(2, 8, 4), torch.tensor([1, 2])
    options = {"group_list": counts, "split_item": 2, "group_type": 0, "group_list_type": 1}
    records = [KERNELS[f"torch_npu.grouped_matmul{x}"] for x in ("_weight_gradient", "")]
    call, given = bindings.bind(records, product, ([rows], [weight]), options)
    assert call.overload == "torch_npu.grouped_matmul"
    assert given["weight"] is weight
