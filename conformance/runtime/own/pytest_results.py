"""One result for a user's test, from pytest's reports of it."""

from __future__ import annotations

import dataclasses
import traceback
from collections.abc import Sequence

import pytest

from conformance.protocol.results import Cause, Outcome, Result, clip
from conformance.runtime.quiet_failures import is_a_verdict

MESSAGE_LIMIT, DETAILS_LIMIT = 2_000, 16_000


def result_of(reports: Sequence[pytest.TestReport], in_threads: Sequence[BaseException]) -> Result:
    """Judge by the reports of a test's set-up, subtests, body and teardown, and by its threads."""
    # A plugin that tries a test again calls the attempt that failed a rerun.
    failed = [each for each in reports if each.failed or str(each.outcome) == "rerun"]
    skipped = [each for each in reports if each.skipped]
    # A subtest's report has a `context`.
    skipped_subtests = sum(hasattr(each, "context") for each in skipped)
    if failed:
        result = not_passed(failed[0])
    elif in_threads:
        result = _thread_failure(in_threads[0])
    elif skipped:
        result = skip_result(skipped[0])
        if skipped_subtests:
            message = f"{skipped_subtests} subtest(s) did not run: {result.message}"
            result = dataclasses.replace(result, message=message)
    elif any(each.when == "call" and each.passed for each in reports):
        result = Result(outcome=Outcome.PASSED)
    else:
        result = Result.not_run(Cause.ABORTED, "pytest did not call the test")
    return dataclasses.replace(result, seconds=max(0.0, sum(each.duration for each in reports)))


def skip_result(report: pytest.TestReport | pytest.CollectReport) -> Result:
    reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else ""
    if hasattr(report, "wasxfail"):
        reason = f"expected to fail: {report.wasxfail}".removesuffix(": ")
    return Result.not_run(Cause.SKIPPED, clip(reason.removeprefix("Skipped: "), MESSAGE_LIMIT))


def not_passed(report: pytest.TestReport | pytest.CollectReport) -> Result:
    if report.skipped:
        return skip_result(report)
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


def _thread_failure(error: BaseException) -> Result:
    return Result(
        outcome=Outcome.FAILED,
        cause=Cause.WRONG_ANSWER if is_a_verdict(error) else Cause.EXCEPTION,
        message=clip(f"in a thread: {type(error).__name__}: {error}", MESSAGE_LIMIT),
        details=clip("".join(traceback.format_exception(error)), DETAILS_LIMIT),
    )
