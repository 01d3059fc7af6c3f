"""The self-test's pytest plugin: each check runs clean, then with a fault that it must catch."""

from __future__ import annotations

import dataclasses
import functools
import itertools

import pytest

from conformance.protocol.events import Emit, Trial
from conformance.protocol.faults import Fault
from conformance.protocol.results import Outcome, Result
from conformance.protocol.selection import matches_any
from conformance.runtime.collection import CASE, Case
from conformance.runtime.plugin import Runner


class Trials:
    def __init__(self, runner: Runner, faults: list[Fault], emit: Emit) -> None:
        self._runner = runner
        self._faults = faults
        self._emit = emit
        self._sound: set[str] = set()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Interrupted("the suite does not load")
        cases = [item.stash[CASE] for item in session.items]

        @functools.cache
        def matching(pattern: str) -> list[int]:
            matches = matches_any([pattern])
            return [place for place, case in enumerate(cases) if matches(case.id)]

        trials = []
        for fault in self._faults:
            by_pattern = {pattern: matching(pattern) for pattern in fault.caught_by}
            if fault.is_blind:
                by_pattern = {"": list(dict.fromkeys(itertools.chain(*by_pattern.values())))}
            trials += [(places, fault, pattern) for pattern, places in by_pattern.items()]
        # In the order of the checks, which keeps the ranks' restarts few.
        for places, fault, pattern in sorted(trials, key=lambda trial: trial[0]):
            attempt = self._try_blind if fault.is_blind else self._try
            caught_by, problem = attempt(fault, [cases[place] for place in places])
            self._emit(Trial(fault=fault.name, pattern=pattern, check=caught_by, problem=problem))
        return True

    def _try(self, fault: Fault, cases: list[Case]) -> tuple[str | None, str]:
        """Return the check that caught the fault, or else what went wrong."""
        problem = "it matches no check"
        for case in cases:
            control = self._control(case)
            if control.outcome is not Outcome.PASSED:
                return None, f"the control, {case.id}, did not pass: {_describe(control)}"
            faulty = dataclasses.replace(case.call, fault=fault.name)
            result = self._runner.run(dataclasses.replace(case, call=faulty), fault.timeout)
            if fault.explains(result):
                return case.id, ""
            if result.outcome is Outcome.PASSED:
                problem = f"all {len(cases)} case(s) passed with the fault on"
            else:
                found = _describe(result)
                return None, f"{case.id} ended with {found}; required {fault.symptom}"
        return None, problem

    def _try_blind(self, fault: Fault, cases: list[Case]) -> tuple[str | None, str]:
        """Most of these cases pass with the fault on, so only one that fails needs a control."""
        problem = f"none of {len(cases)} case(s) gave a wrong answer"
        for case in cases:
            faulty = dataclasses.replace(case.call, fault=fault.name)
            result = self._runner.run(dataclasses.replace(case, call=faulty))
            if fault.explains(result):
                if case.id not in self._sound and self._control(case).outcome is Outcome.PASSED:
                    self._sound.add(case.id)
                if case.id in self._sound:
                    return case.id, ""
            elif result.outcome.is_failure:
                problem = f"{case.id} ended with {_describe(result)}"
        return None, problem

    def _control(self, case: Case) -> Result:
        """Runs on the very ranks that the fault will, so that no earlier fault can take credit."""
        result = self._runner.run(case)
        if result.outcome is Outcome.PASSED or not self._runner.restart_if_tainted():
            return result
        return self._runner.run(case)


def _describe(result: Result) -> str:
    return f"{(result.cause or result.outcome).value}: {result.message}"
