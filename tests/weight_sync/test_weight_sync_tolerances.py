"""The bounds admit honest kernels and reject wrong weights."""

import pytest
import torch
from torch.nn import functional
from torch.overrides import TorchFunctionMode

from conformance.oracles.inputs import TRAINING_DTYPES, normal
from conformance.oracles.tolerances import weight_sync as tolerances
from conformance.suite.shared import lora_reference, model_versions
from conformance.suite.shared.expert_reference import SIZES, Experts
from conformance.suite.weight_sync import experts, lora


def truncate(tensor, bits=13):
    """By default to TF32, rounding towards zero."""
    return (tensor.view(torch.int32) & -(1 << bits)).view(torch.float32)


class CoarseProducts(TorchFunctionMode):
    """fp32 in truncated TF32. Half precision as four partial sums, added up in half precision."""

    def __torch_function__(self, function, types, args=(), kwargs=None):
        if function is not functional.linear:
            return function(*args, **(kwargs or {}))
        states, weight = args[:2]
        if weight.dtype is torch.float32:
            return function(truncate(states.contiguous()), truncate(weight))
        return sum(map(function, states.chunk(4, -1), weight.chunk(4, -1)))


def error(actual, reference):
    return float((actual.double() - reference).abs().max())


@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
@torch.no_grad()
def test_logits_bound(dtype):
    base = model_versions.weights(1, dtype)
    factors = lora_reference.adapter(base, seed=1)
    reference = model_versions.reference_logits(lora_reference.merge(base, factors))
    model = lora.wrap(model_versions.on_host(1, dtype))
    lora.install(model, "policy", factors.items())
    assert error(model(model_versions.prompts()), reference) > 4 * tolerances.OUTPUT[dtype]
    lora.select(model, ["policy"] * 3)
    with CoarseProducts():
        assert error(model(model_versions.prompts()), reference) < tolerances.OUTPUT[dtype] / 2


@pytest.mark.parametrize("sizes", SIZES)
def test_expert_bound(sizes):
    source, bound = Experts.make(sizes, 1), tolerances.OUTPUT[torch.bfloat16]
    stacks = source.stacks()
    assert error(experts.Engine(stacks, ())(source.inputs()), source.outputs()) < bound / 4
    stacks["gate_up"] = torch.cat(stacks["gate_up"].chunk(2, 1)[::-1], 1)
    assert error(experts.Engine(stacks, ())(source.inputs()), source.outputs()) > 2 * bound


@pytest.mark.parametrize("dtype", TRAINING_DTYPES)
def test_merge_bound(dtype):
    base = model_versions.weights(1, dtype)
    factors = lora_reference.adapter(base, seed=1)
    name = "blocks.0.qkv.weight"
    a, b, scale = (factors[f"blocks.0.qkv/{field}"].float() for field in ("a", "b", "scale"))
    exact = lora_reference.merge(base, factors)[name]
    bound = tolerances.merged(exact, (scale * b.abs() @ a.abs()).double(), dtype)

    def within(delta):
        return ((base[name].float() + delta).to(dtype) - exact).abs() <= bound

    assert within(truncate(b) @ truncate(a) * scale).all()
    assert not within(b @ a * scale * 1.02).all()


def test_cast_bound():
    master = normal(4096, seed=0)
    assert ((truncate(master, 16) - master).abs() <= tolerances.cast(master, torch.bfloat16)).all()
    assert not ((master.bfloat16() - master).abs() <= tolerances.cast(master, torch.float16)).all()
