"""Defects of what connects a trainer to its receivers: side groups and shared memory."""

import itertools
from collections.abc import Iterator
from typing import Any

import pytest
import torch
from torch import Tensor

from conformance.runtime.rank import Rank
from conformance.sim import ipc as device_ipc
from conformance.sim.ccl import collectives, communicators
from conformance.sim.ccl.collectives import Call, Tensors
from conformance.sim.faults.registry import fault
from conformance.suite.weight_sync import colocated, host_memory, ipc, side_group, transfer
from conformance.suite.weight_sync.buckets import Bucket
from conformance.suite.weight_sync.mailbox import Mailbox
from conformance.suite.weight_sync.side_group import Link

TWO_JOBS = "weight-sync/test_side_group_is_recreated_between_two_jobs*"
ONE_JOB = "weight-sync/test_side_group_beside_shared_default_group*"
HOST_MEMORY = "weight-sync/test_shared_host_memory_carries_every_bit*"
IPC_BUFFER = "weight-sync/test_ipc_buffer_carries_every_bit*"


@fault(caught_by=[TWO_JOBS], symptom="exception", message="already been created")
def side_group_is_never_destroyed(patch: pytest.MonkeyPatch) -> None:
    """Destroying a side group does nothing, so its name cannot be used again."""
    patch.setattr(side_group, "destroy", lambda group: None)


@fault(caught_by=[TWO_JOBS], symptom="exception", message="communicator was shut down")
def shutdown_ends_every_communicator(patch: pytest.MonkeyPatch) -> None:
    """Destroying one group takes the default group down with it."""

    def shutdown(communicator: communicators.Communicator) -> None:
        for each in list(communicators._live):
            communicators.abort(each)

    patch.setattr(communicators, "shutdown", shutdown)


@fault(caught_by=[ONE_JOB])
def side_group_is_ordered_by_global_rank(patch: pytest.MonkeyPatch) -> None:
    """The member with the lowest global rank sends, even when it is the receiver."""
    create = side_group.create
    patch.setattr(
        side_group,
        "create",
        lambda rank, name, store, members: create(rank, name, store, sorted(members)),
    )


@fault(caught_by=["weight-sync/test_side_group_feeds_several_receivers*"])
def broadcast_reaches_one_receiver(patch: pytest.MonkeyPatch) -> None:
    """Past the first receiver, a broadcast's data never leaves the backend's own buffer."""
    broadcast = collectives.broadcast

    def short(call: Call, outputs: Tensors, inputs: Tensors, src: int) -> None:
        broadcast(
            call, [each.clone() for each in outputs] if call.rank > 1 else outputs, inputs, src
        )

    patch.setattr(collectives, "broadcast", short)


@fault(caught_by=["weight-sync/test_syncs_hold_no_handles*"], source="modelscope/twinkle@3d5d60c9")
def each_sync_builds_a_communicator(patch: pytest.MonkeyPatch) -> None:
    """Every sync opens a new group, and none is ever closed."""
    serials = itertools.count()

    def rebuilt(link: Link) -> Link:
        return side_group.join(link.rank, name=f"rebuilt-{next(serials)}").__enter__()

    send, receive = transfer.send, transfer.receive
    patch.setattr(transfer, "send", lambda link, weights: send(rebuilt(link), weights))
    patch.setattr(transfer, "receive", lambda link: receive(rebuilt(link)))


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


@fault(caught_by=[HOST_MEMORY])
def shared_memory_is_mapped_privately(patch: pytest.MonkeyPatch) -> None:
    """Each process maps the buffer copy-on-write, so the sender's writes stay its own."""

    def private(segment: host_memory.Segment) -> Tensor:
        return torch.from_file(segment.path, shared=False, size=segment.size, dtype=torch.uint8)

    patch.setattr(host_memory, "attach", private)


@fault(caught_by=[HOST_MEMORY])
def fallback_leaves_weights_on_the_host(patch: pytest.MonkeyPatch) -> None:
    """The shared-memory path hands on host views, as the IPC path hands on device views."""
    patch.setattr(colocated, "to_device", lambda buffer, device: buffer)


@fault(caught_by=[IPC_BUFFER], source="verl-project/verl@12daa7855")
def bucket_is_acknowledged_before_it_is_read(patch: pytest.MonkeyPatch) -> None:
    """The receiver frees the shared buffer for the sender as soon as it has the manifest."""

    def early(rank: Rank, mailbox: Mailbox, buffer: Tensor) -> Iterator[Bucket]:
        last = False
        while not last:
            manifest = mailbox.take("manifest")
            mailbox.post("read")
            last = manifest.last
            yield buffer, manifest

    patch.setattr(colocated, "arrivals", early)


@fault(caught_by=[IPC_BUFFER])
def ipc_opens_a_copy(patch: pytest.MonkeyPatch) -> None:
    """Opening a handle copies the memory, so later writes are not seen."""
    import_memory = device_ipc.import_memory
    patch.setattr(device_ipc, "import_memory", lambda handle: import_memory(handle).clone())


@fault(caught_by=["weight-sync/test_ipc_handles_keep_offsets_and_strides*"])
def ipc_handle_loses_the_offset(patch: pytest.MonkeyPatch) -> None:
    """A handle points at the start of the allocation, not at the tensor within it."""
    export = ipc.export
    patch.setattr(ipc, "export", lambda each: export(each.as_strided(each.shape, each.stride(), 0)))


@fault(
    caught_by=["weight-sync/test_ipc_crosses_visible_device_lists*"],
    source="pytorch/pytorch#149196",
    symptom="exception",
    message="invalid device ordinal",
)
def ipc_handle_keeps_the_exporters_index(patch: pytest.MonkeyPatch) -> None:
    """A handle is opened on the device index that the exporter knew the card by."""
    patch.setattr(ipc, "localize", lambda handle, index: handle)


@fault(caught_by=["weight-sync/test_ipc_memory_is_released*"], source="THUDM/slime#1731")
def exported_memory_is_never_collected(patch: pytest.MonkeyPatch) -> None:
    """Memory that was once shared stays allocated after both processes have let go."""
    patch.setattr(device_ipc, "collect", lambda: None)
