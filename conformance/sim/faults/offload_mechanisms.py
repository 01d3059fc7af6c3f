"""Defects of the code that offloads."""

from __future__ import annotations

import copy
import dataclasses
from typing import Any

import pytest
import torch
from torch import nn

from conformance.sim.faults.offload_cases import case, of_mechanism
from conformance.sim.faults.registry import fault
from conformance.suite.offload import (
    activations,
    buffers,
    flat,
    moves,
    sharded,
    sleep,
    storages,
    streaming,
    transfers,
)
from conformance.suite.offload.transfers import Route

SURVIVES, CONTINUES, FREED = "test_state_survives", "test_work_continues", "test_memory_is_freed"


@fault(
    caught_by=[
        case("test_offload_follows_pending_work", "stream=default-transfer=non_blocking"),
        of_mechanism(SURVIVES, "flat_host", "non_blocking"),
    ],
    source="verl-project/verl@cc2799b23",
)
def offload_returns_before_its_copies(patch: pytest.MonkeyPatch) -> None:
    """The wait after non-blocking copies is made only for device types that the code knows."""
    patch.setattr(transfers, "finish", lambda route: None)


@fault(caught_by=[of_mechanism(SURVIVES, "module"), of_mechanism(FREED, "module")])
def module_offload_does_nothing(patch: pytest.MonkeyPatch) -> None:
    """The module stays on the device."""
    patch.setattr(moves, "offload_module", lambda route, module: None)


@fault(
    caught_by=[
        of_mechanism(FREED, "master_weights"),
        case("test_moved_shards_free_memory", "transfer=pageable"),
    ]
)
def offload_frees_nothing(patch: pytest.MonkeyPatch) -> None:
    """Optimizer state is copied to the host, while a reference keeps the device's tensors."""
    offload = moves.offload_optimizer
    held: list[torch.Tensor] = []

    def hold(route: Route, optimizer: torch.optim.Optimizer) -> None:
        held[:] = [state[key] for state, key in moves.slots(optimizer)]
        offload(route, optimizer)

    patch.setattr(moves, "offload_optimizer", hold)


@fault(caught_by=[of_mechanism(FREED, "flat_host")])
def reload_leaks_device_memory(patch: pytest.MonkeyPatch) -> None:
    """Every reload leaves a copy of each flat buffer on the device."""
    reload, leaked = flat.reload, []

    def leak(route: Route, module: nn.Module, held: list[torch.Tensor]) -> None:
        leaked.append([transfers.to_device(route, buffer) for buffer in held])
        reload(route, module, held)

    patch.setattr(flat, "reload", leak)


@fault(
    caught_by=[of_mechanism(SURVIVES, "storage_resize"), of_mechanism(FREED, "storage_resize")],
    source="verl-project/verl@2981aa26d",
)
def expert_buffers_stay_on_the_device(patch: pytest.MonkeyPatch) -> None:
    """Offload visits the dense flat buffers only."""
    patch.setattr(buffers, "visited", lambda held: [held.dense])


@fault(caught_by=[of_mechanism(SURVIVES, "master_weights")], source="verl-project/verl@587b1204f")
def master_weights_stay_on_the_device(patch: pytest.MonkeyPatch) -> None:
    """Optimizer offload knows only Adam's two moments."""
    slots = moves.slots
    patch.setattr(moves, "slots", lambda each: [s for s in slots(each) if "exp_avg" in s[1]])


@fault(
    caught_by=[of_mechanism(SURVIVES, "deep_sleep"), of_mechanism(CONTINUES, "deep_sleep")],
    source="alibaba/ROLL@303b2b8e",
)
def deep_sleep_drops_buffers(patch: pytest.MonkeyPatch) -> None:
    """Level 2 keeps nothing, though the weight sync does not bring every buffer back."""
    preserved = sleep.preserved
    patch.setattr(
        sleep, "preserved", lambda model, level: preserved(model, 1) if level == 1 else []
    )


