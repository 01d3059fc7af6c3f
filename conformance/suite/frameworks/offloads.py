"""A framework's offload calls, as a subject for the core oracles."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable

import pytest
import torch
from torch import nn

from conformance.runtime.rank import Rank
from conformance.suite.shared import memory, offload_oracles, workloads
from conformance.suite.shared.model import Config
from conformance.suite.shared.offload_oracles import Subject
from conformance.suite.shared.offloading import Route
from conformance.suite.shared.requirements import require_accelerator

every_oracle = pytest.mark.parametrize("oracle", ["state", "training", "memory"])


def trainer(
    rank: Rank,
    model: nn.Module,
    optimizer: torch.optim.Optimizer,
    offload: Callable[[], object],
    reload: Callable[[], object],
) -> Subject:
    """Make a subject of a model, its optimizer and a framework's two calls."""

    def offload_and_wait() -> None:
        offload()
        # The frameworks leave it to whoever reads the host copies to wait for them.
        rank.synchronize()

    own = workloads.moved(Route(rank, "pageable"), model, optimizer)
    return dataclasses.replace(own, offload=offload_and_wait, reload=reload)


def assert_meets(rank: Rank, oracle: str, build: Callable[[Config], Subject]) -> None:
    """Hold the subjects that `build` makes to one of the offload oracles."""
    require_accelerator(rank)
    if oracle == "training":
        offload_oracles.assert_training_continues(rank, lambda: build(workloads.EVEN))
    elif oracle == "state":
        subject = build(workloads.EVEN)
        for number in range(2):
            subject.step(number)
            offload_oracles.assert_survives(rank, subject)
    else:
        workloads.warm_up(rank)
        # Each rank's share of the fp32 weights alone fills a block.
        rows = memory.block_bytes(rank) * rank.world_size // (4 * workloads.SMALL.width)
        subject = build(dataclasses.replace(workloads.SMALL, vocabulary=rows))
        subject.step(0)
        offload_oracles.assert_memory_falls(rank, subject)
