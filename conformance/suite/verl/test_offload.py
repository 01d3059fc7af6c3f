"""verl's offload of FSDP and Megatron trainers, and of activations."""

from __future__ import annotations

import dataclasses
import functools

import pytest
import torch
from torch import nn

from conformance.oracles.assertions import assert_true
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.frameworks import layers, megatron_buffers, offloads
from conformance.suite.frameworks.access import VERL
from conformance.suite.shared import memory, offload_oracles, races, workloads
from conformance.suite.shared.model import Config, next_token_loss
from conformance.suite.shared.offload_oracles import Subject, state_of
from conformance.suite.shared.offloading import Route
from conformance.suite.verl.layer import ask

FSDP = "verl.utils.fsdp_utils"


@check(
    level="must",
    ranks=2,
    guards="verl's colocated FSDP2 trainers",
    counterpart="offload/test_moved_shards_*",
    revision=2,
)
@offloads.every_oracle
def test_fsdp_trainer_is_offloaded(rank: Rank, oracle: str) -> None:
    """An FSDP2 model and its optimizer that verl offloads and loads keep their bits and ties,
    train as if they had stayed, and free their device memory."""
    layers.require_picked(rank, ask())
    offloads.assert_meets(rank, oracle, functools.partial(_trainer, rank))


@check(
    level="should",
    ranks=2,
    guards="verl's offload of a weight whose rows the ranks do not divide",
    counterpart="offload/test_moved_shards_train_on[*",
)
@pytest.mark.parametrize("shards", ["even", "uneven"])
def test_short_shards_survive(rank: Rank, shards: str) -> None:
    """verl's offload keeps the last rank's shard, also when FSDP2 has to pad it."""
    layers.require_picked(rank, ask())
    rows = workloads.EVEN.vocabulary + (shards == "uneven")
    subject = _trainer(rank, dataclasses.replace(workloads.EVEN, vocabulary=rows))
    subject.step(0)
    # The race shows only if the copy has to queue.
    with races.delay(rank) as delay:

        def offload_behind_work() -> None:
            delay.queue()
            subject.offload()

        offload_oracles.assert_survives(
            rank, dataclasses.replace(subject, offload=offload_behind_work)
        )


@check(
    level="should",
    ranks=2,
    guards="long sequences in verl",
    counterpart="offload/test_activation_offload_*",
    revision=2,
)
def test_activations_are_offloaded(rank: Rank) -> None:
    """With verl's activation offload a forward pass holds less device memory, and the gradients
    are those of a run without it."""
    layers.require_picked(rank, ask())
    held = {}

    def run(*, offload: bool = False) -> offload_oracles.Results:
        # verl leaves a model of fewer than three layers alone.
        config = dataclasses.replace(workloads.SMALL, layers=4)
        model = workloads.sharded_model(Route(rank, "pageable"), config)
        if offload:
            VERL.call("verl.utils.activation_offload:enable_activation_offloading", model, "fsdp2")
        before = memory.read(rank).allocated
        loss = next_token_loss(model, workloads.batch(rank, 0))
        held[offload] = memory.read(rank).allocated - before
        loss.backward()
        return {name: each.detach().cpu() for name, each in state_of(model).items()}

    # The first pass makes libraries take their workspaces.
    with memory.young_only():
        control, actual, _ = run(), run(offload=True), run()
    offload_oracles.assert_as_control(rank, actual, control, run, torch.float32)
    assert_true(
        held[True] < held[False],
        f"a forward pass holds {held[True]} bytes with offload, and {held[False]} without",
    )


@check(
    level="should",
    ranks=1,
    group=False,
    guards="verl's colocated Megatron trainers",
    counterpart=megatron_buffers.COUNTERPART,
    revision=2,
)
def test_megatron_buffers_are_offloaded(rank: Rank) -> None:
    """verl frees Megatron's flat buffers, and brings them back with their bits and views, and
    with zeros for gradients."""
    layers.require_picked(rank, ask())
    kind = VERL.get("verl.utils.megatron_utils:DDP")
    buffer = megatron_buffers.make(rank, VERL.get(megatron_buffers.CLASS))
    model = kind.__new__(kind)
    nn.Module.__init__(model)
    model.module, model.buffers, model.expert_parallel_buffers = nn.Module(), [buffer], []
    megatron_buffers.assert_offloads(
        rank,
        buffer,
        lambda: VERL.call("verl.utils.megatron_utils:offload_megatron_model_to_cpu", [model]),
        lambda: VERL.call("verl.utils.megatron_utils:load_megatron_model_to_gpu", [model]),
    )


def _trainer(rank: Rank, config: Config) -> Subject:
    model = workloads.sharded_model(Route(rank, "pageable"), config)
    optimizer = workloads.adamw(model)

    def offload() -> None:
        VERL.call(f"{FSDP}:offload_fsdp_model_to_cpu", model)
        VERL.call(f"{FSDP}:offload_fsdp_optimizer", optimizer)

    def reload() -> None:
        VERL.call(f"{FSDP}:load_fsdp_model_to_gpu", model)
        device = VERL.call("verl.utils.device:get_device_id")
        VERL.call(f"{FSDP}:load_fsdp_optimizer", optimizer, device)

    return offloads.trainer(rank, model, optimizer, offload, reload)
