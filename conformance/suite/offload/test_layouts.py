"""Weights that are not laid out row by row."""

from __future__ import annotations

import dataclasses

import pytest
import torch
from torch import nn

from conformance.oracles.inputs import normal
from conformance.runtime.check import Unsupported, check, need
from conformance.runtime.rank import Rank
from conformance.suite.offload.subjects import every_transfer
from conformance.suite.shared import offload_oracles, workloads
from conformance.suite.shared.offload_oracles import Subject
from conformance.suite.shared.offloading import Route, Transfer
from conformance.suite.shared.requirements import require_accelerator

ROWS, COLUMNS = 24, 40


@check(
    level="should",
    ranks=1,
    group=False,
    guards="fused optimizers, which pair elements by their address",
    revision=2,
)
@every_transfer
@pytest.mark.optional
def test_transposed_weight_trains_on(rank: Rank, transfer: Transfer) -> None:
    """A transposed weight, its gradient and its moments still line up for a fused optimizer
    after an offload."""
    require_accelerator(rank)
    if rank.device.type not in need("torch.optim.optimizer:_get_fused_kernels_supported_devices")():
        raise Unsupported(f"torch has no fused optimizers for {rank.device.type}")

    def build() -> Subject:
        model = nn.ParameterList([rank.put(normal(ROWS, COLUMNS, seed=0)).t()])
        optimizer = torch.optim.AdamW(model.parameters(), lr=1.0, fused=True)

        def step(number: int) -> torch.Tensor:
            optimizer.step()
            optimizer.zero_grad()
            # No sums, so the results do not depend on the layout that a stack chooses.
            model[0].backward(rank.put(normal(COLUMNS, ROWS, seed=number + 1)))
            result: torch.Tensor = model[0].detach()
            return result

        moved = workloads.moved(Route(rank, transfer), model, optimizer)
        return dataclasses.replace(moved, step=step)

    offload_oracles.assert_training_continues(rank, build)
