"""Ranks that start once and serve many checks, and are replaced when one breaks them."""

from __future__ import annotations

import dataclasses
import errno
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from conformance.runtime.check import Level, Unavailable, load
from conformance.runtime.child import Gone
from conformance.runtime.cluster.connection import ClusterError
from conformance.runtime.cluster.placement import Placement
from conformance.runtime.judgement import Ending, judge
from conformance.runtime.messages import Call, Reply, Shape
from conformance.runtime.plan import Plan
from conformance.runtime.results import Cause, Outcome, Result
from conformance.runtime.sites import LocalSite, Process, Site

# How long the other ranks may go on after one has failed.
GRACE_SECONDS = 2.0
HEALTH_SECONDS = 5.0
EXIT_SECONDS = 10.0
LEAST_FREE_BYTES = 1 << 20
DEVICE_PROBE = Call(function="conformance.runtime.worker:device_still_works")
HEALTH_PROBE = Call(function="conformance.runtime.worker:ranks_still_agree")


class BrokenEnvironment(Exception):
    """The run cannot go on, and the hardware is not to blame."""


class StartupError(BrokenEnvironment):
    """The ranks cannot be started."""


class RankPool:
    def __init__(
        self, plan: Plan, scratch: Path, keep_log: Callable[[int, str], None] | None = None
    ) -> None:
        """`keep_log` is given each rank's index and whole output when that rank stops."""
        self._plan = plan
        self._scratch = scratch
        self._keep_log = keep_log
        self._ranks: list[Process] = []
        self._shape: Shape | None = None
        self._site: Site = LocalSite(plan, scratch, fork=not plan.hardware)
        self._placement = Placement(plan, scratch) if plan.nodes > 1 else None
        self._refused: dict[Shape, Result] = {}

    def run(self, call: Call, shape: Shape, level: Level, timeout: float | None = None) -> Result:
        timeout = timeout or self._plan.timeout
        if not self._plan.hardware:
            # Forked ranks inherit the import instead of each repeating it.
            load(call.function)
        try:
            site, shape = (
                self._placement.choose(call, shape) if self._placement else (self._site, shape)
            )
        except Unavailable as error:
            return Result.not_run(Cause.UNAVAILABLE, str(error))
        if (site, shape) != (self._site, self._shape) and shape not in self._refused:
            self.close()
            self._site = site
            self._start(shape, call)
        if shape in self._refused:
            return self._refused[shape]

        started = time.monotonic()
        endings = self._call(call, timeout)
        seconds = time.monotonic() - started
        result = judge(endings, level, timeout)
        if result.outcome is Outcome.UNSUPPORTED and all(ending.reply for ending in endings):
            # The text of a real device error may read like a refusal. The device itself will say.
            late = judge(self._call(DEVICE_PROBE, HEALTH_SECONDS), "must", HEALTH_SECONDS)
            if late.outcome is Outcome.TIMED_OUT:
                self._kill()
            elif late.outcome.is_failure:
                self._kill()
                result = dataclasses.replace(late, message=f"{result.message}; then {late.message}")
        if result.outcome.is_failure and self._disk_is_full(result):
            self._kill()
            raise BrokenEnvironment(f"a disk is full; free TMPDIR and /dev/shm\n{result.message}")
        if self._ranks:
            self._site.remove("check")
        if result.outcome is not Outcome.PASSED and self._ranks and not self._survived(endings):
            self._kill()
        return dataclasses.replace(result, seconds=seconds)

    def close(self) -> None:
        """Let idle ranks release their devices and ports, then make sure that they are gone."""
        try:
            for rank in self._ranks:
                rank.send(None)
            deadline = time.monotonic() + EXIT_SECONDS
            for rank in self._ranks:
                rank.join(max(0.0, deadline - time.monotonic()))
        finally:
            self._kill()

    def _start(self, shape: Shape, call: Call) -> None:
        give_up = None
        pause = 1.0
        while True:
            # Only *should* checks use an odd world size, and a backend may decline to form one.
            optional = shape.world_size.bit_count() > 1
            result = judge(
                self._launch(shape, call),
                "should" if optional else "must",
                self._plan.startup_timeout,
            )
            if result.outcome is Outcome.PASSED:
                self._shape = shape
                return
            self._kill()
            if result.outcome is Outcome.UNSUPPORTED:
                message = f"no group of {shape.world_size} ranks would form: {result.message}"
                self._refused[shape] = dataclasses.replace(result, message=message)
                return
            # From the first failure, which on hardware can itself take longer than this.
            give_up = give_up or time.monotonic() + self._plan.startup_retry
            if time.monotonic() >= give_up:
                raise StartupError(
                    f"{shape.world_size} rank(s) would not start: {result.message}\n"
                    f"{result.details}"
                )
            time.sleep(min(pause, max(0.0, give_up - time.monotonic())))
            pause *= 2

    def _launch(self, shape: Shape, call: Call) -> list[Ending]:
        try:
            for rank in self._site.start(shape, call):
                self._ranks.append(rank)
        except ClusterError as error:
            self._kill()
            raise StartupError(str(error)) from None
        return self._collect(self._plan.startup_timeout, [0] * shape.world_size)

    def _call(self, call: Call, timeout: float) -> list[Ending]:
        log_sizes = [rank.log_size() for rank in self._ranks]
        for rank in self._ranks:
            rank.send(call)
        try:
            return self._collect(timeout, log_sizes)
        except BaseException:
            # Interrupted: busy ranks would not hear a request to stop.
            self._kill()
            raise

    def _collect(self, timeout: float, log_sizes: list[int]) -> list[Ending]:
        deadline = time.monotonic() + timeout
        running = dict(enumerate(self._ranks))
        endings: list[Ending] = []
        late = False
        while running and not late:
            # One last look after the deadline: it may be this process that was held up.
            late = time.monotonic() >= deadline
            self._site.wait(list(running.values()), deadline - time.monotonic())
            for index, rank in list(running.items()):
                message = rank.poll()
                if isinstance(message, Reply):
                    endings.append(Ending(rank=index, reply=message))
                elif isinstance(message, Gone):
                    endings.append(Ending(rank=index, death=rank.ending()))
                else:
                    continue
                del running[index]
                if not endings[-1].passed:
                    deadline = min(deadline, time.monotonic() + GRACE_SECONDS)

        for index, rank in running.items():
            rank.dump_stack()
            endings.append(Ending(rank=index))
        if all(ending.passed for ending in endings):
            return endings
        return [
            dataclasses.replace(each, output=self._ranks[each.rank].output(log_sizes[each.rank]))
            for each in endings
        ]

    def _disk_is_full(self, result: Result) -> bool:
        said = os.strerror(errno.ENOSPC) in result.message
        return said or shutil.disk_usage(self._scratch).free < LEAST_FREE_BYTES

    def _survived(self, endings: list[Ending]) -> bool:
        """Say whether the ranks can be kept, since starting them takes long on hardware.

        A refusal or a wrong answer usually leaves them sound. Any other exception may have
        poisoned the device, and a check with no shared group may have left its own behind.
        """
        assert self._shape is not None
        causes = [ending.reply.cause if ending.reply else Cause.EXCEPTION for ending in endings]
        if Cause.EXCEPTION in causes:
            return False
        if not self._shape.group and self._shape.world_size > 1:
            return False
        return all(ending.passed for ending in self._call(HEALTH_PROBE, HEALTH_SECONDS))

    def _kill(self) -> None:
        ranks, self._ranks, self._shape = self._ranks, [], None
        for rank in ranks:
            rank.kill()
        for index, rank in enumerate(ranks):
            rank.join(EXIT_SECONDS)
            if self._keep_log and (output := rank.output()):
                self._keep_log(index, output)
        if ranks:
            self._site.remove()
