"""Making whole weights of a trainer's shards, and an engine's shards of whole weights."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
import torch.distributed as dist

from conformance.runtime.check import need
from conformance.runtime.rank import Rank
from conformance.suite.shared import buckets
from conformance.suite.shared.buckets import Weight


@dataclass(frozen=True, kw_only=True)
class Split:
    """A tensor cut along `dim`. Each of its `parts` (gate and up; q, k and v) is cut alike."""

    dim: int
    parts: int = 1


@dataclass(frozen=True, kw_only=True)
class Shard:
    """One rank's part of a tensor."""

    local: torch.Tensor
    split: Split
    # Of the whole tensor, along the split.
    length: int


def lengths(length: int, count: int) -> list[int]:
    """Return each rank's length as FSDP2 cuts: the last ranks hold less, or nothing."""
    each = -(-length // count)
    return [max(0, min(each, length - index * each)) for index in range(count)]


def cut(whole: torch.Tensor, split: Split, index: int, count: int) -> torch.Tensor:
    """Cut rank `index`'s shard out of a whole tensor."""
    parts = whole.chunk(split.parts, split.dim)
    shares = lengths(parts[0].shape[split.dim], count)
    return torch.cat([part.split(shares, split.dim)[index] for part in parts], split.dim)


def join(shards: Sequence[torch.Tensor], split: Split) -> torch.Tensor:
    """Make a whole tensor of its shards. All ranks' gate halves come before any up half."""
    parts = [shard.tensor_split(split.parts, split.dim) for shard in shards]
    return torch.cat([each[part] for part in range(split.parts) for each in parts], split.dim)


def all_gather(tensor: torch.Tensor, group: dist.ProcessGroup | None) -> list[torch.Tensor]:
    """Gather equal tensors as bytes."""
    data = buckets.as_bytes(tensor)
    gathered = [torch.empty_like(data) for _ in range(dist.get_world_size(group))]
    dist.all_gather(gathered, data, group=group)
    return [each.view(tensor.dtype).view(tensor.shape) for each in gathered]


def gather(shard: Shard) -> torch.Tensor:
    """Gather over the default group. Backends gather equal sizes, so short shards are padded."""
    dim, parts = shard.split.dim, shard.split.parts
    sizes = [parts * share for share in lengths(shard.length // parts, dist.get_world_size())]
    shape = list(shard.local.shape)
    shape[dim] = max(sizes)
    padded = shard.local.new_zeros(shape)
    padded.narrow(dim, 0, shard.local.shape[dim]).copy_(shard.local)
    gathered = zip(all_gather(padded, None), sizes, strict=True)
    return join([each.narrow(dim, 0, size) for each, size in gathered], shard.split)


def gather_all(shards: Mapping[str, Shard]) -> Iterator[Weight]:
    """Yield whole weights. Every trainer rank must run it to its end, whether or not it sends."""
    # Ranks may have registered their tensors in different orders.
    for name in sorted(shards):
        yield name, gather(shards[name])


def as_dtensor(local: torch.Tensor, mesh: Any, dim: int, shape: torch.Size) -> Any:
    """Wrap a shard. Without `shape`, a rank would take all shards to be as long as its own."""
    tensor = need("torch.distributed.tensor")
    stride = torch.empty(shape, device="meta").stride()
    return tensor.DTensor.from_local(local, mesh, [tensor.Shard(dim)], shape=shape, stride=stride)


def whole_of(tensor: Any) -> torch.Tensor:
    """Gather a DTensor. FSDP2 leaves buffers as plain tensors, which are returned as they are."""
    whole: torch.Tensor = tensor.full_tensor() if hasattr(tensor, "full_tensor") else tensor
    return whole


def move_split(tensor: Any, dim: int) -> torch.Tensor:
    """This rank's shard of a DTensor once it is cut along `dim` instead."""
    placement = need("torch.distributed.tensor:Shard")(dim)
    local: torch.Tensor = tensor.redistribute(placements=[placement]).to_local()
    return local


_MEGATRON = {
    "qkv": Split(dim=0, parts=3),
    "gate_up": Split(dim=0, parts=2),
    "out": Split(dim=1),
    "down": Split(dim=1),
}


def split_of(name: str) -> Split:
    """Megatron's column and row splits. The vocabulary, 97, divides by no world size."""
    return _MEGATRON.get(name.removesuffix(".weight").rpartition(".")[2], Split(dim=0))


def share(whole: torch.Tensor, split: Split, index: int, count: int) -> torch.Tensor:
    """Return the shard that a rank should hold, by `owned`."""
    return owned(whole, dim=split.dim, parts=split.parts, index=index, count=count)


def place(rank: Rank, whole: torch.Tensor, split: Split, index: int, count: int) -> Shard:
    """A trainer's shard, cut on the host by the oracle."""
    local = rank.put(share(whole, split, index, count))
    return Shard(local=local, split=split, length=whole.shape[split.dim])


def cut_for_engine(weights: Iterable[Weight], index: int, count: int) -> list[Weight]:
    """Cut each whole weight to one engine rank's shard."""
    return [(name, cut(whole, split_of(name), index, count)) for name, whole in weights]


def expected_in_engine(
    weights: Mapping[str, torch.Tensor], index: int, count: int
) -> dict[str, torch.Tensor]:
    """Return what `cut_for_engine` should give."""
    return {name: share(whole, split_of(name), index, count) for name, whole in weights.items()}


def owned(whole: torch.Tensor, *, dim: int, parts: int, index: int, count: int) -> torch.Tensor:
    """Rank `index`'s share of a host tensor that fuses `parts` equal tensors along `dim`."""
    length = whole.shape[dim] // parts
    each = -(-length // count)
    rows = [row for row in range(whole.shape[dim]) if row % length // each == index]
    return whole.index_select(dim, torch.tensor(rows, dtype=torch.int64))
