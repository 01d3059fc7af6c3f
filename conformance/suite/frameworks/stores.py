"""Meeting through the check's own store, where a framework would open a TCPStore.

Even on loopback, a TCPStore asks the system's name server who its peers are.
"""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from unittest import mock

import torch.distributed as dist

from conformance.runtime.check import need
from conformance.runtime.rank import Rank

HOST = "127.0.0.1"


def side_store(rank: Rank) -> dist.Store:
    return dist.PrefixStore("framework", rank.store)


@contextlib.contextmanager
def in_place_of_tcp(rank: Rank) -> Iterator[None]:
    """For code that takes an address and no store. Only torch is touched."""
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
