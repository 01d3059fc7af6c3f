"""A cause of failures in words, as data, and as a waiver to paste."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from typing import Any

import yaml

from conformance.evidence.causes import FailureCause
from conformance.evidence.record import Record
from conformance.protocol.selection import matches_any
from conformance.protocol.subjects import parameters
from conformance.render import marks

WAIVER_DAYS = 180


def headline(cause: FailureCause) -> str:
    return marks.quoted(f"{cause.count} x {cause.message}")


def explanation(cause: FailureCause) -> list[str]:
    """Lines on what the cases share, and on a more basic cause."""
    lines = [f"Fails {cause.shared}" if cause.shared else f"Fails {cause.example}"]
    if basis := cause.follows_from:
        lines.append(f"May follow from {basis.feature}: {basis.message}")
    return [marks.quoted(line) for line in lines]


def cause_data(cause: FailureCause) -> dict[str, Any]:
    return {
        "message": cause.message,
        "count": cause.count,
        "checks": list(cause.checks),
        "id": cause.id,
        "shared": cause.shared,
        "follows_from": cause.follows_from and cause.follows_from.id,
    }


def waiver_text(cause: FailureCause, record: Record) -> str:
    """An item for a platform's `waivers` that covers this cause on the run's torch."""
    waiver: dict[str, Any] = {
        "checks": list(_patterns(cause)),
        "reason": marks.quoted(cause.message),
    }
    if cause.pattern:
        waiver["message"] = cause.pattern
    if torch := re.match(r"\d+\.\d+", record.observed.versions["torch"] if record.observed else ""):
        waiver["versions"] = {"torch": torch[0]}
    waiver["expires"] = record.started.date() + datetime.timedelta(WAIVER_DAYS)
    return yaml.safe_dump([waiver], sort_keys=False, width=1000)


def _patterns(cause: FailureCause) -> Iterator[str]:
    """For each function, its cases with `*` for the values that differ, if no pass fits that."""
    alike: dict[tuple[str, ...], list[str]] = {}
    for check_id in sorted(cause.checks):
        alike.setdefault((check_id.partition("[")[0], *parameters(check_id)), []).append(check_id)
    for (function, *keys, _), cases in alike.items():
        values = {key: {parameters(case)[key] for case in cases} for key in keys}
        parts = (f"{key}={min(x) if len(x) == 1 else '*'}" for key, x in values.items())
        pattern = f"{function}[{'-'.join(parts)}]"
        fits = matches_any([pattern])
        is_exact = all(map(fits, cases)) and not any(map(fits, cause.passed))
        yield from [pattern] if is_exact else cases
