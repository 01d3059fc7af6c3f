"""Defects of the simulator's verl plugin, and regressions of a framework's own helpers."""

from __future__ import annotations

from typing import Any

import pytest

from conformance.sim.faults.registry import fault
from conformance.suite.frameworks.access import ROLL, TWINKLE, VERL


def _plugin() -> type:
    return type(VERL.call("verl.plugin.platform:get_platform"))


@fault(caught_by=["verl/test_device_layer_picks_the_platform[*"])
def verl_falls_back_to_nvidia(patch: pytest.MonkeyPatch) -> None:
    """The plugin is registered, but detection passes it by."""
    manager = VERL.get("verl.plugin.platform.platform_manager")
    patch.setattr(manager, "_current_platform", manager.PlatformRegistry.get("nvidia")())


@fault(caught_by=["verl/test_device_layer_agrees_with_the_matrix[*name=backend]"])
def plugin_names_another_vendors_backend(patch: pytest.MonkeyPatch) -> None:
    """The plugin names a collective library that belongs to other hardware."""
    patch.setattr(_plugin(), "communication_backend_name", lambda _: "eccl")


@fault(caught_by=["verl/test_device_layer_names_work[*name=variable]"])
def plugin_names_a_variable_that_nothing_reads(patch: pytest.MonkeyPatch) -> None:
    """The runtime ignores the plugin's visible-devices variable."""
    patch.setattr(_plugin(), "visible_devices_envvar", lambda _: "SIM_DEVICES")


@fault(caught_by=["verl/test_experts_are_unfused[*sizes=distinct]"])
def verl_swaps_gate_and_up(patch: pytest.MonkeyPatch) -> None:
    """The fused stack is read with its up half first."""
    module = VERL.get("verl.workers.engine.fsdp.utils")
    unfuse = module.unfuse_moe_params

    def swapped(weights: Any) -> Any:
        return unfuse(
            (name, stack.roll(stack.shape[1] // 2, 1) if "gate_up" in name else stack)
            for name, stack in weights
        )

    patch.setattr(module, "unfuse_moe_params", swapped)


@fault(caught_by=["verl/test_merged_lora_leaves_the_base_untouched[*"])
def verl_unmerges_by_subtraction(patch: pytest.MonkeyPatch) -> None:
    """The adapter is subtracted again, which rounds, in place of restoring the base."""
    module = VERL.get("verl.utils.fsdp_utils")

    def subtract(model: Any, _backup: Any) -> None:
        module.fsdp_merge_unmerge(model, do_merge=False)

    patch.setattr(module, "restore_base_model_weights", subtract)


@fault(caught_by=["twinkle/test_experts_are_turned_for_the_kernel[*sizes=distinct]"])
def twinkle_reshapes_experts(patch: pytest.MonkeyPatch) -> None:
    """Experts get the kernel's shape without being transposed."""

    def reshape(experts: Any, *_: Any) -> Any:
        return [each.reshape(each.mT.shape) for each in (experts.gate_up_proj, experts.down_proj)]

    module = TWINKLE.get("twinkle.kernel.ops.moe.npu")
    patch.setattr(module, "_normalize_packed_expert_weights", reshape)


@fault(caught_by=["roll/test_side_group_broadcasts[*maker=helper]"])
def roll_numbers_its_group_backwards(patch: pytest.MonkeyPatch) -> None:
    """The receiver becomes the side group's first rank."""
    module = ROLL.get("roll.utils.collective.pg_utils")
    create = module.init_custom_process_group

    def backwards(*args: Any, rank: int, world_size: int, **kwargs: Any) -> Any:
        return create(*args, rank=world_size - 1 - rank, world_size=world_size, **kwargs)

    patch.setattr(module, "init_custom_process_group", backwards)