@fault(caught_by=[of_mechanism(SURVIVES, "master_weights")], source="pytorch/pytorch#43706")
def reload_casts_optimizer_state(patch: pytest.MonkeyPatch) -> None:
    """State is restored by `load_state_dict`, which casts it to the dtype of its parameter."""
    patch.setattr(
        moves, "reload_optimizer", lambda _, each: each.load_state_dict(each.state_dict())
    )


@fault(caught_by=[of_mechanism(SURVIVES, "flat_host")], source="vipshop/cache-dit#1111")
def tied_weight_gets_two_mirrors(patch: pytest.MonkeyPatch) -> None:
    """Each module's weight is given a place of its own on the host, which unties the head."""
    offload = flat.offload

    def untie(route: Route, model: Any) -> list[torch.Tensor]:
        tied = model.head.weight
        model.head.weight = copy.copy(tied)
        model.head.weight.grad = tied.grad.detach()
        return offload(route, model)

    patch.setattr(flat, "offload", untie)


@fault(caught_by=[case("test_transposed_weight_trains_on", "transfer=pageable")])
def gradients_come_back_contiguous(patch: pytest.MonkeyPatch) -> None:
    """A reloaded gradient has its values but not its weight's strides."""
    reload = moves.reload_module

    def straighten(route: Route, module: nn.Module) -> None:
        reload(route, module)
        for weight in module.parameters():
            if weight.grad is not None:
                weight.grad = weight.grad.contiguous()

    patch.setattr(moves, "reload_module", straighten)


@fault(caught_by=[of_mechanism(CONTINUES, "storage_resize")])
def regrown_gradients_are_not_cleared(patch: pytest.MonkeyPatch) -> None:
    """The gradient buffer comes back holding whatever its new memory held."""
    patch.setattr(storages, "clear", lambda tensor: None)


@fault(caught_by=[of_mechanism(SURVIVES, "storage_resize")])
def host_mirror_goes_stale(patch: pytest.MonkeyPatch) -> None:
    """The reused host buffer is filled by the first offload only."""
    save, filled = storages.save, set()

    def once(route: Route, each: storages.Mirrored) -> None:
        if each.mirror not in filled:
            filled.add(each.mirror)
            save(route, each)

    patch.setattr(storages, "save", once)


@fault(caught_by=[of_mechanism(CONTINUES, "module")])
def offload_resets_the_step_count(patch: pytest.MonkeyPatch) -> None:
    """Adam's step count does not survive, so its bias correction starts again."""
    reload = moves.reload_optimizer

    def reset(route: Route, optimizer: torch.optim.Optimizer) -> None:
        reload(route, optimizer)
        for state in optimizer.state.values():
            state["step"] *= 0

    patch.setattr(moves, "reload_optimizer", reset)


@fault(caught_by=[case("test_activation_offload_keeps_gradients", "float32-transfer=non_blocking")])
def activation_copy_overtakes_its_producer(patch: pytest.MonkeyPatch) -> None:
    """The side stream copies an activation without waiting for the kernel that writes it."""
    patch.setattr(streaming, "await_producer", lambda route, side: None)


@fault(caught_by=[case("test_saved_views_survive", "transfer=pageable")])
def saved_view_loses_its_offset(patch: pytest.MonkeyPatch) -> None:
    """A saved slice is rebuilt from the start of its storage."""
    fetch = activations.fetch
    patch.setattr(activations, "fetch", lambda r, p: fetch(r, dataclasses.replace(p, offset=0)))


@fault(caught_by=[case("test_activation_offload_lowers_the_peak", "transfer=pageable")])
def activations_stay_on_the_device(patch: pytest.MonkeyPatch) -> None:
    """The hook hands every activation back unmoved."""
    patch.setattr(activations, "park", lambda route, tensor, side: tensor)


@fault(
    caught_by=[
        case("test_policy_trains_on_the_host", "transfer=pageable"),
        case("test_policy_frees_memory", "transfer=pageable"),
    ]
)
def offload_policy_is_ignored(patch: pytest.MonkeyPatch) -> None:
    """FSDP2 keeps its shards on the device although it is asked not to."""
    patch.setattr(sharded, "host_policy", lambda route: None)
