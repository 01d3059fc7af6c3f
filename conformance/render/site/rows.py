"""What the page says of each row, and the order of the rows."""

from __future__ import annotations

import datetime
import functools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.evidence.table import Row
from conformance.evidence.verdict import Cell, Status
from conformance.render.badges import STAND_INS, untold
from conformance.render.site import answers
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
    # The row's cells, and those that the table hides though they bear on the answer.
    all_cells: dict[str, Cell]
    bench: BenchView | None
    logs: list[Log]
    stacks: list[StackView]

    @property
    def since(self) -> datetime.date | None:
        return oldest_date(self.row)

    @functools.cached_property
    def has_evidence(self) -> bool:
        is_judged = self.row.status is Status.ERROR or any(x.has_evidence for x in self.cells)
        is_judged |= self.untold is not None
        return is_judged or bool(self.row.measured or self.row.unshown or self.bench)

    @property
    def is_hardware(self) -> bool:
        return self.row.status not in STAND_INS

    @property
    def untold(self) -> tuple[Status, str] | None:
        return untold(self.row, self.all_cells)

    @property
    def statuses(self) -> list[Status]:
        """Those under which the summary counts the row, and the filter finds it."""
        if not self.has_evidence:
            return [Status.NOT_RUN]
        return [self.row.status, *(self.untold[:1] if self.untold else ())]

    @property
    def names(self) -> str:
        """What a reader may call the row: its names, and the models that it is for or ran on."""
        row = self.row
        return " ".join(
            [row.platform.name, row.name, row.qualifier, *self.models, *row.platform.models]
        )

    @property
    def models(self) -> Sequence[str]:
        """The models that ran, or else those that the entry is meant for."""
        return self.row.models or self.row.platform.models

    @property
    def answer(self) -> list[str]:
        if self.has_evidence:
            return answers.answer(self.row, self.all_cells)
        return ["Not known.", f"There is no evidence: {answers.why_no_evidence(self.row)}."]

    @property
    def engines(self) -> list[str]:
        return answers.engines(self.row.cells)

    @property
    def kernel_libraries(self) -> list[str]:
        return answers.kernel_libraries(self.row.cells)

    @property
    def rank(self) -> tuple[bool, bool, int]:
        """Rows with evidence first, and of those hardware, the worst first."""
        status = self.row.status
        # An integration that fails does not change the row's status.
        worst = Status.FAILED if any(cell.failed for cell in self.cells) else status
        return (
            not self.has_evidence,
            not self.is_hardware,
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
    """How many rows the filter finds under each status."""
    counts = Counter(status for view in views for status in view.statuses)
    return {status: counts[status] for status in ORDER if counts[status]}


def without_evidence(views: Sequence[RowView]) -> dict[str, list[RowView]]:
    """Group the rows that have no evidence by the reason. Those that tried to run are first."""
    groups: dict[str, list[tuple[str, RowView]]] = {}
    idle = (view for view in views if not view.has_evidence)
    for view in sorted(idle, key=lambda x: (not x.row.history, not x.is_hardware)):
        reason = answers.why_no_evidence(view.row)
        # Each platform that CI skips misses other devices, and all of them share one line.
        groups.setdefault(re.sub(r": .*", ")", reason), []).append((reason, view))
    return {
        found[0][0] if len({reason for reason, _ in found}) == 1 else kind: [x for _, x in found]
        for kind, found in groups.items()
    }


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
