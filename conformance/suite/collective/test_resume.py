"""Saving a sharded trainer on several ranks, and going on from there in a new one."""

from __future__ import annotations

from typing import Any

import pytest
import torch
from torch import nn

from conformance.oracles.assertions import assert_exact, assert_on, assert_true
from conformance.oracles.inputs import integers
from conformance.runtime.check import check, need
from conformance.runtime.rank import Rank
from conformance.suite.collective.cases import optional
from conformance.suite.shared import exact_network, meshes
from conformance.suite.shared.offload_oracles import local
from conformance.suite.shared.requirements import need_fsdp

# Powers of two, and one layer, whose gradient does not depend on its weights: steps are exact.
RATE, MOMENTUM = 0.25, 0.5
SAVED_AFTER, STEPS = 2, 4
DRAWN = 64

State = dict[str, Any]
# Planning a distributed checkpoint gathers objects, which not every backend can.
each_format = pytest.mark.parametrize("files", ["per_rank", optional("distributed")])


def save(rank: Rank, files: str, state: State) -> None:
    if files == "distributed":
        need("torch.distributed.checkpoint:save")(state, checkpoint_id=rank.scratch)
    else:
        shards = {name: local(each).detach() for name, each in state.items()}
        torch.save({name: each.cpu() for name, each in shards.items()}, _own_file(rank))
    rank.meet("saved")


@torch.no_grad()
def load(rank: Rank, files: str, state: State) -> None:
    """Fill the tensors of `state`."""
    if files == "distributed":
        need("torch.distributed.checkpoint:load")(state, checkpoint_id=rank.scratch)
    else:
        for name, each in torch.load(_own_file(rank), weights_only=True).items():
            local(state[name]).copy_(each)


@check(level="should", ranks=(2, 4), one_node=True, guards="resuming a sharded run")
@each_format
def test_sharded_training_resumes(rank: Rank, files: str) -> None:
    """A new FSDP2 trainer that loads a checkpoint of weights and momentum ends where one process
    on the host does, which never stopped."""
    reference = _layer(0).double()
    reference_optimizer = _optimizer(reference)
    for step in range(STEPS):
        for index in range(rank.world_size):
            inputs, slopes = exact_network.batch(index, step)
            reference(inputs.double()).backward(slopes.double() / rank.world_size)
        reference_optimizer.step()
        reference_optimizer.zero_grad()

    def trained(mesh: Any, seed: int, steps: range) -> tuple[nn.Module, torch.optim.Optimizer]:
        model = need_fsdp("fully_shard")(_layer(seed).to(rank.device), mesh=mesh)
        return _train(rank, model, _optimizer(model), steps)

    # With four ranks, two hold each shard, and a distributed checkpoint keeps one of the two.
    with meshes.mesh_of(rank, *([2] if rank.world_size == 2 else [2, 2])) as mesh:
        save(rank, files, _state(*trained(mesh, 0, range(SAVED_AFTER))))
        # Other weights, and a step on another batch, so that it has momentum to overwrite.
        model, optimizer = trained(mesh, 1, range(STEPS, STEPS + 1))
        load(rank, files, _state(model, optimizer))
        resumed = _state(*_train(rank, model, optimizer, range(SAVED_AFTER, STEPS)))
    for name, whole in _state(reference, reference_optimizer).items():
        assert_on(local(resumed[name]), rank.device, name)
        due = meshes.rows_of(whole.float(), rank.index % 2, 2)
        assert_exact(local(resumed[name]), due, f"the shard of {name} after the resumed steps")


@check(
    level="should", ranks=(2, "all"), one_node=True, guards="rollouts and dropout after a resume"
)
@each_format
def test_each_rank_resumes_its_random_stream(rank: Rank, files: str) -> None:
    """After a restore, each rank draws what it would have drawn next, and no other rank does."""
    generators: dict[str, Any] = {"host": torch}
    if rank.device.type != "cpu":
        rank.api.require("get_rng_state", "set_rng_state")
        generators["device"] = rank.api

    def states() -> State:
        return {f"{name}.{rank.index}": each.get_rng_state() for name, each in generators.items()}

    def draw() -> torch.Tensor:
        return torch.stack([torch.rand(DRAWN), torch.rand(DRAWN, device=rank.device).cpu()])

    rank.seed(100 + rank.index)
    for _ in range(rank.index + 1):
        draw()
    save(rank, files, states())
    expected = draw()
    rank.seed(0)
    loaded = states()
    load(rank, files, loaded)
    for each, state in zip(generators.values(), loaded.values(), strict=True):
        each.set_rng_state(state)
    actual = draw()

    # Counts the ranks that drew these numbers.
    key = f"drew/{actual[1, :8].tolist()}"
    rank.store.add(key, 1)
    rank.meet("drawn")
    assert_exact(actual, expected, "the numbers of the host and the device after the restore")
    assert_true(rank.store.add(key, 0) == 1, "ranks with different seeds drew the same numbers")


def _own_file(rank: Rank) -> str:
    return str(rank.scratch / f"rank-{rank.index}.pt")


def _layer(seed: int) -> nn.Module:
    layer = nn.Linear(exact_network.INPUTS, exact_network.OUTPUTS)
    with torch.no_grad():
        for weight in layer.parameters():
            weight.copy_(integers(*weight.shape, low=-8, high=9, seed=seed))
    return layer


def _optimizer(model: nn.Module) -> torch.optim.Optimizer:
    return torch.optim.SGD(model.parameters(), lr=RATE, momentum=MOMENTUM)


def _train(
    rank: Rank, model: nn.Module, optimizer: torch.optim.Optimizer, steps: range
) -> tuple[nn.Module, torch.optim.Optimizer]:
    for step in steps:
        inputs, slopes = exact_network.batch(rank.index, step)
        model(rank.put(inputs)).backward(rank.put(slopes))
        optimizer.step()
        optimizer.zero_grad()
    return model, optimizer


def _state(model: nn.Module, optimizer: torch.optim.Optimizer) -> State:
    momenta = {
        f"{name}.momentum": optimizer.state[weight]["momentum_buffer"]
        for name, weight in model.named_parameters()
    }
    return {**model.state_dict(), **momenta}
