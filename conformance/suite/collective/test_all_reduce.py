"""all_reduce."""

from __future__ import annotations

import pytest
import torch
import torch.distributed as dist

from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.assertions import assert_exact


@check(level="must", ranks=(1, 2, 4, "all"), guards="FSDP gradient averaging")
@pytest.mark.parametrize("numel", [1, 7])
def test_all_reduce_sums(rank: Rank, numel: int) -> None:
    """Every rank ends with the sum of all ranks' inputs."""
    tensor = rank.put(torch.arange(numel) + rank.index)
    dist.all_reduce(tensor)
    assert_exact(tensor, torch.arange(numel) * rank.world_size + sum(range(rank.world_size)))
