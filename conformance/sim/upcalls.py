"""What the native part asks of Python, by name.

Each entry looks its function up when called, so that replacing the function takes effect.
"""

import dataclasses
from collections.abc import Callable
from typing import Any

from conformance.sim import memory, native, timeline
from conformance.sim.ccl import communicators, transfers
from conformance.sim.timeline import queue_of

_HANDLERS: dict[str, Callable[..., Any]] = {
    "synchronize_device": lambda device: timeline.synchronize_device(device),
    "synchronize_stream": lambda *stream: timeline.synchronize_stream(queue_of(*stream)),
    "query_stream": lambda *stream: timeline.query_stream(queue_of(*stream)),
    "record_event": lambda *stream: timeline.record(queue_of(*stream)),
    "wait_event": lambda device, stream, mark: timeline.wait(queue_of(device, stream), mark),
    "query_event": lambda mark: timeline.query_event(mark),
    "synchronize_event": lambda mark: timeline.synchronize_event(mark),
    "elapsed_time": lambda start, end: timeline.elapsed_time(start, end),
    "figures": lambda device: dataclasses.astuple(memory.figures(device)),
    "free_and_total": lambda device: memory.free_and_total(device),
    "reset_peaks": lambda device: memory.reset_peaks(device),
    "empty_cache": lambda: memory.empty_cache(),
    "resize_storage": lambda whole, nbytes: memory.resize_storage(whole, nbytes),
    "lock_pages": lambda nbytes: memory.lock_pages(nbytes),
    "collective": lambda *call: communicators.issue(*call),
    "shutdown": lambda communicator: communicators.shutdown(communicator),
    "abort": lambda communicator: communicators.abort(communicator),
    "set_timeout": lambda communicator, ms: communicators.set_timeout(communicator, ms / 1000),
    "work_is_completed": lambda transfer: transfers.is_completed(transfer),
    "work_wait": lambda transfer, ms: transfers.wait(transfer, ms / 1000 if ms > 0 else None),
    "work_promise": lambda transfer, promise: transfers.when_done(
        transfer, lambda error: native.fulfil(promise, error)
    ),
}


def handle(name: str, arguments: tuple[Any, ...]) -> Any:
    return _HANDLERS[name](*arguments)
