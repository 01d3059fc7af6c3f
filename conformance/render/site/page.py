"""The site's files: one page, or a first page and one for each platform."""

from __future__ import annotations

import datetime
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from markupsafe import Markup

from conformance.evidence.bench.record import Bench
from conformance.evidence.table import Row, Table
from conformance.evidence.verdict import Cell, Status
from conformance.matrix import Matrix
from conformance.protocol.results import Outcome
from conformance.render import commands, marks
from conformance.render.badges import render_badges
from conformance.render.data import render_json
from conformance.render.site.benchmark import bench_view
from conformance.render.site.checks import CellView
from conformance.render.site.history import stacks_of
from conformance.render.site.logs import Logs
from conformance.render.site.markup import render
from conformance.render.site.rows import (
    RowView,
    in_order,
    oldest_date,
    prefixes,
    summary,
    without_evidence,
)

FIRST_PAGE_LIMIT = 1_000_000
# The pages of the platforms are beside the first, so that one link to a log works from either.
PLATFORM_PAGE = "platform-{}.html"
# In the head of each of those, so that a later build knows which files it may remove.
PLATFORM_PAGE_MARK = Markup('<meta name="rl-conformance" content="platform">')


@dataclass(frozen=True, kw_only=True)
class Site:
    """The pages, the badges and the JSON of one table."""

    matrix: Matrix
    table: Table
    today: datetime.date
    stale_days: int
    # By platform, newest first.
    benches: dict[str, list[Bench]] = field(default_factory=dict)
    # As --matrix gave it.
    matrix_file: Path | None = None

    def files(self) -> dict[str, str]:
        """By path within the site. The first page is last, since it links to the others."""
        files = {"table.json": render_json(self.table)}
        views = self._views(Logs(files))
        for worst in self.table.platforms.values():
            files.update(self._badges(worst, [x for x in views if x.row.name == worst.name]))

        sections = {view.anchors[0]: self._section(view) for view in views}
        if sum(map(len, sections.values())) < FIRST_PAGE_LIMIT:
            whole = self._page(views, [*sections.values()])
            if len(whole.encode()) < FIRST_PAGE_LIMIT:
                return {**files, "index.html": whole}
        for name in dict.fromkeys(view.row.name for view in views):
            own = [view for view in views if view.row.name == name]
            page = self._page(own, [sections[view.anchors[0]] for view in own], platform=name)
            files[PLATFORM_PAGE.format(name)] = page
        return {
            **files,
            "checks.js": _outcomes_script(views),
            "index.html": self._page(views, None),
        }

    def page(self) -> str:
        """The whole site as one file, whatever its size."""
        views = self._views(Logs())
        return self._page(views, [*map(self._section, views)])

    def _badges(self, worst: Row, views: list[RowView]) -> dict[str, str]:
        hidden = [
            x for row in self.table.hidden if row.name == worst.name for x in row.cells.items()
        ]
        # Of a feature's hidden cells, one that failed is last, and so it is kept.
        hidden.sort(key=lambda pair: pair[1].status is Status.FAILED)
        badges = render_badges(
            worst,
            {**worst.cells, **dict(hidden)},
            has_evidence=any(view.has_evidence for view in views),
            stale=any(view.is_stale for view in views if view.row.status is worst.status),
        )
        return {f"badges/{file}": text for file, text in badges.items()}

    def _page(
        self, views: list[RowView], sections: list[Markup] | None, platform: str | None = None
    ) -> str:
        """Without `sections`, the grid links to the pages of the platforms."""
        used = {cell.feature for view in views for cell in view.cells if cell.has_evidence}
        return render(
            "page.html",
            table=self.table,
            rows=[view for view in views if view.has_evidence],
            without_evidence=without_evidence(views),
            summary=summary(views),
            # With no evidence at all, folding would leave nothing.
            empty_features=[name for name in self.table.features if used and name not in used],
            sections=sections,
            platform=platform,
            platform_page=PLATFORM_PAGE if sections is None else "",
            platform_page_mark=PLATFORM_PAGE_MARK,
            today=self.today,
            stale_days=self.stale_days,
        )

    def _section(self, view: RowView) -> Markup:
        first_run = commands.first_run(view.row.name, view.row.stack, None, self.matrix_file)
        return Markup(render("row.html", table=self.table, view=view, first_run=first_run))

    def _rows(self, name: str) -> list[Row]:
        return [row for row in self.table.rows if row.name == name]

    def _with_hidden_cells(self, row: Row) -> dict[str, Cell]:
        hidden = (each.cells for each in self.table.hidden if each.label == row.label)
        return {**row.cells, **next(hidden, {})}

    def _is_stale(self, row: Row) -> bool:
        oldest = oldest_date(row)
        return oldest is not None and (self.today - oldest).days > self.stale_days

    def _views(self, logs: Logs) -> list[RowView]:
        return in_order([[*self._platform(x, logs)] for x in self.table.platforms.values()])

    def _platform(self, worst: Row, logs: Logs) -> Iterator[RowView]:
        """The rows of a platform. A link that names no row leads to the worst."""
        name, rows = worst.name, self._rows(worst.name)
        for row, own in zip(rows, prefixes(rows), strict=True):
            is_worst = (row.models, row.stack) == (worst.models, worst.stack)
            both = [*dict.fromkeys([own, name])]
            yield RowView(
                row=row,
                anchors=[f"{x}:" for x in (both if is_worst else [own])],
                is_stale=self._is_stale(row),
                cells=[
                    CellView(
                        row=row,
                        feature=feature,
                        prefixes=starts,
                        logs=logs,
                        matrix_file=self.matrix_file,
                    )
                    for feature, cell in row.cells.items()
                    for starts in [both if cell is worst.cells[feature] else [own]]
                ],
                all_cells=self._with_hidden_cells(row),
                bench=bench_view(self.benches.get(name, []), row, rows),
                logs=logs.shared(row),
                stacks=[*stacks_of(self.matrix, row, own, logs)],
            )


def _outcomes_script(views: Sequence[RowView]) -> str:
    """What the first page's filters need to know of every check.

    It is a script, since a page on disk may not fetch data. A cell has the number of its list of
    checks, which many cells share, and a digit for the outcome of each.
    """
    digits = {outcome: str(number) for number, outcome in enumerate(Outcome)}
    lists: dict[tuple[str, ...], int] = {}
    cells = {
        each.anchors[0]: [
            lists.setdefault(tuple(sorted(results)), len(lists)),
            "".join(digits[results[key].outcome] for key in sorted(results)),
        ]
        for view in views
        for each in view.cells
        if view.has_evidence and (results := each.cell.results)
    }
    data = {
        "outcomes": [outcome.value for outcome in Outcome],
        "lists": [[marks.plain(key) for key in keys] for keys in lists],
        "cells": cells,
    }
    return f"window.storedOutcomes = {json.dumps(data, separators=(',', ':'))};\n"
