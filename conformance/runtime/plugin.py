"""The pytest plugin that runs each case on the rank pool and reports it."""

from __future__ import annotations

import dataclasses
import random
from collections.abc import Collection, Iterator
from pathlib import Path

import pytest

from conformance.protocol.events import Collected, Emit, Ended, Error, Log, Started
from conformance.protocol.plan import Plan
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.selection import selector
from conformance.protocol.tiers import left_out
from conformance.runtime.check import NoBackend
from conformance.runtime.collection import CASE, Case
from conformance.runtime.packages import FRAMEWORKS, locate
from conformance.runtime.pool import BrokenEnvironment, RankPool
from conformance.runtime.surroundings import without_garbage_collection


class Runner:
    def __init__(self, plan: Plan, scratch: Path, emit: Emit, ended: Collection[str] = ()) -> None:
        """`ended` names the checks that parallel workers have run already."""
        assert plan.devices, "the preflight fills these in"
        self._plan = plan
        self._device_count = len(plan.devices)
        self._emit = emit
        self._ended = ended
        self._tainted = False
        self._pool = RankPool(plan, scratch, lambda rank, text: emit(Log(f"rank-{rank}", text)))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_collection(self) -> Iterator[None]:
        with without_garbage_collection():
            yield

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self._emit(Error(f"cannot load {report.nodeid}\n{report.longreprtext}"))

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        checks = [item.stash[CASE].describe() for item in items]
        self._emit(Collected(checks))
        selected = selector(self._plan.keyword, self._plan.checks)
        unwanted = {*self._ended, *left_out(checks, self._plan.tier)}
        items[:] = [
            item for item in items if selected(id_ := item.stash[CASE].id) and id_ not in unwanted
        ]
        if self._plan.shuffle is not None:
            random.Random(self._plan.shuffle).shuffle(items)
        # The ranks restart whenever the shape changes.
        items.sort(key=lambda item: dataclasses.astuple(item.stash[CASE].shape(self._device_count)))

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> bool:
        case = pyfuncitem.stash[CASE]
        call = dataclasses.replace(case.call, fault=self._plan.fault)
        self._emit(Started(case.id))
        result = self.run(dataclasses.replace(case, call=call))
        if result.outcome.is_failure and case.spec.counterpart:
            result.properties["counterpart"] = case.spec.counterpart.format(**call.arguments)
        self._emit(Ended(case.id, result))
        if result.outcome.is_failure:
            text = f"{result.message}\nThis would break: {case.spec.guards}\n\n{result.details}"
            pytest.fail(text, pytrace=False)
        if result.outcome is not Outcome.PASSED:
            pytest.skip(f"{result.outcome.value}: {result.message}")
        return True

    def pytest_sessionfinish(self) -> None:
        self._pool.close()

    def run(self, case: Case, timeout: float | None = None) -> Result:
        package = FRAMEWORKS.get(case.feature)
        if package and locate(package) is None:
            return Result.not_run(Cause.NOT_INSTALLED, f"{package.distribution} is not installed")
        if case.spec.group and self._plan.backend is None:
            return Result.not_run(NoBackend.cause, str(NoBackend()))
        if case.devices > self._device_count:
            message = f"needs {case.devices} devices, found {self._device_count}"
            return Result.not_run(Cause.TOO_FEW_DEVICES, message)
        self._tainted |= case.call.fault is not None
        try:
            return self._pool.run(case.call, case.shape(self._device_count), case.level, timeout)
        except BrokenEnvironment as error:
            self._emit(Error(str(error)))
            pytest.exit(str(error), returncode=3)

    def restart_if_tainted(self) -> bool:
        """Replace ranks in which a fault has been on, since it may have left damage behind."""
        tainted, self._tainted = self._tainted, False
        if tainted:
            self._pool.close()
        return tainted
