"""Operations in flight: the threads that run them, and what their handles promise."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

import torch
import torch.distributed as dist

from conformance.sim import timeline

Listener = Callable[[Exception | None], None]


@dataclass(eq=False)
class Transfer:
    name: str
    mark: timeline.Mark
    """The place on the timeline at which the outputs are written."""
    job: Callable[[], None] | None
    error: Exception | None = None
    reported: bool = False
    done: threading.Event = field(default_factory=threading.Event)
    listeners: list[Listener] = field(default_factory=list)


@dataclass(eq=False)
class Lane:
    """Runs transfers one after another. It has a thread only while some are waiting."""

    waiting: deque[Transfer] = field(default_factory=deque)
    queues: dict[int, timeline.Queue] = field(default_factory=dict)
    """The lane's stream on each device."""


_lock = threading.Lock()


def submit(lane: Lane, transfer: Transfer, blocking: bool) -> None:
    with _lock:
        lane.waiting.append(transfer)
        if len(lane.waiting) > 1:
            return
    # A caller that would only wait for the thread does the work itself, which is much faster.
    if not blocking or _run_next(lane):
        threading.Thread(target=_drain, args=(lane,), name="simccl", daemon=True).start()


def wait(transfer: Transfer, timeout: float | None) -> None:
    """Order the current stream after the transfer. Unlike on hardware, the host waits too."""
    if not transfer.done.wait(timeout):
        raise dist.DistBackendError(f"simccl: {transfer.name} timed out after {timeout:g} s")
    if transfer.error is not None:
        transfer.reported = True
        raise transfer.error
    timeline.wait(timeline.current(transfer.mark.device), transfer.mark)
    if transfer.name == "barrier":
        timeline.synchronize_stream(timeline.current(transfer.mark.device))


def join(transfer: Transfer) -> None:
    """What a wait for the whole device does: an error that no handle reported surfaces here."""
    transfer.done.wait()
    if transfer.error is not None and not transfer.reported:
        transfer.reported = True
        raise transfer.error


def is_completed(transfer: Transfer) -> bool:
    if not transfer.done.is_set():
        return False
    if transfer.error is None:
        timeline.complete(transfer.mark)
    return True


def when_done(transfer: Transfer, listener: Listener) -> None:
    """Call `listener` with the error, if any, once every stream may read the outputs."""
    with _lock:
        if not transfer.done.is_set():
            transfer.listeners.append(listener)
            return
    _notify(transfer, listener)


def _notify(transfer: Transfer, listener: Listener) -> None:
    transfer.reported = True
    timeline.complete(transfer.mark)
    listener(transfer.error)


def _drain(lane: Lane) -> None:
    while _run_next(lane):
        pass


def _run_next(lane: Lane) -> bool:
    """Run the lane's first transfer, and say whether this thread must see to another."""
    transfer = lane.waiting[0]
    try:
        if transfer.job is not None:
            with torch.inference_mode():
                transfer.job()
    except Exception as error:
        transfer.error = error
    finally:
        # The job holds the operands' memory.
        transfer.job = None
        with _lock:
            lane.waiting.popleft()
            more = bool(lane.waiting)
            transfer.done.set()
    while transfer.listeners:
        _notify(transfer, transfer.listeners.pop(0))
    return more
