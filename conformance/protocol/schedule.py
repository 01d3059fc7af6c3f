"""Which worker runs which checks, on which devices. A run and its estimate follow the same rules.

Starting ranks is slow. So the checks that need the same ranks form a batch, and a worker serves
one batch until that is empty. Its devices then go to a new worker.
"""

from __future__ import annotations

import heapq
import itertools
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from conformance.protocol.room import Room

# A further worker joins a batch only if each of the others has this many starts' time to go.
LEAST_STARTS_LEFT = 2
# `auto` leaves a run alone that workers would shorten by less than this many starts' time.
LEAST_STARTS_SAVED = 4


@dataclass(frozen=True, kw_only=True)
class Task:
    """A check, as the schedule sees it."""

    id: str
    seconds: float
    # Equal for the checks that the same ranks can serve.
    kind: Hashable
    ranks: int
    devices: int
    # Whether its batch goes to one worker, in the given order.
    in_order: bool = False


class Batch:
    """The tasks of one kind that have not started."""

    def __init__(self, tasks: Sequence[Task], *, longest_first: bool) -> None:
        self.kind, self.in_order = tasks[0].kind, tasks[0].in_order
        self.ranks = max(task.ranks for task in tasks)
        self.devices = max(task.devices for task in tasks)
        self.seconds = sum(task.seconds for task in tasks)
        # The longest stretch that workers cannot share.
        self.longest = self.seconds if self.in_order else max(task.seconds for task in tasks)
        if longest_first and not self.in_order:
            tasks = sorted(tasks, key=lambda task: -task.seconds)
        self.pending = deque(tasks)

    def take(self) -> Task | None:
        if not self.pending:
            return None
        self.seconds -= self.pending[0].seconds
        return self.pending.popleft()


@dataclass(frozen=True, eq=False)
class Place:
    """A worker's batch, and the places of its devices among the run's."""

    batch: Batch
    devices: range


class Schedule:
    """Hands out places for workers, as far as there is room and work for them."""

    def __init__(
        self, tasks: Iterable[Task], room: Room, start_seconds: float, *, longest_first: bool = True
    ) -> None:
        """`start_seconds` is what a worker takes to start its ranks."""
        kinds: dict[Hashable, list[Task]] = {}
        for task in tasks:
            kinds.setdefault(task.kind, []).append(task)
        self._batches = [Batch(each, longest_first=longest_first) for each in kinds.values()]
        self._room = room
        self._start_seconds = start_seconds
        self._places: list[Place] = []

    def place(self, may_start: Callable[[Batch], bool] = lambda _: True) -> Place | None:
        """Return a place for one more worker, if there is one."""
        if len(self._places) >= self._room.workers:
            return None
        wanting = [x for x in self._batches if self._wants_a_worker(x) and may_start(x)]
        for batch in sorted(wanting, key=self._urgency, reverse=True):
            if self._has_memory_for(batch) and (devices := self._free_devices(batch.devices)):
                self._places.append(Place(batch, devices))
                return self._places[-1]
        return None

    def release(self, place: Place) -> None:
        """Take back the place of a worker that has ended."""
        self._places.remove(place)

    def _workers(self, batch: Batch) -> int:
        return sum(place.batch is batch for place in self._places)

    def _wants_a_worker(self, batch: Batch) -> bool:
        workers = self._workers(batch)
        if not batch.pending or (workers and batch.in_order):
            return False
        return not workers or batch.seconds >= workers * LEAST_STARTS_LEFT * self._start_seconds

    def _urgency(self, batch: Batch) -> tuple[bool, float]:
        """Every batch gets one worker first. Then the many short checks fill what is left."""
        workers = self._workers(batch)
        return (False, batch.seconds / workers) if workers else (True, batch.longest)

    def _has_memory_for(self, batch: Batch) -> bool:
        ranks = [batch.ranks, *(place.batch.ranks for place in self._places)]
        teams = sum(count > 1 for count in ranks)
        fits = sum(ranks) <= self._room.ranks and teams <= max(1, self._room.teams)
        return fits or not self._places

    def _free_devices(self, count: int) -> range | None:
        if self._room.devices is None:
            return range(count)
        taken = {index for place in self._places for index in place.devices}
        # Only neighbours as 2 and 3, or 4 to 7: not every set of cards can form a group.
        step = 1 << (count - 1).bit_length()
        blocks = (range(x, x + count) for x in range(0, self._room.devices - count + 1, step))
        return next((block for block in blocks if taken.isdisjoint(block)), None)


def serial_seconds(tasks: Sequence[Task], start_seconds: float) -> float:
    """Return how long the tasks take one after another."""
    return sum(x.seconds for x in tasks) + start_seconds * len({x.kind for x in tasks})


def parallel_seconds(tasks: Sequence[Task], room: Room, start_seconds: float) -> float:
    """Play the schedule through, and return when its last worker ends."""
    schedule, turn = Schedule(tasks, room, start_seconds), itertools.count()
    busy: list[tuple[float, int, Place]] = []
    now = 0.0

    def go_on(place: Place, after: float) -> bool:
        if task := place.batch.take():
            heapq.heappush(busy, (now + after + task.seconds, next(turn), place))
        return task is not None

    while True:
        while place := schedule.place():
            go_on(place, start_seconds)
        if not busy:
            return now
        now, _, place = heapq.heappop(busy)
        if not go_on(place, 0):
            schedule.release(place)


def is_worth_workers(tasks: Sequence[Task], room: Room, start_seconds: float) -> bool:
    """Say whether workers would clearly shorten these tasks."""
    saved = serial_seconds(tasks, start_seconds) - parallel_seconds(tasks, room, start_seconds)
    return saved >= LEAST_STARTS_SAVED * start_seconds
