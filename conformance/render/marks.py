"""The words and marks that every format shares."""

from __future__ import annotations

from conformance.evidence.junit import printable
from conformance.evidence.record import Observed
from conformance.evidence.table import Row
from conformance.evidence.verdict import Cell, Status
from conformance.runtime.results import Outcome

MARKS = {
    Status.SUPPORTED: "✅",
    Status.PARTIAL: "⚠️",
    Status.FAILED: "❌",
    Status.ERROR: "🚧",
    Status.NOT_RUN: "⏭️",
    Status.NOT_APPLICABLE: "➖",  # noqa: RUF001
}


def words(value: Status | Outcome) -> str:
    return str(value.value).replace("-", " ")


def status_label(status: Status) -> str:
    return f"{MARKS.get(status, '')} {words(status).capitalize()}".strip()


LEGEND = "  ".join(f"{mark} {words(status)}" for status, mark in MARKS.items())


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def devices(observed: Observed) -> str:
    if observed.device_type == "cpu":
        return f"{observed.device_count} ranks on {', '.join(observed.models)}"
    return f"{observed.device_count} x {', '.join(observed.models)}"


def versions(observed: Observed) -> str:
    return ", ".join(f"{name} {version}" for name, version in observed.versions.items())


def adapters(cell: Cell) -> list[str]:
    """The attention entry points that passing checks went through."""
    lists = [
        result.properties.get("adapters", "")
        for result in cell.results.values()
        if result.outcome is Outcome.PASSED
    ]
    return sorted({name for names in lists for name in names.split(", ") if name})


def remarks(row: Row) -> list[str]:
    """What the marks of a row do not say."""
    by_text: dict[str, list[str]] = {}
    for feature, cell in row.cells.items():
        texts = list(cell.reasons)
        if cell.flaky:
            texts.append(f"{len(cell.flaky)} flaky: passed in one run and failed in another")
        if cell.status is Status.SUPPORTED and (waived := cell.counts[Outcome.WAIVED]):
            texts.append(f"{waived} should check(s) were waived")
        if names := adapters(cell):
            texts.append(f"ran through {', '.join(names)}")
        if texts:
            by_text.setdefault("; ".join(texts), []).append(feature)

    lines = []
    for text, features in by_text.items():
        # What stopped the whole platform is said once.
        whole = (
            row.cells[features[0]].status in (Status.NOT_RUN, Status.ERROR) and len(features) > 2
        )
        lines.append(
            f"{row.name}: {text}" if whole else f"{row.name} {', '.join(features)}: {text}"
        )
    return [one_line(line) for line in (*lines, *(f"{row.name}: {note}" for note in row.notes))]
