"""Collectives that finish too early, or never, and groups that end badly."""

import ctypes
import functools
import itertools
import threading
from collections.abc import Callable, Mapping
from typing import Any

import pytest
import torch
import torch.distributed as dist
from torch import Tensor

from conformance.sim import native
from conformance.sim.ccl import collectives, communicators, transfers
from conformance.sim.ccl.collectives import Call, Tensors
from conformance.sim.ccl.transfers import Transfer
from conformance.sim.faults.registry import fault

COMMUNICATORS = 2

_never_sent: list[object] = []


def _wait_on_the_host_only(transfer: Transfer, timeout: float | None) -> None:
    transfer.done.wait(timeout)


@fault(caught_by=["collective/test_async_handle[world=2-collective=all_reduce]"])
def wait_does_not_order_the_stream(patch: pytest.MonkeyPatch) -> None:
    """wait() returns without making the caller's stream wait for the collective's."""
    patch.setattr(transfers, "wait", _wait_on_the_host_only)


@fault(
    caught_by=[
        "collective/test_all_reduce_gradient[world=2]",
        "collective/test_all_gather_gradient[world=2]",
        "collective/test_all_to_all_gradient[world=2]",
        "collective/test_broadcast_gradient[world=2]",
    ]
)
def backward_waits_on_the_wrong_stream(patch: pytest.MonkeyPatch) -> None:
    """In a backward pass, wait() orders some other thread's stream after the collective."""
    wait = transfers.wait

    def misplaced(transfer: Transfer, timeout: float | None) -> None:
        in_backward = torch._C._current_graph_task_id() != -1
        (_wait_on_the_host_only if in_backward else wait)(transfer, timeout)

    patch.setattr(transfers, "wait", misplaced)


@fault(caught_by=["collective/test_order_with_kernels[world=2-async_op=False]"])
def collective_overtakes_earlier_kernels(patch: pytest.MonkeyPatch) -> None:
    """A collective starts without waiting for the caller's stream."""
    patch.setattr(communicators, "order_after_caller", lambda queue: None)


@fault(caught_by=["collective/test_many_in_flight[world=2-collective=all_gather_into_tensor]"])
def pending_calls_share_a_staging_buffer(patch: pytest.MonkeyPatch) -> None:
    """A result stays in the one staging buffer until wait(), so a later call overwrites it."""
    gather, wait = collectives.all_gather_into_tensor, transfers.wait
    pending: list[Tensor] = []

    def overwriting(call: Call, outputs: Tensors, inputs: Tensors) -> None:
        gather(call, outputs, inputs)
        for earlier in pending:
            if earlier.shape == outputs[0].shape:
                earlier.copy_(outputs[0])
        pending.append(outputs[0])

    def collecting(transfer: Transfer, timeout: float | None) -> None:
        wait(transfer, timeout)
        pending.clear()

    patch.setattr(collectives, "all_gather_into_tensor", overwriting)
    patch.setattr(transfers, "wait", collecting)


@fault(caught_by=["collective/test_future[world=2]"])
def future_is_ready_at_launch(patch: pytest.MonkeyPatch) -> None:
    """A future completes when its collective is queued, and orders no stream after it."""
    patch.setattr(transfers, "when_done", lambda transfer, listener: listener(None))


@fault(
    caught_by=["collective/test_polling[world=2-collective=batch_isend_irecv]"],
    source="pytorch/pytorch#30723",
)
def polling_never_sees_a_message(patch: pytest.MonkeyPatch) -> None:
    """is_completed() stays false for a send or a receive."""
    is_completed = transfers.is_completed
    patch.setattr(
        transfers,
        "is_completed",
        lambda transfer: transfer.name not in ("send", "recv") and is_completed(transfer),
    )


@fault(caught_by=["collective/test_barrier[world=2-async_op=False]"])
def barrier_holds_nobody(patch: pytest.MonkeyPatch) -> None:
    """A barrier is skipped as a collective of no bytes."""
    patch.setattr(collectives, "barrier", lambda call, outputs, inputs: None)


@fault(
    caught_by=[
        "collective/test_subgroup_recreated[world=2]",
        "collective/test_default_group_recreated[world=2]",
    ],
    symptom="exception",
    message="out of communicators",
    source="modelscope/twinkle@3d5d60c9",
)
def destroyed_groups_keep_their_communicators(patch: pytest.MonkeyPatch) -> None:
    """The device has room for two more communicators, and destroying a group frees none."""
    connect, made = communicators.connect, itertools.count(1)

    def leaking(*arguments: Any) -> communicators.Communicator:
        if next(made) > COMMUNICATORS:
            raise dist.DistBackendError("simccl: out of communicators")
        return connect(*arguments)

    patch.setattr(communicators, "connect", leaking)


@fault(caught_by=["collective/test_shutdown_leaves_nobody_waiting[world=2]"], symptom="timed-out")
def shutdown_leaves_a_waiter_asleep(patch: pytest.MonkeyPatch) -> None:
    """A broadcast is buffered until the next call, and shutdown neither sends it nor hangs up."""
    broadcast, swap = collectives.broadcast, collectives.swap
    unsent: list[Callable[[], None]] = []

    def buffering(call: Call, outputs: Tensors, inputs: Tensors, root: int) -> None:
        if call.rank == root:
            copies = [tensor.clone() for tensor in inputs]
            unsent.append(functools.partial(broadcast, call, outputs, copies, root))
        else:
            broadcast(call, outputs, inputs, root)

    def flushing(call: Call, *tensors: Mapping[int, Tensor]) -> dict[int, Tensor]:
        due, unsent[:] = unsent[:], []
        for send in due:
            send()
        return swap(call, *tensors)

    patch.setattr(collectives, "broadcast", buffering)
    patch.setattr(collectives, "swap", flushing)
    patch.setattr(communicators, "shutdown", lambda communicator: None)
    # Outlives the fault, since a channel that is collected closes and so wakes the peer.
    _never_sent.append(unsent)


@fault(caught_by=["collective/test_all_reduce[world=2-op=SUM-dtype=float32]"], symptom="timed-out")
def rank_hangs(patch: pytest.MonkeyPatch) -> None:
    """The last rank's all_reduce never starts."""
    all_reduce = collectives.all_reduce

    def hanging(call: Call, *rest: Any) -> None:
        if call.rank == call.size - 1:
            threading.Event().wait()
        all_reduce(call, *rest)

    patch.setattr(collectives, "all_reduce", hanging)


@fault(caught_by=["collective/test_empty_tensor[world=2-collective=broadcast]"], symptom="crashed")
def rank_segfaults(patch: pytest.MonkeyPatch) -> None:
    """A broadcast's source reads through the null pointer of an empty tensor."""
    broadcast = collectives.broadcast

    def crashing(call: Call, outputs: Tensors, inputs: Tensors, root: int) -> None:
        if call.rank == root and not inputs[0].numel():
            ctypes.string_at(0)
        broadcast(call, outputs, inputs, root)

    patch.setattr(collectives, "broadcast", crashing)


@fault(caught_by=["collective/test_last_devices[world=last-collective=broadcast]"])
def last_card_has_a_dead_link(patch: pytest.MonkeyPatch) -> None:
    """Whatever is sent to the last card arrives as zeros."""
    swap = collectives.swap

    def losing(call: Call, *tensors: Mapping[int, Tensor]) -> dict[int, Tensor]:
        arrived = swap(call, *tensors)
        dead = call.physical_device == native.SETTINGS.visible[-1]
        return {rank: each.zero_() if dead else each for rank, each in arrived.items()}

    patch.setattr(collectives, "swap", losing)
