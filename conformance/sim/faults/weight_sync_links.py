"""Defects of what connects a trainer to its receivers: the backend and device IPC."""

import os
import weakref
from typing import Any

import pytest
import torch
from torch import Tensor
from torch.multiprocessing import reductions

from conformance.sim import devices, ipc, timeline
from conformance.sim.ccl import collectives, communicators, transfers
from conformance.sim.ccl.collectives import Call, Tensors
from conformance.sim.faults.registry import fault


@fault(
    caught_by=[
        "weight-sync/test_side_group_is_recreated_between_two_jobs*",
        "weight-sync/test_side_group_beside_shared_default_group*",
    ],
    symptom="exception",
    message="communicator was shut down",
)
def shutdown_ends_every_communicator(patch: pytest.MonkeyPatch) -> None:
    """Destroying one group takes the default group down with it."""

    def shutdown(communicator: communicators.Communicator) -> None:
        for each in list(communicators._live):
            communicators.abort(each)

    patch.setattr(communicators, "shutdown", shutdown)


@fault(caught_by=["weight-sync/test_side_group_feeds_several_receivers*"])
def broadcast_reaches_one_receiver(patch: pytest.MonkeyPatch) -> None:
    """Past the first receiver, a broadcast's data never leaves the backend's own buffer."""
    broadcast = collectives.broadcast

    def short(call: Call, outputs: Tensors, inputs: Tensors, src: int) -> None:
        broadcast(
            call, [each.clone() for each in outputs] if call.rank > 1 else outputs, inputs, src
        )

    patch.setattr(collectives, "broadcast", short)


@fault(caught_by=["weight-sync/test_double_buffering_survives_a_slow_side[*slow=producer]"])
def waits_miss_the_backends_stream(patch: pytest.MonkeyPatch) -> None:
    """Neither wait() nor a wait for the device covers the stream that collectives run on."""
    patch.setattr(transfers, "wait", lambda transfer, timeout: transfer.done.wait(timeout))
    patch.setattr(timeline, "pending_queues", lambda device: [timeline.current(device)])


@fault(caught_by=["weight-sync/test_large_bucket_arrives_whole*"])
def byte_count_overflows(patch: pytest.MonkeyPatch) -> None:
    """A broadcast keeps its length in too narrow an integer, so only part of a large one is sent.

    21 bits stand for the 31 at which the check aims on hardware.
    """
    broadcast = collectives.broadcast

    def wrapping(call: Call, outputs: Tensors, inputs: Tensors, src: int) -> None:
        outputs, inputs = ([x[: len(x) % 2**21] for x in side] for side in (outputs, inputs))
        broadcast(call, outputs, inputs, src)

    patch.setattr(collectives, "broadcast", wrapping)


@fault(caught_by=["weight-sync/test_syncs_hold_no_handles*"])
def each_collective_opens_a_descriptor(patch: pytest.MonkeyPatch) -> None:
    """Every collective opens a descriptor, which only the end of its communicator closes."""
    issue = communicators.issue

    def opening(communicator: communicators.Communicator, *rest: Any) -> Any:
        weakref.finalize(communicator, os.close, os.eventfd(0))
        return issue(communicator, *rest)

    patch.setattr(communicators, "issue", opening)


@fault(caught_by=["weight-sync/test_destroyed_groups_hold_no_handles*"])
def shutdown_keeps_its_connections(patch: pytest.MonkeyPatch) -> None:
    """A destroyed communicator stays in a table of the backend, with its sockets open."""
    table: list[communicators.Communicator] = []
    patch.setattr(communicators, "shutdown", table.append)


@fault(caught_by=["weight-sync/test_destroyed_groups_hold_no_memory*"])
def communicator_workspace_is_never_freed(patch: pytest.MonkeyPatch) -> None:
    """Each communicator takes device memory that its destruction does not return."""
    connect, workspaces = communicators.connect, list[Tensor]()

    def allocating(*arguments: Any) -> communicators.Communicator:
        workspaces.append(torch.empty(4 << 20, dtype=torch.uint8, device="sim"))
        return connect(*arguments)

    patch.setattr(communicators, "connect", allocating)


@fault(caught_by=["weight-sync/test_syncs_hold_no_memory*"])
def finished_broadcasts_pin_their_buffers(patch: pytest.MonkeyPatch) -> None:
    """The backend keeps a reference to every tensor that it has moved."""
    issue, held = communicators.issue, list[Tensor]()

    def retaining(communicator: Any, name: str, outputs: Tensors, *rest: Any) -> Any:
        held.extend(outputs)
        return issue(communicator, name, outputs, *rest)

    patch.setattr(communicators, "issue", retaining)


@fault(caught_by=["weight-sync/test_ipc_buffer_carries_every_bit*"])
def ipc_opens_a_copy(patch: pytest.MonkeyPatch) -> None:
    """Opening a handle copies the memory, so later writes are not seen."""
    import_memory = ipc.import_memory
    patch.setattr(ipc, "import_memory", lambda handle: import_memory(handle).clone())


@fault(caught_by=["weight-sync/test_ipc_handles_keep_offsets_and_strides*"])
def ipc_handle_loses_the_offset(patch: pytest.MonkeyPatch) -> None:
    """A handle points at the start of the allocation, not at the tensor within it."""
    export: Any = reductions.reduce_tensor
    patch.setattr(
        reductions, "reduce_tensor", lambda x: export(x.as_strided(x.shape, x.stride(), 0))
    )


@fault(
    caught_by=["weight-sync/test_ipc_crosses_visible_device_lists*"],
    source="pytorch/pytorch#149196",
    symptom="exception",
    message="invalid device ordinal",
)
def ipc_handle_keeps_the_exporters_index(patch: pytest.MonkeyPatch) -> None:
    """A handle is opened on the device index that the exporter knew the card by."""
    export_memory, import_memory = ipc.export_memory, ipc.import_memory

    def open_there(exported: tuple[ipc.Handle, int]) -> torch.UntypedStorage:
        handle, index = exported
        devices.index_of(index)
        return import_memory(handle)

    patch.setattr(ipc, "export_memory", lambda tensor: (export_memory(tensor), tensor.get_device()))
    patch.setattr(ipc, "import_memory", open_there)


@fault(caught_by=["weight-sync/test_ipc_memory_is_released*"], source="THUDM/slime#1731")
def exported_memory_is_never_collected(patch: pytest.MonkeyPatch) -> None:
    """Memory that was once shared stays allocated after both processes have let go."""
    patch.setattr(ipc, "collect", lambda: None)
