"""Process groups that last for one exchange."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

import torch.distributed as dist

from conformance.runtime.rank import Rank
from conformance.suite.collective.buffers import Buffers
from conformance.suite.collective.exchanges import Exchange


@contextlib.contextmanager
def subgroup(rank: Rank, parts: int) -> Iterator[Exchange]:
    """Deal the ranks out to `parts` groups, and judge the buffers once this rank's is gone."""
    subsets = [tuple(range(first, rank.world_size, parts)) for first in range(parts)]
    # Every rank takes part in creating every group.
    groups = [dist.new_group(list(each), timeout=rank.backend_timeout) for each in subsets]
    mine = rank.index % parts
    x = Exchange(rank=rank, buffers=Buffers(rank), group=groups[mine], subset=subsets[mine])
    try:
        yield x
        rank.synchronize()
    finally:
        dist.destroy_process_group(x.group)
    x.buffers.verify()
