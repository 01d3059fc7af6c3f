"""Collectives that misjudge a buffer's size, layout or dtype."""

import functools
from collections.abc import Callable
from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.sim.ccl import collectives
from conformance.sim.ccl.collectives import Call, Tensors
from conformance.sim.faults.registry import fault

VECTOR_BYTES = 16
CHUNK_BYTES = 4096
STAGING_BYTES = 16 << 20


def _alter_arrivals(patch: pytest.MonkeyPatch, alter: Callable[[Tensor, Tensor], object]) -> None:
    """Have `alter(values, tensor)` change flat values on their way into the caller's tensor."""
    unpack = collectives.unpack

    def altering(values: Tensor, tensor: Tensor) -> None:
        values = values.clone()
        alter(values, tensor)
        unpack(values, tensor)

    patch.setattr(collectives, "unpack", altering)


def _as_dense(tensor: Tensor) -> Tensor:
    return tensor.as_strided((tensor.numel(),), (1,))


@fault(
    caught_by=["collective/test_strided_view[world=2-collective=broadcast]"],
    symptom="hazard",
    source="pytorch/pytorch#192920",
)
def strides_are_ignored(patch: pytest.MonkeyPatch) -> None:
    """A strided tensor is read and written as dense memory."""
    patch.setattr(collectives, "pack", _as_dense)
    patch.setattr(collectives, "unpack", lambda values, tensor: _as_dense(tensor).copy_(values))


@fault(
    caught_by=["collective/test_strided_view[world=2-collective=gather]"],
    symptom="hazard",
    source="pytorch/pytorch#158902",
)
def gather_reads_its_input_as_dense(patch: pytest.MonkeyPatch) -> None:
    """gather sends the wrong elements of a strided input."""
    gather = collectives.gather

    def dense(call: Call, outputs: Tensors, inputs: Tensors, root: int) -> None:
        gather(call, outputs, [_as_dense(tensor) for tensor in inputs], root)

    patch.setattr(collectives, "gather", dense)


@fault(
    caught_by=["collective/test_transposed_view[world=2-collective=all_reduce]"],
    symptom="hazard",
    source="NVIDIA/Megatron-LM#5337",
)
def result_goes_to_a_temporary_copy(patch: pytest.MonkeyPatch) -> None:
    """The result is written to a contiguous copy, and the caller's tensor stays as it was."""
    unpack = collectives.unpack
    patch.setattr(collectives, "unpack", lambda values, tensor: unpack(values, tensor.contiguous()))


