"""The pytest plugin that runs each case on the rank pool and reports it."""

from __future__ import annotations

import contextlib
import dataclasses
import random
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from conformance.protocol.events import Collected, Emit, Ended, Error, Log, Started
from conformance.protocol.kernels import OWN, RELEASE, library_of
from conformance.protocol.plan import Plan
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.selection import selector
from conformance.protocol.tiers import left_out
from conformance.runtime.breaker import Breaker
from conformance.runtime.check import NoBackend
from conformance.runtime.collection import CASE, INVENTORY, Case
from conformance.runtime.messages import Call, Shape
from conformance.runtime.own.pytest_results import skip_result
from conformance.runtime.packages import absence
from conformance.runtime.pool import BrokenEnvironment, RankPool
from conformance.runtime.surroundings import without_garbage_collection

_IMPORT = "conformance.runtime.kernel_inventory:import_library"


class Runner:
    def __init__(self, plan: Plan, scratch: Path, emit: Emit) -> None:
        assert plan.devices, "the preflight fills these in"
        self._plan = plan
        self._device_count = len(plan.devices)
        self._emit = emit
        self._tainted = False
        # By library of kernels, the result that its checks get because it does not import.
        self._not_imported: dict[str, Result] = {}
        self.breaker = Breaker(plan.selection.waivers)
        self._pool = RankPool(plan, scratch, lambda rank, text: emit(Log(f"rank-{rank}", text)))

    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[INVENTORY] = self._plan.inventory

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
        selection = self._plan.selection
        selected = selector(selection.keyword, selection.checks)
        unwanted = left_out(checks, self._plan.tier)
        items[:] = [
            item for item in items if selected(id_ := item.stash[CASE].id) and id_ not in unwanted
        ]
        if selection.shuffle is not None:
            random.Random(selection.shuffle).shuffle(items)
        items.sort(key=lambda item: _order(item.stash[CASE].shape(self._device_count)))
        # A set-up that fails ends the run, which then has the other checks' results.
        items.sort(key=lambda item: _setup_order(item.stash[CASE]))

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> bool:
        case = pyfuncitem.stash[CASE]
        result = self.report(case)
        if result.outcome.is_failure:
            text = f"{result.message}\nThis would break: {case.spec.guards}\n\n{result.details}"
            pytest.fail(text, pytrace=False)
        if result.outcome is not Outcome.PASSED:
            pytest.skip(f"{result.outcome.value}: {result.message}")
        return True

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, None]:
        """Give a result to a check that one of pytest's marks keeps from starting."""
        report = (yield).get_result()
        if report.when == "setup" and report.skipped:
            self._emit(Ended(item.stash[CASE].id, skip_result(report)))

    def report(self, case: Case) -> Result:
        """Run a case if the circuit breaker allows it, and tell the host."""
        result, _ = self.attempt(case)
        self._emit(Ended(case.id, result))
        return result

    def attempt(self, case: Case) -> tuple[Result, bool]:
        """Return a case's result, and whether it failed so that the ranks had to be replaced."""
        self._emit(Started(case.id))
        if refusal := self.breaker.refusal(case):
            result = Result.not_run(Cause.BREAKER, refusal)
        else:
            result = self._run_and_count(case)
        broke_ranks = result.outcome.is_failure and self._pool.is_broken
        if result.outcome.is_failure and case.spec.counterpart:
            result.properties["counterpart"] = case.spec.counterpart.format(**case.call.arguments)
        if result.outcome.is_failure and case.kernel and self._plan.inventory:
            result.properties[RELEASE] = self._plan.inventory.release(case.kernel)
            # It may have written into memory that the next kernel would get.
            self._pool.close()
        return result, broke_ranks

    def _run_and_count(self, case: Case) -> Result:
        refusal = self.breaker.without_backend
        call = dataclasses.replace(case.call, fault=self._plan.fault, without_backend=bool(refusal))
        result = self.run(dataclasses.replace(case, call=call))
        if refusal and result.cause is Cause.NO_BACKEND:
            return Result.not_run(Cause.BREAKER, refusal)
        if result.outcome is Outcome.PASSED:
            self.breaker.passed(case)
        elif result.outcome.is_failure and self._pool.is_broken:
            self.breaker.failed(case, result)
        return result

    def pytest_sessionfinish(self) -> None:
        self.close()

    def close(self) -> None:
        self._pool.close()

    def probe(self, call: Call, shape: Shape) -> Result:
        """Run a call that is no check."""
        with self._ending_if_broken():
            return self._pool.run(call, shape, "must", self._plan.startup_timeout)

    def run(self, case: Case, timeout: float | None = None) -> Result:
        if lack := absence(case.feature, case.call.arguments, self._plan):
            return lack
        if case.spec.group and self._plan.backend is None:
            return Result.not_run(NoBackend.cause, str(NoBackend()))
        if case.devices > self._device_count:
            message = f"needs {case.devices} devices, found {self._device_count}"
            return Result.not_run(Cause.TOO_FEW_DEVICES, message)
        self._tainted |= case.call.fault is not None
        shape = case.shape(self._device_count)
        with self._ending_if_broken():
            return self._import(case, shape) or self._pool.run(
                case.call, shape, case.level, timeout
            )

    @contextlib.contextmanager
    def _ending_if_broken(self) -> Iterator[None]:
        try:
            yield
        except BrokenEnvironment as error:
            self._emit(Error(str(error)))
            pytest.exit(str(error), returncode=3)

    def _import(self, case: Case, shape: Shape) -> Result | None:
        """Import a kernel's library, or return the result that the case gets without it."""
        library = library_of(case.kernel)
        if library in ("", OWN) or library in self._not_imported:
            return self._not_imported.get(library)
        call = Call(function=_IMPORT, arguments={"name": library})
        result = self._pool.run(call, shape, "must", self._plan.startup_timeout)
        if result.outcome is not Outcome.PASSED:
            message = f"{library} does not import: {result.message.removeprefix('rank 0: ')}"
            self._emit(Log(case.feature, f"{message}\n{result.details}\n"))
            self._not_imported[library] = Result.not_run(Cause.NOT_IMPORTED, message)
        return self._not_imported.get(library)

    def restart_if_tainted(self) -> bool:
        """Replace ranks in which a fault has been on, since it may have left damage behind."""
        tainted, self._tainted = self._tainted, False
        if tainted:
            self._pool.close()
        return tainted


def _order(shape: Shape) -> tuple[object, ...]:
    """The ranks restart whenever the shape changes.

    Several ranks first form the default group: a backend that cannot start is then a fault of the
    environment, and one that hangs is known before the checks that make their own groups.
    """
    is_late = shape.group == (shape.world_size == 1)
    return shape.isolation, shape.world_size, is_late, shape.first


def _setup_order(case: Case) -> tuple[str, ...]:
    """The cases that share a set-up stand together, the *must* ones first."""
    setup = case.call.setup
    return (setup.function, *map(str, setup.arguments.values()), case.level) if setup else ()
