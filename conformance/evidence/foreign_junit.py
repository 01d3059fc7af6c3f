"""Reads the JUnit files of other programs, such as pytest, GoogleTest and CTest."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree import ElementTree

from junitparser import Failure, Skipped, TestCase

from conformance.evidence.junit import parse_xml
from conformance.protocol.results import Cause, Outcome, Result, clip

MESSAGE_LIMIT = 2_000
# GoogleTest and CTest say in an attribute what became of a test, and may add no element.
_RAN = {"", "run", "completed", "passed", "pass", "success", "ok"}
_FAILED = {"fail", "failed", "failure", "error"}


@dataclass(frozen=True)
class ForeignReport:
    """A file's tests in their order. Names may repeat."""

    tests: list[tuple[str, Result]]
    # A failure that the file states, and that none of its tests shows.
    problem: str | None


def read_foreign(content: bytes) -> ForeignReport:
    """Raise ValueError for a file that is no JUnit report, or is over the limits of our own."""
    root = parse_xml(content, roots=("testsuites", "testsuite"))
    tests = [_test(suite, case) for suite, case in _cases(root)]
    problem = None
    if not any(result.outcome.is_failure for _, result in tests):
        problem = next(_failures_outside_tests(root), None)
    return ForeignReport(tests, problem)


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


def _test(suite: str, element: ElementTree.Element) -> tuple[str, Result]:
    case = TestCase.fromelem(element)
    name = "::".join(filter(None, [case.classname or suite, case.name]))
    seconds = 0.0
    with contextlib.suppress(ValueError):
        if 0 <= (stated := case.time or 0.0) < math.inf:
            seconds = stated
    states = {element.get(key, "").lower() for key in ("status", "result")} - _RAN
    failures = [each for each in case.result if not isinstance(each, Skipped)]
    first = next(iter(failures or case.result), None)
    said = (first.message or first.text or "") if first is not None else ""
    message = clip(said.strip() or ", ".join(sorted(states)), MESSAGE_LIMIT)
    if failures or states & _FAILED:
        parts = [*(each.text for each in failures), case.system_out, case.system_err]
        return name, Result(
            outcome=Outcome.FAILED,
            cause=Cause.WRONG_ANSWER if isinstance(first, Failure) else Cause.EXCEPTION,
            message=message or "failed",
            details="\n\n".join(filter(None, parts)),
            seconds=seconds,
        )
    if first is not None or states:
        return name, Result.not_run(Cause.SKIPPED, message or "skipped")
    return name, Result(outcome=Outcome.PASSED, seconds=seconds)
