"""What the page says of each row, and the order of the rows."""

from __future__ import annotations

import datetime
import functools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.evidence.table import Row
from conformance.evidence.verdict import Status
from conformance.render.site.benchmark import BenchView
from conformance.render.site.checks import CellView
from conformance.render.site.history import StackView
from conformance.render.site.logs import Log

# The order of the grid, and of the summary above it.
ORDER = [
    Status.FAILED,
    Status.ERROR,
    Status.PARTIAL,
    Status.SUPPORTED,
    Status.REFERENCE,
    Status.SIMULATED,
    Status.NOT_RUN,
]


@dataclass(frozen=True, kw_only=True)
class RowView:
    """A row, with what its line in the grid and its section need."""

    row: Row
    # The first is its own. The worst row of several also has the platform's.
    anchors: list[str]
    is_stale: bool
    cells: list[CellView]
    bench: BenchView | None
    logs: list[Log]
    stacks: list[StackView]

    @property
    def since(self) -> datetime.date | None:
        return oldest_date(self.row)

    @functools.cached_property
    def has_evidence(self) -> bool:
        is_judged = self.row.status is Status.ERROR or any(x.has_evidence for x in self.cells)
        return is_judged or bool(self.row.measured or self.row.unshown or self.bench)

    @property
    def rank(self) -> tuple[bool, bool, int]:
        """Rows with evidence first, and of those hardware, the worst first."""
        status = self.row.status
        is_hardware = status not in (Status.REFERENCE, Status.SIMULATED)
        # An integration that fails does not change the row's status.
        worst = Status.FAILED if any(cell.failed for cell in self.cells) else status
        return (
            not self.has_evidence,
            not is_hardware,
            ORDER.index(worst) * 2 + (worst is not status),
        )

    def notes(self) -> Iterator[tuple[str, list[StackView]]]:
        """Each note, with the stacks that have the failures which it speaks of."""
        runs = {each.note: {run.record.id for run in each.runs} for each in self.row.unshown}
        failing = [stack for stack in self.stacks if stack.failed_cells or stack.command]
        for note in self.row.notes:
            named = runs.get(note, ())
            yield note, [x for x in failing if any(record.id in named for record, _ in x.runs)]


def in_order(platforms: Sequence[list[RowView]]) -> list[RowView]:
    """A platform's rows stay together, at the place of its worst."""
    ranked = sorted(platforms, key=lambda views: min(view.rank for view in views))
    rows = [view for views in ranked for view in views]
    return sorted(rows, key=lambda view: not view.has_evidence)


def summary(views: Sequence[RowView]) -> dict[Status, int]:
    """How many rows with evidence have each status."""
    counts = Counter(view.row.status for view in views if view.has_evidence)
    return {status: counts[status] for status in ORDER if counts[status]}


def prefixes(rows: list[Row]) -> Iterator[str]:
    """What each row's ids start with. No platform's name holds a slash, a colon or an @."""
    seen: Counter[str] = Counter()
    for row in rows:
        words = "-".join(re.findall(r"[a-z0-9]+", row.qualifier.lower()))[:80]
        seen[words] += 1
        number = f"/{seen[words]}" if seen[words] > 1 else ""
        yield f"{row.name}/{words}{number}" if len(rows) > 1 else row.name


def oldest_date(row: Row) -> datetime.date | None:
    """A row is as old as its oldest cell."""
    return row.measured[0].started.date() if row.measured else None
