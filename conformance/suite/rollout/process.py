"""The rank's end of the process that holds an engine: its variables, its log and its end."""

from __future__ import annotations

import contextlib
import math
import time
from typing import Any

from conformance.runtime.child import Child, Gone, wait_for_any
from conformance.runtime.rank import Rank
from conformance.suite.rollout.drivers.driver import Launch
from conformance.suite.rollout.drivers.worker import EngineFailure, serve
from conformance.suite.shared.engine_surroundings import (
    LONGEST_LINE,
    device_mask,
    engine_variables,
    pass_log_on,
    with_first_error,
)

STOP_SECONDS = 10.0


class EngineProcess:
    """Its processes are one group, which ends with the rank. Their output joins the rank's."""

    def __init__(self, rank: Rank, launch: Launch) -> None:
        log = launch.folder / "engine.log"
        variables = {
            **engine_variables(launch.folder, launch.serving.env),
            **device_mask(rank, launch.devices),
        }
        self._child = Child(serve, launch, log=log, fork=False, variables=variables)
        self._log = log.open(errors="replace")

    def call(self, method: str, *arguments: object, seconds: float = math.inf) -> Any:
        """Call a method of the driver. An EngineFailure starts with the engine's first error."""
        deadline, lines = time.monotonic() + seconds, []
        self._child.send((method, arguments))
        while (message := self._child.poll()) is None and time.monotonic() < deadline:
            wait_for_any([self._child], 1)
            lines += pass_log_on(self._log)
        lines += pass_log_on(self._log)
        if message is None:
            raise EngineFailure(f"it gave no answer within {seconds:g} s (`rollout.start_timeout`)")
        if isinstance(message, Gone):
            message = (EngineFailure(f"its process {self._child.ending()}"),)
        assert isinstance(message, tuple)
        if isinstance(answer := message[0], EngineFailure):
            last = " ".join(str(answer).split())[:LONGEST_LINE]
            raise EngineFailure(with_first_error(lines, last))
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
