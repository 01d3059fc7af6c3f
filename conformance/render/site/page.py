"""The site's files, and what the page says of each row."""

from __future__ import annotations

import datetime
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from conformance.evidence.bench.record import Bench
from conformance.evidence.table import Row, Table
from conformance.evidence.verdict import Status
from conformance.features import CORE_FEATURES
from conformance.matrix import Matrix
from conformance.protocol.results import Outcome
from conformance.render.badges import render_badges
from conformance.render.data import render_json
from conformance.render.site.benchmark import BenchView, bench_view
from conformance.render.site.checks import CellView, shared_logs
from conformance.render.site.history import StackView, stacks_of
from conformance.render.site.markup import render_page


@dataclass(frozen=True, kw_only=True)
class RowView:
    """A row, with what its line in the grid and its section need."""

    row: Row
    # The first is its own. The worst row of several also has the platform's.
    anchors: list[str]
    # The date of its oldest cell.
    since: datetime.date | None
    is_stale: bool
    cells: list[CellView]
    bench: BenchView | None
    logs: list[tuple[str, str]]
    stacks: list[StackView]


@dataclass(frozen=True, kw_only=True)
class Site:
    """The page, the badges and the JSON of one table."""

    matrix: Matrix
    table: Table
    today: datetime.date
    stale_days: int
    # By platform, newest first.
    benches: dict[str, list[Bench]] = field(default_factory=dict)

    def files(self) -> dict[str, str]:
        """By path within the site."""
        files = {"index.html": self.page(), "table.json": render_json(self.table)}
        for name, worst in self.table.platforms.items():
            stale = any(self._is_stale(x) for x in self._rows(name) if x.status is worst.status)
            badges = render_badges(worst, stale=stale)
            files.update({f"badges/{file}": text for file, text in badges.items()})
        return files

    def page(self) -> str:
        return render_page(
            table=self.table,
            rows=[view for worst in self.table.platforms.values() for view in self._views(worst)],
            today=self.today,
            stale_days=self.stale_days,
            core_features=CORE_FEATURES,
            Status=Status,
            Outcome=Outcome,
        )

    def _rows(self, name: str) -> list[Row]:
        return [row for row in self.table.rows if row.name == name]

    def _is_stale(self, row: Row) -> bool:
        oldest = _oldest(row)
        return oldest is not None and (self.today - oldest).days > self.stale_days

    def _views(self, worst: Row) -> Iterator[RowView]:
        """The rows of a platform. A link that names no row leads to the worst."""
        name, rows = worst.name, self._rows(worst.name)
        for row, own in zip(rows, _anchors(rows), strict=True):
            is_worst = (row.models, row.stack) == (worst.models, worst.stack)
            cells = []
            for feature, cell in row.cells.items():
                prefixes = dict.fromkeys([own, name] if cell is worst.cells[feature] else [own])
                anchors = [f"{prefix}:{feature}" for prefix in prefixes]
                cells.append(CellView(row, feature, anchors, self.matrix.features.get(feature)))
            yield RowView(
                row=row,
                anchors=[f"{x}:" for x in dict.fromkeys([own, name] if is_worst else [own])],
                since=_oldest(row),
                is_stale=self._is_stale(row),
                cells=cells,
                bench=bench_view(self.benches.get(name, []), row, rows),
                logs=shared_logs(row),
                stacks=stacks_of(self.matrix, row),
            )


def _anchors(rows: list[Row]) -> Iterator[str]:
    """What each row's ids start with. No platform's name holds a slash or a colon."""
    seen: Counter[str] = Counter()
    for row in rows:
        words = "-".join(re.findall(r"[a-z0-9]+", row.qualifier.lower()))[:80]
        seen[words] += 1
        number = f"/{seen[words]}" if seen[words] > 1 else ""
        yield f"{row.name}/{words}{number}" if len(rows) > 1 else row.name


def _oldest(row: Row) -> datetime.date | None:
    """A row is as old as its oldest cell."""
    return row.measured[0].started.date() if row.measured else None
