"""A scan as text, JSON, GitHub's annotations or SARIF."""

from __future__ import annotations

import dataclasses
import json
import os
from collections import Counter
from pathlib import Path
from typing import Any
from urllib.parse import quote

from conformance import __version__
from conformance.ci.github import Annotation, within_limits
from conformance.render.marks import one_line
from conformance.scan.advice import SUMMARIES
from conformance.scan.files import project_of
from conformance.scan.uses import Rule, Scan, Status, Use

_ALLOWED = {
    Status.BASELINE: "in the baseline",
    Status.GUARDED: "guarded",
    Status.LAYER: "in a device layer",
    Status.EXEMPT: "exempt",
}


def summary(scan: Scan) -> str:
    counts = Counter(use.status for use in scan.uses)
    allowed = ", ".join(f"{counts[x]} {words}" for x, words in _ALLOWED.items() if counts[x])
    found = f"{counts[Status.FINDING]} finding(s) in {len(scan.files)} file(s)"
    return f"{found}; allowed: {allowed}" if allowed else found


def as_text(scan: Scan) -> str:
    return "".join(f"{one_line(f'{_place(x)}: {_message(x)}')}\n" for x in scan.findings)


def as_json(scan: Scan) -> str:
    def data(use: Use) -> dict[str, Any]:
        return {**dataclasses.asdict(use), "path": use.path.as_posix()}

    allowed = [data(use) for use in scan.uses if use.status is not Status.FINDING]
    found = {"files": len(scan.files), "findings": [*map(data, scan.findings)], "allowed": allowed}
    return json.dumps({"format": 1, **found}, indent=2) + "\n"


def as_annotations(scan: Scan) -> str:
    annotations = [
        Annotation("error", _place(x), _message(x), (_in_project(x.path), x.line, x.column))
        for x in scan.findings
    ]
    return "".join(f"{each}\n" for each in within_limits(annotations))


def as_sarif(scan: Scan) -> str:
    def result(use: Use) -> dict[str, Any]:
        file = {"uri": quote(os.fsencode(_in_project(use.path)))}
        region = {"startLine": use.line, "startColumn": use.column}
        return {
            "ruleId": use.rule,
            "ruleIndex": list(Rule).index(use.rule),
            "level": "error",
            "message": {"text": f"{use.name}: {use.advice}"},
            "locations": [{"physicalLocation": {"artifactLocation": file, "region": region}}],
        }

    rules = [{"id": rule, "shortDescription": {"text": SUMMARIES[rule]}} for rule in Rule]
    run = {
        "tool": {"driver": {"name": "rl-conformance", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [*map(result, scan.findings)],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


FORMATS = {"text": as_text, "json": as_json, "github": as_annotations, "sarif": as_sarif}


def _place(use: Use) -> str:
    return f"{use.path}:{use.line}:{use.column}"


def _message(use: Use) -> str:
    return f"{use.name}: {use.advice} [{use.rule.value}]"


def _in_project(path: Path) -> str:
    """GitHub takes a path from the top of the repository."""
    return Path(os.path.relpath(path.resolve(), project_of(path.resolve()) or ".")).as_posix()
