"""Reductions give the exact result, for every operation and dtype."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import pytest
import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_exact
from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.runtime.check import check, need
from conformance.runtime.rank import Rank
from conformance.suite.collective import patterns
from conformance.suite.collective.calls import DEFAULT_NUMEL
from conformance.suite.collective.cases import FLOAT8, GRADIENT_OPS, by_use, optional
from conformance.suite.collective.single_calls import Buffers, verify_collective

OPS = ("SUM", "AVG", "MIN", "MAX", "PRODUCT")
INTEGERS = (torch.int32, torch.int64)
# int64 inputs lie far above 2**53, where a detour through floats shows.
PAIRS = [
    (op, dtype)
    for op in OPS
    for dtype in (*TRAINING_DTYPES, *INTEGERS)
    if op != "AVG" or dtype.is_floating_point
]


def each_op_and_dtype(
    required: Callable[[str, torch.dtype], bool], used: Sequence[str] = OPS
) -> pytest.MarkDecorator:
    """A pair is optional unless it is `required`, and *must* if frameworks use its operation."""

    def case(op: str, dtype: torch.dtype) -> Any:
        if not required(op, dtype):
            return optional(op, dtype)
        return (
            by_use(op, dtype) if op in used else pytest.param(op, dtype, marks=pytest.mark.should)
        )

    return pytest.mark.parametrize(("op", "dtype"), [case(*pair) for pair in PAIRS])


@check(
    level="must", ranks=(2, "all"), guards="gradients, norms, token counts and metrics", revision=2
)
@each_op_and_dtype(lambda op, dtype: op != "PRODUCT")
def test_all_reduce(rank: Rank, op: str, dtype: torch.dtype) -> None:
    """Every rank ends with the reduction of all ranks' inputs."""
    verify_collective(rank, "all_reduce", op=op, dtype=dtype)


@check(
    level="must", ranks=(2, "all"), guards="FSDP's and Megatron's gradient averaging", revision=2
)
@each_op_and_dtype(lambda op, dtype: op != "PRODUCT" and dtype.is_floating_point, GRADIENT_OPS)
def test_reduce_scatter_tensor(rank: Rank, op: str, dtype: torch.dtype) -> None:
    """Every rank ends with its own block of the reduction of one flat input."""
    verify_collective(rank, "reduce_scatter_tensor", op=op, dtype=dtype)


@check(level="should", ranks=2, guards="gradient sharding from lists of tensors", revision=2)
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("op", OPS)
@pytest.mark.optional
def test_reduce_scatter(rank: Rank, op: str, dtype: torch.dtype) -> None:
    """Every rank ends with the reduction of the tensors listed for it."""
    verify_collective(rank, "reduce_scatter", op=op, dtype=dtype)


@check(level="must", ranks=2, guards="totalling metrics on one rank", revision=2)
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("op", [op if op == "SUM" else optional(op) for op in OPS])
def test_reduce(rank: Rank, op: str, dtype: torch.dtype) -> None:
    """The destination ends with the reduction, with each rank as the destination in turn."""
    verify_collective(rank, "reduce", op=op, dtype=dtype)


@check(level="should", ranks=2, guards="reducing counters and quantised tensors", revision=2)
@pytest.mark.parametrize("dtype", [torch.uint8, torch.int8, torch.int16, FLOAT8])
@pytest.mark.parametrize("op", ["SUM", "MAX"])
@pytest.mark.optional
def test_rare_dtype_reduction(rank: Rank, op: str, dtype: torch.dtype) -> None:
    """A dtype that not every backend reduces gives the exact result, or is refused."""
    verify_collective(rank, "all_reduce", op=op, dtype=dtype)


@check(level="should", ranks=2, guards="combining flags and checksums", revision=2)
@pytest.mark.parametrize("dtype", [torch.uint8, torch.int64])
@pytest.mark.parametrize("op", ["BAND", "BOR", "BXOR"])
@pytest.mark.optional
def test_bitwise_reduction(rank: Rank, op: str, dtype: torch.dtype) -> None:
    """A bitwise all_reduce gives the exact result, or is refused."""
    verify_collective(rank, "all_reduce", op=op, dtype=dtype)


@check(level="should", ranks=2, guards="averaging token counts", revision=2)
@pytest.mark.parametrize("dtype", INTEGERS)
@pytest.mark.optional
def test_integer_average(rank: Rank, dtype: torch.dtype) -> None:
    """AVG of integers whose mean is whole gives that mean, or is refused."""
    verify_collective(rank, "all_reduce", op="AVG", dtype=dtype)


@check(level="should", ranks=2, guards="FSDP2's custom gradient divide factor", revision=2)
@pytest.mark.parametrize("dtype", [torch.float32, torch.float16])
@pytest.mark.optional
def test_premultiplied_sum(rank: Rank, dtype: torch.dtype) -> None:
    """PREMUL_SUM scales each input before adding, or is refused."""
    op = need("torch.distributed:_make_nccl_premul_sum")(0.5)
    buffers = Buffers(rank)
    mine, total = patterns.reduction(
        DEFAULT_NUMEL, dtype, "SUM", index=rank.index, ranks=rank.world_size, seed=0
    )
    dist.all_reduce(buffers.changing("the scaled sum", mine, total / 2, computed=True), op)
    buffers.verify()


@check(
    level="should",
    ranks=(2, "all"),
    guards="agreeing on whether to skip a step or to stop",
    revision=2,
)
@pytest.mark.parametrize("op", ["SUM", "MIN", "MAX"])
@pytest.mark.optional
def test_boolean_reduction(rank: Rank, op: str) -> None:
    """On booleans, SUM and MAX mean "any" and MIN means "all"."""
    # Each rank alone true, each rank alone false, all true and all false.
    alone = torch.eye(rank.world_size, dtype=torch.bool)
    everyone = torch.ones(rank.world_size, 1, dtype=torch.bool)
    flags = torch.cat([alone, ~alone, everyone, ~everyone], 1)
    buffers = Buffers(rank)
    tensor = buffers.changing("the flags", flags[rank.index], None)
    dist.all_reduce(tensor, getattr(dist.ReduceOp, op))
    stored = tensor.cpu().view(torch.uint8)
    # torch reads any byte but 0 as true.
    rank.record("largest byte stored for true", int(stored.max()))
    assert_exact(stored != 0, flags.all(0) if op == "MIN" else flags.any(0), f"the {op}")
    buffers.verify()