@fault(caught_by=["collective/test_offset_view[world=2-collective=all_reduce]"])
def address_is_rounded_down(patch: pytest.MonkeyPatch) -> None:
    """An input is read from the aligned address below its own."""
    pack = collectives.pack

    def aligned(tensor: Tensor) -> Tensor:
        offset = int(tensor.storage_offset())
        offset -= offset % (VECTOR_BYTES // tensor.itemsize)
        return pack(tensor.as_strided(tensor.shape, tensor.stride(), offset))

    patch.setattr(collectives, "pack", aligned)


@fault(caught_by=["collective/test_all_gather_into_tensor[world=2-dtype=float32]"])
def per_device_block_overruns(patch: pytest.MonkeyPatch) -> None:
    """all_gather's output is right, but each device after the first adds an element to its end."""
    gather = collectives.all_gather_into_tensor

    def overrunning(call: Call, outputs: Tensors, inputs: Tensors) -> None:
        gather(call, outputs, inputs)
        end = int(outputs[0].storage_offset()) + outputs[0].numel()
        # Cut at the end of the allocation, since the host's own memory lies beyond.
        memory = outputs[0].new_empty(0).set_(outputs[0].untyped_storage())
        memory[end : end + call.size - 1] = 0

    patch.setattr(collectives, "all_gather_into_tensor", overrunning)


@fault(caught_by=["collective/test_matrix[world=2-collective=broadcast]"])
def rows_are_counted_as_elements(patch: pytest.MonkeyPatch) -> None:
    """A tensor's length is taken for its number of elements."""
    _alter_arrivals(patch, lambda values, tensor: tensor.dim() and values[len(tensor) :].zero_())


@fault(caught_by=["collective/test_scalar[world=2-collective=all_reduce]"])
def scalar_counts_as_empty(patch: pytest.MonkeyPatch) -> None:
    """Nothing is written to a tensor with no dimensions."""
    _alter_arrivals(patch, lambda values, tensor: tensor.dim() or values.copy_(tensor))


@fault(caught_by=["collective/test_awkward_size[world=2-collective=broadcast-numel=65535]"])
def vector_loop_drops_the_tail(patch: pytest.MonkeyPatch) -> None:
    """Above 64 KiB a vectorised copy takes over, and it has no loop for the remainder."""

    def drop(values: Tensor, tensor: Tensor) -> None:
        if values.nbytes > 64 << 10:
            values.view(torch.uint8)[values.nbytes - values.nbytes % VECTOR_BYTES :] = 0

    _alter_arrivals(patch, drop)


@fault(caught_by=["collective/test_large_message[world=2-collective=all_reduce]"])
def message_is_cut_at_the_staging_buffer(patch: pytest.MonkeyPatch) -> None:
    """Only the first 16 MiB of a message arrive."""
    _alter_arrivals(patch, lambda values, _: values.view(torch.uint8)[STAGING_BYTES:].zero_())


@fault(
    caught_by=[
        "collective/test_broadcast_object_list[world=2]",
        "collective/test_all_gather_object[world=2]",
        "collective/test_gather_object[world=2]",
        "collective/test_scatter_object_list[world=2]",
        "collective/test_send_recv_object_list[world=2]",
    ]
)
def byte_is_lost_between_chunks(patch: pytest.MonkeyPatch) -> None:
    """Byte tensors travel in chunks, and each chunk after the first starts one byte late."""

    def lose(values: Tensor, tensor: Tensor) -> None:
        if values.dtype is torch.uint8:
            values[CHUNK_BYTES::CHUNK_BYTES] = 0

    _alter_arrivals(patch, lose)


@fault(
    caught_by=[
        "collective/test_send_recv[world=2-dtype=bfloat16]",
        "collective/test_batch_isend_irecv[world=2-dtype=bfloat16]",
    ]
)
def bf16_travels_as_fp16(patch: pytest.MonkeyPatch) -> None:
    """A library without bf16 casts it to fp16 and back."""

    def cast(values: Tensor, tensor: Tensor) -> None:
        if values.dtype is torch.bfloat16:
            values.copy_(values.half())

    _alter_arrivals(patch, cast)


@fault(caught_by=["collective/test_rare_dtype_transport[*=broadcast-dtype=float64]"])
def float64_is_sized_as_float32(patch: pytest.MonkeyPatch) -> None:
    """float64 is mapped to the library's 32-bit type, so half of a tensor arrives."""

    def halve(values: Tensor, tensor: Tensor) -> None:
        if values.dtype is torch.float64:
            values[len(values) // 2 :] = 0

    _alter_arrivals(patch, halve)


@fault(
    caught_by=[
        "collective/test_all_gather_in_place[world=2]",
        "collective/test_reduce_scatter_in_place[world=2]",
    ]
)
def output_is_cleared_before_the_input_is_read(patch: pytest.MonkeyPatch) -> None:
    """The output is zeroed first, which destroys an input that overlaps it."""

    def clearing(run: Any, call: Call, outputs: Tensors, *rest: Any) -> None:
        outputs[0].zero_()
        run(call, outputs, *rest)

    for name in ("all_gather_into_tensor", "reduce_scatter_tensor"):
        patch.setattr(collectives, name, functools.partial(clearing, getattr(collectives, name)))
