"""docs/checks.md: what each check proves, and the faults that it catches."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from conformance.evidence.mustpass import Check, MustPassList
from conformance.protocol.faults import Fault
from conformance.protocol.selection import matches_any

_HEAD = """\
# Checks and faults

`nox -s generate` writes this page from the source. `conformance selftest` shows that each check
catches the faults named beside it, and `conformance run sim --fault NAME` shows one such failure.
"""


def render_catalogue(suite: MustPassList, faults: Sequence[Fault]) -> str:
    aimed_at = {fault.name: matches_any(fault.caught_by) for fault in faults}
    lines = [_HEAD]
    for feature in suite.features():
        lines += [
            f"## {feature}\n",
            "| Check | Cases | Proves | Guards | Catches |",
            "|---" * 5 + "|",
        ]
        for function, group in itertools.groupby(suite.checks([feature]), lambda c: c.function):
            cases = list(group)
            names = [name for name, aimed in aimed_at.items() if any(aimed(c.id) for c in cases)]
            caught = ", ".join(f"`{name}`" for name in names)
            lines.append(
                _row(f"`{function}`", _levels(cases), cases[0].proves, cases[0].guards, caught)
            )
        lines.append("")
    lines += ["## Faults\n", "| Fault | Defect | Seen in |", "|---" * 3 + "|"]
    lines += [_row(f"`{fault.name}`", fault.summary, fault.source) for fault in faults]
    return "\n".join(lines) + "\n"


def _levels(cases: Sequence[Check]) -> str:
    counts = {level: sum(case.level == level for case in cases) for level in ("must", "should")}
    return ", ".join(f"{count} {level}" for level, count in counts.items() if count)


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
