"""One rank's end of a group: its creation, the issue of operations, and its shutdown."""

import atexit
import functools
import threading
import weakref
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

import torch
import torch.distributed as dist

from conformance.sim import hazards, native, timeline
from conformance.sim.ccl import collectives, limits, transfers, transport
from conformance.sim.ccl.reductions import Op, Reduction
from conformance.sim.ccl.transfers import Lane, Transfer

# How long a shutdown lets transfers in flight finish before it fails them.
GRACE_SECONDS = 1.0


@dataclass(eq=False)
class Communicator:
    rank: int
    size: int
    collective_channel: transport.Channel
    message_channel: transport.Channel
    sequence: int = 0
    lanes: defaultdict[tuple[str, int] | None, Lane] = field(
        default_factory=lambda: defaultdict(Lane)
    )
    """One for collectives, under None, and one for each direction and peer."""


_live: "weakref.WeakSet[Communicator]" = weakref.WeakSet()


def create_backend(store: dist.Store, rank: int, size: int, timeout: timedelta) -> Any:
    """A c10d backend, for a process group or for use on its own."""
    communicator = connect(store, rank, size, timeout.total_seconds())
    _live.add(communicator)
    carrier = dist.ProcessGroup(store, rank, size)
    torch.ops.sim.attach_backend(carrier.boxed(), communicator)
    return carrier._get_backend(torch.device("sim"))


def connect(store: dist.Store, rank: int, size: int, timeout: float) -> Communicator:
    return Communicator(rank, size, *transport.connect(store, rank, size, timeout))


def issue(
    communicator: Communicator,
    name: str,
    outputs: Sequence[torch.Tensor],
    inputs: Sequence[torch.Tensor],
    asynchronous: bool,
    *encoded: Any,
) -> Transfer:
    """Start the function of `collectives` called `name`, after the current stream's work."""
    rank, size = communicator.rank, communicator.size
    options = [_decode(option) for option in encoded]
    limits.check_call(name, rank, size, outputs, inputs, options)
    tensors = [*outputs, *inputs]
    device = tensors[0].get_device() if tensors else native.current_device()
    physical = native.SETTINGS.visible[device] if tensors else transport.NO_DEVICE
    if name in limits.POINT_TO_POINT:
        lane, channel = communicator.lanes[name, options[0]], communicator.message_channel
    else:
        lane, channel = communicator.lanes[None], communicator.collective_channel
        communicator.sequence += 1
    call = collectives.Call(name, rank, size, communicator.sequence, physical, channel)

    queue = lane.queues.setdefault(device, timeline.Queue(device))
    order_after_caller(queue)
    sources = [hazards.read(native.host(tensor), queue) for tensor in inputs]
    only_reads = name == "broadcast" and rank == options[0]
    targets = [] if only_reads else [native.host(tensor) for tensor in outputs]
    tick = timeline.issue(queue)
    for target in targets:
        hazards.note_write(target, queue, tick)

    job = functools.partial(getattr(collectives, name), call, targets, sources, *options)
    transfer = Transfer(name, timeline.record(queue), job)
    queue.join = functools.partial(transfers.join, transfer)
    transfers.submit(lane, transfer, blocking=not asynchronous)
    return transfer


def order_after_caller(queue: timeline.Queue) -> None:
    timeline.wait(queue, timeline.record(timeline.current(queue.device)))


def set_timeout(communicator: Communicator, seconds: float) -> None:
    communicator.collective_channel.timeout = communicator.message_channel.timeout = seconds


def shutdown(communicator: Communicator) -> None:
    for lane in list(communicator.lanes.values()):
        for last in list(lane.waiting)[-1:]:
            last.done.wait(GRACE_SECONDS)
    abort(communicator)


def abort(communicator: Communicator) -> None:
    """Fail whatever is in flight, here and at the peers, and all later operations."""
    for channel in (communicator.collective_channel, communicator.message_channel):
        transport.close(channel, "the communicator was shut down")
    for lane in list(communicator.lanes.values()):
        for queue in lane.queues.values():
            # The caller gave these transfers up, so only their handles report the failure.
            queue.join = None


def _decode(option: Any) -> Any:
    return Reduction(Op(option[0]), float(option[1])) if isinstance(option, tuple) else option


@atexit.register
def _stop_threads() -> None:
    # A thread that is inside torch when the interpreter ends aborts the process.
    for communicator in list(_live):
        shutdown(communicator)
    for thread in threading.enumerate():
        if thread.name == "simccl":
            thread.join(GRACE_SECONDS)
