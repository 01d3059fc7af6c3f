"""Runs a user's pytest tests, and starts pytest again after a test that hangs or crashes."""

from __future__ import annotations

import json
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from conformance.protocol.events import Collected, Ended, NotLoaded, Private, Started
from conformance.protocol.own_names import PYTEST, own_check
from conformance.protocol.records import from_data
from conformance.protocol.results import Cause, Outcome, Result
from conformance.runtime.own.job import Job
from conformance.runtime.own.process import Output, Program

WORKER = "conformance.runtime.own.pytest_worker"
# pytest's exit codes.
FAILED, INTERNAL_ERROR, USAGE_ERROR, NO_TESTS = 1, 3, 4, 5


def run_tests(job: Job) -> None:
    tests = _Tests(job)
    while tests.run_pytest():
        pass
    tests.finish()


class _Tests:
    """What is known of a feature's tests, over all the starts of pytest."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._output = Output(job)
        self._known: set[str] = set()
        self._ended: dict[str, Result] = {}
        # The selected tests, once pytest has collected them.
        self._wanted: list[str] | None = None
        # The file that is being imported, or the test that is running.
        self._current: str | None = None
        self._since = self._limit = 0.0
        self._partial_line = ""
        self._is_loaded, self._is_stopping = True, False

    def run_pytest(self) -> bool:
        """Run the tests that have no result yet. Say whether another start could get further."""
        plan, before = self._job.plan, len(self._ended)
        self._partial_line = ""
        self._output.mark()
        self._await(None, plan.startup_timeout)
        with (
            tempfile.TemporaryDirectory(dir=Path.cwd()) as scratch,
            self._start(scratch) as program,
        ):
            while (running := program.read()) and time.monotonic() < self._since + self._limit:
                pass
            # What pytest reports while it is being stopped is not the test's own ending.
            name, limit, self._is_stopping = self._current, self._limit, running
        self._is_stopping = False
        details, seconds = self._output.since_mark(), time.monotonic() - self._since
        if running:
            outcome, message = Outcome.TIMED_OUT, f"did not finish within {limit:g} s"
        else:
            outcome, message = Outcome.CRASHED, f"pytest {program.ending}"
        if name is None and not running:
            self._judge_exit(program.code, message, details)
        else:
            result = Result(outcome=outcome, message=message, details=details, seconds=seconds)
            self._end(name or PYTEST, result)
        if self._wanted is None:
            return name is not None and len(self._ended) > before
        return len(self._ended) > before and any(x not in self._ended for x in self._wanted)

    def finish(self) -> None:
        self._output.close()
        if self._is_loaded and not self._known:
            self._end(PYTEST, Result.not_run(Cause.UNAVAILABLE, "pytest found no test"))

    def _start(self, scratch: str) -> Program:
        definition, selection = self._job.definition, self._job.plan.selection
        orders = {
            "feature": self._job.name,
            "root": definition.root,
            "arguments": definition.pytest,
            "keyword": selection.keyword,
            "checks": selection.checks,
            "ended": list(self._ended),
        }
        Path(scratch, "orders.json").write_text(json.dumps(orders))
        env = {"PYTHONDONTWRITEBYTECODE": "1", **self._job.environment()}
        return Program(
            [sys.executable, "-m", WORKER],
            # Not the user's folder, in which a `conformance` would hide this package.
            cwd=Path(scratch),
            env=env,
            output=self._output.add,
            messages=self._hear,
        )

    def _hear(self, text: str) -> None:
        *lines, self._partial_line = (self._partial_line + text).split("\n")
        plan = self._job.plan
        for line in () if self._is_stopping else lines:
            match json.loads(line):
                case ["importing", name]:
                    self._await(name, max(plan.startup_timeout, plan.timeout))
                case ["private", parameters]:
                    self._job.emit(Private(parameters=parameters))
                case ["collected", names, wanted]:
                    self._announce(names)
                    self._wanted = wanted if self._wanted is None else self._wanted
                case ["started", name]:
                    self._await(name, plan.timeout)
                    self._job.emit(Started(f"{self._job.name}/{name}"))
                case ["ended", name, result]:
                    self._await(None, plan.startup_timeout)
                    self._end(name, from_data(Result, result))

    def _await(self, name: str | None, seconds: float) -> None:
        self._current, self._since, self._limit = name, time.monotonic(), seconds
        if name:
            self._output.mark()

    def _judge_exit(self, code: int | None, message: str, details: str) -> None:
        """Fail the feature for an exit code that no result explains, as a crash at exit is."""
        has_failures = any(each.outcome.is_failure for each in self._ended.values())
        collected = self._wanted is not None
        if (collected and code in (0, NO_TESTS)) or (
            has_failures and code in (FAILED, USAGE_ERROR)
        ):
            return
        # A bad option or a broken plugin says nothing of the hardware. A conftest may use it.
        refused = code in (INTERNAL_ERROR, USAGE_ERROR) and "while loading conftest" not in details
        if refused and all(x.outcome is Outcome.NOT_RUN for x in self._ended.values()):
            self._is_loaded = False
            self._job.emit(NotLoaded(self._job.name, f"pytest did not start\n{details.strip()}"))
        elif code is not None and code < 0:
            self._end(PYTEST, Result(outcome=Outcome.CRASHED, message=message, details=details))
        else:
            message = "\n".join([message, *details.strip().splitlines()[-3:]])
            result = Result(
                outcome=Outcome.FAILED, cause=Cause.EXCEPTION, message=message, details=details
            )
            self._end(PYTEST, result)

    def _announce(self, names: Iterable[str]) -> None:
        if new := [name for name in names if name not in self._known]:
            self._known.update(new)
            devices = self._job.definition.devices
            self._job.emit(Collected([own_check(self._job.name, x, devices) for x in new]))

    def _end(self, name: str, result: Result) -> None:
        if name not in self._ended:
            self._announce([name])
            self._ended[name] = result
            self._job.emit(Ended(f"{self._job.name}/{name}", result))
