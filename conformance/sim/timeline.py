"""The order of work on streams, kept as vector clocks.

Kernels really run at once. Their work still counts as pending until the host waits for it, and
is ordered before another stream's work only if that stream waited for it. `hazards` and `copies`
turn a missing wait into wrong data.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from conformance.sim import native
from conformance.sim.capture import Capture

# Counted, not timed, so that the first queries are False however loaded the machine is.
PENDING_POLLS = 8
# Like a real launch queue, which bounds the memory held by a program that never waits.
MAX_DELIVERIES = 1024


@dataclass(eq=False)
class Queue:
    """One stream. Its pieces of work are numbered by ticks, from 1."""

    device: int
    issued: int = 0
    completed: int = 0
    polls: int = 0
    waited: dict["Queue", int] = field(default_factory=dict)
    deliveries: deque[tuple[int, Callable[[], None]]] = field(default_factory=deque)
    join: Callable[[], None] | None = None
    """Blocks until work that really runs in the background has ended."""
    capture: "Capture | None" = None
    """The graph that work issued here is recorded into."""

    def follows(self, other: "Queue", tick: int) -> bool:
        """Whether work issued here from now on runs after that tick of `other`."""
        return other is self or tick <= other.completed or tick <= self.waited.get(other, 0)


@dataclass(eq=False)
class Mark:
    """A recorded event: the last tick of each queue that precedes it."""

    device: int
    ticks: dict[Queue, int]
    seconds: float = field(default_factory=time.perf_counter)
    polls: int = 0

    @property
    def reached(self) -> bool:
        return all(tick <= queue.completed for queue, tick in self.ticks.items())


_queues: dict[tuple[int, int], Queue] = {}
_busy: set[Queue] = set()
_late_errors: dict[int, str] = {}
# Autograd and collectives complete work from threads of their own.
lock = threading.RLock()


def queue_of(device: int, stream: int) -> Queue:
    return _queues.get((device, stream)) or _queues.setdefault((device, stream), Queue(device))


def current(device: int) -> Queue:
    return queue_of(device, native.current_stream(device))


def issue(queue: Queue) -> int:
    """Count one more piece of work and return its tick."""
    with lock:
        queue.issued += 1
        queue.polls = 0
        _busy.add(queue)
        return queue.issued


def defer(queue: Queue, tick: int, delivery: Callable[[], None]) -> None:
    """Run `delivery` when that tick completes."""
    with lock:
        queue.deliveries.append((tick, delivery))
        if len(queue.deliveries) > MAX_DELIVERIES:
            deliver(queue, queue.deliveries[0][0])


def record(queue: Queue) -> Mark:
    with lock:
        queue.waited = {other: at for other, at in queue.waited.items() if at > other.completed}
        return Mark(queue.device, {**queue.waited, queue: queue.issued})


def wait(queue: Queue, mark: Mark) -> None:
    """Order the queue's later work after `mark`, without blocking the host."""
    with lock:
        for other, tick in mark.ticks.items():
            if not queue.follows(other, tick):
                queue.waited[other] = tick


def deliver(queue: Queue, tick: int) -> None:
    """Complete the queue's work up to `tick`."""
    with lock:
        while queue.deliveries and queue.deliveries[0][0] <= tick:
            queue.deliveries.popleft()[1]()
        queue.completed = max(queue.completed, tick)
        if queue.completed == queue.issued:
            _busy.discard(queue)


def complete(mark: Mark) -> None:
    for queue, tick in mark.ticks.items():
        deliver(queue, tick)


def synchronize_event(mark: Mark) -> None:
    complete(mark)
    raise_late_error(mark.device)


def synchronize_stream(queue: Queue) -> None:
    if queue.capture:
        raise RuntimeError("sim error: the host cannot wait for a stream that is capturing")
    complete(record(queue))
    raise_late_error(queue.device)


def pending_queues(device: int) -> list[Queue]:
    """The queues that a wait for the whole device covers."""
    with lock:
        return [queue for queue in _busy if queue.device == device]


def synchronize_device(device: int) -> None:
    for queue in pending_queues(device):
        mark = record(queue)
        if join := queue.join:
            join()
        complete(mark)
    raise_late_error(device)


def query_event(mark: Mark) -> bool:
    mark.polls += 1
    if mark.polls > PENDING_POLLS:
        complete(mark)
    return mark.reached


def query_stream(queue: Queue) -> bool:
    mark = record(queue)
    mark.polls = queue.polls
    reached = query_event(mark)
    queue.polls = 0 if reached else mark.polls
    return reached


def elapsed_time(start: Mark, end: Mark) -> float:
    """Milliseconds between two completed events."""
    if not (start.reached and end.reached):
        raise RuntimeError("sim error: both events must be completed before they are timed")
    return (end.seconds - start.seconds) * 1000


def fail_late(device: int, message: str) -> None:
    """Have the host's next wait for this device raise."""
    _late_errors.setdefault(device, message)


def raise_late_error(device: int) -> None:
    if message := _late_errors.pop(device, None):
        raise RuntimeError(message)
