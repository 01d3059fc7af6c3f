"""Defects in applying an update: merging adapters, and changing over under a running reader."""

import contextlib
from collections.abc import Iterable, Iterator

import pytest
from torch import nn

from conformance.sim.faults.registry import fault
from conformance.suite.weight_sync import lora, state
from conformance.suite.weight_sync.buckets import Weight
from conformance.suite.weight_sync.replica import Replica

MERGED = "weight-sync/test_merged_lora_reaches_the_receiver[*dtype=bfloat16]"


@fault(caught_by=[MERGED], source="verl-project/verl@6e3c39d61")
def weights_are_read_after_the_unmerge(patch: pytest.MonkeyPatch) -> None:
    """The merge is undone before the weights are packed, so only the base is sent."""
    export = lora.export_merged
    patch.setattr(lora, "export_merged", lambda model, tenant: list(export(model, tenant)))


@fault(caught_by=[MERGED])
def merge_forgets_the_scale(patch: pytest.MonkeyPatch) -> None:
    """The adapter is merged without alpha over rank."""
    patch.setattr(lora, "delta", lambda factors: factors.b.float() @ factors.a.float())


@fault(
    caught_by=["weight-sync/test_merging_leaves_the_base_untouched[*dtype=bfloat16]"],
    source="huggingface/trl#6688",
)
def unmerge_subtracts_the_adapter(patch: pytest.MonkeyPatch) -> None:
    """The base is restored by subtraction, and drifts by a rounding at each sync."""

    @contextlib.contextmanager
    def drifting(layer: lora.Adapted, tenant: str) -> Iterator[None]:
        weight = layer.base_layer.weight.detach()
        change = lora.delta(layer.adapters[tenant]).to(weight.dtype)
        weight.add_(change)
        yield
        weight.sub_(change)

    patch.setattr(lora, "merged", drifting)


@fault(caught_by=["weight-sync/test_adapter_alone_updates_the_receiver*"])
def known_adapter_is_not_replaced(patch: pytest.MonkeyPatch) -> None:
    """The engine caches adapters by name, and discards a new version of one that it has."""
    install = lora.install

    def once(model: nn.Module, tenant: str, weights: Iterable[Weight]) -> None:
        before = {layer: dict(layer.adapters) for layer in lora.layers(model).values()}
        install(model, tenant, weights)
        for layer, adapters in before.items():
            layer.adapters.update(adapters)

    patch.setattr(lora, "install", once)


@fault(caught_by=["weight-sync/test_tenants_share_one_base*"])
def batch_is_served_by_one_adapter(patch: pytest.MonkeyPatch) -> None:
    """Every row of a batch gets the adapter of the last row's tenant."""
    select = lora.select
    patch.setattr(lora, "select", lambda model, rows: select(model, [rows[-1]] * len(rows)))


@fault(caught_by=["weight-sync/test_reader_sees_whole_versions_during_sync*"])
def weights_go_live_as_they_arrive(patch: pytest.MonkeyPatch) -> None:
    """The engine pauses for each tensor, not for the whole version."""

    def piecemeal(replica: Replica, version: int, weights: Iterable[Weight]) -> None:
        for weight in weights:
            replica.commit(replica.version, [weight])
        replica.commit(version, [])

    patch.setattr(Replica, "update", piecemeal)


@fault(caught_by=["weight-sync/test_update_waits_for_a_reader[*"])
def update_does_not_pause_readers(patch: pytest.MonkeyPatch) -> None:
    """A new version is copied in while a forward pass is under way."""

    def unlocked(replica: Replica, version: int, staged: Iterable[Weight]) -> None:
        state.load(replica.model, staged)
        replica.version = version
        replica.settle()

    patch.setattr(Replica, "commit", unlocked)


@fault(caught_by=["weight-sync/test_update_waits_for_a_readers_kernels*"])
def lock_is_released_with_work_pending(patch: pytest.MonkeyPatch) -> None:
    """A read counts as over once its kernels are queued, so an update overtakes them."""
    patch.setattr(Replica, "settle", lambda replica: None)
