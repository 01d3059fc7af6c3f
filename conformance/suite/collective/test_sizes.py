"""Backends switch algorithm by message size and world size, at thresholds of their own."""

from __future__ import annotations

import pytest
import torch

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.collective.calls import PlannedCall
from conformance.suite.collective.cases import GROUP_WIDE, each_collective
from conformance.suite.collective.single_calls import Buffers, verify_collective

KIB = 1024
MIB = 1024 * KIB
BULK = ("broadcast", "all_reduce", "all_gather_into_tensor", "reduce_scatter_tensor")


def block_numel(rank: Rank, collective: str, size: int, dtype: torch.dtype) -> int:
    """Return the elements of a block that make the call's largest tensor `size` bytes long."""
    is_joined = PlannedCall(collective=collective).route.joined
    return size // dtype.itemsize // (rank.world_size if is_joined else 1)


@check(level="must", ranks=(2, "all"), guards="tensors whose size fits no chunk or vector width")
@pytest.mark.parametrize("numel", [1, 7, 4096, 65_535, 262_147])
@each_collective([*BULK, "all_to_all_single", "batch_isend_irecv"])
def test_awkward_size(rank: Rank, collective: str, numel: int) -> None:
    """Blocks smaller than the world, and on or beside a power of two, arrive whole."""
    # Two-byte elements leave odd sizes short of a machine word.
    verify_collective(rank, collective, numel=numel, dtype=torch.bfloat16)


@check(level="must", ranks=2, guards="gradient buckets and whole layers of weights")
@each_collective([*BULK, "all_to_all_single", "send_recv"])
def test_large_message(rank: Rank, collective: str) -> None:
    """A tensor of just over 32 MiB is right to its last element."""
    numel = block_numel(rank, collective, 32 * MIB, torch.float32) + 3
    verify_collective(rank, collective, numel=numel)


@check(level="must", ranks=(2, "all"), guards="gradient averaging, at whatever size a layer has")
@pytest.mark.parametrize(
    ("kib", "dtype"),
    [
        (8, torch.float32),
        (64, torch.bfloat16),
        (512, torch.float32),
        (2048, torch.bfloat16),
        (16_384, torch.float32),
    ],
)
@each_collective(["all_reduce", "reduce_scatter_tensor"])
def test_average_by_size(rank: Rank, collective: str, kib: int, dtype: torch.dtype) -> None:
    """AVG divides, whichever algorithm the size selects."""
    numel = block_numel(rank, collective, kib * KIB, dtype)
    verify_collective(rank, collective, numel=numel, dtype=dtype, op="AVG")


@check(level="should", ranks=2, guards="a rank whose shard or batch is empty", revision=2)
@each_collective()
@pytest.mark.optional
def test_empty_tensor(rank: Rank, collective: str) -> None:
    """A collective of no elements returns, writes nothing and leaves the next one right."""
    buffers = Buffers(rank)
    buffers.complete(collective, numel=0)
    buffers.complete(collective)
    buffers.verify()


@check(
    level="must", ranks=1, guards="one-device runs, and parallel dimensions of size 1", revision=2
)
@each_collective(GROUP_WIDE)
def test_single_rank(rank: Rank, collective: str) -> None:
    """With one rank, a collective still fills its output."""
    verify_collective(rank, collective)


@check(level="should", ranks=(3, 4), guards="jobs on three or four devices", revision=2)
@each_collective()
def test_world_size(rank: Rank, collective: str) -> None:
    """A collective is right on a world that is odd, or only part of the machine."""
    verify_collective(rank, collective)


@check(level="must", ranks="last", guards="jobs that use every device of a machine")
@each_collective([*BULK, "all_to_all_single", "batch_isend_irecv"])
def test_last_devices(rank: Rank, collective: str) -> None:
    """The last devices communicate too, which `world=all` leaves out if there are 3, 5, 6 or 7."""
    verify_collective(rank, collective, numel=262_147, dtype=torch.bfloat16)
