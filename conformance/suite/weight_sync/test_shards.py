"""FSDP2 and tensor-parallel shards, gathered and cut to another layout."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import pytest
import torch

from conformance.oracles.assertions import assert_arrived, assert_equal
from conformance.oracles.inputs import normal
from conformance.runtime.check import check, need
from conformance.runtime.rank import Rank
from conformance.suite.shared.model import Config, LanguageModel
from conformance.suite.shared.requirements import need_fsdp
from conformance.suite.weight_sync import shards
from conformance.suite.weight_sync.shards import Split, place, share

# The shape of one part, and how the trainer cuts it. No world size divides 13 or 11.
TENSORS = {
    "column": ((16, 12), Split(dim=0)),
    "row": ((16, 12), Split(dim=1)),
    "gate-up": ((8, 16), Split(dim=0, parts=2)),
    "qkv": ((8, 24), Split(dim=0, parts=3)),
    "uneven-column": ((13, 11), Split(dim=0)),
    "uneven-row": ((13, 11), Split(dim=1)),
    "uneven-gate-up": ((13, 11), Split(dim=0, parts=2)),
    "one-row": ((1, 12), Split(dim=0)),
}


def each_kind(kinds: Iterable[str]) -> pytest.MarkDecorator:
    """A rank with an empty shard is an edge."""
    marks = {"one-row": [pytest.mark.optional]}
    return pytest.mark.parametrize("kind", [pytest.param(k, marks=marks.get(k, [])) for k in kinds])


@check(
    level="must",
    ranks=(2, 4),
    guards="Megatron trainers, whose engines are cut differently",
    revision=2,
)
@each_kind(TENSORS)
def test_tensor_parallel_shards_are_recut(rank: Rank, kind: str) -> None:
    """Tensor-parallel shards gather into the whole weight, which is then cut the other way."""
    whole, split = _tensor(kind)
    other = Split(dim=1 - split.dim)
    gathered = shards.gather(place(rank, whole, split, rank.index, rank.world_size))
    recut = shards.cut(gathered, other, rank.index, rank.world_size)
    expected = {"whole": whole, "recut": share(whole, other, rank.index, rank.world_size)}
    assert_arrived([("whole", gathered), ("recut", recut)], expected, rank.device, "gathered")


@check(level="must", ranks=2, guards="DTensor trainers", revision=2)
@each_kind(kind for kind, (_, split) in TENSORS.items() if split.parts == 1)
def test_dtensor_shards_gather(rank: Rank, kind: str) -> None:
    """A DTensor made of even, uneven or empty shards knows its shape and gathers whole."""
    whole, tensor = _distribute(rank, kind)
    assert_equal(tuple(tensor.shape), tuple(whole.shape), "shape of the DTensor")
    assert_arrived([(kind, shards.whole_of(tensor))], {kind: whole}, rank.device, "gathered")


@check(level="should", ranks=2, guards="resharding without gathering whole weights", revision=2)
@pytest.mark.parametrize("kind", ["column", "row", "uneven-column"])
@pytest.mark.optional
def test_dtensor_shards_change_dimension(rank: Rank, kind: str) -> None:
    """A DTensor cut by rows is redistributed to columns, and the reverse."""
    whole, tensor = _distribute(rank, kind)
    other = Split(dim=1 - TENSORS[kind][1].dim)
    expected = {kind: share(whole, other, rank.index, rank.world_size)}
    assert_arrived([(kind, shards.move_split(tensor, other.dim))], expected, rank.device, "moved")


@check(level="must", ranks=2, guards="FSDP2 trainers with a tensor-parallel engine")
@pytest.mark.parametrize("even", [True, False])
def test_fsdp_shards_feed_a_tensor_parallel_engine(rank: Rank, even: bool) -> None:
    """FSDP2 parameters gather into an engine's shards, and again after they have changed."""
    config = Config(vocabulary=96) if even else Config(width=33, heads=3, hidden=45)
    fully_shard = need_fsdp("fully_shard")
    values = LanguageModel(config, seed=1).state_dict()
    model = LanguageModel(config, seed=1).place(rank.device)
    mesh = _mesh(rank)
    for module in (*model.blocks, model):
        fully_shard(module, mesh=mesh)

    for step in ("first", "second"):
        wholes = [(name, shards.whole_of(tensor)) for name, tensor in model.state_dict().items()]
        assert_arrived(wholes, values, rank.device, f"{step} gathered")
        held = shards.cut_for_engine(wholes, rank.index, rank.world_size)
        expected = shards.expected_in_engine(values, rank.index, rank.world_size)
        assert_arrived(held, expected, rank.device, f"{step} recut")
        # A step whose result is exact on any device.
        with torch.no_grad():
            for weight in (*model.parameters(), model.logit_bias):
                weight.neg_()
        values = {name: -value for name, value in values.items()}


def _tensor(kind: str) -> tuple[torch.Tensor, Split]:
    (rows, columns), split = TENSORS[kind]
    return normal(split.parts * rows, columns, seed=1, dtype=torch.bfloat16), split


def _mesh(rank: Rank) -> Any:
    init_device_mesh = need("torch.distributed.device_mesh:init_device_mesh")
    return init_device_mesh(rank.device.type, (rank.world_size,))


def _distribute(rank: Rank, kind: str) -> tuple[torch.Tensor, Any]:
    whole, split = _tensor(kind)
    local = place(rank, whole, split, rank.index, rank.world_size).local
    return whole, shards.as_dtensor(local, _mesh(rank), split.dim, whole.shape)
