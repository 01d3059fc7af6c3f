"""Defects in counting, selecting and masking devices, and in binding a worker to one."""

from __future__ import annotations

import contextlib
import dataclasses
import os
import threading
from collections.abc import Callable
from typing import Any

import pytest
import torch

from conformance.sim import api, copies, devices, launches, native
from conformance.sim.faults.device_kernels import replace_kernel
from conformance.sim.faults.registry import fault

MASKED = "device/test_mask_renumbers_the_listed_cards*"
Cards = tuple[int, ...]


@fault(
    caught_by=["device/test_counted_devices_describe_themselves*"],
    symptom="exception",
    message="invalid device ordinal",
    source="pytorch/pytorch#140398",
)
def count_includes_hidden_devices(patch: pytest.MonkeyPatch) -> None:
    """The count disregards a lower-level mask, and includes a device that cannot be opened."""
    listed = (*devices.visible(), len(devices.visible()))
    patch.setattr(devices, "visible", lambda: listed)


@fault(caught_by=["device/test_new_tensors_go_to_the_selected_device*"])
def device_context_does_not_restore(patch: pytest.MonkeyPatch) -> None:
    """Leaving a device's context keeps that device selected."""

    def device(index: int) -> contextlib.nullcontext[None]:
        api.set_device(index)
        return contextlib.nullcontext()

    patch.setattr(api, "device", device)


@fault(
    caught_by=["device/test_threads_select_their_own_device*"],
    source="vllm-project/vllm-ascend#12126",
)
def threads_stay_on_device_zero(patch: pytest.MonkeyPatch) -> None:
    """set_device has no effect outside the main thread."""
    select = devices.select

    def on_main_thread_only(index: int) -> None:
        if threading.current_thread() is threading.main_thread():
            select(index)

    patch.setattr(devices, "select", on_main_thread_only)


@fault(caught_by=["device/test_devices_keep_their_own_data*"])
def peer_copy_arrives_as_zeros(patch: pytest.MonkeyPatch) -> None:
    """A copy between two devices reports success and delivers zeros, as behind a bad IOMMU."""
    copy = copies.device_to_device

    def faulty(source: torch.Tensor, target: torch.Tensor, reader: Any, writer: Any) -> None:
        crosses = reader.device != writer.device
        copy(torch.zeros_like(source) if crosses else source, target, reader, writer)

    patch.setattr(copies, "device_to_device", faulty)


@fault(caught_by=["device/test_host_operands_are_refused*"])
def host_operands_are_accepted(patch: pytest.MonkeyPatch) -> None:
    """Kernels take host tensors too, as those of a device that is really the host would."""
    host = native.host
    patch.setattr(launches, "check_same_device", lambda op, expected, tensor: None)
    patch.setattr(native, "host", lambda tensor: tensor if tensor.is_cpu else host(tensor))


@fault(
    caught_by=["device/test_device_works_after_binding*one-cpu*"],
    symptom="exception",
    message="no CPU for the launch thread",
)
def launches_need_a_second_cpu(patch: pytest.MonkeyPatch) -> None:
    """The runtime wants a CPU beside the caller's, and fails in a thread that is bound to one."""

    def launch(run: Any, *args: Any, **kwargs: Any) -> Any:
        if len(os.sched_getaffinity(0)) == 1:
            raise RuntimeError("sim error: no CPU for the launch thread")
        return run(*args, **kwargs)

    replace_kernel(patch, "mul", launch)


def _misread_masks(patch: pytest.MonkeyPatch, misread: Callable[[Cards], Cards]) -> None:
    """Have the processes that this rank starts see `misread(cards)`. The rank stays sound."""
    if "SIM_STARTED_BY_A_RANK" in os.environ:
        seen = misread(devices.visible())
        patch.setattr(native, "SETTINGS", dataclasses.replace(native.SETTINGS, visible=seen))
    patch.setenv("SIM_STARTED_BY_A_RANK", "1")


@fault(caught_by=[MASKED], source="vllm-project/vllm-ascend#10227")
def mask_drops_an_id_silently(patch: pytest.MonkeyPatch) -> None:
    """The runtime discards an id of the mask that it does not know, and says nothing."""
    _misread_masks(patch, lambda cards: cards[:-1])


@fault(caught_by=[MASKED])
def mask_only_limits_the_count(patch: pytest.MonkeyPatch) -> None:
    """A mask of two cards gives the first two, whichever it lists, so workers share a card."""
    _misread_masks(patch, lambda cards: tuple(range(len(cards))))
