"""Defects that show only at some sizes, values, streams, groups or orders of calls."""

from collections.abc import Callable
from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.sim import copies, rng, timeline
from conformance.sim.ccl import collectives, reductions, transfers
from conformance.sim.ccl.collectives import Call, Tensors
from conformance.sim.ccl.reductions import Op
from conformance.sim.faults.registry import fault


def _keep_tail(patch: pytest.MonkeyPatch, name: str, tail: Callable[..., int]) -> None:
    """Have a collective leave the last `tail(call, output, *options)` elements unwritten."""
    run = getattr(collectives, name)

    def faulty(call: Call, outputs: Tensors, inputs: Tensors, *options: Any) -> None:
        ends = [x.view(-1)[x.numel() - tail(call, x, *options) :] for x in outputs]
        kept = [each.clone() for each in ends]
        run(call, outputs, inputs, *options)
        for end, old in zip(ends, kept, strict=True):
            end.copy_(old)

    patch.setattr(collectives, name, faulty)


@fault(
    caught_by=["collective/test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.AVG]"],
    source="NVIDIA/nccl#1950",
)
def lone_rank_average_drops_the_tail(patch: pytest.MonkeyPatch) -> None:
    """With one rank, AVG of over 2**20 elements shares them out among blocks, and rounds down."""

    def tail(call: Call, output: Tensor, how: reductions.Reduction) -> int:
        shared_out = call.size == 1 and how.op is Op.AVG and output.numel() > 1 << 20
        return output.numel() % 32 if shared_out else 0

    _keep_tail(patch, "reduce_scatter_tensor", tail)


@fault(caught_by=["collective/test_every_small_size[world=2-call=all_to_all_single]"])
def inline_message_loses_its_last_element(patch: pytest.MonkeyPatch) -> None:
    """A block that exactly fills the 120 bytes of a packet arrives one element short."""
    _keep_tail(patch, "all_to_all_single", lambda call, x, *_: int(x.nbytes == 120 * call.size))


@fault(caught_by=["collective/test_every_octave[world=2-call=all_gather_in_place]"])
def middle_algorithm_drops_the_tail(patch: pytest.MonkeyPatch) -> None:
    """The all-gather that is chosen from 2**15 up to 2**16 elements leaves the last unwritten."""
    _keep_tail(patch, "all_gather_into_tensor", lambda _, x: int(x.numel().bit_length() == 16))


@fault(caught_by=["collective/test_model_sizes[world=2-call=broadcast]"])
def tuned_size_skips_its_last_chunk(patch: pytest.MonkeyPatch) -> None:
    """A broadcast of a whole number of chunks of 7 * 1024 elements leaves out the last one."""
    chunk = 7 << 10
    _keep_tail(patch, "broadcast", lambda _, x, root: 0 if x.numel() % chunk else chunk)


