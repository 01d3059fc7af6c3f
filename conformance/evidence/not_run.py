"""The account of the checks that did not run: how many, why, and whether the matrix expects it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass

from conformance.evidence.consistency import not_passed
from conformance.matrix.features import Feature
from conformance.protocol.checks import CheckId
from conformance.protocol.results import Cause, Outcome, Result

MOST_NAMED, LONGEST_REASON = 3, 120
_RANK = re.compile(r"^rank \d+: ")


@dataclass(frozen=True, kw_only=True)
class NotRun:
    """Checks that did not run for one reason."""

    reason: str
    count: int
    # Whether the matrix's `expected_skips` names them.
    expected: bool


def skips(feature: Feature, results: Mapping[str, Result]) -> dict[str, Result]:
    """Return the results in which a feature of the matrix's own has left something out."""
    # Of a command, UNAVAILABLE says that no test ran at all, which nothing can excuse.
    causes = [Cause.SKIPPED, *([Cause.UNAVAILABLE] if feature.checks or feature.calls else [])]
    return {key: result for key, result in not_passed(results).items() if result.cause in causes}


def is_expected(feature: Feature, platform: str, check_id: str, result: Result) -> bool:
    name = CheckId(check_id).name
    return any(each.covers(platform, name, result.message) for each in feature.expected_skips)


def account(results: Mapping[str, Result], expected: Container[str] = ()) -> list[NotRun]:
    """Count the checks that did not run, the commonest reason first. The full tier is optional."""
    counts = Counter(
        (_RANK.sub("", result.message).partition("\n")[0] or "no reason given", key in expected)
        for key, result in not_passed(results).items()
        if result.outcome is Outcome.NOT_RUN and result.cause is not Cause.FULL_TIER
    )
    return [
        NotRun(reason=reason, count=count, expected=is_named)
        for (reason, is_named), count in counts.most_common()
    ]


def in_words(entries: Iterable[NotRun]) -> str:
    """Give the commonest reasons, each with its count."""
    entries = list(entries)
    words = [f"{each.count} x {each.reason[:LONGEST_REASON]}" for each in entries[:MOST_NAMED]]
    if rest := sum(each.count for each in entries[MOST_NAMED:]):
        words.append(f"{rest} for other reasons")
    return ", ".join(words)
