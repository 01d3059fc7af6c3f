"""The two ways in which FSDP2 trainers offload: a policy, or moving the shards between steps."""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Iterator
from functools import partial
from typing import Any

import pytest
import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_exact, assert_on, assert_true
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.offload.subjects import PINNED, both_extremes
from conformance.suite.shared import (
    exact_network,
    growth,
    memory,
    meshes,
    offload_oracles,
    races,
    workloads,
)
from conformance.suite.shared.model import Config
from conformance.suite.shared.offload_oracles import Subject
from conformance.suite.shared.offloading import Route, Transfer
from conformance.suite.shared.requirements import need_fsdp, require_accelerator

HOST = torch.device("cpu")

either_memory = pytest.mark.parametrize("transfer", ["pageable", PINNED])


@check(level="must", ranks=2, guards="FSDP2 with CPUOffloadPolicy", revision=2)
@either_memory
def test_policy_trains_on_the_host(rank: Rank, transfer: Transfer) -> None:
    """Under CPUOffloadPolicy, shards, gradients and optimizer state are on the host, start with
    the same bits and ties, and train as they do on the device."""
    route = Route(rank, transfer)
    control, subject = _trainer(route), _trainer(route, on_host=True)
    offload_oracles.assert_restored(
        _shards(subject), offload_oracles.snapshot(_shards(control), rank.device), HOST
    )
    offload_oracles.assert_sharing(_shards(subject), offload_oracles.sharing(_shards(control)))

    expected, dtype = offload_oracles.train(control, offload=False)
    actual, _ = offload_oracles.train(subject, offload=False)
    offload_oracles.snapshot(_shards(subject), HOST)
    # Never exactly: the host takes the optimizer's step.
    offload_oracles.assert_within_tolerance(actual, expected, dtype)


@check(level="must", ranks=2, guards="FSDP2 with CPUOffloadPolicy", revision=2)
@either_memory
@memory.young_only()
def test_policy_frees_memory(rank: Rank, transfer: Transfer) -> None:
    """Between steps, CPUOffloadPolicy holds that much less device memory, and more steps grow
    neither device nor host memory."""
    route, config = Route(rank, transfer), _large(rank)
    subject = _trainer(route, config)
    subject.step(0)
    nbytes, resident = offload_oracles.device_bytes(_shards(subject)), memory.read(rank)
    assert_true(nbytes >= memory.block_bytes(rank), f"the shards hold only {nbytes} bytes")
    del subject
    subject = _trainer(route, config, on_host=True)
    subject.step(0)
    memory.assert_fell(resident, memory.read(rank), nbytes, "CPUOffloadPolicy")
    growth.assert_steady(rank, lambda: subject.step(1), "steps")


@check(level="should", ranks=2, guards="gradient clipping under CPUOffloadPolicy", revision=2)
@pytest.mark.optional
def test_policy_clips_over_a_host_backend(rank: Rank) -> None:
    """With a host backend beside the device's, gradients on the host have the norm over all
    shards that they have on the device."""
    route = Route(rank, "pageable")
    norms = []
    with _group_with_host_backend(rank) as group:
        for on_host in (False, True):
            model = workloads.sharded_model(route, workloads.SMALL, on_host=on_host, group=group)
            workloads.backward(rank, model, 0)
            norm: Any = torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            norms.append({"gradient norm": norm.full_tensor().cpu()})
    offload_oracles.assert_within_tolerance(norms[1], norms[0], torch.float32)


