"""The models, batches and trainers with which offloads are tried."""

from __future__ import annotations

import dataclasses
from functools import partial

import torch
import torch.distributed as dist
from torch import nn

from conformance.oracles.inputs import integers, normal
from conformance.runtime.check import need
from conformance.runtime.rank import Rank
from conformance.suite.shared import master_adam, memory, offloading
from conformance.suite.shared.master_adam import MasterAdam
from conformance.suite.shared.model import Config, LanguageModel, next_token_loss
from conformance.suite.shared.offload_oracles import Subject, state_of
from conformance.suite.shared.offloading import Route
from conformance.suite.shared.requirements import need_fsdp, require_accelerator

SMALL = Config(layers=1, longest=16)
# Every weight has an even number of rows.
EVEN = dataclasses.replace(SMALL, vocabulary=98)
EXPERTS = 2


def large(rank: Rank) -> Config:
    """A model whose bf16 weights, gradients and optimizer state fill a block or more."""
    rows = memory.block_bytes(rank) // 8 // (SMALL.width * torch.bfloat16.itemsize)
    return Config(layers=1, vocabulary=rows, longest=rows)


class Mixture(nn.Module):
    """The language model, with stacked experts that add to its logits."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.dense = LanguageModel(config)
        shape = (EXPERTS, config.width, config.vocabulary)
        self.experts = nn.Parameter(normal(*shape, seed=1) / config.width**0.5)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        mixed = (self.dense.embedding(tokens.flatten()) @ self.experts).mean(0)
        logits: torch.Tensor = self.dense(tokens) + mixed.unflatten(0, tokens.shape)
        return logits


def batch(rank: Rank, step: int) -> torch.Tensor:
    """Return this rank's tokens for a step, on its device."""
    seed = step * rank.world_size + rank.index
    return rank.put(integers(2, 5, low=0, high=SMALL.vocabulary, seed=seed))


def backward(rank: Rank, model: nn.Module, step: int) -> torch.Tensor:
    """Add the gradients of this step's batch, and return its loss in the model's dtype."""
    loss = next_token_loss(model, batch(rank, step))
    loss.backward()
    return loss.detach().to(next(model.parameters()).dtype)


def warm_up(rank: Rank) -> None:
    """Have libraries take their workspaces now, in memory that the large tensors will not share.

    A workspace cut from a large cached segment would keep all of it from the driver.
    """
    memory.require_figures(rank)
    rank.api.empty_cache()
    if rank.plan.hardware:
        for dtype in (torch.float32, torch.bfloat16):
            backward(rank, Mixture(SMALL).to(rank.device, dtype), 0)


def moved(route: Route, model: nn.Module, optimizer: torch.optim.Optimizer) -> Subject:
    """Make a subject that is offloaded tensor by tensor.

    A step ends with the next one's gradients, so that an offload has to carry them.
    """

    def step(number: int) -> torch.Tensor:
        if not number:
            backward(route.rank, model, number)
        if isinstance(optimizer, MasterAdam):
            optimizer.apply(master_adam.gradients_of(model.parameters()))
        else:
            optimizer.step()
        optimizer.zero_grad()
        return backward(route.rank, model, number + 1)

    def offload() -> None:
        offloading.offload_module(route, model)
        offloading.offload_optimizer(route, optimizer)

    def reload() -> None:
        offloading.reload_module(route, model)
        offloading.reload_optimizer(route, optimizer)

    tensors = partial(state_of, model, optimizer)
    return Subject(tensors=tensors, offload=offload, reload=reload, step=step)


def adamw(model: nn.Module) -> torch.optim.Optimizer:
    """Return torch's AdamW with the settings of `MasterAdam`."""
    return torch.optim.AdamW(
        model.parameters(), lr=master_adam.LEARNING_RATE, eps=master_adam.EPSILON
    )


def sharded_model(
    route: Route, config: Config, *, on_host: bool = False, group: dist.ProcessGroup | None = None
) -> nn.Module:
    """Build the model under FSDP2; with `on_host`, under `CPUOffloadPolicy`."""
    rank = route.rank
    require_accelerator(rank)
    fully_shard = need_fsdp("fully_shard")
    from_group = need("torch.distributed.device_mesh:DeviceMesh.from_group")
    # DTensor's caches tell meshes apart by their names, and not by their groups.
    names = (group.group_name,) if group else None
    mesh = from_group(group or dist.group.WORLD, rank.device.type, mesh_dim_names=names)
    model = LanguageModel(config).to(rank.device)
    options = {}
    if on_host:
        options["offload_policy"] = need_fsdp("CPUOffloadPolicy")(pin_memory=route.pinned)
    for module in (*model.blocks, model):
        fully_shard(module, mesh=mesh, **options)
    return model
