"""Defects in memory figures, the cache and running out of memory."""

from __future__ import annotations

from typing import Any

import pytest
import torch

from conformance.sim import api, devices, kernels, memory, native
from conformance.sim.faults.registry import fault


@fault(
    caught_by=["device/test_free_memory_follows_an_allocation*"], source="pytorch/pytorch#161381"
)
def free_memory_never_changes(patch: pytest.MonkeyPatch) -> None:
    """The driver reports the whole device as free, whatever is allocated."""
    patch.setattr(
        memory,
        "free_and_total",
        lambda device: (native.SETTINGS.capacity, native.SETTINGS.capacity),
    )


@fault(caught_by=["device/test_figures_follow_an_allocation*"])
def allocator_figures_are_stubs(patch: pytest.MonkeyPatch) -> None:
    """The allocator's figures are always 0."""
    patch.setattr(memory, "figures", lambda device: memory.Figures(0, 0, 0, 0, 0, 0))


@fault(caught_by=["device/test_empty_cache_returns_freed_memory*"])
def empty_cache_is_a_stub(patch: pytest.MonkeyPatch) -> None:
    """empty_cache returns without giving anything back."""
    patch.setattr(memory, "empty_cache", lambda: None)


@fault(
    caught_by=[
        "device/test_peaks_last_until_reset*",
        "offload/test_activation_offload_lowers_the_peak[*transfer=pageable]",
    ]
)
def peaks_cannot_be_reset(patch: pytest.MonkeyPatch) -> None:
    """The peak figures cover the life of the process."""
    patch.setattr(memory, "reset_peaks", lambda device: None)


@fault(caught_by=["device/test_figures_belong_to_one_device*"])
def figures_are_those_of_the_current_device(patch: pytest.MonkeyPatch) -> None:
    """The memory figures ignore which device was asked about."""
    figures = memory.figures
    patch.setattr(memory, "figures", lambda device: figures(native.current_device()))


@fault(caught_by=["device/test_results_take_device_memory*"])
def results_stay_in_host_memory(patch: pytest.MonkeyPatch) -> None:
    """Sums are made on the host and only labelled as the device's, so they take no memory."""
    adopt = native.adopt

    def add(left: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
        return adopt(left.cpu().add(right.cpu()), left.get_device(), False)

    patch.setattr(torch.Tensor, "__add__", add)


@fault(
    caught_by=["device/test_work_goes_on_after_out_of_memory*"],
    symptom="exception",
    message="out of memory",
)
def out_of_memory_error_is_sticky(patch: pytest.MonkeyPatch) -> None:
    """The error of a failed allocation is never cleared, and every later kernel reports it."""
    run, device = kernels.run_kernel, devices.index_of(None)
    earlier = memory.figures(device).ooms

    def faulty(*call: Any) -> Any:
        if memory.figures(device).ooms > earlier:
            raise api.OutOfMemoryError("sim error: out of memory")
        return run(*call)

    patch.setattr(kernels, "run_kernel", faulty)


@fault(caught_by=["device/test_older_reset_clears_the_peak[*reset_max_memory_allocated]"])
def older_reset_is_a_stub(patch: pytest.MonkeyPatch) -> None:
    """reset_max_memory_allocated exists only so that callers do not raise."""
    patch.setattr(api, "reset_max_memory_allocated", lambda device=None: None)


@fault(caught_by=["device/test_memory_fraction_limits_the_process*"])
def memory_fraction_is_ignored(patch: pytest.MonkeyPatch) -> None:
    """The allocator never looks at the process's limit."""
    patch.setattr(memory, "limit", lambda device, fraction: None)


@fault(caught_by=["device/test_bookkeeping_leaves_memory_alone[*reset_accumulated_memory_stats]"])
def reset_of_counters_clears_the_figures(patch: pytest.MonkeyPatch) -> None:
    """Resetting the accumulated counters also clears the bytes that are allocated now."""

    def reset(device: Any = None) -> None:
        patch.setattr(memory, "figures", lambda _: memory.Figures(0, 0, 0, 0, 0, 0))

    patch.setattr(api, "reset_accumulated_memory_stats", reset)
