"""FSDP2 with its shards on the device, or on the host under `CPUOffloadPolicy`."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any

import torch.distributed as dist
from torch import nn

from conformance.runtime.check import need
from conformance.runtime.rank import Rank
from conformance.suite.model import Config, LanguageModel
from conformance.suite.offload.transfers import Route
from conformance.suite.presence import need_fsdp, require_accelerator


def build(
    route: Route, config: Config, *, on_host: bool = False, group: dist.ProcessGroup | None = None
) -> nn.Module:
    rank = route.rank
    require_accelerator(rank)
    fully_shard = need_fsdp("fully_shard")
    from_group = need("torch.distributed.device_mesh:DeviceMesh.from_group")
    # DTensor's caches tell meshes apart by their names, and not by their groups.
    names = (group.group_name,) if group else None
    mesh = from_group(group or dist.group.WORLD, rank.device.type, mesh_dim_names=names)
    model = LanguageModel(config).to(rank.device)
    options = {"offload_policy": host_policy(route)} if on_host else {}
    for module in (*model.blocks, model):
        fully_shard(module, mesh=mesh, **options)
    return model


def host_policy(route: Route) -> Any:
    return need_fsdp("CPUOffloadPolicy")(pin_memory=route.pinned)


@contextlib.contextmanager
def group_with_host_backend(rank: Rank) -> Iterator[dist.ProcessGroup]:
    """Shards on the host need one for every collective outside FSDP2's own."""
    require_accelerator(rank)
    backend = rank.backend
    if ":" not in backend:
        backend = f"{rank.device.type}:{backend}"
    if "cpu:" not in backend:
        backend = f"cpu:gloo,{backend}"
    group = dist.new_group(backend=backend, timeout=rank.backend_timeout)
    yield group
    rank.synchronize()
    rank.meet("done with the group")
    dist.destroy_process_group(group)
