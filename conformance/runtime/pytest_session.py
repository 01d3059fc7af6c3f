"""Runs folders of checks through pytest: on parallel workers first, if there are any."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest

from conformance.protocol.events import Emit, Error
from conformance.protocol.jobs import SelfTestJob
from conformance.protocol.kernels import Inventory
from conformance.protocol.plan import Plan
from conformance.protocol.results import Outcome
from conformance.runtime import collection
from conformance.runtime.collection import CASE
from conformance.runtime.plugin import Runner
from conformance.runtime.selftest_plugin import Trials
from conformance.runtime.workers import run_on_workers

_ENDED = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED)
_COSTLY = (Outcome.TIMED_OUT, Outcome.CRASHED)
# A matrix's own checks may have these, which pytest acts on.
_PYTEST_MARKS = ("skip", "skipif", "xfail", "usefixtures")


@contextmanager
def plain_pytest() -> Iterator[None]:
    """Keep installed plugins and the caller's options out. A user's own tests do get plugins."""
    with mock.patch.dict(os.environ, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1"):
        for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
            os.environ.pop(name, None)
        yield


@plain_pytest()
def collect(
    features: Sequence[str], inventory: Inventory | None = None
) -> tuple[list[collection.Case], bool]:
    """Return the checks of built-in features, and whether all their files could be loaded."""
    cases: list[collection.Case] = []

    class Collector:
        def pytest_configure(self, config: pytest.Config) -> None:
            config.stash[collection.INVENTORY] = inventory

        def pytest_collection_finish(self, session: pytest.Session) -> None:
            cases.extend(item.stash[collection.CASE] for item in session.items)

    arguments = [*collection.command_line(list(features)), "--collect-only"]
    return cases, pytest.main(arguments, plugins=[collection, Collector()]) == pytest.ExitCode.OK


@plain_pytest()
def run_checks(plan: Plan, emit: Emit, features: list[str]) -> None:
    """Run built-in features, or one of the matrix's own."""
    # Failures travel as events; pytest's own account of them would only repeat that.
    arguments = [*collection.command_line(features, plan), "--no-summary"]
    runner = Runner(plan, Path.cwd(), emit)
    job = plan.job
    loop = (
        Trials(runner, job.faults, emit)
        if isinstance(job, SelfTestJob)
        else _Loop(runner, plan, emit)
    )
    code = pytest.main(arguments, plugins=[collection, runner, loop])
    if code not in _ENDED:
        emit(Error(f"pytest stopped early with exit code {int(code)}"))


class _Loop:
    """Takes the place of pytest's loop, which has a fixed order and costs more than a check."""

    def __init__(self, runner: Runner, plan: Plan, emit: Emit) -> None:
        self._runner = runner
        self._plan = plan
        self._emit = emit

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Interrupted("the suite does not load")
        plain = [item.stash[CASE] for item in session.items if not _is_for_pytest(item)]
        ended = run_on_workers(plain, self._plan, self._runner.breaker, self._emit)
        pending = deque(item for item in session.items if item.stash[CASE].id not in ended)
        while pending:
            item = pending.popleft()
            if _is_for_pytest(item):
                item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
            elif self._runner.report(case := item.stash[CASE]).outcome in _COSTLY:
                other = self._runner.breaker.next_to_try(case, (x.stash[CASE] for x in pending))
                if first := next((x for x in pending if x.stash[CASE] is other), None):
                    pending.remove(first)
                    pending.appendleft(first)
        return True


def _is_for_pytest(item: pytest.Item) -> bool:
    return any(mark.name in _PYTEST_MARKS for mark in item.iter_markers())
