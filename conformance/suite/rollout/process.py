"""The rank's end of the process that holds an engine: its variables, its log and its end."""

from __future__ import annotations

import contextlib
import math
import os
import re
import time
from typing import Any

from conformance.runtime.check import Unavailable
from conformance.runtime.child import Child, Gone, wait_for_any
from conformance.runtime.rank import Rank
from conformance.suite.rollout.drivers.client import LOOPBACK
from conformance.suite.rollout.drivers.driver import Launch
from conformance.suite.rollout.drivers.worker import EngineFailure, serve
from conformance.suite.shared.offline import OFFLINE
from conformance.suite.shared.visible_devices import in_force

STOP_SECONDS = 10.0
# An engine prints all of its settings on one line, which would crowd the cause out of an excerpt.
LONGEST_LINE = 500
# What engines put before a line: a process's name, a level, a time and a place.
_PREFIX = re.compile(r"^(?:\x1b\[[\d;]*m ?|\([^)]*\) ?|\[[^\]]*\]:? ?|[A-Z]+ [\d: -]+ )*")
_TRACEBACK = "Traceback (most recent call last)"
_RAISED = re.compile(r"[\w.]*(?:Error|Exception|Failed|Unsupported)\b(?:: .*)?$|Fatal Python.*")


class EngineProcess:
    """Its processes are one group, which ends with the rank. Their output joins the rank's."""

    def __init__(self, rank: Rank, launch: Launch) -> None:
        log = launch.folder / "engine.log"
        variables = {**_variables(launch), **device_mask(rank, launch.devices)}
        self._child = Child(serve, launch, log=log, fork=False, variables=variables)
        self._log = log.open(errors="replace")

    def call(self, method: str, *arguments: object, seconds: float = math.inf) -> Any:
        """Call a method of the driver. An EngineFailure starts with the engine's first error."""
        deadline, lines = time.monotonic() + seconds, []
        self._child.send((method, arguments))
        while (message := self._child.poll()) is None and time.monotonic() < deadline:
            wait_for_any([self._child], 1)
            lines += self._pass_log_on()
        lines += self._pass_log_on()
        if message is None:
            raise EngineFailure(f"it gave no answer within {seconds:g} s (`rollout.start_timeout`)")
        if isinstance(message, Gone):
            message = (EngineFailure(f"its process {self._child.ending()}"),)
        assert isinstance(message, tuple)
        if isinstance(answer := message[0], EngineFailure):
            # The error that reaches the caller often says only that a worker has failed.
            last = " ".join(str(answer).split())[:LONGEST_LINE]
            causes = dict.fromkeys(filter(None, [first_error(lines), last]))
            raise EngineFailure("\nThen: ".join(causes))
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        """Ask the engine to end, and then make sure of it."""
        with contextlib.suppress(Exception):
            self.call("stop", seconds=STOP_SECONDS)
        self.kill()

    def kill(self) -> None:
        """End its processes, and wait until all have let go of the device."""
        self._child.kill()
        self._child.join(STOP_SECONDS)
        deadline = time.monotonic() + STOP_SECONDS
        while self._child.has_processes() and time.monotonic() < deadline:
            time.sleep(0.05)
        self._log.close()

    def _pass_log_on(self) -> list[str]:
        lines = [line.rstrip("\n")[:LONGEST_LINE] for line in self._log.readlines()]
        if lines:
            print("\n".join(lines), flush=True)
        return lines


def first_error(lines: list[str]) -> str | None:
    """Return the exception of the first traceback that is no mere warning."""
    has_traceback = False
    for index, line in enumerate(lines):
        text = _PREFIX.sub("", line)
        if _TRACEBACK in line:
            has_traceback = "WARNING" not in line
        elif _RAISED.match(text) and (has_traceback or text.startswith("Fatal")):
            # A compiler's or a validator's error has its cause on the next line.
            prefix, after = line.removesuffix(text), "".join(lines[index + 1 : index + 2])
            rest = _PREFIX.sub("", after)
            goes_on = after == prefix + rest and _TRACEBACK not in rest
            return f"{text} {rest.strip() if goes_on else ''}".strip()
    return None


def device_mask(rank: Rank, count: int) -> dict[str, str]:
    """Leave the engine the run's first `count` devices, and the trainer any next one."""
    plan, devices = rank.plan, rank.plan.devices or []
    if plan.device == "cpu":
        return {}
    if count > len(devices):
        raise Unavailable(f"the engine needs {count} devices, found {len(devices)}")
    visible = rank.api.device_count()
    if plan.visible_devices_variable:
        variables, ids = in_force(plan.visible_devices_variable, plan.device, visible)
        return dict.fromkeys(variables, ",".join(ids[index] for index in devices[: count + 1]))
    if devices != list(range(visible)):
        raise Unavailable("the entry has no `visible_devices` to keep the engine on its devices")
    return {}


def _variables(launch: Launch) -> dict[str, str]:
    # Engines put their sockets there, where no other user reaches them and none is left behind.
    private = dict.fromkeys(["TMPDIR", "VLLM_RPC_BASE_PATH"], str(launch.folder))
    variables = {**OFFLINE, **private, **launch.serving.env}
    # Engines send requests to themselves too.
    given = {**os.environ, **variables}
    direct = given.get("no_proxy") or given.get("NO_PROXY")
    direct = direct if direct == "*" else ",".join(filter(None, [direct, LOOPBACK, "localhost"]))
    return {**variables, "no_proxy": direct, "NO_PROXY": direct}
