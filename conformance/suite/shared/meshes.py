"""Device meshes that last for one check."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator
from typing import Any

import torch
import torch.distributed as dist

from conformance.runtime.check import need
from conformance.runtime.rank import Rank

_serials = itertools.count()


@contextlib.contextmanager
def mesh_of(rank: Rank, *shape: int) -> Iterator[Any]:
    """Yield a mesh of all ranks, and then destroy the groups that it made."""
    known = dist.distributed_c10d._world.pg_map
    earlier, serial = list(known), next(_serials)
    # DTensor's caches tell meshes apart by their names, and not by their groups.
    names = tuple(f"axis{axis}-{serial}" for axis in range(len(shape)))
    init_device_mesh = need("torch.distributed.device_mesh:init_device_mesh")
    yield init_device_mesh(rank.device.type, shape, mesh_dim_names=names)
    rank.settle()
    rank.meet(f"done with mesh {rank.store.add(f'meshes/{rank.index}', 1)}")
    for group in [each for each in known if each not in earlier]:
        dist.destroy_process_group(group)


def axis(mesh: Any, index: int) -> Any:
    """Return the mesh of one dimension that this rank lies on."""
    return mesh[mesh.mesh_dim_names[index]]


def rows_of(whole: torch.Tensor, index: int, count: int, dim: int = 0) -> torch.Tensor:
    """Cut the shard of rank `index` out of a host tensor. The last ranks hold less, or nothing."""
    length = whole.shape[dim]
    each = -(-length // count)
    start = min(index * each, length)
    return whole.narrow(dim, start, min(each, length - start))
