"""What the checks sweep over: each way of transfer, and each mechanism at work on a model."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from functools import partial

import pytest
import torch

from conformance.suite.offload import flat
from conformance.suite.shared import (
    buckets,
    master_adam,
    memory,
    offloading,
    storage_resize,
    workloads,
)
from conformance.suite.shared.master_adam import MasterAdam
from conformance.suite.shared.model import Cache, Config, LanguageModel
from conformance.suite.shared.offload_oracles import Subject, state_of
from conformance.suite.shared.offloading import Route
from conformance.suite.shared.requirements import require_accelerator

# Platforms train without these two: Relax turns both off for Kunlunxin.
PINNED = pytest.param("pinned", marks=pytest.mark.optional)
NON_BLOCKING = pytest.param("non_blocking", marks=pytest.mark.optional)

every_transfer = pytest.mark.parametrize("transfer", ["pageable", PINNED, NON_BLOCKING])
# For costly checks. A non-blocking copy uses pinned memory as well.
both_extremes = pytest.mark.parametrize("transfer", ["pageable", NON_BLOCKING])


def build(mechanism: str, route: Route, config: Config = workloads.SMALL) -> Subject:
    """Set one of `MECHANISMS` to work on a model."""
    require_accelerator(route.rank)
    subject = MECHANISMS[mechanism](route, config)

    def step(number: int) -> torch.Tensor:
        output = subject.step(number)
        # A lazy device would otherwise compile the step again for each tensor that is read.
        route.rank.settle()
        return output

    return dataclasses.replace(subject, step=step)


def _module(route: Route, config: Config) -> Subject:
    model = LanguageModel(config).to(route.rank.device)
    return workloads.moved(route, model, workloads.adamw(model))


def _master_weights(route: Route, config: Config) -> Subject:
    model = LanguageModel(config).bfloat16().to(route.rank.device)
    return workloads.moved(route, model, MasterAdam(model.parameters()))


def _flat_host(route: Route, config: Config) -> Subject:
    model = LanguageModel(config).bfloat16().to(route.rank.device)
    # A second dtype, as models keep their routers in fp32.
    model.logit_bias = model.logit_bias.float()
    optimizer = MasterAdam(model.parameters())
    plain = workloads.moved(route, model, optimizer)
    held: list[list[torch.Tensor]] = []

    def offload() -> None:
        held.append(flat.offload(route, model))
        offloading.offload_optimizer(route, optimizer)

    def reload() -> None:
        flat.reload(route, model, held.pop())
        offloading.reload_optimizer(route, optimizer)

    return Subject(tensors=plain.tensors, offload=offload, reload=reload, step=plain.step)


def _storage_resize(route: Route, config: Config) -> Subject:
    model = workloads.Mixture(config).bfloat16().to(route.rank.device)
    dense = flat.flatten(route, list(model.dense.parameters()))
    # Experts are reduced over another group, and so have a buffer of their own.
    expert = flat.flatten(route, [model.experts])
    tables = [storage_resize.mirrored(route, table) for table in model.buffers()]
    gradients = {**dense.main_gradients, **expert.main_gradients}
    optimizer = MasterAdam(model.parameters())

    def step(number: int) -> torch.Tensor:
        loss = workloads.backward(route.rank, model, number)
        for weight, gradient in master_adam.gradients_of(model.parameters()).items():
            gradients[weight].add_(gradient)
        optimizer.apply(gradients)
        optimizer.zero_grad()
        dense.gradients.zero_()
        expert.gradients.zero_()
        return loss

    def tensors() -> dict[str, torch.Tensor]:
        found = state_of(model, optimizer)
        found |= {f"{name}.main_grad": gradients[each] for name, each in model.named_parameters()}
        for name, buffer in (("dense", dense), ("expert", expert)):
            found |= {f"{name} weights": buffer.weights.tensor, f"{name} grads": buffer.gradients}
        return found

    def offload() -> None:
        for buffer in (dense, expert):
            storage_resize.offload(route, [buffer.weights], [buffer.gradients])
        storage_resize.offload(route, tables, [])
        offloading.offload_optimizer(route, optimizer)

    def reload() -> None:
        for buffer in (dense, expert):
            storage_resize.reload(route, [buffer.weights], [buffer.gradients])
        storage_resize.reload(route, tables, [])
        offloading.reload_optimizer(route, optimizer)

    return Subject(tensors=tensors, offload=offload, reload=reload, step=step)


def _engine(route: Route, config: Config, *, level: int) -> Subject:
    rank = route.rank
    source = LanguageModel(config).bfloat16()
    model = LanguageModel(config).bfloat16().to(rank.device)
    # An engine reserves most of the card for keys and values.
    pool_bytes = 1 << 10 if config is workloads.SMALL else memory.block_bytes(rank)
    pool = torch.zeros(pool_bytes, dtype=torch.uint8, device=rank.device)
    sleeper = storage_resize.make_sleeper(route, model, [pool], level)

    @torch.no_grad()
    def step(number: int) -> torch.Tensor:
        cache = Cache()
        chunks = workloads.batch(rank, number).split(4, 1)
        return torch.cat([model(chunk, cache=cache) for chunk in chunks], 1)

    def reload() -> None:
        sleeper.wake()
        if level == 2:
            buckets.load(model, source.state_dict().items())

    def tensors() -> dict[str, torch.Tensor]:
        return {**state_of(model), "key-value cache": pool}

    return Subject(tensors=tensors, offload=sleeper.sleep, reload=reload, step=step)


MECHANISMS: dict[str, Callable[[Route, Config], Subject]] = {
    "module": _module,
    "master_weights": _master_weights,
    "flat_host": _flat_host,
    "storage_resize": _storage_resize,
    "sleep": partial(_engine, level=1),
    "deep_sleep": partial(_engine, level=2),
}
