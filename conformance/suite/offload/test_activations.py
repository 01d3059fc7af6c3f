"""Activation offload, by saved-tensor hooks."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import Any

import pytest
import torch
from torch import nn

from conformance.oracles.assertions import assert_equal, assert_on, assert_same_bits, assert_true
from conformance.oracles.inputs import random_bits
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.offload import activations
from conformance.suite.offload.subjects import both_extremes, every_transfer
from conformance.suite.shared import growth, memory, offload_oracles, workloads
from conformance.suite.shared.model import LanguageModel
from conformance.suite.shared.offload_oracles import state_of
from conformance.suite.shared.offloading import Route, Transfer
from conformance.suite.shared.requirements import require_accelerator

# A chain this long saves a block of activations, and works on a few links at a time.
LINKS = 16
VIEWS: list[Callable[[torch.Tensor], Any]] = [
    lambda whole: whole[3:, 5:20].t(),
    lambda whole: whole[7].expand(9, 32),
]


@check(level="must", ranks=1, group=False, guards="long sequences", revision=2)
@every_transfer
def test_saved_views_survive(rank: Rank, transfer: Transfer) -> None:
    """A saved activation comes back on the device with its bits and strides, be it a transposed
    slice or an expanded row."""
    require_accelerator(rank)
    whole = random_bits(24, 32, dtype=torch.bfloat16, seed=0)
    weight = rank.put(torch.ones(1, dtype=whole.dtype)).requires_grad_()
    for view in VIEWS:
        with activations.on_host(Route(rank, transfer), nn.Module()):
            product = view(rank.put(whole)) * weight
        saved = product.grad_fn._saved_self
        assert_on(saved, rank.device, "the saved activation")
        assert_same_bits(saved, view(whole), "saved activation")
        assert_equal(saved.stride(), view(whole).stride(), "strides of the saved activation")


@check(level="must", ranks=1, group=False, guards="long sequences", revision=2)
@every_transfer
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_activation_offload_keeps_gradients(
    rank: Rank, dtype: torch.dtype, transfer: Transfer
) -> None:
    """With its activations on the host, a model gets the gradients that it gets without."""
    require_accelerator(rank)

    def run(*, offload: bool = False) -> offload_oracles.Results:
        model = LanguageModel(workloads.SMALL).to(rank.device, dtype)
        hooks = activations.on_host(Route(rank, transfer), model)
        with hooks if offload else contextlib.nullcontext():
            loss = workloads.backward(rank, model, 0)
        return {name: each.cpu() for name, each in {"loss": loss, **state_of(model)}.items()}

    offload_oracles.assert_as_control(rank, run(offload=True), run(), run, dtype)


@check(level="must", ranks=1, group=False, guards="long sequences", revision=2)
@both_extremes
@memory.young_only()
def test_activation_offload_lowers_the_peak(rank: Rank, transfer: Transfer) -> None:
    """Activation offload lowers peak device memory and what is held between forward and backward,
    and repeating it grows neither device nor host memory."""
    require_accelerator(rank)
    block = memory.block_bytes(rank)
    hooks = activations.on_host(Route(rank, transfer), nn.Module())
    start = rank.put(torch.ones(block // LINKS // 4)).requires_grad_()

    def forward() -> torch.Tensor:
        states = start
        for _ in range(LINKS):
            states = states.sigmoid()
        return states.sum()

    def measure() -> tuple[memory.Reading, int]:
        rank.api.reset_peak_memory_stats()
        loss = forward()
        held = memory.read(rank)
        torch.autograd.grad(loss, start)
        return held, rank.api.max_memory_allocated()

    resident, resident_peak = measure()
    with hooks:
        offloaded, peak = measure()
        memory.assert_fell(resident, offloaded, block, "activation offload")
        assert_true(
            peak <= resident_peak - block // 2,
            f"the peak went from {resident_peak} to {peak} bytes, and must fall by {block // 2}",
        )
        growth.assert_steady(rank, lambda: torch.autograd.grad(forward(), start), "passes")
