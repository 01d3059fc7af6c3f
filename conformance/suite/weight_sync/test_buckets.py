"""Byte buckets over the device backend."""

from __future__ import annotations

import pytest

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.weight_sync import awkward, buckets, side_group, transfer
from conformance.suite.weight_sync.oracles import assert_arrived
from conformance.suite.weight_sync.pacing import slowly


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


@check(level="must", ranks=2, guards="double-buffered weight broadcast")
@pytest.mark.parametrize("slow", ["consumer", "producer"])
def test_double_buffering_survives_a_slow_side(rank: Rank, slow: str) -> None:
    """Two versions of five full buckets each arrive intact while one side dawdles over them."""
    link = side_group.over_default_group(rank)
    for version in (1, 2):
        expected = awkward.tensors("many-buckets", bucket_bytes=link.bucket_bytes, version=version)
        if link.sends:
            sent = [(name, rank.put(tensor)) for name, tensor in expected.items()]
            transfer.send(link, slowly(sent) if slow == "producer" else sent)
        else:
            arriving = transfer.receive(link)
            received = buckets.keep(slowly(arriving) if slow == "consumer" else arriving)
            assert_arrived(received, expected, rank.device, f"version {version}")
