"""Making whole weights of a trainer's shards, and an engine's shards of whole weights."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
import torch.distributed as dist

from conformance.runtime.check import need
from conformance.suite.weight_sync import buckets
from conformance.suite.weight_sync.buckets import Weight


@dataclass(frozen=True, kw_only=True)
class Split:
    """A tensor cut along `dim`. Each of its `parts` (gate and up; q, k and v) is cut alike."""

    dim: int
    parts: int = 1


@dataclass(frozen=True, kw_only=True)
class Shard:
    local: torch.Tensor
    split: Split
    # Of the whole tensor, along the split.
    length: int


def lengths(length: int, count: int) -> list[int]:
    """As FSDP2 cuts: full shares first, so the last ranks hold less, or nothing."""
    each = -(-length // count)
    return [max(0, min(each, length - index * each)) for index in range(count)]


def cut(whole: torch.Tensor, split: Split, index: int, count: int) -> torch.Tensor:
    parts = whole.chunk(split.parts, split.dim)
    shares = lengths(parts[0].shape[split.dim], count)
    return torch.cat([part.split(shares, split.dim)[index] for part in parts], split.dim)


def join(shards: Sequence[torch.Tensor], split: Split) -> torch.Tensor:
    """All ranks' gate halves come before any up half."""
    parts = [shard.tensor_split(split.parts, split.dim) for shard in shards]
    return torch.cat([each[part] for part in range(split.parts) for each in parts], split.dim)


def all_gather(tensor: torch.Tensor, group: dist.ProcessGroup | None) -> list[torch.Tensor]:
    data = buckets.as_bytes(tensor)
    gathered = [torch.empty_like(data) for _ in range(dist.get_world_size(group))]
    dist.all_gather(gathered, data, group=group)
    return [each.view(tensor.dtype).view(tensor.shape) for each in gathered]


def unpad(padded: torch.Tensor, dim: int, length: int) -> torch.Tensor:
    return padded.narrow(dim, 0, length)


def gather(shard: Shard) -> torch.Tensor:
    """Over the default group. Backends gather equal sizes, so short shards are padded."""
    dim, parts = shard.split.dim, shard.split.parts
    sizes = [parts * share for share in lengths(shard.length // parts, dist.get_world_size())]
    shape = list(shard.local.shape)
    shape[dim] = max(sizes)
    padded = shard.local.new_zeros(shape)
    padded.narrow(dim, 0, shard.local.shape[dim]).copy_(shard.local)
    gathered = zip(all_gather(padded, None), sizes, strict=True)
    return join([unpad(each, dim, size) for each, size in gathered], shard.split)


def agreed_order(names: Iterable[str]) -> list[str]:
    """Ranks may have registered their tensors in different orders, and must gather in one."""
    return sorted(names)


def gather_all(shards: Mapping[str, Shard]) -> Iterator[Weight]:
    """Holds collectives: every trainer rank must run it to its end, whether or not it sends."""
    for name in agreed_order(shards):
        yield name, gather(shards[name])


def drain(weights: Iterable[Weight]) -> None:
    for _ in weights:
        pass


def as_dtensor(local: torch.Tensor, mesh: Any, dim: int, shape: torch.Size) -> Any:
    """Without the shape, each rank would assume that all shards are as long as its own."""
    tensor = need("torch.distributed.tensor")
    stride = torch.empty(shape, device="meta").stride()
    return tensor.DTensor.from_local(local, mesh, [tensor.Shard(dim)], shape=shape, stride=stride)


def whole_of(tensor: Any) -> torch.Tensor:
    """FSDP2 shards parameters, and leaves buffers as they are."""
    whole: torch.Tensor = tensor.full_tensor() if hasattr(tensor, "full_tensor") else tensor
    return whole


def move_split(tensor: Any, dim: int) -> torch.Tensor:
    """This rank's shard of a DTensor once it is cut along `dim` instead."""
    placement = need("torch.distributed.tensor:Shard")(dim)
    local: torch.Tensor = tensor.redistribute(placements=[placement]).to_local()
    return local
