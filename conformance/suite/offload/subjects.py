"""Each mechanism, set to work on a model."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from functools import partial

import torch
from torch import nn

from conformance.suite import memory
from conformance.suite.model import Cache, Config, LanguageModel
from conformance.suite.offload import buffers, flat, master, moves, sleep, storages, workloads
from conformance.suite.offload.master import MasterAdam
from conformance.suite.offload.subject import Subject, state_of
from conformance.suite.offload.transfers import Route
from conformance.suite.presence import require_accelerator
from conformance.suite.weight_sync import state


def build(mechanism: str, route: Route, config: Config = workloads.SMALL) -> Subject:
    require_accelerator(route.rank)
    subject = MECHANISMS[mechanism](route, config)

    def step(number: int) -> torch.Tensor:
        output = subject.step(number)
        # A lazy device would otherwise compile the step again for each tensor that is read.
        route.rank.settle()
        return output

    return dataclasses.replace(subject, step=step)


def moved(route: Route, model: nn.Module, optimizer: torch.optim.Optimizer) -> Subject:
    """A step ends with the next one's gradients, so that an offload has to carry them."""

    def step(number: int) -> torch.Tensor:
        if not number:
            workloads.backward(route.rank, model, number)
        if isinstance(optimizer, MasterAdam):
            optimizer.apply(master.gradients_of(model.parameters()))
        else:
            optimizer.step()
        optimizer.zero_grad()
        return workloads.backward(route.rank, model, number + 1)

    def offload() -> None:
        moves.offload_module(route, model)
        moves.offload_optimizer(route, optimizer)

    def reload() -> None:
        moves.reload_module(route, model)
        moves.reload_optimizer(route, optimizer)

    tensors = partial(state_of, model, optimizer)
    return Subject(tensors=tensors, offload=offload, reload=reload, step=step)


def adamw(model: nn.Module) -> torch.optim.Optimizer:
    return torch.optim.AdamW(model.parameters(), lr=master.LEARNING_RATE, eps=master.EPSILON)


def _module(route: Route, config: Config) -> Subject:
    model = LanguageModel(config).to(route.rank.device)
    return moved(route, model, adamw(model))


def _master_weights(route: Route, config: Config) -> Subject:
    model = LanguageModel(config).bfloat16().to(route.rank.device)
    return moved(route, model, MasterAdam(model.parameters()))


def _flat_host(route: Route, config: Config) -> Subject:
    model = LanguageModel(config).bfloat16().to(route.rank.device)
    # A second dtype, as models keep their routers in fp32.
    model.logit_bias = model.logit_bias.float()
    optimizer = MasterAdam(model.parameters())
    plain = moved(route, model, optimizer)
    held: list[list[torch.Tensor]] = []

    def offload() -> None:
        held.append(flat.offload(route, model))
        moves.offload_optimizer(route, optimizer)

    def reload() -> None:
        flat.reload(route, model, held.pop())
        moves.reload_optimizer(route, optimizer)

    return Subject(tensors=plain.tensors, offload=offload, reload=reload, step=plain.step)


def _storage_resize(route: Route, config: Config) -> Subject:
    model = workloads.Mixture(config).bfloat16().to(route.rank.device)
    held = buffers.Buffers(
        dense=buffers.flatten(route, list(model.dense.parameters())),
        expert=buffers.flatten(route, [model.experts]),
    )
    tables = [storages.mirrored(route, table) for table in model.buffers()]
    gradients = {**held.dense.main_gradients, **held.expert.main_gradients}
    optimizer = MasterAdam(model.parameters())

    def step(number: int) -> torch.Tensor:
        loss = workloads.backward(route.rank, model, number)
        for weight, gradient in master.gradients_of(model.parameters()).items():
            gradients[weight].add_(gradient)
        optimizer.apply(gradients)
        optimizer.zero_grad()
        held.dense.gradients.zero_()
        held.expert.gradients.zero_()
        return loss

    def tensors() -> dict[str, torch.Tensor]:
        found = state_of(model, optimizer)
        found |= {f"{name}.main_grad": gradients[each] for name, each in model.named_parameters()}
        for name, buffer in vars(held).items():
            found |= {f"{name} weights": buffer.weights.tensor, f"{name} grads": buffer.gradients}
        return found

    def offload() -> None:
        buffers.offload(route, held)
        storages.offload(route, tables, [])
        moves.offload_optimizer(route, optimizer)

    def reload() -> None:
        buffers.reload(route, held)
        storages.reload(route, tables, [])
        moves.reload_optimizer(route, optimizer)

    return Subject(tensors=tensors, offload=offload, reload=reload, step=step)


def _engine(route: Route, config: Config, *, level: int) -> Subject:
    rank = route.rank
    source = LanguageModel(config).bfloat16()
    model = LanguageModel(config).bfloat16().to(rank.device)
    # An engine reserves most of the card for keys and values.
    pool_bytes = 1 << 10 if config is workloads.SMALL else memory.block_bytes(rank)
    pool = torch.zeros(pool_bytes, dtype=torch.uint8, device=rank.device)
    sleeper = sleep.prepare(route, model, [pool], level)

    @torch.no_grad()
    def step(number: int) -> torch.Tensor:
        cache = Cache()
        chunks = workloads.batch(rank, number).split(4, 1)
        return torch.cat([model(chunk, cache=cache) for chunk in chunks], 1)

    def reload() -> None:
        sleeper.wake()
        if level == 2:
            state.load(model, state.export(source))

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