@check(level="should", ranks=2, guards="optimizers that step on the host during the backward pass")
@either_memory
def test_policy_hooks_see_whole_gradients(rank: Rank, transfer: Transfer) -> None:
    """Under CPUOffloadPolicy, a post-accumulate hook runs only once its shard of the mean
    gradient has reached the host, for a first micro-batch and for one that is added to it."""
    with races.delay(rank) as delay, meshes.mesh_of(rank, rank.world_size) as mesh:
        model = exact_network.build(0).to(rank.device)
        seen: dict[tuple[int, str], torch.Tensor] = {}
        policy = need_fsdp("CPUOffloadPolicy")(pin_memory=Route(rank, transfer).pinned)
        for module in (*model, model):
            need_fsdp("fully_shard")(module, mesh=mesh, offload_policy=policy)

        def hook(name: str, weight: Any) -> None:
            seen[step, name] = offload_oracles.local(weight.grad).clone()

        for name, weight in model.named_parameters():
            weight.register_post_accumulate_grad_hook(partial(hook, name))
        # The steps whose gradients have been added up. The first pass loads the kernels.
        sums = {0: [0], 1: [1], 2: [1, 2]}
        for step, steps in sums.items():
            if len(steps) == 1:
                model.zero_grad()
            inputs, slopes = map(rank.put, exact_network.batch(rank.index, step))
            outputs = model(inputs)
            delay.queue()
            outputs.backward(slopes)
    for step, steps in sums.items():
        for name, whole in exact_network.mean_gradients(rank.world_size, steps).items():
            what = f"the gradient in the hook of {name} in step {step}"
            assert_true((step, name) in seen, f"{what}: the hook did not run")
            assert_on(seen[step, name], HOST, what)
            assert_exact(seen[step, name], meshes.rows_of(whole, rank.index, rank.world_size), what)


@check(level="must", ranks=2, guards="colocated FSDP2 trainers", revision=2)
@both_extremes
def test_moved_shards_train_on(rank: Rank, transfer: Transfer) -> None:
    """An FSDP2 model and its optimizer state, moved to the host and back between steps, keep
    their bits and ties, and train as if they had stayed."""
    route = Route(rank, transfer)
    # FSDP2 pads a short shard as soon as it is on the host, before a non-blocking copy has ended.
    # That is torch's race on every device, so only blocking moves get uneven shards.
    config = workloads.EVEN if route.non_blocking else workloads.SMALL
    subject = _trainer(route, config)
    subject.step(0)
    offload_oracles.assert_survives(rank, subject)
    offload_oracles.assert_training_continues(rank, lambda: _trainer(route, config))


@check(level="must", ranks=2, guards="colocated FSDP2 trainers", revision=2)
@both_extremes
@memory.young_only()
def test_moved_shards_free_memory(rank: Rank, transfer: Transfer) -> None:
    """Moving an FSDP2 model and its optimizer state to the host frees their device memory, and
    repeating it grows neither device nor host memory."""
    subject = _trainer(Route(rank, transfer), _large(rank))
    subject.step(0)
    offload_oracles.assert_memory_falls(rank, subject)
    growth.assert_steady(rank, subject.cycle, "offloads")


def _trainer(route: Route, config: Config = workloads.SMALL, *, on_host: bool = False) -> Subject:
    model = workloads.sharded_model(route, config, on_host=on_host)
    return workloads.moved(route, model, workloads.adamw(model))


def _large(rank: Rank) -> Config:
    require_accelerator(rank)
    workloads.warm_up(rank)
    return dataclasses.replace(workloads.SMALL, vocabulary=2 * workloads.large(rank).vocabulary)


def _shards(subject: Subject) -> dict[str, torch.Tensor]:
    """FSDP2 leaves buffers whole, and on the device."""
    buffers = ("logit_bias", "position_table")
    return {name: tensor for name, tensor in subject.tensors().items() if name not in buffers}


@contextlib.contextmanager
def _group_with_host_backend(rank: Rank) -> Iterator[dist.ProcessGroup]:
    """Shards on the host need one for every collective outside FSDP2's own."""
    require_accelerator(rank)
    backend = rank.backend
    if ":" not in backend:
        backend = f"{rank.device.type}:{backend}"
    if "cpu:" not in backend:
        backend = f"cpu:gloo,{backend}"
    group = dist.new_group(backend=backend, timeout=rank.backend_timeout)
    yield group
    rank.synchronize()
    rank.meet("done with the group")
    dist.destroy_process_group(group)
