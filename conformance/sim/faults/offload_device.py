"""Defects of the device that only an offload shows."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import pytest
import torch

from conformance.sim import copies, hazards, memory, native, timeline
from conformance.sim.faults.registry import fault


def case(function: str, ending: str = "") -> str:
    """Return the pattern for the cases of an offload check whose names end so."""
    return f"offload/{function}[*{ending}]"


@fault(
    caught_by=[
        case("test_memory_is_not_reused_under_a_copy"),
        case("test_copy_outlives_its_ends", "host=pinned"),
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
        return native.SETTINGS.capacity - memory.figures(
            device
        ).peak_reserved, native.SETTINGS.capacity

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


@fault(
    caught_by=[case("test_policy_hooks_see_whole_gradients", "transfer=pinned")],
    source="pytorch/pytorch#180666",
)
def hook_runs_before_the_gradient_arrives(patch: pytest.MonkeyPatch) -> None:
    """In a backward pass, no move to the host blocks: they are all waited for at its end."""
    to: Callable[..., torch.Tensor] = torch.Tensor.to

    def deferred(tensor: torch.Tensor, *args: Any, **options: Any) -> torch.Tensor:
        if torch._C._current_graph_task_id() != -1 and not tensor.is_cpu:
            options["non_blocking"] = True
            wait = functools.partial(timeline.synchronize_device, tensor.get_device())
            torch.autograd.Variable._execution_engine.queue_callback(wait)
        return to(tensor, *args, **options)

    patch.setattr(torch.Tensor, "to", deferred)


@fault(
    caught_by=[case("test_host_peak_is_one_copy", "transfer=pageable")],
    source="verl-project/verl@03bc8411c",
)
def offload_holds_a_second_host_copy(patch: pytest.MonkeyPatch) -> None:
    """Each copy to the host keeps a staging buffer until data next goes to the device."""
    offload, reload, staged = copies.device_to_host, copies.host_to_device, []

    def staging(source: torch.Tensor, *rest: Any) -> None:
        staged.append(source.clone())
        offload(source, *rest)

    def releasing(*arguments: Any) -> None:
        staged.clear()
        reload(*arguments)

    patch.setattr(copies, "device_to_host", staging)
    patch.setattr(copies, "host_to_device", releasing)


def _reuse_pinned_blocks(patch: pytest.MonkeyPatch, *, writes_host: bool) -> None:
    """Give a new pinned tensor the block of a freed one that a pending copy reads or writes."""
    empty = torch.empty

    def reusing(*size: Any, **options: Any) -> torch.Tensor:
        new = empty(*size, **options)
        for claims in list(copies._in_flight.values()) if options.get("pin_memory") else ():
            storage = claims[0].pinned.untyped_storage()
            # The pending copy's own view and the storage's Python object are two of its users.
            freed = torch._C._storage_Use_Count(storage._cdata) <= 2
            if freed and claims[0].writes_host == writes_host and storage.nbytes() == new.nbytes:
                return new.set_(storage)
        return new

    patch.setattr(torch, "empty", reusing)


@fault(caught_by=[case("test_copy_outlives_its_ends", "host=pinned")])
def pinned_source_is_reused_under_a_copy(patch: pytest.MonkeyPatch) -> None:
    """The host's allocator hands out a freed block that a copy to the device has yet to read."""
    _reuse_pinned_blocks(patch, writes_host=False)


@fault(caught_by=[case("test_copy_outlives_its_ends", "host=pinned")])
def pinned_target_is_reused_under_a_copy(patch: pytest.MonkeyPatch) -> None:
    """The host's allocator hands out a freed block that a copy to the host has yet to write."""
    _reuse_pinned_blocks(patch, writes_host=True)


@fault(caught_by=[case("test_blocking_copy_is_done_with_its_source", "host=pinned")])
def copy_from_pinned_memory_never_blocks(patch: pytest.MonkeyPatch) -> None:
    """A copy to the device returns before it has read its source, even where it should block."""
    copy = copies.host_to_device
    patch.setattr(copies, "host_to_device", lambda *arguments: copy(*arguments[:3], True))