@fault(caught_by=["collective/test_past_32_bits[world=2-call=broadcast-gib=2]"], tier="full")
def byte_count_has_31_bits(patch: pytest.MonkeyPatch) -> None:
    """A broadcast stops after 2**31 bytes."""
    _keep_tail(patch, "broadcast", lambda _, x, root: max(0, x.nbytes - (1 << 31)) // x.itemsize)


@fault(caught_by=["collective/test_empty_among_others[world=2-call=all_reduce.SUM]"])
def empty_call_swallows_the_next(patch: pytest.MonkeyPatch) -> None:
    """An all-reduce of no elements sets a flag to skip the work, and the next call clears it."""
    run, skipping = collectives.all_reduce, [False]

    def faulty(call: Call, outputs: Tensors, *rest: Any) -> None:
        skip, skipping[0] = skipping[0], not outputs[0].numel()
        if not skip:
            run(call, outputs, *rest)

    patch.setattr(collectives, "all_reduce", faulty)


@fault(caught_by=["collective/test_sampled_calls[world=2-form=c10d]"])
def sum_saturates_at_the_range_of_fp16(patch: pytest.MonkeyPatch) -> None:
    """A finite bf16 result is clamped to what fp16 can hold."""
    reduce = reductions.reduce

    def clamped(parts: Tensors, *rest: Any) -> Tensor:
        total = reduce(parts, *rest)
        if total.dtype is not torch.bfloat16:
            return total
        return total.clamp(-65_504, 65_504).where(total.isfinite(), total)

    patch.setattr(reductions, "reduce", clamped)


@fault(caught_by=["collective/test_sampled_calls[world=2-form=coalesced]"])
def coalesced_call_runs_only_its_first(patch: pytest.MonkeyPatch) -> None:
    """Of several all-gathers in one call, only the first is made."""
    run = collectives.all_gather_into_tensor
    patch.setattr(
        collectives,
        "all_gather_into_tensor",
        lambda call, outputs, inputs: run(call, outputs[:1], inputs[:1]),
    )


@fault(
    caught_by=[
        "collective/test_order_across_streams[world=2-stream=side-reader=side]",
        "collective/test_sampled_calls[world=1-form=c10d]",
    ],
    source="verl-project/verl@61f969933",
)
def wait_orders_only_the_default_stream(patch: pytest.MonkeyPatch) -> None:
    """wait() holds back the default stream, so a reader on another gets an unfinished bucket."""

    def wait(transfer: transfers.Transfer, timeout: float | None) -> None:
        transfer.done.wait(timeout)
        timeline.wait(timeline.queue_of(transfer.mark.device, 0), transfer.mark)

    patch.setattr(transfers, "wait", wait)


@fault(
    caught_by=["collective/test_batch_in_any_order[world=2-order=rrrsss]"],
    symptom="timed-out",
    source="meta-pytorch/torchcomms#2885",
)
def receive_blocks_the_rest_of_its_batch(patch: pytest.MonkeyPatch) -> None:
    """A batch is worked through in order, and a receive holds up the host until its send."""
    submit = transfers.submit

    def in_order(lane: transfers.Lane, transfer: transfers.Transfer, blocking: bool) -> None:
        submit(lane, transfer, blocking or transfer.name == "recv")

    patch.setattr(transfers, "submit", in_order)


@fault(caught_by=["collective/test_functional_messages[world=4-groups=whole]"])
def wait_for_a_receive_orders_nothing(patch: pytest.MonkeyPatch) -> None:
    """The handle of a receive does not order the caller's stream after it."""
    wait = transfers.wait

    def faulty(transfer: transfers.Transfer, timeout: float | None) -> None:
        if transfer.name == "recv":
            transfer.done.wait(timeout)
        else:
            wait(transfer, timeout)

    patch.setattr(transfers, "wait", faulty)


@fault(
    caught_by=[
        "collective/test_hsdp_gradients[world=2-rows=2]",
        "collective/test_fsdp2_with_tensor_parallelism[world=2]",
        "collective/test_redistribution_on_a_mesh[world=2-shape=even]",
        "collective/test_gradient_hooks[world=2-wrapper=none]",
    ]
)
def larger_all_reduce_loses_a_rank(patch: pytest.MonkeyPatch) -> None:
    """An all-reduce of more than 64 elements leaves out the last rank's contribution."""
    run = collectives.all_reduce

    def faulty(call: Call, outputs: Tensors, inputs: Tensors, *rest: Any) -> None:
        if call.size > 1 and call.rank == call.size - 1:
            inputs = [torch.zeros_like(x) if x.numel() > 64 else x for x in inputs]
        run(call, outputs, inputs, *rest)

    patch.setattr(collectives, "all_reduce", faulty)


@fault(caught_by=["collective/test_ulysses_exchange[world=2-form=single]"])
def all_to_all_takes_two_dimensions_at_most(patch: pytest.MonkeyPatch) -> None:
    """all_to_all_single measures a row by its second dimension, and the rest arrives as zeros."""
    run = collectives.all_to_all_single

    def faulty(call: Call, outputs: Tensors, *rest: Any) -> None:
        run(call, outputs, *rest)
        if outputs[0].dim() > 2:
            outputs[0].flatten(1)[:, outputs[0].shape[1] :] = 0

    patch.setattr(collectives, "all_to_all_single", faulty)


@fault(caught_by=["collective/test_sharded_training_resumes[world=2-files=per_rank]"])
def short_shard_is_saved_as_zeros(patch: pytest.MonkeyPatch) -> None:
    """A copy to the host of a tensor that does not fill its allocation, as FSDP2's padded shards
    do not, gives zeros."""
    copy = copies.device_to_host

    def faulty(source: Tensor, *rest: Any) -> None:
        short = source.nbytes < source.untyped_storage().nbytes()
        copy(torch.zeros_like(source) if short else source, *rest)

    patch.setattr(copies, "device_to_host", faulty)


@fault(
    caught_by=["collective/test_each_rank_resumes_its_random_stream[world=2-files=per_rank]"],
    source="NVIDIA/Megatron-LM#6858",
)
def saved_random_state_is_the_first_devices(patch: pytest.MonkeyPatch) -> None:
    """Every rank saves the generator of device 0, and so resumes a stream that is not its own."""
    get_state = rng.get_state
    patch.setattr(rng, "get_state", lambda device: get_state(0))
