"""Collectives in which ranks send different amounts."""

from __future__ import annotations

import pytest
import torch
import torch.distributed as dist

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.collective import patterns
from conformance.suite.collective.cases import optional
from conformance.suite.collective.single_calls import Buffers

WIDTH = 5


def rows(src: int, dst: int, fewest: int = 1) -> int:
    """Count the rows that `src` has for `dst`, which is not how many it gets back."""
    return fewest + (3 * src + 5 * dst + 2) % 7 * 11


def tokens(src: int, dst: int, fewest: int = 1) -> torch.Tensor:
    numel = rows(src, dst, fewest) * WIDTH
    return patterns.message(numel, torch.bfloat16, src=src, dst=dst, seed=0)


@check(level="must", ranks=(2, "all"), guards="routing tokens to experts", revision=2)
@pytest.mark.parametrize("fewest", [1, optional(0)])
def test_all_to_all_single_uneven(rank: Rank, fewest: int) -> None:
    """Split sizes that differ for each pair of ranks are honoured, and count rows."""
    me, everyone = rank.index, range(rank.world_size)
    buffers = Buffers(rank)
    sent = buffers.input("the input", torch.cat([tokens(me, dst, fewest) for dst in everyone]))
    due = buffers.output("the output", torch.cat([tokens(src, me, fewest) for src in everyone]))
    dist.all_to_all_single(
        due.view(-1, WIDTH),
        sent.view(-1, WIDTH),
        output_split_sizes=[rows(src, me, fewest) for src in everyone],
        input_split_sizes=[rows(me, dst, fewest) for dst in everyone],
    )
    buffers.verify()


@check(
    level="should", ranks=(2, "all"), guards="sequence parallelism on unpadded batches", revision=2
)
@pytest.mark.optional
def test_all_to_all_uneven(rank: Rank) -> None:
    """Listed tensors of different lengths each reach their rank, or are refused."""
    me, everyone = rank.index, range(rank.world_size)
    buffers = Buffers(rank)
    inputs = [buffers.input(f"the input for rank {dst}", tokens(me, dst)) for dst in everyone]
    outputs = [buffers.output(f"the data from rank {src}", tokens(src, me)) for src in everyone]
    dist.all_to_all(outputs, inputs)
    buffers.verify()


@check(
    level="should", ranks=(2, "all"), guards="collecting responses of different lengths", revision=2
)
@pytest.mark.optional
def test_all_gather_uneven(rank: Rank) -> None:
    """Inputs of different lengths are each gathered whole, or are refused."""
    buffers = Buffers(rank)
    blocks = [tokens(src, 0) for src in range(rank.world_size)]
    outputs = [buffers.output(f"the data from rank {src}", each) for src, each in enumerate(blocks)]
    dist.all_gather(outputs, buffers.input("the input", blocks[rank.index]))
    buffers.verify()
