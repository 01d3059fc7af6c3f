"""Byte buckets over the device backend."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.assertions import assert_arrived
from conformance.oracles.inputs import random_bits
from conformance.runtime.check import Unavailable, check
from conformance.runtime.rank import Rank
from conformance.suite.shared import buckets, edge_case_tensors, memory, races, side_group
from conformance.suite.shared.buckets import slowly


@check(level="must", ranks=2, guards="bucketed weight broadcast", revision=2)
@pytest.mark.parametrize(
    "kind", [*edge_case_tensors.PORTABLE_KINDS, pytest.param("fp8", marks=pytest.mark.optional)]
)
def test_buckets_carry_every_bit(rank: Rank, kind: str) -> None:
    """Edge-case tensors packed into byte buckets arrive with their dtype, shape and bits."""
    link = side_group.over_default_group(rank)
    expected = edge_case_tensors.tensors(kind, bucket_bytes=link.bucket_bytes)
    if link.sends:
        sent = edge_case_tensors.tensors(kind, bucket_bytes=link.bucket_bytes, put=rank.put)
        side_group.send(link, sent.items())
        assert_arrived(sent.items(), expected, rank.device, "the trainer's own")
    else:
        assert_arrived(buckets.keep(side_group.receive(link)), expected, rank.device)


@check(level="must", ranks=2, guards="double-buffered weight broadcast")
@pytest.mark.parametrize("slow", ["consumer", "producer"])
def test_double_buffering_survives_a_slow_side(rank: Rank, slow: str) -> None:
    """Two versions of five full buckets each arrive intact while one side dawdles over them."""
    link = side_group.over_default_group(rank)
    for version in (1, 2):
        expected = edge_case_tensors.tensors(
            "many-buckets", bucket_bytes=link.bucket_bytes, version=version
        )
        if link.sends:
            sent = [(name, rank.put(tensor)) for name, tensor in expected.items()]
            side_group.send(link, slowly(sent) if slow == "producer" else sent)
        else:
            arriving = side_group.receive(link)
            received = buckets.keep(slowly(arriving) if slow == "consumer" else arriving)
            assert_arrived(received, expected, rank.device, f"version {version}")


@check(level="should", ranks=2, guards="engines that load weights on a stream of their own")
def test_double_buffering_waits_for_queued_reads(rank: Rank) -> None:
    """A bucket is not overwritten while a copy out of it still waits on a busy stream."""
    races.require_streams(rank)
    link = side_group.over_default_group(rank)
    expected = edge_case_tensors.tensors("many-buckets", bucket_bytes=link.bucket_bytes)
    if link.sends:
        side_group.send(link, [(name, rank.put(tensor)) for name, tensor in expected.items()])
        return
    held = {name: rank.put(torch.zeros_like(tensor)).clone() for name, tensor in expected.items()}
    stream = rank.api.Stream()
    with races.delay(rank) as delay:
        for name, tensor in side_group.receive(link):
            with rank.api.stream(stream):
                busy = delay.queue()
                held[name].copy_(tensor)
                races.require_pending(busy)
    assert_arrived(held.items(), expected, rank.device)


@check(
    level="should", ranks=2, guards="buckets of 3 GiB, the default of some frameworks", revision=2
)
def test_large_bucket_arrives_whole(rank: Rank) -> None:
    """One large bucket arrives intact to its end. On hardware, it is past 2**31 bytes."""
    filler_bytes = 256 << (20 if rank.full_size else 10)
    link = side_group.over_default_group(rank, bucket_bytes=9 * filler_bytes)
    required = 2 * link.bucket_bytes + 2 * filler_bytes
    if has_cache := rank.api.has("empty_cache"):
        rank.api.empty_cache()
    if (free := memory.free_bytes(rank)) is not None and free < required:
        raise Unavailable(f"found {free} free bytes on the device, required {required}")

    filler = random_bits(filler_bytes // 2, dtype=torch.bfloat16, seed=0)
    expected = {}
    for index in range(1, 9):
        expected[f"filler.{index}"] = filler
        expected[f"marker.{index}"] = random_bits(1024, dtype=torch.float32, seed=index)
    if link.sends:
        side_group.send(link, ((name, rank.put(tensor)) for name, tensor in expected.items()))
    else:
        # All of it lies in one bucket, so the views do not expire.
        assert_arrived(side_group.receive(link), expected, rank.device)
    if has_cache:
        # Later communicators take their memory from the driver, not from the allocator's cache.
        rank.api.empty_cache()
