"""Ranks that start once and serve many checks, and are replaced when one breaks them."""

from __future__ import annotations

import dataclasses
import errno
import os
import re
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from conformance.protocol.plan import Plan
from conformance.protocol.results import Cause, Outcome, Result
from conformance.runtime.check import Level, NotReady, Unavailable, load
from conformance.runtime.child import OUTPUT_LIMIT, Gone
from conformance.runtime.cluster.placement import Placement
from conformance.runtime.judgement import Ending, judge
from conformance.runtime.launcher import LauncherSite
from conformance.runtime.messages import Call, Reply, Shape, last_reached
from conformance.runtime.sites import LocalSite, Process, Site, SiteError

# How long the other ranks may go on after one has failed.
GRACE_SECONDS = 2.0
RESTARTED = "\nThe ranks did not work after this, and were restarted."
HEALTH_SECONDS = 5.0
EXIT_SECONDS = 10.0
# An engine logs the cause of a failed start in the middle, between its settings and its tracebacks.
SERVER_LOG_LIMIT = 400_000
LEAST_FREE_BYTES = 1 << 20
HEALTH_PROBE = Call(function="conformance.runtime.health:probe")
KERNEL_PROBE = Call(function="conformance.runtime.health:probe_device")
DEAD = "the device no longer computes, even in a new process; reset it, then resume the run"
# What a backend says of a port or a device that an earlier process has yet to give up.
_STILL_HELD = re.compile(r"\bports?\b|\bbind\b|in use|busy|temporar", re.IGNORECASE)
_NOT_READY = re.compile(rf"^rank \d+: {NotReady.__name__}: ")
_SHORTAGES = {
    errno.ENOSPC: "a disk is full; free TMPDIR and /dev/shm",
    errno.EMFILE: "a rank ran out of file descriptors; raise `ulimit -n`",
}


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
        self._site: Site = (
            LauncherSite(plan, scratch)
            if plan.launcher
            else LocalSite(plan, scratch, fork=not plan.hardware)
        )
        self._placement = Placement(plan, scratch) if plan.nodes > 1 else None
        # The result of every call to a shape that cannot be used.
        self._unusable: dict[Shape, Result] = {}
        self._started: set[tuple[bool, bool]] = set()
        # A check has broken its ranks, and no later ones have computed since.
        self._in_doubt = False
        self._log_limit = OUTPUT_LIMIT

    @property
    def is_broken(self) -> bool:
        """Whether the ranks had to be stopped after the last call."""
        return self._shape is None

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
        if shape in self._unusable:
            return self._unusable[shape]
        if (site, shape) != (self._site, self._shape):
            self.close()
            self._site = site
            if ending := self._start(shape, call):
                return ending
        if call.setup and (ending := self._set_up(call.setup)):
            return ending

        started = time.monotonic()
        endings = self._call(call, timeout)
        seconds = time.monotonic() - started
        result = judge(endings, level, timeout)
        if result.outcome is not Outcome.PASSED:
            self._refuse_shortage(result)
        self._site.remove("check")
        if call.setup and _NOT_READY.match(result.message):
            self._end_run(result)
        spoiled = any(each.reply and each.reply.spoiled for each in endings)
        if spoiled or (result.outcome is not Outcome.PASSED and not self._survived(endings)):
            self._kill()
            self._in_doubt = result.outcome is not Outcome.PASSED
            if result.outcome is Outcome.UNSUPPORTED:
                result = dataclasses.replace(result, message=result.message + RESTARTED)
        if call.hazard and result.cause is Cause.WRONG_ANSWER:
            message = f"{result.message}\nHazard: {call.hazard}"
            result = dataclasses.replace(
                result, outcome=Outcome.HAZARD, message=message, details=""
            )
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

    def _start(self, shape: Shape, call: Call) -> Result | None:
        """Start the ranks, or return the result that the call gets without them."""
        kind = (shape.group, shape.group and shape.world_size > 1)
        give_up, pause = None, 1.0
        while True:
            endings = self._launch(shape, call)
            result = judge(endings, "must", self._plan.startup_timeout)
            is_dead = False
            if result.outcome is Outcome.PASSED and self._in_doubt:
                endings = self._call(KERNEL_PROBE, self._plan.startup_timeout)
                result = judge(endings, "must", self._plan.startup_timeout)
                is_dead = result.outcome is not Outcome.PASSED
            if result.outcome is Outcome.PASSED:
                self._shape, self._in_doubt = shape, False
                self._started.add(kind)
                return None
            self._kill()
            # Only *should* checks use an odd world size, and a backend may decline to form one.
            odd = shape.world_size.bit_count() > 1
            held = any(_STILL_HELD.search(ending.summary) for ending in endings)
            may_pass = result.cause in (Cause.EXCEPTION, None) and (
                # A driver may still be resetting the device.
                held or is_dead or (kind in self._started and not odd)
            )
            # From the first failure, which on hardware can itself take longer than this.
            give_up = give_up or time.monotonic() + self._plan.startup_retry
            if not may_pass or time.monotonic() >= give_up:
                if is_dead:
                    self._refuse_shortage(result)
                    raise BrokenEnvironment(f"{DEAD}: {result.message}\n{result.details}")
                return self._give_up(shape, result, may_refuse=odd)
            time.sleep(min(pause, max(0.0, give_up - time.monotonic())))
            pause *= 2

    def _set_up(self, setup: Call) -> Result | None:
        """Call a check's `setup`, or return the result that the check gets without it."""
        limit, self._log_limit = self._plan.setup_timeout, SERVER_LOG_LIMIT
        result = judge(self._call(setup, limit), "must", limit)
        if result.outcome not in (Outcome.PASSED, Outcome.NOT_RUN):
            self._end_run(result)
        return None if result.outcome is Outcome.PASSED else result

    def _end_run(self, result: Result) -> NoReturn:
        self._kill()
        problem = _NOT_READY.sub("", result.message)
        where = "The whole output is in the run's logs/rank-0.log."
        raise BrokenEnvironment(f"set-up failed: {problem}\n{result.details}\n{where}")

    def _give_up(self, shape: Shape, result: Result, *, may_refuse: bool) -> Result:
        ranks = f"{shape.world_size} rank(s)"
        if result.cause is Cause.WRONG_ANSWER:
            # The backend's failure, which is reported once.
            message = f"the first sum of {ranks} was wrong: {result.message}"
            self._unusable[shape] = Result.not_run(Cause.UNAVAILABLE, message)
            return dataclasses.replace(result, message=message)
        if result.cause is Cause.EXCEPTION and may_refuse:
            message = f"no group of {shape.world_size} ranks would form: {result.message}"
            self._unusable[shape] = Result(
                outcome=Outcome.UNSUPPORTED, cause=Cause.REFUSED, message=message
            )
            return self._unusable[shape]
        if result.cause is Cause.UNAVAILABLE:
            raise StartupError(
                f"{ranks} did not join one group: {result.message}\nIf the backend takes its "
                'ranks from a launcher, name that in the entry: launcher: [mpirun, -n, "{ranks}"]'
            )
        self._refuse_shortage(result)
        raise StartupError(f"{ranks} would not start: {result.message}\n{result.details}")

    def _launch(self, shape: Shape, call: Call) -> list[Ending]:
        try:
            for rank in self._site.start(shape, call):
                self._ranks.append(rank)
        except SiteError as error:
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
        late, places = False, dict.fromkeys(running, "")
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
            if late and running and all(ending.passed for ending in endings):
                earlier = places
                places = {x: last_reached(y.output(log_sizes[x])) for x, y in running.items()}
                if all(places[index] != earlier[index] for index in running):
                    late, deadline = False, time.monotonic() + timeout

        for index, rank in running.items():
            rank.dump_stack()
            endings.append(Ending(rank=index))
        if all(ending.passed for ending in endings):
            return endings
        return [
            dataclasses.replace(each, output=self._ranks[each.rank].output(log_sizes[each.rank]))
            for each in endings
        ]

    def _refuse_shortage(self, result: Result) -> None:
        """End the run if the machine ran out of something, whatever the check made of that."""
        full = shutil.disk_usage(self._scratch).free < LEAST_FREE_BYTES
        for number, advice in _SHORTAGES.items():
            if os.strerror(number) in result.message or (full and number == errno.ENOSPC):
                self._kill()
                raise BrokenEnvironment(f"{advice}\n{result.message}")

    def _survived(self, endings: list[Ending]) -> bool:
        """Say whether the ranks can be kept, since starting them takes long on hardware."""
        replies = [ending.reply for ending in endings if ending.reply]
        if len(replies) < len(endings) or any(x.left_a_group for x in replies):
            return False
        # A rank that stopped short of the others may have left their message unread.
        stopped = {reply.cause not in (None, Cause.WRONG_ANSWER) for reply in replies}
        if len(stopped) > 1:
            return False
        return all(ending.passed for ending in self._call(HEALTH_PROBE, HEALTH_SECONDS))

    def _kill(self) -> None:
        ranks, self._ranks, self._shape = self._ranks, [], None
        for rank in ranks:
            rank.kill()
        for index, rank in enumerate(ranks):
            rank.join(EXIT_SECONDS)
            if self._keep_log and (output := rank.output(0, self._log_limit)):
                self._keep_log(index, output)
        if ranks:
            self._site.remove()
