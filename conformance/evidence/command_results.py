"""Turns what a feature's command logged and wrote into results, on the host."""

from __future__ import annotations

import base64
import dataclasses
from collections.abc import Iterable, Iterator, Mapping

from conformance.evidence.foreign_junit import read_foreign
from conformance.evidence.metrics import judge_metric
from conformance.matrix.features import Feature
from conformance.protocol.events import Collected, CommandEnded, Ended, Event
from conformance.protocol.own_names import (
    COMMAND,
    JUNIT,
    background_name,
    distinct_names,
    metric_name,
    own_check,
)
from conformance.protocol.results import Cause, Outcome, Result, clip

# With more, the run's own report could exceed the limits of its reader.
MOST_TESTS = 50_000
DETAILS_LIMIT = 16_000


def judge_commands(events: Iterable[Event], features: Mapping[str, Feature]) -> Iterator[Event]:
    """Pass events on, with the results of each command in the place of its ending."""
    for event in events:
        if not isinstance(event, CommandEnded):
            yield event
            continue
        feature = features[event.feature]
        results = _results(feature, event)
        checks = [own_check(event.feature, name, feature.devices) for name in results]
        yield Collected(checks)
        yield from (Ended(check.id, results[check.name]) for check in checks)


def _results(feature: Feature, ending: CommandEnded) -> dict[str, Result]:
    results = {COMMAND: ending.result}
    for name, metric in feature.metrics.items():
        results[metric_name(name)] = judge_metric(metric, ending.captured[name])
    names = distinct_names(map(background_name, ending.left_behind))
    for name, message in zip(names, ending.left_behind.values(), strict=True):
        results[name] = Result.not_run(Cause.SKIPPED, message)
    if feature.junit:
        results[JUNIT], tests = _reports(feature.junit, ending)
        names = distinct_names((name for name, _ in tests), taken=results)
        for name, (_, result) in zip(names, tests, strict=True):
            results[name] = dataclasses.replace(result, details=clip(result.details, DETAILS_LIMIT))
    return results


def _reports(pattern: str, ending: CommandEnded) -> tuple[Result, list[tuple[str, Result]]]:
    """The result for the files themselves, and their tests."""
    tests, problems, shortfalls = list[tuple[str, Result]](), list(ending.unread), list[str]()
    for path, content in ending.reports.items():
        try:
            report = read_foreign(base64.b64decode(content))
        except ValueError as error:
            problems.append(f"{path}: {error!s:.300}")
            continue
        problems += [f"{path}: {report.problem}"] if report.problem else []
        shortfalls += [f"{path}: {report.shortfall}"] if report.shortfall else []
        if len(tests) + len(report.tests) > MOST_TESTS:
            problems.append(f"{path}: found more than {MOST_TESTS:,} tests in all")
            break
        tests += report.tests

    if ending.touched and not problems:
        message = f"{ending.touched[0]:.300} is as it was before the run; delete it first"
        return Result.not_run(Cause.UNAVAILABLE, message), tests
    if not (problems or ending.reports):
        problems.append(f"the command wrote no file that matches {pattern}")
    elif not (problems or tests):
        problems.append(f"found no test in {', '.join(ending.reports):.300}")
    if problems:
        message = "\n".join(problems[:10])
        return Result(outcome=Outcome.FAILED, cause=Cause.EXCEPTION, message=message), tests
    if all(result.cause is Cause.SKIPPED for _, result in tests):
        # The exit code alone would otherwise make the feature supported.
        return Result.not_run(Cause.UNAVAILABLE, f"all {len(tests)} test(s) were skipped"), tests
    if shortfalls:
        return Result.not_run(Cause.SKIPPED, f"incomplete report: {shortfalls[0]:.300}"), tests
    return Result(outcome=Outcome.PASSED), tests
