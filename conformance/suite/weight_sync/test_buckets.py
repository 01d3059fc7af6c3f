"""Byte buckets over the device backend."""

from __future__ import annotations

import pytest

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.weight_sync import awkward, buckets, side_group, transfer
from conformance.suite.weight_sync.oracles import assert_arrived


@check(level="must", ranks=2, guards="bucketed weight broadcast")
@pytest.mark.parametrize(
    "kind", [*awkward.PORTABLE_KINDS, pytest.param("fp8", marks=pytest.mark.should)]
)
def test_buckets_carry_every_bit(rank: Rank, kind: str) -> None:
    """Awkward tensors packed into byte buckets arrive with their dtype, shape and bits."""
    link = side_group.over_default_group(rank)
    expected = awkward.tensors(kind, bucket_bytes=link.bucket_bytes)
    if link.sends:
        sent = awkward.tensors(kind, bucket_bytes=link.bucket_bytes, put=rank.put)
        transfer.send(link, sent.items())
        assert_arrived(sent.items(), expected, rank.device, "the trainer's own")
    else:
        assert_arrived(buckets.keep(transfer.receive(link)), expected, rank.device)
