"""Defects of the device that only an offload shows."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pytest
import torch

from conformance.sim import copies, hazards, memory, native, settings, timeline
from conformance.sim.faults.registry import fault


def case(function: str, ending: str = "") -> str:
    """Return the pattern for the cases of an offload check whose names end so."""
    return f"offload/{function}[*{ending}]"


@fault(
    caught_by=[
        case("test_memory_is_not_reused_under_a_copy"),
        case("test_activation_offload_keeps_gradients", "float32-transfer=non_blocking"),
    ],
    source="pytorch/pytorch#180665",
)
def block_is_reused_under_an_offload(patch: pytest.MonkeyPatch) -> None:
    """The allocator ignores `record_stream`, and the block's next owner overtakes the copy."""

    def reuse(tensor: torch.Tensor, _queue: timeline.Queue) -> None:
        owner = timeline.current(tensor.get_device())
        hazards.note_write(native.host(tensor), owner, timeline.issue(owner))

    patch.setattr(memory, "record_stream", reuse)


@fault(
    caught_by=["device/test_free_memory_follows_an_allocation*resizing]"],
    source="vllm-project/vllm#37533",
)
def sleep_leaves_the_card_occupied(patch: pytest.MonkeyPatch) -> None:
    """The allocator reports memory as returned, but the driver never gets it back."""

    def free_and_total(device: int) -> tuple[int, int]:
        return settings.CAPACITY - memory.figures(device).peak_reserved, settings.CAPACITY

    patch.setattr(memory, "free_and_total", free_and_total)


@fault(caught_by=[case("test_memory_is_freed", "mechanism=storage_resize-transfer=pageable")])
def shrunk_storage_keeps_its_block(patch: pytest.MonkeyPatch) -> None:
    """A storage that is resized to nothing reports no bytes, while as many stay allocated."""
    resize, blocks = memory.resize_storage, []

    def keep(whole: torch.Tensor, nbytes: int) -> None:
        if not nbytes:
            blocks.append(torch.empty_like(whole))
        resize(whole, nbytes)

    patch.setattr(memory, "resize_storage", keep)


@fault(
    caught_by=[
        case("test_memory_is_freed", "mechanism=module-transfer=pageable"),
        case("test_policy_frees_memory", "transfer=pageable"),
        case("test_moved_shards_free_memory", "transfer=pageable"),
    ]
)
def staging_buffers_leak_on_the_host(patch: pytest.MonkeyPatch) -> None:
    """Every copy to the host goes through a staging buffer that is never freed."""
    copy, staged = copies.device_to_host, []

    def leak(source: torch.Tensor, *rest: Any) -> None:
        staged.append(torch.ones(source.nbytes, dtype=torch.uint8, device="cpu"))
        copy(source, *rest)

    patch.setattr(copies, "device_to_host", leak)


@fault(
    caught_by=[
        case("test_policy_trains_on_the_host", "transfer=pageable"),
        case("test_policy_clips_over_a_host_backend"),
    ]
)
def offloaded_gradients_arrive_as_zeros(patch: pytest.MonkeyPatch) -> None:
    """A copy to the host from within the backward pass reads its source before it is written."""
    copy = copies.device_to_host

    def early(source: torch.Tensor, *rest: Any) -> None:
        in_backward = torch._C._current_graph_task_id() != -1
        copy(torch.zeros_like(source) if in_backward else source, *rest)

    patch.setattr(copies, "device_to_host", early)


@fault(
    caught_by=[
        case("test_state_survives", "mechanism=module-transfer=pageable"),
        case("test_work_continues", "mechanism=module-transfer=pageable"),
        case("test_moved_shards_train_on", "transfer=pageable"),
        case("test_activation_offload_keeps_gradients", "float32-transfer=pageable"),
    ]
)
def reload_passes_through_bfloat16(patch: pytest.MonkeyPatch) -> None:
    """fp32 tensors are narrowed on their way to the device."""
    copy = copies.host_to_device

    def narrow(source: torch.Tensor, *rest: Any) -> None:
        copy(source.bfloat16() if source.dtype is torch.float32 else source, *rest)

    patch.setattr(copies, "host_to_device", narrow)


@fault(caught_by=[case("test_offload_follows_pending_work", "stream=default-transfer=pageable")])
def copy_engine_overtakes_kernels(patch: pytest.MonkeyPatch) -> None:
    """A copy to the host runs on a queue of its own, which waits for no stream."""
    copy = copies.device_to_host

    def unordered(source: Any, target: Any, queue: timeline.Queue, non_blocking: bool) -> None:
        copy(source, target, timeline.Queue(queue.device), non_blocking)

    patch.setattr(copies, "device_to_host", unordered)


@fault(caught_by=[case("test_saved_views_survive", "transfer=pageable")])
def as_strided_ignores_its_offset(patch: pytest.MonkeyPatch) -> None:
    """A view that `as_strided` makes on the device starts at the start of the storage."""
    as_strided: Callable[..., torch.Tensor] = torch.Tensor.as_strided

    def from_the_start(base: torch.Tensor, *layout: Any) -> torch.Tensor:
        return as_strided(base, *(layout if base.is_cpu else (*layout[:2], 0)))

    patch.setattr(torch.Tensor, "as_strided", from_the_start)
