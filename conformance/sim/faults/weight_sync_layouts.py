"""Defects in gathering shards and in laying out experts."""

from collections.abc import Iterable
from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.runtime.check import load
from conformance.sim.faults.registry import fault
from conformance.suite.weight_sync import experts, shards
from conformance.suite.weight_sync.buckets import Weight
from conformance.suite.weight_sync.experts import Engine
from conformance.suite.weight_sync.shards import Split

FSDP = "weight-sync/test_fsdp_shards_feed_a_tensor_parallel_engine"
LANDING = "weight-sync/test_experts_land_in_the_kernels_layout"


@fault(caught_by=["weight-sync/test_tensor_parallel_shards_are_recut[world=2-kind=gate-up]"])
def fused_shards_are_concatenated(patch: pytest.MonkeyPatch) -> None:
    """Shards of a fused weight are joined whole, so gate and up halves alternate."""
    patch.setattr(shards, "join", lambda each, split: torch.cat(list(each), split.dim))


@fault(caught_by=[f"{FSDP}[*even=True]"])
def fused_weights_are_cut_as_one(patch: pytest.MonkeyPatch) -> None:
    """One engine rank gets all of gate, and the other all of up."""
    cut = shards.cut
    patch.setattr(shards, "cut", lambda whole, split, *at: cut(whole, Split(dim=split.dim), *at))


@fault(caught_by=["weight-sync/test_tensor_parallel_shards_are_recut[world=2-kind=uneven-row]"])
def padding_is_trimmed_from_the_front(patch: pytest.MonkeyPatch) -> None:
    """A short shard loses its first values and keeps its padding."""
    patch.setattr(shards, "unpad", lambda padded, dim, length: padded.narrow(dim, -length, length))


@fault(
    caught_by=["weight-sync/test_gathering_ignores_registration_order*"],
    source="verl-project/verl@8ebf167e3",
)
def ranks_gather_in_their_own_order(patch: pytest.MonkeyPatch) -> None:
    """Each rank walks its tensors as it registered them, so unrelated shards meet."""
    patch.setattr(shards, "agreed_order", list)


@fault(
    caught_by=["weight-sync/test_side_group_feeds_several_receivers*"],
    symptom="exception",
    message="simccl: all_(gather|reduce) failed",
)
def only_the_sender_gathers(patch: pytest.MonkeyPatch) -> None:
    """A trainer rank outside the side group skips the iterator, and the collectives in it."""
    patch.setattr(shards, "drain", lambda weights: None)


@fault(
    caught_by=["weight-sync/test_dtensor_shards_gather[*kind=uneven-column]"],
    source="pytorch/pytorch#110762",
)
def dtensor_shape_is_inferred(patch: pytest.MonkeyPatch) -> None:
    """Each rank works out the whole shape from its own shard."""

    def inferred(local: Tensor, mesh: Any, dim: int, shape: torch.Size) -> Any:
        tensor = load("torch.distributed.tensor")
        return tensor.DTensor.from_local(local, mesh, [tensor.Shard(dim)])

    patch.setattr(shards, "as_dtensor", inferred)


@fault(caught_by=["weight-sync/test_dtensor_shards_change_dimension[*kind=column]"])
def resharding_only_reshapes(patch: pytest.MonkeyPatch) -> None:
    """A shard takes the new layout's shape, but no data moves between the ranks."""
    move = shards.move_split
    patch.setattr(
        shards, "move_split", lambda each, dim: each.to_local().reshape(move(each, dim).shape)
    )


@fault(caught_by=[f"{FSDP}[*even=False]"])
def gathered_weights_are_cached(patch: pytest.MonkeyPatch) -> None:
    """A parameter is gathered once, and later syncs send that copy."""
    whole_of, cache = shards.whole_of, dict[int, Tensor]()

    def cached(tensor: Any) -> Tensor:
        local = tensor.to_local() if hasattr(tensor, "to_local") else tensor
        return cache.setdefault(local.data_ptr(), whole_of(tensor))

    patch.setattr(shards, "whole_of", cached)


@fault(caught_by=[f"{LANDING}[*form=split*"])
def gate_and_up_are_swapped(patch: pytest.MonkeyPatch) -> None:
    """The second half of a fused weight is sent as the gate."""
    halves = experts.halves
    patch.setattr(experts, "halves", lambda gate_up: halves(gate_up)[::-1])


def _flip_by_shape(engine: Engine) -> None:
    """Transpose what does not have the trainer's shape, which a square matrix always has."""
    engine.flip([name for name in engine.transposed if len(set(engine.stacks[name].shape[1:])) > 1])


@fault(
    caught_by=[f"{LANDING}[*sizes=square-gate-up*", f"{LANDING}[*sizes=square-down*"],
    source="vllm-project/vllm-ascend#12226",
)
def expert_orientation_is_guessed_from_shape(patch: pytest.MonkeyPatch) -> None:
    """A square expert matrix looks as if it already lay as the kernel wants, and is left so."""
    patch.setattr(Engine, "after_loading", _flip_by_shape)


@fault(
    caught_by=["weight-sync/test_experts_survive_sleep[*sizes=square-down]"],
    source="vllm-project/vllm-ascend#5915",
)
def wake_up_transposes_experts_again(patch: pytest.MonkeyPatch) -> None:
    """Wake-up transposes whatever has the trainer's shape, as a transposed square matrix does."""
    wake = Engine.wake

    def guessing(engine: Engine) -> None:
        wake(engine)
        engine.flip([name for name, each in engine.stacks.items() if each.shape == each.mT.shape])

    patch.setattr(Engine, "wake", guessing)


@fault(
    caught_by=[f"{LANDING}[*form=split-transposes=both-sizes=square-down]"],
    source="verl-project/verl@6c5d2360e",
)
def post_load_hook_runs_per_bucket(patch: pytest.MonkeyPatch) -> None:
    """The hook that transposes experts runs in the middle of a sync as well as at its end."""

    def reload(engine: Engine, weights: Iterable[Weight]) -> None:
        engine.before_loading()
        for name, value in weights:
            engine.slot(name).copy_(value)
            if name == "down/1":
                engine.after_loading()
        engine.after_loading()

    patch.setattr(Engine, "reload", reload)


@fault(caught_by=["weight-sync/test_parallel_experts_keep_their_global_index*"])
def experts_keep_their_local_index(patch: pytest.MonkeyPatch) -> None:
    """Every rank's experts are named from 0, so they overwrite each other."""
    patch.setattr(experts, "global_index", lambda owner, local, per_rank: local)
