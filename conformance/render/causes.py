"""A cause of failures in words, as data, and as a waiver to paste."""

from __future__ import annotations

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from conformance.evidence.causes import FailureCause
from conformance.evidence.failure_messages import essence
from conformance.evidence.folder import Run, log_name
from conformance.evidence.record import Record
from conformance.evidence.rows import Row
from conformance.protocol.checks import CheckId
from conformance.protocol.selection import matches_any
from conformance.protocol.subjects import parameters
from conformance.render import commands, marks

WAIVER_DAYS = 180
# With more, an exception's own words are the better bound.
MOST_PATTERNS = 8


def headline(cause: FailureCause) -> str:
    return marks.quoted(f"{cause.count} x {cause.message}")


def counted(count: int, noun: str = "cause") -> str:
    """As "1 cause" or "3 causes"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def explanation(cause: FailureCause) -> list[str]:
    """Lines on what the cases share, on what else it fails, and on a more basic cause."""
    lines = [f"Fails {cause.shared}" if cause.shared else f"Fails {cause.example}"]
    sizes = Counter(CheckId(check_id).feature for x in cause.parts for check_id in x.checks)
    if sizes:
        listed = (f"{counted(count, 'check')} of {name}" for name, count in sizes.items())
        lines.append(f"Also fails {', '.join(listed)}")
    for each in (x for x in (cause, *cause.parts[:1]) if x.evidence):
        lines.append(f"Evidence from {each.example}: {each.evidence}")
    if (basis := cause.follows_from) and not cause.is_part:
        lines.append(f"May follow from {basis.feature}: {basis.message}")
    return [marks.quoted(line, 1200 if line.startswith("Evidence") else 400) for line in lines]


def by_size(row: Row) -> list[FailureCause]:
    """The causes of all the row's features: those that follow from no other first."""
    found = [cause for causes in row.causes.values() for cause in causes if not cause.is_part]
    return sorted(found, key=lambda x: (x.follows_from is not None, -len(x.all_checks)))


def account(row: Row, cause: FailureCause) -> list[str]:
    """The lines that tell of a cause: a heading, then what to read and what to run."""
    cell = row.cells[cause.feature]
    result, run = cell.results[cause.example], cell.failed_in[cause.example]
    lines = [f"{marks.quoted(row.label)} {cause.feature}: {headline(cause)}", *explanation(cause)]
    lines += marks.known_defect_lines(row, cause.checks)
    if essence(result) not in cause.message:
        lines.append(marks.quoted(f"As in {cause.example}: {essence(result)}", 600))
    if (log := run.folder / log_name(cause.example)).exists():
        lines.append(marks.quoted(f"Log: {log}", 4000))
    return [
        *lines,
        marks.quoted(f"Rerun: {commands.rerun_check(run, cause.example, result)}", 4000),
    ]


def next_steps(row: Row) -> Iterator[str]:
    """The commands that say more of the row's causes, once for each run that has one."""
    found: dict[str, None] = {}
    for cause in by_size(row):
        cell = row.cells[cause.feature]
        result, run = cell.results[cause.example], cell.failed_in[cause.example]
        found[f"For every cause, with a waiver to paste: {commands.causes(run, result)}"] = None
        if command := commands.reproduce(run, cause.example, result, alone=False):
            found[f"For scripts that need only torch: {command}"] = None
    return (marks.quoted(line, 4000) for line in found)


def cause_data(cause: FailureCause, run: Run | None = None) -> dict[str, Any]:
    """With the `run` in which its example failed, it also has a log and a waiver."""
    more = run and {"run": run.record.id, "waiver": waiver_text(cause, run.record)}
    return {
        "message": cause.message,
        "count": cause.count,
        "checks": list(cause.checks),
        "feature": cause.feature,
        "id": cause.id,
        "shared": cause.shared,
        "follows_from": cause.follows_from and cause.follows_from.id,
        "part_of": cause.follows_from.id if cause.follows_from and cause.is_part else None,
        "evidence": cause.evidence,
        "log": log_name(cause.example),
        **(more or {}),
    }


def waiver_text(cause: FailureCause, record: Record) -> str:
    """An item for a platform's `waivers` that covers this cause on the run's torch."""
    patterns = list(_patterns(cause))
    is_exception = re.match(r"\w+(Error|Exception): \S", cause.message)
    if len(patterns) > MOST_PATTERNS and is_exception and not _hides_another(cause, cause.failures):
        patterns = [f"{cause.feature}/*"]
    waiver: dict[str, Any] = {"checks": patterns, "reason": marks.quoted(cause.message)}
    if cause.pattern:
        waiver["message"] = cause.pattern
    if torch := re.match(r"\d+\.\d+", record.observed.versions["torch"] if record.observed else ""):
        waiver["versions"] = {"torch": torch[0]}
    waiver["expires"] = record.started.date() + datetime.timedelta(WAIVER_DAYS)
    return yaml.safe_dump([waiver], sort_keys=False, width=1000)


def _patterns(cause: FailureCause) -> Iterator[str]:
    """For each function, its cases with `*` for the values that differ, if no other case fits."""
    alike: dict[tuple[str, ...], list[str]] = {}
    for check_id in sorted(cause.checks):
        alike.setdefault((check_id.partition("[")[0], *parameters(check_id)), []).append(check_id)
    for (function, *keys, _), cases in alike.items():
        if len(cases) == 1:
            yield from cases
            continue
        values = {key: {parameters(case)[key] for case in cases} for key in keys}
        parts = (f"{key}={min(x) if len(x) == 1 else '*'}" for key, x in values.items())
        pattern = f"{function}[{'-'.join(parts)}]"
        fits = matches_any([pattern])
        is_exact = all(map(fits, cases)) and not any(map(fits, cause.passed))
        is_exact = is_exact and not _hides_another(cause, filter(fits, cause.failures))
        yield from [pattern] if is_exact else cases


def _hides_another(cause: FailureCause, failed: Iterable[str]) -> bool:
    """Say whether a waiver of these failed checks would also cover another cause."""
    others = set(failed).difference(cause.checks)
    return any(re.search(cause.pattern or "", cause.failures[x]) for x in others)
