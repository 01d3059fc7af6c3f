"""What the frameworks' weight-sync checks share: their cases, and a store to meet through."""

from __future__ import annotations

import contextlib
from collections.abc import AsyncIterable, Iterator
from unittest import mock

import pytest
import torch
import torch.distributed as dist

from conformance.runtime.check import need
from conformance.runtime.rank import Rank
from conformance.suite.shared import edge_case_tensors

COUNTERPART = "weight-sync/test_buckets_carry_every_bit[*kind={kind}]"
BUCKET_BYTES = 40 << 10
# The state dict of an ordinary model holds none of these.
_EDGES = ("odd-offsets", "empty", "strided", "fp8")

HOST = "127.0.0.1"


def kinds(*, without: str | None = None) -> pytest.MarkDecorator:
    """Give a check one case for each kind of edge-case tensors."""
    cases = [
        pytest.param(kind, marks=[pytest.mark.should] if kind in _EDGES else [])
        for kind in edge_case_tensors.KINDS
        if kind != without
    ]
    return pytest.mark.parametrize("kind", cases)


async def keep(weights: AsyncIterable[tuple[str, torch.Tensor]]) -> list[tuple[str, torch.Tensor]]:
    """Copies, since a received tensor may be a view of a bucket that is about to be reused."""
    return [(name, tensor.clone()) async for name, tensor in weights]


def side_store(rank: Rank) -> dist.Store:
    """Return a store for a framework's own group."""
    return dist.PrefixStore("framework", rank.store)


@contextlib.contextmanager
def in_place_of_tcp(rank: Rank) -> Iterator[None]:
    """Have code that takes an address meet through the check's store. Only torch is touched.

    Even on loopback, a TCPStore asks the system's name server who its peers are.
    """
    store = side_store(rank)
    handlers = need("torch.distributed.rendezvous:_rendezvous_handlers")
    rank.record("rendezvous", "the suite's store, in place of a TCPStore")
    with (
        mock.patch.dict(
            handlers, tcp=lambda *_, **__: iter([(store, rank.index, rank.world_size)])
        ),
        mock.patch.object(dist, "TCPStore", return_value=store),
    ):
        yield
