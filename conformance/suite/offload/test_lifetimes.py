"""What a copy may assume of its two ends, and how much host memory it may take."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Any

import pytest
import torch
from torch import nn

from conformance.oracles.assertions import assert_on, assert_same_bits, assert_true
from conformance.oracles.inputs import integers
from conformance.oracles.tolerances.offload import HOST_PEAK
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.offload.subjects import every_transfer
from conformance.suite.shared import memory, offloading, races
from conformance.suite.shared.offloading import Route, Transfer
from conformance.suite.shared.pairwise import Choice, pairwise

COPIES: dict[str, tuple[Any, ...]] = {
    "direction": ("to the device", "to the host", "within the device"),
    "fate": ("source freed", "source overwritten", "target freed"),
    "stream": ("default", "side"),
    # A slice does not start where its allocation does, and the last two need a temporary.
    "source": ("whole", "slice", "strided", "bfloat16"),
    # Drivers stage small copies, and allocators keep small blocks in pools of their own.
    "numel": (3, 4099, (1 << 18) + 1),
}
# The new tensors that may be given a freed block.
NEW_OWNERS = 4
MARK = -1.0
LAYERS = 16


@check(level="should", ranks=1, group=False, guards="batches, weights and gradients in transit")
@pytest.mark.parametrize("host", ["pageable", pytest.param("pinned", marks=pytest.mark.optional)])
def test_copy_outlives_its_ends(rank: Rank, host: Transfer) -> None:
    """While a non-blocking copy is pending, its source may be freed, or overwritten in stream
    order, and its target may be freed: the data arrives, and no new tensor is touched."""

    def allowed(choice: Choice) -> bool:
        # The host must wait before it writes what a copy has yet to read.
        pair = choice.get("direction"), choice.get("fate")
        return pair != ("to the device", "source overwritten")

    with races.delay(rank) as delay:
        side = rank.api.Stream()
        for choice in pairwise(COPIES, allowed):
            # Once with nothing pending, to load the kernels and fill the allocators' caches.
            for occupy in (lambda: None, delay.queue):
                _try_copy(Route(rank, host), choice, side, occupy)


def _try_copy(
    route: Route, choice: Choice, side: torch.Stream, occupy: Callable[[], object]
) -> None:
    rank, numel, direction, fate = route.rank, choice["numel"], choice["direction"], choice["fate"]
    dtype = torch.bfloat16 if choice["source"] == "bfloat16" else torch.float32
    start, step = {"slice": (5, 1), "strided": (0, 2)}.get(choice["source"], (0, 1))
    values = integers(start + step * numel, low=0, high=256, seed=numel).to(dtype)

    def marked(on_host: bool, count: int, dtype: torch.dtype) -> torch.Tensor:
        if on_host:
            return offloading.host_buffer(route, count, dtype).fill_(MARK)
        return torch.full((count,), MARK, dtype=dtype, device=rank.device)

    new_source = partial(marked, direction == "to the device", len(values), dtype)
    new_target = partial(marked, direction == "to the host", numel, torch.float32)
    ends = {"source": new_source().copy_(values)[start::step], "target": new_target()}
    rank.synchronize()

    on_side = choice["stream"] == "side"
    with rank.api.stream(side) if on_side else contextlib.nullcontext():
        occupy()
        ends["target"].copy_(ends["source"], non_blocking=True)
        if fate == "source overwritten":
            ends["source"].fill_(MARK)
    owners = []
    if fate.endswith("freed"):
        end = fate.split()[0]
        if on_side and not ends[end].is_cpu:
            ends[end].record_stream(side)
        del ends[end]
        owners = [(new_source if end == "source" else new_target)() for _ in range(NEW_OWNERS)]
    rank.synchronize()

    if "target" in ends:
        assert_same_bits(ends["target"], values[start::step].float(), f"the target of {choice}")
    for owner in owners:
        due = torch.full(owner.shape, MARK, dtype=owner.dtype)
        assert_same_bits(owner, due, f"a tensor made during {choice}")


@check(level="must", ranks=1, group=False, guards="staging buffers that are filled again at once")
@pytest.mark.parametrize("host", ["pageable", pytest.param("pinned", marks=pytest.mark.optional)])
def test_blocking_copy_is_done_with_its_source(rank: Rank, host: Transfer) -> None:
    """The host may overwrite a source once a blocking copy has returned, on a busy device too."""
    with races.delay(rank) as delay:
        for numel in COPIES["numel"]:
            values = integers(numel, low=0, high=256, seed=numel).float()
            source = offloading.host_buffer(Route(rank, host), numel, values.dtype).copy_(values)
            target = rank.put(-values)
            delay.queue()
            target.copy_(source)
            source.fill_(MARK)
            assert_same_bits(target, values, f"{numel} elements on the device")


@check(level="should", ranks=1, group=False, guards="hosts with room for one copy of the state")
@every_transfer
@memory.young_only()
def test_host_peak_is_one_copy(rank: Rank, transfer: Transfer) -> None:
    """At no time in an offload, the first or a later one, does the host hold much more than one
    copy of what is offloaded."""
    memory.require_figures(rank)
    route, nbytes = Route(rank, transfer), 4 * memory.block_bytes(rank)
    # Each is a power of two, which is what torch rounds pinned memory up to.
    shape = (nbytes // LAYERS // torch.float32.itemsize,)
    layers = [nn.ParameterList([torch.ones(shape, device=rank.device)]) for _ in range(LAYERS)]

    def offload() -> None:
        for layer in layers:
            offloading.offload_module(route, layer)
            # Gives back what malloc keeps of freed temporaries, which is no copy of the state.
            memory.host_bytes()

    # A driver takes its own staging buffers at the first copy.
    offloading.offload_module(route, layers[0])
    offloading.reload_module(route, layers[0])
    before = memory.read(rank).host
    for number in (1, 2):
        # Where device memory is the host's, freeing it would hide the rise.
        resident = [layer[0].data for layer in layers]
        rise = memory.host_peak(offload) - before
        del resident
        assert_on(layers[-1][0], torch.device("cpu"), "the offloaded weight")
        assert_true(
            rise <= HOST_PEAK * nbytes,
            f"offload {number} of {nbytes / memory.MIB:.0f} MiB: resident host memory peaked at "
            f"{rise / memory.MIB:+.1f} MiB, allowed {HOST_PEAK} times what was offloaded",
        )
        for layer in layers:
            offloading.reload_module(route, layer)
        rank.synchronize()
