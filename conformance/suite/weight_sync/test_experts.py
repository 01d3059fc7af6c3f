"""Mixture-of-experts layouts."""

from __future__ import annotations

import pytest
import torch
import torch.distributed as dist

from conformance.oracles.assertions import assert_arrived
from conformance.runtime.check import check
from conformance.runtime.rank import Rank
from conformance.suite.shared import model_versions, side_group
from conformance.suite.shared.expert_reference import COUNT, SIZES, Experts
from conformance.suite.shared.model_versions import assert_output
from conformance.suite.weight_sync import experts

# Which stacks the engine's kernels want transposed.
KERNELS = {"none": (), "gate-up": ("gate_up",), "both": ("gate_up", "down")}
BUCKET_BYTES = 6 << 10


@check(level="must", ranks=2, guards="MoE weight sync")
@pytest.mark.parametrize("sizes", SIZES)
@pytest.mark.parametrize(
    ("form", "transposes"),
    [
        ("split", "both"),
        ("fused", "gate-up"),
        ("stacked", "both"),
        ("transposed", "none"),
        ("transposed", "gate-up"),
    ],
)
def test_experts_land_in_the_kernels_layout(
    rank: Rank, form: str, transposes: str, sizes: str
) -> None:
    """Experts sent split, fused, stacked or transposed end up as the engine's kernels want them."""
    link = side_group.over_default_group(rank, bucket_bytes=BUCKET_BYTES)
    engine = _stale_engine(rank, sizes, transposes)
    for version in (1, 2):
        trained = Experts.make(sizes, version)
        if link.sends:
            side_group.send(link, experts.export(_put(rank, trained), form))
        else:
            engine.reload(side_group.receive(link))
            _assert_serves(rank, engine, trained, f"sync {version}")


@check(
    level="must",
    ranks=1,
    group=False,
    guards="colocated MoE engines, which sleep while the trainer runs",
    revision=2,
)
@pytest.mark.parametrize("sizes", SIZES)
def test_experts_survive_sleep(rank: Rank, sizes: str) -> None:
    """Transposed experts are right after every wake-up, with or without a reload."""
    engine = _stale_engine(rank, sizes, "both")
    current = Experts.make(sizes, model_versions.STALE)
    for cycle, reload in enumerate((False, True, False, True, True)):
        engine.sleep()
        engine.wake()
        if reload:
            current = Experts.make(sizes, cycle)
            engine.reload(experts.export(_put(rank, current), "split"))
        _assert_serves(rank, engine, current, f"wake-up {cycle}")


@check(level="must", ranks=2, guards="expert-parallel trainers")
def test_parallel_experts_keep_their_global_index(rank: Rank) -> None:
    """Experts gathered over a group of their own land in the slots of their global indices."""
    trained = Experts.make("distinct", 1)
    each = COUNT // rank.world_size
    mine = slice(rank.index * each, (rank.index + 1) * each)
    local = {matrix: rank.put(stack[mine]) for matrix, stack in trained.stacks().items()}
    engine = _stale_engine(rank, "distinct", "none")
    group = dist.new_group(list(range(rank.world_size)), timeout=rank.backend_timeout)
    engine.reload(experts.gather(local, group))
    rank.synchronize()
    rank.meet("gathered")
    anchor = side_group.anchor_of(group)
    dist.destroy_process_group(group)
    del group, anchor
    _assert_serves(rank, engine, trained, "gathering")


def _put(rank: Rank, source: Experts) -> dict[str, torch.Tensor]:
    return {matrix: rank.put(stack) for matrix, stack in source.stacks().items()}


def _stale_engine(rank: Rank, sizes: str, transposes: str) -> experts.Engine:
    return experts.Engine(
        _put(rank, Experts.make(sizes, model_versions.STALE)), KERNELS[transposes]
    )


def _assert_serves(rank: Rank, engine: experts.Engine, source: Experts, after: str) -> None:
    expected = source.stacks(engine.transposed)
    assert_arrived(engine.stacks.items(), expected, rank.device, f"after {after}, the engine's")
    outputs = engine(rank.put(source.inputs()))
    assert_output(outputs, source.outputs(), rank.device, f"expert outputs after {after}")
