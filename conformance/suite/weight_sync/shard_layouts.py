"""How the checks lay the tiny model out across tensor-parallel ranks."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import torch

from conformance.runtime.rank import Rank
from conformance.suite.weight_sync import shards
from conformance.suite.weight_sync.buckets import Weight
from conformance.suite.weight_sync.oracles import owned
from conformance.suite.weight_sync.shards import Shard, Split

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
    return owned(whole, dim=split.dim, parts=split.parts, index=index, count=count)


def place(rank: Rank, whole: torch.Tensor, split: Split, index: int, count: int) -> Shard:
    """A trainer's shard, cut on the host by the oracle."""
    local = rank.put(share(whole, split, index, count))
    return Shard(local=local, split=split, length=whole.shape[split.dim])


def cut_for_engine(weights: Iterable[Weight], index: int, count: int) -> list[Weight]:
    return [(name, shards.cut(whole, split_of(name), index, count)) for name, whole in weights]


def expected_in_engine(
    weights: Mapping[str, torch.Tensor], index: int, count: int
) -> dict[str, torch.Tensor]:
    return {name: share(whole, split_of(name), index, count) for name, whole in weights.items()}
