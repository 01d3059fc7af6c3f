"""Failures grouped by cause, so that a few lines explain hundreds of them."""

from __future__ import annotations

import dataclasses
import functools
import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from conformance.evidence import failure_messages as messages
from conformance.evidence.blame import culprits_of, evidence_for, operation_checked_by, operation_of
from conformance.evidence.parameters import describe
from conformance.protocol.checks import CheckId
from conformance.protocol.kernels import RELEASE
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.selection import matches_any
from conformance.protocol.shadow import Culprit
from conformance.protocol.subjects import HAVE_SUBJECTS, foundations, parameters, subject_of

# Wrong answers are one cause if nine in ten of the cases with some parameter give them.
MOSTLY = 0.9
FEWEST_CASES = 4
# They also are if they come from this share of the operations that ran.
WIDESPREAD = 0.3
VALUES_VARY = "(the values vary)"
# An exception without words of its own says too little to join features by.
_SAYS_MORE = re.compile(r": .*[A-Za-z]")
# Their checks do similar work in different ways, so one defect fails comparisons of many names.
_ONE_SUBJECT = ("numerics", "offload", "weight-sync", "models")
_REDUCING = frozenset({"all_reduce", "reduce", "reduce_scatter"})


@dataclass(frozen=True, kw_only=True)
class FailureCause:
    """The failures of one feature that one defect is likely to explain, with those of others."""

    # The same in every run that has this cause.
    id: str
    feature: str
    # One line. Any numbers in it are those of the example.
    message: str
    checks: tuple[str, ...]
    # A regular expression that finds its words in each failure's message, if they share any.
    pattern: str | None = None
    # A more basic cause that may explain this one. With `evidence`, this one is a part of it.
    follows_from: FailureCause | None = None
    # Why its failures are put down to an operation or to another cause, if they are.
    evidence: str = ""
    # The failures of other checks that it explains, by feature. Each has this one as its basis.
    parts: tuple[FailureCause, ...] = field(default=(), repr=False, compare=False)
    # The feature's checks that passed, and those that did not run.
    passed: tuple[str, ...] = field(default=(), repr=False, compare=False)
    not_run: tuple[str, ...] = field(default=(), repr=False, compare=False)
    # By check id, the message of each of the feature's failures, whatever its cause.
    failures: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)

    @property
    def count(self) -> int:
        return len(self.checks)

    @property
    def is_part(self) -> bool:
        return bool(self.follows_from and self.evidence)

    @property
    def all_checks(self) -> list[str]:
        """Its own checks, and those of its parts."""
        return [check_id for each in (self, *self.parts) for check_id in each.checks]

    @property
    def example(self) -> str:
        """The check whose message and log stand for the others."""
        return self.checks[0]

    @functools.cached_property
    def shared(self) -> str:
        """What its cases share, as "all 167 cases with dtype=bfloat16, and no other"."""
        return describe(self.checks, self.passed, self.not_run)


def causes_of(results: Mapping[str, Result]) -> list[FailureCause]:
    """Group the failures of any features. The largest cause is first."""
    failed = {key: results[key] for key in sorted(results) if results[key].outcome.is_failure}
    if not failed:
        return []
    culprits = culprits_of(failed)
    groups: dict[tuple[str, str], list[str]] = {}
    for check_id, result in failed.items():
        feature = CheckId(check_id).feature
        if check_id in culprits:
            kind = f"{_TRACED} {' '.join(operation_of(culprits[check_id]))}"
        else:
            kind = CheckId(check_id).kernel or _kind(feature, result)
        groups.setdefault((feature, kind), []).append(check_id)

    contexts = {feature: _context(feature, results) for feature in {x for x, _ in groups}}
    causes = []
    for (feature, kind), checks in groups.items():
        context = contexts[feature]
        parts = _split(checks, context["passed"]) if kind == _WRONG else [("", checks)]
        for name, part in parts:
            cause = dataclasses.replace(_cause(f"{kind} {name}", name, part, results), **context)
            causes.append(_traced(cause, culprits, results) if part[0] in culprits else cause)
    causes.sort(key=lambda cause: (-cause.count, cause.example))
    causes = _under_wrong_collectives(_joined(causes, culprits, results), results)
    causes.sort(key=lambda cause: -len(cause.all_checks))
    return list(_with_bases(causes, results))


def with_parts(causes: Iterable[FailureCause]) -> list[FailureCause]:
    """The causes and their parts, which together give each failure once."""
    return [each for cause in causes for each in (cause, *cause.parts)]


def rerun_command(result: Result) -> str | None:
    """The command that the run recorded for a failure."""
    found = re.search(r"^Rerun: (.+)$", result.details.partition("\n\n")[0], re.MULTILINE)
    return found and found[1]


_WRONG, _TRACED, _FROM_MANY = "wrong answers", "traced to", "from many operations"


