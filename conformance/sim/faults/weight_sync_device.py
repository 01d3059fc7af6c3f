"""Defects of the device's copies and kernels that a weight sync meets."""

from __future__ import annotations

from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.sim import copies
from conformance.sim.faults.device_kernels import replace_kernel
from conformance.sim.faults.registry import fault
from conformance.sim.timeline import Queue


@fault(
    caught_by=[
        "weight-sync/test_buckets_carry_every_bit[*kind=odd-offsets]",
        "weight-sync/test_sync_replaces_weights_in_place[*bucket_bytes=8192]",
    ]
)
def byte_copies_drop_their_tail(patch: pytest.MonkeyPatch) -> None:
    """The device copies bytes in words of four, and forgets what is left over."""
    copy = copies.device_to_device

    def in_words(source: Tensor, target: Tensor, reader: Queue, writer: Queue) -> None:
        if source.dtype == target.dtype == torch.uint8 and source.dim() == 1:
            source, target = (each[: len(each) // 4 * 4] for each in (source, target))
        copy(source, target, reader, writer)

    patch.setattr(copies, "device_to_device", in_words)


@fault(
    caught_by=[
        "weight-sync/test_buckets_carry_every_bit[*kind=strided]",
        "weight-sync/test_experts_land_in_the_kernels_layout[*form=split*sizes=square-down]",
        "weight-sync/test_experts_survive_sleep[*sizes=distinct]",
    ]
)
def transposes_travel_in_storage_order(patch: pytest.MonkeyPatch) -> None:
    """A copy within the device reads a transposed tensor as it lies in memory."""
    copy = copies.device_to_device

    def raw(source: Tensor, target: Tensor, reader: Queue, writer: Queue) -> None:
        if source.dim() > 1 and source.mT.is_contiguous():
            source = source.mT.view(source.shape)
        copy(source, target, reader, writer)

    patch.setattr(copies, "device_to_device", raw)


@fault(caught_by=["weight-sync/test_master_weights_are_cast_on_arrival[*dtype=float16]"])
def every_cast_goes_through_bf16(patch: pytest.MonkeyPatch) -> None:
    """The device casts fp32 to fp16 by way of bf16."""
    move = copies.move

    def in_two_steps(source: Tensor, target: Tensor) -> None:
        narrows = (source.dtype, target.dtype) == (torch.float32, torch.float16)
        move(source.bfloat16() if narrows else source, target)

    patch.setattr(copies, "move", in_two_steps)


@fault(
    caught_by=[
        "weight-sync/test_checkpoint_keeps_every_bit[*via_host=True]",
        "weight-sync/test_shared_host_memory_carries_every_bit*",
    ]
)
def mapped_files_upload_as_zeros(patch: pytest.MonkeyPatch) -> None:
    """A copy to the device cannot read host memory that is a mapped file, and says nothing."""
    copy = copies.host_to_device

    def upload(source: Tensor, *rest: Any) -> None:
        mapped = not source.untyped_storage().resizable()
        copy(torch.zeros_like(source) if mapped else source, *rest)

    patch.setattr(copies, "host_to_device", upload)


@fault(
    caught_by=[
        "weight-sync/test_receiver_logits_equal_the_trainers[*dtype=bfloat16]",
        "weight-sync/test_checkpoint_updates_the_receiver[*via_host=True]",
        "weight-sync/test_merged_lora_reaches_the_receiver[*dtype=float32]",
        "weight-sync/test_reader_sees_whole_versions_during_sync*",
    ]
)
def products_cache_their_weights(patch: pytest.MonkeyPatch) -> None:
    """A weight is converted to the kernel's layout at its first use, and no update reaches that."""
    # With the weight itself, so that no other tensor gets its address.
    converted: dict[int, tuple[Tensor, Tensor]] = {}

    def product(run: Any, states: Tensor, weight: Tensor, **named: Any) -> Any:
        if weight.mT.is_contiguous():
            _, weight = converted.setdefault(weight.data_ptr(), (weight, weight.clone()))
        return run(states, weight, **named)

    replace_kernel(patch, "mm", product)


@fault(
    caught_by=[
        "weight-sync/test_merging_leaves_the_base_untouched[*dtype=bfloat16]",
        "weight-sync/test_adapter_alone_updates_the_receiver*",
        "weight-sync/test_tenants_share_one_base*",
    ]
)
def clone_shares_its_source(patch: pytest.MonkeyPatch) -> None:
    """A clone is put off until either tensor is written, and `copy_` does not count as a write."""
    clone = Tensor.clone
    patch.setattr(
        Tensor, "clone", lambda each, **named: clone(each, **named) if each.is_cpu else each[...]
    )
