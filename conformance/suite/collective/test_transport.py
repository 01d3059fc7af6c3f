"""Collectives that only move data deliver every bit, in each dtype that training sends."""

from __future__ import annotations

import pytest
import torch

from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.collective.cases import FLOAT8, by_use, each_collective, optional
from conformance.suite.collective.single_calls import verify_collective

OTHER_DTYPES = (torch.int32, torch.int64, torch.bool, torch.uint8)
each_dtype = pytest.mark.parametrize("dtype", [*map(by_use, TRAINING_DTYPES), *OTHER_DTYPES])
# Vendors promise fewer dtypes for all-to-all, which carries activations.
each_activation_dtype = pytest.mark.parametrize(
    "dtype", [torch.float32, torch.bfloat16, *map(optional, (torch.float16, *OTHER_DTYPES))]
)


@check(level="must", ranks=(2, "all"), guards="sending weights and batches to the other ranks")
@each_dtype
def test_broadcast(rank: Rank, dtype: torch.dtype) -> None:
    """Every rank receives the source's bits, with each rank as the source in turn."""
    verify_collective(rank, "broadcast", dtype=dtype)


@check(level="must", ranks=(2, "all"), guards="collecting rewards, lengths and sharded weights")
@each_dtype
def test_all_gather(rank: Rank, dtype: torch.dtype) -> None:
    """Every rank receives a list of all ranks' inputs, in rank order."""
    verify_collective(rank, "all_gather", dtype=dtype)


@check(level="must", ranks=(2, "all"), guards="FSDP's rebuilding of parameters from shards")
@each_dtype
def test_all_gather_into_tensor(rank: Rank, dtype: torch.dtype) -> None:
    """Every rank receives all ranks' inputs end to end, in rank order."""
    verify_collective(rank, "all_gather_into_tensor", dtype=dtype)


@check(level="should", ranks=2, guards="collecting results and checkpoints on one rank", revision=2)
@each_dtype
@pytest.mark.optional
def test_gather(rank: Rank, dtype: torch.dtype) -> None:
    """The destination receives all inputs in rank order, with each rank as destination in turn."""
    verify_collective(rank, "gather", dtype=dtype)


@check(level="must", ranks=(2, "all"), guards="sharding a loaded checkpoint")
@each_dtype
def test_scatter(rank: Rank, dtype: torch.dtype) -> None:
    """Every rank receives its own block, with each rank as the source in turn."""
    verify_collective(rank, "scatter", dtype=dtype)


@check(level="must", ranks=(2, "all"), guards="Ulysses sequence parallelism", revision=2)
@each_activation_dtype
def test_all_to_all(rank: Rank, dtype: torch.dtype) -> None:
    """Every rank receives the tensor that each rank listed for it."""
    verify_collective(rank, "all_to_all", dtype=dtype)


@check(level="must", ranks=(2, "all"), guards="sequence and expert parallelism", revision=2)
@each_activation_dtype
def test_all_to_all_single(rank: Rank, dtype: torch.dtype) -> None:
    """Every rank receives its block of each rank's input, in rank order."""
    verify_collective(rank, "all_to_all_single", dtype=dtype)


@check(level="must", ranks=(2, "all"), guards="handing tensors from one worker to another")
@each_dtype
def test_send_recv(rank: Rank, dtype: torch.dtype) -> None:
    """Each rank's message reaches the next rank of a ring."""
    verify_collective(rank, "send_recv", dtype=dtype)


@check(level="must", ranks=(2, "all"), guards="pipeline parallelism and ring attention")
@each_dtype
def test_batch_isend_irecv(rank: Rank, dtype: torch.dtype) -> None:
    """All ranks of a ring send and receive at once, without deadlock."""
    verify_collective(rank, "batch_isend_irecv", dtype=dtype)


@check(
    level="should", ranks=2, guards="sending quantised weights and float64 statistics", revision=2
)
@pytest.mark.parametrize("dtype", [torch.float64, torch.int8, torch.int16, FLOAT8])
@each_collective(["broadcast", "all_gather_into_tensor", "send_recv"])
@pytest.mark.optional
def test_rare_dtype_transport(rank: Rank, collective: str, dtype: torch.dtype) -> None:
    """A dtype that not every backend has is moved bit for bit, or refused."""
    verify_collective(rank, collective, dtype=dtype)
