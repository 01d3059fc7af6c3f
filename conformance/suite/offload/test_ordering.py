"""Offload while the device is still at work on what is offloaded."""

from __future__ import annotations

import contextlib

import pytest
import torch
from torch import nn

from conformance.oracles.assertions import assert_on, assert_same_bits
from conformance.oracles.inputs import normal
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.offload import activations
from conformance.suite.offload.subjects import every_transfer
from conformance.suite.shared import offloading, races
from conformance.suite.shared.offloading import Route, Transfer

NUMEL = 1 << 16


@check(
    level="must",
    ranks=1,
    group=False,
    guards="offload straight after an optimizer step",
    revision=2,
)
@every_transfer
@pytest.mark.parametrize("stream", ["default", pytest.param("side", marks=pytest.mark.optional)])
def test_offload_follows_pending_work(rank: Rank, stream: str, transfer: Transfer) -> None:
    """When an offload returns, the host holds what the current stream was still writing."""
    route, values = Route(rank, transfer), normal(NUMEL, seed=0)
    with races.delay(rank) as delay:
        module = nn.ParameterList([rank.put(values)]).requires_grad_(False)
        # Loads the kernel and fills the cache of pinned memory, either of which may wait.
        module[0].add_(torch.zeros_like(module[0]))
        offloading.offload_module(route, module)
        offloading.reload_module(route, module)
        rank.synchronize()
        side = rank.api.stream(rank.api.Stream()) if stream == "side" else None
        with side or contextlib.nullcontext():
            busy = delay.queue()
            module[0].add_(module[0])
            races.require_pending(busy)
            offloading.offload_module(route, module)
            assert_on(module[0], torch.device("cpu"), "the offloaded weight")
            assert_same_bits(module[0], 2 * values, "offloaded weight")


@check(
    level="should",
    ranks=1,
    group=False,
    guards="gradient offload that overlaps the backward pass",
    revision=2,
)
@pytest.mark.optional
def test_memory_is_not_reused_under_a_copy(rank: Rank) -> None:
    """A gradient that is dropped while a side stream has yet to copy it still arrives whole."""
    route, values = Route(rank, "non_blocking"), normal(NUMEL, seed=0)
    with races.delay(rank) as delay:
        side, host = rank.api.Stream(), offloading.host_buffer(route, NUMEL, values.dtype)
        # Cached now, so that the gradient takes a block which the second call would take too.
        _scribble(rank)
        gradient = rank.put(values)
        with rank.api.stream(side):
            busy = delay.queue()
        copied = activations.copy_on_side_stream(route, host, gradient, side)
        del gradient
        _scribble(rank)
        races.require_pending(busy)
        copied.synchronize()
        assert_same_bits(host, values, "offloaded gradient")


def _scribble(rank: Rank) -> list[torch.Tensor]:
    """Take, and overwrite, the blocks of this size that the allocator has free."""
    return [torch.full((NUMEL,), -1.0, device=rank.device) for _ in range(8)]
