"""The two ways in which FSDP2 trainers offload: a policy, or moving the shards between steps."""

from __future__ import annotations

import dataclasses
from typing import Any

import pytest
import torch

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite import growth, memory
from conformance.suite.assertions import assert_true
from conformance.suite.model import Config
from conformance.suite.offload import continuation, heap, oracles, sharded, subjects, workloads
from conformance.suite.offload.cases import PINNED, both_extremes
from conformance.suite.offload.subject import Subject
from conformance.suite.offload.transfers import Route, Transfer
from conformance.suite.presence import require_accelerator

HOST = torch.device("cpu")

either_memory = pytest.mark.parametrize("transfer", ["pageable", PINNED])


@check(level="must", ranks=2, guards="FSDP2 with CPUOffloadPolicy")
@either_memory
def test_policy_trains_on_the_host(rank: Rank, transfer: Transfer) -> None:
    """Under CPUOffloadPolicy, shards, gradients and optimizer state are on the host, start with
    the same bits and ties, and train as they do on the device."""
    route = Route(rank, transfer)
    control, subject = _trainer(route), _trainer(route, on_host=True)
    oracles.assert_restored(_shards(subject), oracles.snapshot(_shards(control), rank.device), HOST)
    oracles.assert_sharing(_shards(subject), oracles.sharing(_shards(control)))

    expected, dtype = continuation.train(control, offload=False)
    actual, _ = continuation.train(subject, offload=False)
    oracles.snapshot(_shards(subject), HOST)
    # Never exactly: the host takes the optimizer's step.
    continuation.assert_within_tolerance(actual, expected, dtype)


@check(level="must", ranks=2, guards="FSDP2 with CPUOffloadPolicy")
@either_memory
@heap.young_only()
def test_policy_frees_memory(rank: Rank, transfer: Transfer) -> None:
    """Between steps, CPUOffloadPolicy holds that much less device memory, and more steps grow
    neither device nor host memory."""
    route, config = Route(rank, transfer), _large(rank)
    subject = _trainer(route, config)
    subject.step(0)
    nbytes, resident = oracles.device_bytes(_shards(subject)), memory.read(rank)
    assert_true(nbytes >= memory.block_bytes(rank), f"the shards hold only {nbytes} bytes")
    del subject
    subject = _trainer(route, config, on_host=True)
    subject.step(0)
    memory.assert_fell(resident, memory.read(rank), nbytes, "CPUOffloadPolicy")
    growth.assert_steady(rank, lambda: subject.step(1), "steps")


@check(level="should", ranks=2, guards="gradient clipping under CPUOffloadPolicy")
@pytest.mark.optional
def test_policy_clips_over_a_host_backend(rank: Rank) -> None:
    """With a host backend beside the device's, gradients on the host have the norm over all
    shards that they have on the device."""
    route = Route(rank, "pageable")
    norms = []
    with sharded.group_with_host_backend(rank) as group:
        for on_host in (False, True):
            model = sharded.build(route, workloads.SMALL, on_host=on_host, group=group)
            workloads.backward(rank, model, 0)
            norm: Any = torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            norms.append({"gradient norm": norm.full_tensor().cpu()})
    continuation.assert_within_tolerance(norms[1], norms[0], torch.float32)


@check(level="must", ranks=2, guards="colocated FSDP2 trainers")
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
    oracles.assert_survives(rank, subject)
    continuation.assert_training_continues(rank, lambda: _trainer(route, config))


@check(level="must", ranks=2, guards="colocated FSDP2 trainers")
@both_extremes
@heap.young_only()
def test_moved_shards_free_memory(rank: Rank, transfer: Transfer) -> None:
    """Moving an FSDP2 model and its optimizer state to the host frees their device memory, and
    repeating it grows neither device nor host memory."""
    subject = _trainer(Route(rank, transfer), _large(rank))
    subject.step(0)
    oracles.assert_memory_falls(rank, subject)
    growth.assert_steady(rank, subject.cycle, "offloads")


def _trainer(route: Route, config: Config = workloads.SMALL, *, on_host: bool = False) -> Subject:
    model = sharded.build(route, config, on_host=on_host)
    return subjects.moved(route, model, subjects.adamw(model))


def _large(rank: Rank) -> Config:
    require_accelerator(rank)
    workloads.warm_up(rank)
    return dataclasses.replace(workloads.SMALL, vocabulary=2 * workloads.large(rank).vocabulary)


def _shards(subject: Subject) -> dict[str, torch.Tensor]:
    """FSDP2 leaves buffers whole, and on the device."""
    buffers = ("logit_bias", "position_table")
    return {name: tensor for name, tensor in subject.tensors().items() if name not in buffers}
