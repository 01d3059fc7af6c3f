"""Reads the JUnit files of other programs, such as pytest, GoogleTest and CTest."""

from __future__ import annotations

import contextlib
import dataclasses
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree import ElementTree

from junitparser import TestCase

from conformance.evidence.junit import parse_xml
from conformance.protocol.results import Cause, Outcome, Result, clip

MESSAGE_LIMIT = 2_000
# GoogleTest and CTest say in an attribute what became of a test, and may add no element.
_RAN = {"", "run", "completed", "passed", "pass", "success", "ok"}
_SKIPPED = re.compile(r"skip|not.?run|disabled|suppressed|ignored|pending|xfail")
_TIMED_OUT = re.compile(r"time.{0,2}out")
_FAILED = re.compile(r"fail|error|crash|abort|broken|kill|fault|exception")
# Surefire and its like put these into a test that failed, and then passed when it was run again.
_RETRIED = ("flakyFailure", "flakyError", "rerunFailure", "rerunError")


@dataclass(frozen=True)
class ForeignReport:
    """A file's tests in their order. Names may repeat."""

    tests: list[tuple[str, Result]]
    # A failure that the file states, and that none of its tests shows.
    problem: str | None
    # Tests that the file counts, and does not hold.
    shortfall: str | None


def read_foreign(content: bytes) -> ForeignReport:
    """Raise ValueError for a file that is no JUnit report, or is over the limits of our own."""
    root = parse_xml(content, roots=("testsuites", "testsuite"))
    tests = [_test(suite, case) for suite, case in _cases(root)]
    problem = None
    if not any(result.outcome.is_failure for _, result in tests):
        problem = next(_failures_outside_tests(root), None)
    skipped = sum(result.outcome is Outcome.NOT_RUN for _, result in tests)
    return ForeignReport(tests, problem, next(_shortfalls(root, skipped), None))


def _cases(root: ElementTree.Element) -> Iterator[tuple[str, ElementTree.Element]]:
    """Not junitparser's walk, which recurses, and passes over a testcase outside a testsuite."""
    for parent in root.iter():
        for case in parent.findall("testcase"):
            if case.find(".//testcase") is not None:
                raise ValueError("found a <testcase> nested in another")
            yield parent.get("name", ""), case


def _failures_outside_tests(root: ElementTree.Element) -> Iterator[str]:
    for element in root.iter():
        if element.tag in ("failure", "error"):
            said = element.get("message") or element.text or ""
            yield f"found <{element.tag}> outside any test: {said:.300}"
        for key in ("failures", "errors") if element.tag.startswith("testsuite") else ():
            if element.get(key, "").strip("0 "):
                yield f"it states {key}={element.get(key):.20}, and shows no test that failed"


def _shortfalls(root: ElementTree.Element, skipped: int) -> Iterator[str]:
    """Compare the totals that the file states with its tests, of which some were `skipped`."""
    # By element, the tests below it. Children come first, so that deep nesting costs no more.
    below: dict[ElementTree.Element, int] = {}
    for element in reversed(list(root.iter())):
        below[element] = (element.tag == "testcase") + sum(below[child] for child in element)
        if element.tag.startswith("testsuite"):
            held = {"tests": below[element], "skipped": skipped, "disabled": skipped}
            for key, count in held.items():
                stated = element.get(key, "").strip()
                if stated.isdecimal() and float(stated) > count:
                    yield f"it states {key}={stated:.20}, and holds {count}"


def _test(suite: str, element: ElementTree.Element) -> tuple[str, Result]:
    case = TestCase.fromelem(element)
    name = "::".join(filter(None, [case.classname or suite, case.name]))
    seconds = 0.0
    with contextlib.suppress(ValueError):
        if 0 <= (stated := case.time or 0.0) < math.inf:
            seconds = stated
    states = {element.get(key, "").lower() for key in ("status", "result")} - _RAN
    state = ", ".join(sorted(states))
    failures = [each for each in element if each.tag in ("failure", "error", *_RETRIED)]
    first = next(iter(failures or element.findall("skipped")), None)
    said = (first.get("message") or first.text or "") if first is not None else ""
    message = clip(said.strip() or state, MESSAGE_LIMIT)
    is_skip = _SKIPPED.search(state) or (first is not None and not failures)
    if failures or _TIMED_OUT.search(state) or _FAILED.search(state.replace("xfail", "")):
        parts = [*(each.text for each in failures), case.system_out, case.system_err]
        is_wrong = first is not None and first.tag.lower().endswith("failure")
        result = Result(
            outcome=Outcome.FAILED,
            cause=Cause.WRONG_ANSWER if is_wrong else Cause.EXCEPTION,
            message=message or "failed",
            details="\n\n".join(filter(None, parts)),
            seconds=seconds,
        )
        if _TIMED_OUT.search(state):
            return name, dataclasses.replace(result, outcome=Outcome.TIMED_OUT, cause=None)
        return name, result
    if is_skip:
        return name, Result.not_run(Cause.SKIPPED, message or "skipped")
    if state:
        return name, Result.not_run(Cause.UNAVAILABLE, f"its status is {state:.100}")
    return name, Result(outcome=Outcome.PASSED, seconds=seconds)
