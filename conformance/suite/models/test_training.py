"""A training step of each architecture, on one device and under FSDP2."""

from __future__ import annotations

from dataclasses import replace

import pytest
import torch

from conformance.runtime.check import check, probing
from conformance.runtime.rank import Rank
from conformance.suite.models import passes
from conformance.suite.models.architectures import ARCHITECTURES
from conformance.suite.models.fused import installed_kernels
from conformance.suite.models.oracle import Task, oracle_for
from conformance.suite.models.passes import Outcome
from conformance.suite.models.settings import shard
from conformance.suite.models.stepping import take_step
from conformance.suite.shared.meshes import mesh_of
from conformance.suite.shared.side_group import Mailbox


@check(level="must", ranks=1, group=False, guards="training this architecture", revision=2)
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32])
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_training_step(rank: Rank, architecture: str, dtype: torch.dtype) -> None:
    """The log-probabilities, every gradient, and the weights after a clipped AdamW step match the
    host's."""
    # The other checks give attention a mask in bf16, and none does in fp32.
    task = Task(architecture, "separate" if dtype is torch.bfloat16 else "padded")
    with oracle_for(task) as oracle, installed_kernels(rank):
        model = task.model(dtype).to(rank.device)
        found = task.run(model)
        rank.record("share-of-bound", f"{oracle.judge(found, dtype):.2f}")
    take_step(model, found.gradients)


@check(level="should", ranks=1, group=False, guards="transformers' default for experts", revision=2)
@pytest.mark.parametrize("architecture", [x for x in ARCHITECTURES if ARCHITECTURES[x].has_experts])
def test_grouped_experts(rank: Rank, architecture: str) -> None:
    """With all experts in one grouped product, the log-probabilities and every gradient match the
    host's loop over the experts."""
    task = Task(architecture, "padded", grouped=True)
    with oracle_for(task) as oracle, installed_kernels(rank):
        model = task.model(torch.bfloat16).to(rank.device)
        with probing("grouped experts"):
            found = task.run(model)
        rank.record("share-of-bound", f"{oracle.judge(found, torch.bfloat16):.2f}")


@check(level="must", ranks=2, guards="sharded training of this architecture", revision=2)
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_fsdp2_step(rank: Rank, architecture: str) -> None:
    """Under FSDP2 with fp32 weights, bf16 passes and other sequences on each rank, the gradients
    and the step match the host's, and the next forward pass uses the new weights."""
    task, own = Task(architecture, "padded"), slice(rank.index, None, rank.world_size)
    with (
        oracle_for(task) as oracle,
        installed_kernels(rank),
        mesh_of(rank, rank.world_size) as mesh,
    ):
        model = shard(task.model(torch.float32).to(rank.device), mesh)
        part = task.run(model, own)
        # FSDP2 averages over the ranks, and the host sums over the sequences.
        summed = {name: each * rank.world_size for name, each in part.gradients.items()}
        found = replace(_of_all_ranks(rank, part, "before"), gradients=summed)
        share = oracle.judge(found, torch.bfloat16)
        weights = take_step(model, part.gradients)
        found = _of_all_ranks(rank, replace(task, backward=False).run(model, own), "after")
        rounded = {name: each.bfloat16() for name, each in weights.items()}
        share = max(share, oracle.judge(found, torch.bfloat16, rounded))
    rank.record("share-of-bound", f"{share:.2f}")


def _of_all_ranks(rank: Rank, part: Outcome, name: str) -> Outcome:
    """Join the ranks' tokens, without using the backend."""
    mailbox = Mailbox(rank.store, name)
    mailbox.post(str(rank.index), replace(part, gradients={}))
    return passes.join([mailbox.take(str(index)) for index in range(rank.world_size)])
