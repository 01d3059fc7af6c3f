"""Runs checks on parallel workers, each of which has ranks on devices of its own.

A worker is a fork of the process that collected the checks, which never touches a device. A check
that gets no result here runs afterwards with all the devices, as it would have with no workers.
"""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

import pytest

from conformance.protocol.costs import pace_of
from conformance.protocol.events import Emit, Ended, Error, Event, Log, Started
from conformance.protocol.plan import Plan
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.room import room_for
from conformance.protocol.schedule import Batch, Place, Schedule, is_worth_workers
from conformance.runtime.breaker import Breaker
from conformance.runtime.child import Child, Gone, wait_for_any
from conformance.runtime.collection import Case
from conformance.runtime.device_partition import Share, share_of, tasks_of
from conformance.runtime.messages import Call, Shape
from conformance.runtime.plugin import Runner
from conformance.runtime.pool import DEAD, EXIT_SECONDS

LOG = "workers"
_SHARE_PROBE = Call(function="conformance.runtime.health:probe_share")


def run_on_workers(cases: Sequence[Case], plan: Plan, breaker: Breaker, emit: Emit) -> set[str]:
    """Run the cases for which workers are possible and worth it. Return those that have ended."""
    if (room := room_for(plan)) is None:
        return set()
    tasks, start = tasks_of(cases, plan), pace_of(plan.hardware).start_seconds
    if plan.selection.workers != "auto":
        # The user has asked for them, however little they have to do.
        start = 0
    elif not is_worth_workers(tasks, room, start):
        return set()
    schedule = Schedule(tasks, room, start, longest_first=plan.selection.shuffle is None)
    by_id = {case.id: case for case in cases}
    crew = _Crew({task.id: by_id[task.id] for task in tasks}, plan, schedule, breaker, emit)
    with contextlib.closing(crew):
        crew.run()
    return crew.ended


@dataclass(frozen=True)
class _Answer:
    """A worker's result of a check."""

    result: Result
    # Whether it failed so that the ranks had to be replaced.
    broke_ranks: bool


@dataclass
class _Worker:
    number: int
    child: Child
    place: Place
    # Its devices, as the user knows them.
    devices: str
    # None once it has been told to end.
    case: Case | None = None
    # How many of its last checks have broken its ranks.
    broken: int = 0


