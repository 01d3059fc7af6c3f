"""Defects of the device, as the frameworks' own code meets them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pytest
import torch

from conformance.sim import copies, kernels, memory
from conformance.sim.faults.registry import fault


def _spoil(
    patch: pytest.MonkeyPatch, names: tuple[str, ...], damage: Callable[[torch.Tensor], object]
) -> None:
    """Apply `damage` to the result of each of these operators."""
    run = kernels.run_kernel

    def spoiled(op: Any, args: Any, kwargs: Any) -> Any:
        result = run(op, args, kwargs)
        if op.overloadpacket.__name__ in names:
            damage(result)
        return result

    patch.setattr(kernels, "run_kernel", spoiled)


@fault(
    caught_by=[
        "verl/test_chunks_carry_every_bit[*kind=tied]",
        "verl/test_shared_memory_transfer_carries_every_bit[*kind=tied]",
        "verl/test_ipc_transfer_carries_every_bit[*kind=tied]",
        "roll/test_flat_bucket_carries_every_bit[*kind=tied]",
        "roll/test_bucket_managers_carry_every_bit[*kind=tied]",
    ]
)
def copy_on_the_device_drops_its_tail(patch: pytest.MonkeyPatch) -> None:
    """A copy within a device leaves zeros in place of its last element."""
    copy = copies.device_to_device

    def short(source: torch.Tensor, target: torch.Tensor, *rest: Any) -> None:
        copy(source, target, *rest)
        if target.numel():
            target[(-1,) * target.dim()] = 0

    patch.setattr(copies, "device_to_device", short)


@fault(
    caught_by=[
        "verl/test_fsdp_trainer_is_offloaded[*oracle=state]",
        "verl/test_short_shards_survive[*shards=even]",
        "verl/test_activations_are_offloaded[*",
        "roll/test_module_is_offloaded[*oracle=training]",
        "roll/test_offload_keeps_each_dtype[*norm=bfloat16]",
    ]
)
def pinned_copy_loses_signs(patch: pytest.MonkeyPatch) -> None:
    """A copy to pinned host memory clears the sign bits."""
    copy = copies.device_to_host

    def unsigned(source: torch.Tensor, target: torch.Tensor, *rest: Any) -> None:
        spoiled = source.is_floating_point() and memory.is_pinned(target)
        copy(source.abs() if spoiled else source, target, *rest)

    patch.setattr(copies, "device_to_host", unsigned)


@fault(
    caught_by=[
        "verl/test_megatron_buffers_are_offloaded[*",
        "megatron/test_buffers_are_offloaded[*",
        "offload/test_state_survives[*mechanism=sleep-transfer=pageable]",
    ]
)
def storage_cannot_shrink(patch: pytest.MonkeyPatch) -> None:
    """Resizing a storage to nothing is ignored."""
    resize = memory.resize_storage

    def grow_only(whole: torch.Tensor, nbytes: int) -> None:
        if nbytes:
            resize(whole, nbytes)

    patch.setattr(memory, "resize_storage", grow_only)


@fault(
    caught_by=[
        "verl/test_padding_is_removed_and_restored[*",
        "roll/test_masks_cover_the_response[*",
    ]
)
def integer_cumsum_is_exclusive(patch: pytest.MonkeyPatch) -> None:
    """A running sum leaves each element's own value out."""

    def shift(sums: torch.Tensor) -> None:
        sums.copy_(torch.nn.functional.pad(sums, (1, -1)))

    _spoil(patch, ("cumsum",), shift)


@fault(
    caught_by=[
        f"{feature}/test_logprobs_match_reference[*float32]"
        for feature in ("verl", "twinkle", "roll")
    ]
)
def gather_passes_through_bfloat16(patch: pytest.MonkeyPatch) -> None:
    """Gathered values are narrowed on the way."""
    _spoil(patch, ("gather",), lambda values: values.copy_(values.bfloat16()))


@fault(caught_by=["twinkle/test_mask_drops_pads_and_the_future[*"])
def tril_leaves_the_diagonal_out(patch: pytest.MonkeyPatch) -> None:
    """The lower triangle is the strict one."""
    _spoil(patch, ("tril",), lambda triangle: triangle.tril_(-1))


@fault(caught_by=["twinkle/test_packed_lengths_follow_the_positions[*"])
def selection_comes_in_any_order(patch: pytest.MonkeyPatch) -> None:
    """Indexing by a mask gives the chosen elements in the order in which threads find them."""
    _spoil(patch, ("index",), lambda chosen: chosen.copy_(chosen.flip(0)))


@fault(
    caught_by=[
        "megatron/test_masked_softmax_matches_reference[*causal*float32*",
        "megatron/test_masked_softmax_hides_masked_keys[*causal*",
    ]
)
def masked_fill_has_the_other_polarity(patch: pytest.MonkeyPatch) -> None:
    """A masked fill writes where the mask is False."""
    run = kernels.run_kernel

    def inverted(op: Any, args: Any, kwargs: Any) -> Any:
        if op.overloadpacket.__name__ == "masked_fill_":
            args = (args[0], ~args[1], *args[2:])
        return run(op, args, kwargs)

    patch.setattr(kernels, "run_kernel", inverted)
