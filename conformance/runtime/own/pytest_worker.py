"""Runs pytest as `python -m pytest` would in the matrix's folder, and reports each test.

Its orders are in the folder in which it starts. Its argument is a descriptor for its messages.
"""

from __future__ import annotations

import contextlib
import dataclasses
import faulthandler
import functools
import inspect
import json
import os
import re
import signal
import sys
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any, TextIO

import pytest

from conformance.protocol.own_names import PYTEST, distinct_names
from conformance.protocol.results import Cause, Result
from conformance.protocol.selection import Predicate, selector
from conformance.runtime.own.pytest_omissions import Omissions
from conformance.runtime.own.pytest_results import not_passed, result_of
from conformance.runtime.quiet_failures import refuse_false, thread_errors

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
        self._in_threads: list[BaseException] = []
        self.omissions = Omissions(orders["arguments"], Path(orders["root"]))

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
            self._end(_name_of(report.nodeid), not_passed(report))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Wrapper:
        collected = list(items)
        yield
        self._send("private", _telling_parameters(collected))
        omitted = self.omissions.reasons(collected, items)
        nodeids = [*(item.nodeid for item in items), *(nodeid for nodeid, _ in omitted)]
        names = distinct_names(nodeids, taken=[PYTEST])
        feature, keyword, checks = (self._orders[key] for key in ("feature", "keyword", "checks"))
        is_selected = _selector_of_tests(feature, keyword, checks)
        wanted = {name for name in names if name not in self._ended and is_selected(name)}
        for item, name in zip(items, names, strict=False):
            item.stash[NAME] = name
        skipped = dict(zip(names[len(items) :], (reason for _, reason in omitted), strict=True))
        items[:] = [item for item in items if item.stash[NAME] in wanted]
        self._send("importing", None)
        self._send("collected", names, [item.stash[NAME] for item in items])
        for name in skipped.keys() & wanted:
            self._end(name, Result.not_run(Cause.SKIPPED, skipped[name]))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Wrapper:
        name = item.stash.get(NAME, None) or _name_of(item.nodeid)
        self._reports, self._in_threads = [], []
        self._send("started", name)
        if (yield).excinfo is None:
            self._end(name, result_of(self._reports, self._in_threads))

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Wrapper:
        with thread_errors() as errors, _refusing_false(item):
            yield
        self._in_threads += errors

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_setup(self) -> Wrapper:
        # A fixture's thread may live as long as the fixture.
        with thread_errors(wait=False) as errors:
            yield
        self._in_threads += errors

    pytest_runtest_teardown = pytest_runtest_setup

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._reports.append(report)

    def _end(self, name: str, result: Result) -> None:
        self._send("ended", name, dataclasses.asdict(result))

    def _send(self, *message: object) -> None:
        # A test may fork, and leave its child to run on.
        if os.getpid() == self._pid:
            print(json.dumps(message), file=self._stream, flush=True)


def _selector_of_tests(feature: str, keyword: str | None, checks: list[str] | None) -> Predicate:
    """Select by a test's name. `checks` may also name its file or class, or pytest."""
    is_named, matches = selector(None, checks), selector(keyword, None)

    def is_selected(name: str) -> bool:
        ends = [index for index in range(len(name)) if name.startswith(("::", "/"), index)]
        owners = (name, PYTEST, *(name[:end] for end in ends))
        return any(is_named(f"{feature}/{each}") for each in owners) and matches(
            f"{feature}/{name}"
        )

    return is_selected


@contextlib.contextmanager
def _refusing_false(item: pytest.Item) -> Iterator[None]:
    test = getattr(item, "obj", None)
    is_async = inspect.iscoroutinefunction(test) or inspect.isasyncgenfunction(test)
    if not (isinstance(item, pytest.Function) and test) or is_async:
        yield
        return

    @functools.wraps(test)
    def strictly(*args: object, **kwargs: object) -> object:
        refuse_false(returned := test(*args, **kwargs))
        return returned

    item.obj = strictly
    try:
        yield
    finally:
        item.obj = test


def _telling_parameters(items: list[pytest.Item]) -> list[tuple[str, str]]:
    """Return the parameters whose names suggest a secret, since a test's id has only values."""
    cases = (item.callspec.params for item in items if hasattr(item, "callspec"))
    return sorted(
        {
            (name, os.fsdecode(value[:5000]))
            for parameters in cases
            for name, value in parameters.items()
            if isinstance(value, (str, bytes))
            if re.search("token|secret|pass|key|cred|auth", name.lower())
        }
    )


def _name_of(nodeid: str) -> str:
    return PYTEST if nodeid in ("", ".") else distinct_names([nodeid])[0]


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
        reporter = Reporter(orders, stream)
        sys.exit(pytest.main(plugins=[reporter, reporter.omissions]))


if __name__ == "__main__":
    main()