def _context(feature: str, results: Mapping[str, Result]) -> dict[str, Any]:
    """The fields that all causes of a feature share."""
    own = {key: each for key, each in results.items() if key.partition("/")[0] == feature}
    return {
        "passed": tuple(key for key, each in own.items() if each.outcome is Outcome.PASSED),
        "not_run": tuple(key for key, each in own.items() if each.outcome is Outcome.NOT_RUN),
        "failures": {key: each.message for key, each in own.items() if each.outcome.is_failure},
    }


def _kind(feature: str, result: Result) -> str:
    if excess := messages.memory_excess(result):
        return excess
    # Those features ask one question of many operations, and name the call in the message.
    if feature in HAVE_SUBJECTS and result.cause is Cause.WRONG_ANSWER:
        return _WRONG
    if feature in _ONE_SUBJECT and messages.is_comparison(result):
        return messages.WRONG_ELEMENT
    return messages.masked(messages.essence(result))


def _split(failed: list[str], passed: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    """Divide wrong answers: by a parameter that explains many, and the rest by operation."""
    spared = Counter(word for check_id in passed for word in _words(check_id))
    # The failures of one operation are one cause, whatever their parameters.
    while len(set(map(subject_of, failed)) - {None}) != 1 and failed:
        counts = Counter(word for check_id in failed for word in _words(check_id))
        fewest = max(FEWEST_CASES, len(failed) / 3)
        telling = [x for x, n in counts.most_common() if n >= max(fewest, MOSTLY * (n + spared[x]))]
        if not telling or not passed:
            break
        part = [check_id for check_id in failed if telling[0] in _words(check_id)]
        # Without a parameter of their own, the others are no sign of a second defect.
        if all(subject_of(x) is None for x in set(failed) - set(part)):
            part = failed
        yield f"with {telling[0]}", part
        failed = sorted(set(failed) - set(part))

    by_subject: dict[str | None, list[str]] = {}
    for check_id in failed:
        by_subject.setdefault(subject_of(check_id), []).append(check_id)
    named = by_subject.keys() - {None}
    ran = {*map(subject_of, passed), *named} - {None}
    if len(named) >= max(FEWEST_CASES, WIDESPREAD * len(ran)):
        yield _FROM_MANY, failed
    elif failed and failed[0].startswith("collective/") and len(named & _REDUCING) > 1:
        # One routine adds up, or compares, for all of them, and also for the checks of several.
        reductions = [x for x in failed if subject_of(x) in (*_REDUCING, None)]
        yield "from reductions", reductions
        yield from ((f"from {x}", by_subject[x]) for x in sorted(map(str, named - _REDUCING)))
    else:
        yield from ((f"from {x}" if x else "", part) for x, part in by_subject.items())


def _words(check_id: str) -> list[str]:
    """The parameters that many operations have."""
    found = parameters(check_id)
    return [f"{key}={found[key]}" for key in ("dtype", "op") if key in found]


def _cause(key: str, name: str, checks: list[str], results: Mapping[str, Result]) -> FailureCause:
    feature = CheckId(checks[0]).feature
    # The case with the fewest parameters tends to be the simplest.
    checks = sorted(checks, key=lambda x: (subject_of(x) is None, len(x), x))
    texts = [messages.essence(results[check_id]) for check_id in checks]
    if len(set(map(messages.masked, texts))) == 1:
        message = texts[0] if len(set(texts)) == 1 else f"{texts[0]} {VALUES_VARY}"
    else:
        message = messages.memory_excess(results[checks[0]]) or f"{_WRONG} {name}".strip()
    is_about_ranks = results[checks[0]].message.startswith("rank ")
    if is_about_ranks and results[checks[0]].outcome is not Outcome.FAILED:
        message = f"a rank {message}"
    if kernel := CheckId(checks[0]).kernel:
        message = _of_kernel(kernel, [results[check_id] for check_id in checks])
    return FailureCause(
        id=hashlib.sha256(f"{feature} {key}".encode(errors="replace")).hexdigest()[:8],
        feature=feature,
        message=message,
        checks=tuple(checks),
        pattern=messages.pattern_of(texts),
    )


def _of_kernel(kernel: str, failures: Sequence[Result]) -> str:
    """Name a kernel with its package's version, and each way in which it fails."""
    ways = (
        _WRONG if each.cause is Cause.WRONG_ANSWER else messages.essence(each) for each in failures
    )
    release = failures[0].properties.get(RELEASE)
    return f"{kernel}{f' ({release})' if release else ''}: {'; '.join(dict.fromkeys(ways))}"


def _traced(
    cause: FailureCause, culprits: Mapping[str, Culprit], results: Mapping[str, Result]
) -> FailureCause:
    """Name the cause after its culprit, and take a check that showed that for its example."""
    shown = [x for x in cause.checks if Culprit.among(results[x].properties)]
    culprit = culprits[shown[0]]
    return dataclasses.replace(
        cause,
        message=f"{_WRONG} from {operation_of(culprit).subject}",
        checks=tuple(dict.fromkeys([*shown, *cause.checks])),
        evidence=evidence_for(culprit, len(shown), cause.count),
    )


def _joined(
    causes: Sequence[FailureCause], culprits: Mapping[str, Culprit], results: Mapping[str, Result]
) -> list[FailureCause]:
    """Make each cause that another is known to explain a part of that one."""
    # By what it explains, the first cause. An operation's own checks come before any others.
    firsts: dict[object, FailureCause] = {}
    parts: dict[str, list[FailureCause]] = {}
    for cause in sorted(causes, key=lambda x: (bool(x.evidence), len(foundations(x.feature)))):
        result, evidence = results[cause.example], cause.evidence
        topics: list[object]
        if evidence:
            topics = [operation_of(culprits[cause.example])]
        elif CheckId(cause.example).kernel:
            topics = []
        elif excess := messages.memory_excess(result):
            topics, evidence = [excess], "Its checks also find too much memory in use."
        elif result.cause is Cause.WRONG_ANSWER:
            topics = list(dict.fromkeys(filter(None, map(operation_checked_by, cause.checks))))
            evidence = "Its checks send the same operation."
        elif result.outcome is Outcome.FAILED and _SAYS_MORE.search(messages.essence(result)):
            topics, evidence = [_kind("", result)], "Its checks end with the same exception."
        else:
            topics = []
        head = firsts.get(topics[0]) if len(topics) == 1 else None
        # Within a feature, the failures that were not traced have been grouped already.
        if head and (cause.evidence or head.feature != cause.feature):
            parts[head.id].append(dataclasses.replace(cause, follows_from=head, evidence=evidence))
            continue
        parts[cause.id] = []
        for topic in topics:
            firsts.setdefault(topic, cause)
    return [dataclasses.replace(x, parts=tuple(parts[x.id])) for x in causes if x.id in parts]


def _under_wrong_collectives(
    causes: list[FailureCause], results: Mapping[str, Result]
) -> list[FailureCause]:
    """If many collectives are wrong, make them the cause of what fails only on several ranks."""
    widespread = ("collective", f"{_WRONG} {_FROM_MANY}")
    head = next((x for x in causes if (x.feature, x.message) == widespread), None)
    if head is None:
        return causes

    def follows(cause: FailureCause) -> bool:
        # A traced failure has a cause of its own, and a crash or a hang needs one.
        return not (cause is head or cause.evidence) and all(
            results[x].outcome is Outcome.FAILED and parameters(x).get("world", "1") != "1"
            for x in cause.all_checks
        )

    evidence = "Its checks fail only on several ranks, where many collectives are wrong."
    parts = [
        dataclasses.replace(each, follows_from=head, evidence=evidence, parts=())
        for each in with_parts(filter(follows, causes))
    ]
    whole = dataclasses.replace(head, parts=(*head.parts, *parts))
    return [whole if each is head else each for each in causes if not follows(each)]


def _with_bases(
    causes: Sequence[FailureCause], results: Mapping[str, Result]
) -> Iterator[FailureCause]:
    """Compare each cause only with those that could explain it, since there may be thousands."""
    alike: dict[str, list[FailureCause]] = {}
    for cause in causes:
        alike.setdefault(_kind("", results[cause.example]), []).append(cause)
    comparisons = [cause for cause in causes if messages.is_comparison(results[cause.example])]
    for cause in causes:
        result = results[cause.example]
        others: Sequence[FailureCause]
        if cause.evidence:
            others = []
        elif result.properties.get("counterpart"):
            others = causes
        elif result.cause is not Cause.WRONG_ANSWER:
            others = alike[_kind("", result)]
        else:
            others = comparisons if messages.is_comparison(result) else []
        yield dataclasses.replace(cause, follows_from=_basis(cause, others, results))


def _basis(
    cause: FailureCause, causes: Sequence[FailureCause], results: Mapping[str, Result]
) -> FailureCause | None:
    """The largest cause that is more basic, and that fails in the same way."""
    result = results[cause.example]
    is_counterpart = matches_any(filter(None, [result.properties.get("counterpart")]))
    is_composite = cause.feature in HAVE_SUBJECTS and subject_of(cause.example) is None
    for other in causes:
        theirs = results[other.example]
        if other.feature == cause.feature:
            is_below = is_composite and subject_of(other.example) is not None
        elif any(map(is_counterpart, other.all_checks)):
            return other
        else:
            is_below = other.feature in foundations(cause.feature)
        if not is_below:
            continue
        if result.cause is not Cause.WRONG_ANSWER:
            if _kind("", result) == _kind("", theirs):
                return other
        elif messages.is_comparison(result) and messages.is_comparison(theirs):
            dtypes, their_dtypes = _dtypes(cause), _dtypes(other)
            if None in dtypes or None in their_dtypes or dtypes <= their_dtypes:
                return other
    return None


def _dtypes(cause: FailureCause) -> set[str | None]:
    return {parameters(check_id).get("dtype") for check_id in cause.checks}
