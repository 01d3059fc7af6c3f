"""Collectives on float32. As in nccl-tests, a size is that of the whole array."""

from __future__ import annotations

import functools
from collections.abc import Callable

import torch
import torch.distributed as dist

from conformance.bench.points import Point
from conformance.bench.timing import Workload, calls_for
from conformance.oracles.assertions import assert_exact
from conformance.runtime.rank import Rank
from conformance.suite.collective import patterns
from conformance.suite.collective.patterns import opposite

# What the output holds before and after a round, and the call that is given the output.
Collective = tuple[torch.Tensor, torch.Tensor, Callable[[torch.Tensor], object]]


def workload(rank: Rank, point: Point) -> Workload:
    calls, numel = calls_for(rank, point), point.size // torch.float32.itemsize
    makers: dict[str, Callable[[Rank, int], Collective]] = {
        "all-reduce": functools.partial(_all_reduce, calls=calls),
        "all-gather": _all_gather,
        "reduce-scatter": _reduce_scatter,
        "all-to-all": _all_to_all,
        "broadcast": _broadcast,
    }
    before, after, call = makers[point.name](rank, numel)
    output = rank.put(before)
    return Workload(
        reset=lambda: output.copy_(before),
        run=lambda: call(output),
        verify=lambda: assert_exact(output, after, f"the output of {point.name}"),
        calls=calls,
    )


def _all_reduce(rank: Rank, numel: int, calls: int) -> Collective:
    mine, total = _terms(rank, numel)
    # It works in place, so each further call sums equal values.
    return mine, total * float(rank.world_size) ** (calls - 1), dist.all_reduce


def _reduce_scatter(rank: Rank, numel: int) -> Collective:
    mine, total = _terms(rank, numel)
    source, due = rank.put(mine), total.chunk(rank.world_size)[rank.index]
    return due + 1, due, lambda output: dist.reduce_scatter_tensor(output, source)


def _all_gather(rank: Rank, numel: int) -> Collective:
    blocks = [_message(numel // rank.world_size, src, src) for src in range(rank.world_size)]
    source, due = rank.put(blocks[rank.index]), torch.cat(blocks)
    return opposite(due), due, lambda output: dist.all_gather_into_tensor(output, source)


def _all_to_all(rank: Rank, numel: int) -> Collective:
    block, peers = numel // rank.world_size, range(rank.world_size)
    source = rank.put(torch.cat([_message(block, rank.index, dst) for dst in peers]))
    due = torch.cat([_message(block, src, rank.index) for src in peers])
    return opposite(due), due, lambda output: dist.all_to_all_single(output, source)


def _broadcast(rank: Rank, numel: int) -> Collective:
    due = _message(numel, 0, 0)
    return opposite(due) if rank.index else due, due, lambda output: dist.broadcast(output, 0)


def _terms(rank: Rank, numel: int) -> tuple[torch.Tensor, torch.Tensor]:
    """They have float16's few bits, so that sums of their sums are exact too."""
    mine, total = patterns.reduction(
        numel, torch.float16, "SUM", index=rank.index, ranks=rank.world_size, seed=0
    )
    return mine.float(), total.float()


def _message(numel: int, src: int, dst: int) -> torch.Tensor:
    """Whole numbers, since a NaN would slow the comparison and hide in it."""
    return patterns.message(numel, torch.int16, src=src, dst=dst, seed=0).float()
