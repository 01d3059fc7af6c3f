"""DDP and FSDP2 give the gradients of one process that saw every rank's batch."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pytest
import torch

# Both wrappers import this at first use, which takes seconds. Here, forked ranks inherit it.
import torch._dynamo
import torch.distributed as dist
from torch import nn
from torch.distributed.device_mesh import DeviceMesh

from conformance.oracles.assertions import assert_equal, assert_exact, assert_on
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.shared import exact_network
from conformance.suite.shared.requirements import need_fsdp

# DDP lays its buckets out anew after the first step.
STEPS = 2

Gradients = dict[str, Any]


def backward(rank: Rank, model: nn.Module, step: int) -> None:
    inputs, slopes = exact_network.batch(rank.index, step)
    outputs = model(rank.put(inputs))
    outputs.backward(rank.put(slopes.to(outputs.dtype)))


def take_gradients(model: nn.Module, read: Callable[[Any], torch.Tensor]) -> Gradients:
    gradients = {
        name: read(weight.grad)
        for name, weight in model.named_parameters()
        if weight.grad is not None
    }
    model.zero_grad()
    return gradients


def assert_gradients(rank: Rank, actual: Gradients, steps: list[int]) -> None:
    expected = exact_network.mean_gradients(rank.world_size, steps)
    assert_equal(list(actual), list(expected), "parameters with a gradient")
    for name, gradient in actual.items():
        what = f"the gradient of {name} after step {steps[-1]}"
        assert_on(gradient, rank.device, what)
        assert_exact(gradient, expected[name], what)


def replicate(rank: Rank, **options: Any) -> nn.parallel.DistributedDataParallel:
    # Each rank starts from weights of its own, which DDP must replace with rank 0's.
    model = exact_network.build(seed=rank.index).to(rank.device)
    return nn.parallel.DistributedDataParallel(model, **options)


def shard(rank: Rank, dtype: torch.dtype) -> nn.Module:
    fully_shard, policy = need_fsdp("fully_shard"), need_fsdp("MixedPrecisionPolicy")
    mesh = DeviceMesh.from_group(dist.distributed_c10d._get_default_group(), rank.device.type)
    model = exact_network.build(seed=0).to(rank.device)
    for module in (*model, model):
        fully_shard(module, mesh=mesh, mp_policy=policy(dtype, reduce_dtype=torch.float32))
    return model


@check(level="must", ranks=(1, 2, "all"), guards="data-parallel training")
@pytest.mark.parametrize("bucket_views", [False, True])
def test_ddp_gradients(rank: Rank, bucket_views: bool) -> None:
    """DDP starts every rank from rank 0's weights and gives it the mean gradient, each step."""
    model = replicate(rank, gradient_as_bucket_view=bucket_views)
    actual = []
    for step in range(STEPS):
        backward(rank, model, step)
        actual.append(take_gradients(model.module, torch.clone))
    for step, gradients in enumerate(actual):
        assert_gradients(rank, gradients, [step])


@check(level="must", ranks=2, guards="gradient accumulation over micro-batches")
def test_ddp_accumulation(rank: Rank) -> None:
    """Gradients accumulated under no_sync() are averaged with the last micro-batch's."""
    model = replicate(rank)
    with model.no_sync():
        backward(rank, model, 0)
    backward(rank, model, 1)
    assert_gradients(rank, take_gradients(model.module, torch.clone), [0, 1])


@check(level="must", ranks=(1, 2, "all"), guards="sharded training")
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_fsdp2_gradients(rank: Rank, dtype: torch.dtype) -> None:
    """FSDP2's uneven shards hold the mean gradient, accumulated over two micro-batches."""
    model = shard(rank, dtype)
    for step in range(STEPS):
        backward(rank, model, step)
    actual = take_gradients(model, lambda gradient: gradient.full_tensor())
    assert_gradients(rank, actual, list(range(STEPS)))
