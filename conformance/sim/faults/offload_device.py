"""Defects of the device that only an offload shows."""

from __future__ import annotations

from typing import Any

import pytest
import torch

from conformance.sim import copies, hazards, memory, native, settings, timeline
from conformance.sim.faults.offload_cases import case, of_mechanism
from conformance.sim.faults.registry import fault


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


@fault(caught_by=[of_mechanism("test_memory_is_freed", "storage_resize")])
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
        of_mechanism("test_memory_is_freed", "module"),
        case("test_policy_frees_memory", "transfer=pageable"),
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
        of_mechanism("test_state_survives", "module"),
        case("test_moved_shards_train_on", "transfer=pageable"),
    ]
)
def reload_passes_through_bfloat16(patch: pytest.MonkeyPatch) -> None:
    """fp32 tensors are narrowed on their way to the device."""
    copy = copies.host_to_device

    def narrow(source: torch.Tensor, *rest: Any) -> None:
        copy(source.bfloat16() if source.dtype is torch.float32 else source, *rest)

    patch.setattr(copies, "host_to_device", narrow)
