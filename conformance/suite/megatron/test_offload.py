"""Megatron's own offload of its flat buffers."""

from __future__ import annotations

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.frameworks import megatron_buffers
from conformance.suite.frameworks.access import MEGATRON, adapt_megatron


@check(
    level="should",
    ranks=1,
    group=False,
    guards="colocated Megatron trainers",
    counterpart=megatron_buffers.COUNTERPART,
    revision=2,
)
def test_buffers_are_offloaded(rank: Rank) -> None:
    """Megatron frees its flat buffers, and brings them back with their bits and views, and with
    zeros for gradients."""
    adapt_megatron(rank)
    buffer = megatron_buffers.make(rank, MEGATRON.get(megatron_buffers.CLASS))
    offload, reload = (MEGATRON.member(buffer, x) for x in ("offload_to_cpu", "reload_from_cpu"))
    megatron_buffers.assert_offloads(rank, buffer, offload, reload)
