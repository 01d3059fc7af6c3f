"""Runs pytest as `python -m pytest` would in the matrix's folder, and reports each test.

Its orders are in the folder in which it starts. Its argument is a descriptor for its messages.
"""

from __future__ import annotations

import dataclasses
import faulthandler
import json
import os
import signal
import sys
from collections.abc import Generator
from pathlib import Path
from typing import Any, TextIO

import pytest

from conformance.protocol.own_names import PYTEST, distinct_names
from conformance.protocol.results import Cause, Outcome, Result, clip
from conformance.runtime.own.tests import is_selected

MESSAGE_LIMIT, DETAILS_LIMIT = 2_000, 16_000
NAME = pytest.StashKey[str]()
Wrapper = Generator[None, Any, None]


class Reporter:
    """The pytest plugin that selects the tests, and sends one result for each."""

    def __init__(self, orders: dict[str, Any], stream: TextIO) -> None:
        self._orders = orders
        self._ended = set(orders["ended"])
        self._stream = stream
        self._pid = os.getpid()
        self._reports: list[pytest.TestReport] = []

    def pytest_addoption(
        self, parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager
    ) -> None:
        if not pluginmanager.hasplugin("cacheprovider"):
            # `main` sets it, and --strict-config refuses a setting that no plugin declares.
            parser.addini("cache_dir", "unused")

    def pytest_load_initial_conftests(self, early_config: pytest.Config, args: list[str]) -> None:
        args += ["--continue-on-collection-errors", "--maxfail=0"]
        if early_config.pluginmanager.hasplugin("xdist"):
            # A time limit and a crash can be tied to a test only while one runs at a time.
            args += ["-n0"]

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> pytest.CollectReport | None:
        if not isinstance(collector, pytest.File):
            return None
        if (name := _name_of(collector.nodeid)) in self._ended:
            return pytest.CollectReport(collector.nodeid, "passed", None, [])
        self._send("importing", name)
        return None

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._send("importing", None)
        if not report.passed:
            self._end(_name_of(report.nodeid), _not_passed(report))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Wrapper:
        yield
        names = distinct_names((item.nodeid for item in items), taken=[PYTEST])
        feature, keyword, checks = (self._orders[key] for key in ("feature", "keyword", "checks"))
        checks = None if checks is None else frozenset(checks)
        for item, name in zip(items, names, strict=True):
            item.stash[NAME] = name
        items[:] = [
            item
            for item, name in zip(items, names, strict=True)
            if name not in self._ended and is_selected(feature, name, keyword, checks)
        ]
        self._send("importing", None)
        self._send("collected", names, [item.stash[NAME] for item in items])

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Wrapper:
        name = item.stash.get(NAME, None) or _name_of(item.nodeid)
        self._reports = []
        self._send("started", name)
        if (yield).excinfo is None:
            self._end(name, _result(self._reports))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._reports.append(report)

    def _end(self, name: str, result: Result) -> None:
        self._send("ended", name, dataclasses.asdict(result))

    def _send(self, *message: object) -> None:
        # A test may fork, and leave its child to run on.
        if os.getpid() == self._pid:
            print(json.dumps(message), file=self._stream, flush=True)


def _name_of(nodeid: str) -> str:
    return PYTEST if nodeid in ("", ".") else distinct_names([nodeid])[0]


def _result(reports: list[pytest.TestReport]) -> Result:
    """From the reports of a test's set-up, its subtests, its body and its teardown."""
    failed = [each for each in reports if each.failed]
    last = [each for each in reports if each.when != "teardown"][-1:]
    if telling := failed or [each for each in last if each.skipped]:
        result = _not_passed(telling[0])
    elif last and last[0].when == "call" and last[0].passed:
        result = Result(outcome=Outcome.PASSED)
    else:
        result = Result.not_run(Cause.ABORTED, "pytest did not call the test")
    return dataclasses.replace(result, seconds=max(0.0, sum(each.duration for each in reports)))


def _not_passed(report: pytest.TestReport | pytest.CollectReport) -> Result:
    if report.skipped:
        reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else ""
        if hasattr(report, "wasxfail"):
            reason = f"expected to fail: {report.wasxfail}".removesuffix(": ")
        return Result.not_run(Cause.SKIPPED, clip(reason.removeprefix("Skipped: "), MESSAGE_LIMIT))
    text = report.longreprtext
    crash = getattr(report.longrepr, "reprcrash", None)
    # Without a traceback's end, as for a missing fixture, pytest marks the cause with an E.
    marked = [line[1:].strip() for line in text.splitlines() if line.startswith("E ")]
    message = crash.message if crash else (marked or [text.strip()])[-1]
    is_wrong = report.when == "call" and message.startswith(("assert", "AssertionError", "Failed"))
    sections = [text, *(f"--- {title}\n{content}" for title, content in report.sections)]
    return Result(
        outcome=Outcome.FAILED,
        cause=Cause.WRONG_ANSWER if is_wrong else Cause.EXCEPTION,
        message=clip(message, MESSAGE_LIMIT),
        details=clip("\n\n".join(sections), DETAILS_LIMIT),
    )


def main() -> None:
    orders = json.loads(Path("orders.json").read_bytes())
    descriptor = int(sys.argv[1])
    os.set_inheritable(descriptor, False)
    # A test that hangs then shows where. pytest's capture takes over descriptor 2.
    faulthandler.register(signal.SIGTERM, os.dup(2), chain=True)
    sys.argv[1:] = ["-o", f"cache_dir={Path.cwd() / 'cache'}", *orders["arguments"]]
    os.chdir(orders["root"])
    sys.path.insert(0, orders["root"])
    # Python made PYTHONPATH's relative entries absolute while it was in the other folder.
    paths = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    sys.path[1:1] = [str(Path(each).absolute()) for each in paths if not Path(each).is_absolute()]
    with os.fdopen(descriptor, "w", encoding="ascii") as stream:
        sys.exit(pytest.main(plugins=[Reporter(orders, stream)]))


if __name__ == "__main__":
    main()