class _Crew:
    """Starts the workers that the schedule has room for, and gives each one check at a time."""

    def __init__(
        self,
        cases: Mapping[str, Case],
        plan: Plan,
        schedule: Schedule,
        breaker: Breaker,
        emit: Emit,
    ) -> None:
        self.ended: set[str] = set()
        self._cases = cases
        self._plan = plan
        self._schedule = schedule
        self._breaker = breaker
        self._emit = emit
        self._workers: list[_Worker] = []
        # The batches that get no new worker, since one could not serve them.
        self._closed: set[Batch] = set()
        self._numbers = itertools.count(1)
        self._is_stopping = False
        self._backend_is_unproven = any(map(_uses_the_backend, cases.values()))

    def run(self) -> None:
        while self._hire():
            wait_for_any([each.child for each in self._workers], 1)
            messages = [(worker, worker.child.poll()) for worker in self._workers]
            for worker, message in messages:
                self._hear(worker, message)
            if all(message is None for _, message in messages):
                # A stopped worker would hold its devices, and no deadline of its own fires.
                for worker in self._workers:
                    worker.child.resume()

    def close(self) -> None:
        """End the workers that an interrupt or a dead device has left, and so their ranks."""
        for worker in self._workers:
            worker.child.kill()
        for worker in self._workers:
            worker.child.join(EXIT_SECONDS)

    def _hire(self) -> bool:
        """Start all the workers that there is room for. Say whether any is running."""
        while not self._is_stopping and (place := self._schedule.place(self._may_start)):
            if (case := self._next_case(place.batch)) is None:
                self._schedule.release(place)
                continue
            share = share_of(self._plan, place.devices, os.environ)
            mask = share.variables.get(self._plan.visible_devices_variable or "")
            devices = mask or ",".join(map(str, share.devices))
            number = next(self._numbers)
            log = Path.cwd() / f"worker-{number}.log"
            child = Child(_serve, self._plan, share, self._cases, log=log, fork=True)
            self._workers.append(_Worker(number, child, place, devices, case))
            self._emit(Log(LOG, f"a worker starts on {devices} with {case.id}\n"))
            child.send(case.id)
        return bool(self._workers)

    def _may_start(self, batch: Batch) -> bool:
        # As in a serial run, a backend that cannot start must show before the checks that make
        # their own groups. They would blame the hardware for it.
        shape = batch.kind
        makes_groups = isinstance(shape, Shape) and shape.world_size > 1 and not shape.group
        return batch not in self._closed and not (makes_groups and self._backend_is_unproven)

    def _next_case(self, batch: Batch) -> Case | None:
        """Pass over checks like one that hung or crashed: the breaker must see those in turn."""
        while not self._is_stopping and (task := batch.take()):
            if not self._breaker.has_met(case := self._cases[task.id]):
                return case
        return None

    def _hear(self, worker: _Worker, message: object) -> None:
        match message:
            case _Answer():
                self._count(worker, message)
            case Error(text) if text.startswith(DEAD):
                self._emit(Error(f"{text}\nThe worker had the device(s) {worker.devices}."))
                pytest.exit(text, returncode=3)
            case Error(text):
                self._emit(Log(LOG, f"the worker on {worker.devices} gives up: {text}\n"))
            case Started(check_id):
                self._emit(Started(check_id, worker.number))
            case Event():
                self._emit(message)
            case Gone():
                self._let_go(worker)

    def _count(self, worker: _Worker, answer: _Answer) -> None:
        case, result = worker.case, answer.result
        assert case
        if answer.broke_ranks and not self._breaker.refusal(case):
            # Failures on different workers are no series: others' passes lie between them.
            self._breaker.failed(case, result, in_series=False)
        worker.broken = worker.broken + 1 if answer.broke_ranks else 0
        # Two different operations in a row may mean a broken stack, which the breaker decides.
        self._is_stopping |= worker.broken > 1 and not case.kernel
        if result.outcome is Outcome.PASSED and _uses_the_backend(case):
            self._backend_is_unproven = False
        if result.outcome.is_failure and self._plan.device != "cpu":
            # One bad card may be the cause, and a rerun starts from the first.
            where = f"It ran on a worker with the device(s) {worker.devices}."
            result = dataclasses.replace(result, details=f"{where}\n\n{result.details}")
        worker.case = self._next_case(worker.place.batch)
        worker.child.send(worker.case and worker.case.id)
        shape = case.shape(len(worker.place.devices))
        if result.cause is Cause.UNAVAILABLE and not shape.isolation:
            # The other workers may have taken the memory or the quiet that it lacked. So it gets
            # a second chance, unless it has ranks of its own, which are slow to start.
            return
        self.ended.add(case.id)
        self._emit(Ended(case.id, result))

    def _let_go(self, worker: _Worker) -> None:
        if worker.case:
            self._closed.add(worker.place.batch)
            left = (
                f"the worker on {worker.devices} {worker.child.ending()}, and left {worker.case.id}"
            )
            self._emit(Log(LOG, f"{left}\n{worker.child.output()}"))
        worker.child.kill()
        worker.child.join(EXIT_SECONDS)
        self._workers.remove(worker)
        self._schedule.release(worker.place)


def _uses_the_backend(case: Case) -> bool:
    return case.spec.group and case.world != 1


def _serve(connection: Connection, plan: Plan, share: Share, cases: Mapping[str, Case]) -> None:
    """Be a worker: run the checks that are named, until none is."""
    os.environ.update(share.variables)
    plan = dataclasses.replace(plan, devices=share.devices, host_devices=len(plan.devices or ()))
    runner = Runner(plan, Path.cwd(), connection.send)

    def probe(case: Case) -> Result:
        return runner.probe(_SHARE_PROBE, case.shape(len(share.devices)))

    # The runner has sent the error with which it exits.
    with contextlib.closing(runner), contextlib.suppress(pytest.exit.Exception):
        case = cases[connection.recv()]
        if (result := probe(case)).outcome is not Outcome.PASSED:
            # The backend's first sum was wrong. As in a serial run, that fails the check.
            if result.cause is Cause.WRONG_ANSWER:
                connection.send(_Answer(result, broke_ranks=False))
            else:
                connection.send(Error(result.message))
            return
        while True:
            answer = _Answer(*runner.attempt(case))
            connection.send(answer)
            if (name := connection.recv()) is None:
                break
            case = cases[name]
        if answer.broke_ranks:
            # A device that this has left dead must not be blamed on the next worker's check.
            probe(case)
