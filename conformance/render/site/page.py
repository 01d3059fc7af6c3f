"""The page: the grid first, then each platform in full."""

from __future__ import annotations

import base64
import datetime
import hashlib
import re
from dataclasses import dataclass, field
from importlib import resources

from conformance.evidence.bench.record import Bench
from conformance.evidence.table import Row, Table
from conformance.evidence.verdict import Status
from conformance.features import CORE_FEATURES
from conformance.matrix import Matrix
from conformance.protocol.results import Outcome
from conformance.render import marks
from conformance.render.badges import render_badges
from conformance.render.bench.site import render_bench
from conformance.render.data import render_json
from conformance.render.site.checks import MOST_LOGS, cell_id, read_log, render_cell
from conformance.render.site.history import render_history
from conformance.render.site.markup import Html, facts, fold, join, status, tag

TITLE = "RL conformance"
# Those of the session and the ranks. A check's own log is shown with its failure.
_SHARED_LOG = re.compile(r"logs/(?!.*-[0-9a-f]{6}\.log).*")
_MEANINGS = {
    Status.SUPPORTED: "every must check passed, and nothing failed unwaived",
    Status.PARTIAL: "nothing failed unwaived, but the proof has gaps",
    Status.FAILED: "a check failed, crashed or timed out",
    Status.ERROR: "the environment broke, which says nothing about the hardware",
    Status.NOT_RUN: "no evidence",
    Status.NOT_APPLICABLE: "the matrix leaves it out",
}


@dataclass(frozen=True, kw_only=True)
class Site:
    matrix: Matrix
    table: Table
    today: datetime.date
    stale_days: int
    # By platform, newest first.
    benches: dict[str, list[Bench]] = field(default_factory=dict)

    def files(self) -> dict[str, str]:
        """By path within the site."""
        files = {"index.html": self.page(), "table.json": render_json(self.table)}
        for row in self.table.rows:
            badges = render_badges(row, stale=self._is_stale(row))
            files.update({f"badges/{name}": text for name, text in badges.items()})
        return files

    def page(self) -> str:
        style, script = _asset("page.css") + _asset("bench.css"), _asset("page.js")
        # Should a report's text ever get through as markup, it can neither run nor fetch.
        policy = (
            f"default-src 'none'; img-src data:; style-src {_hash(style)}; "
            f"script-src {_hash(script)}; base-uri 'none'; form-action 'none'"
        )
        problems = [tag("li", marks.quoted(text, 1000)) for text in self.table.problems]
        body = tag(
            "main",
            tag("h1", TITLE),
            tag("p", "Which accelerators support RL training, computed from stored evidence."),
            self._filters(),
            self._grid(),
            tag("p", "Nothing matches the filters.", id="nothing", hidden=""),
            tag("ul", *(tag("li", status(x), f": {y}") for x, y in _MEANINGS.items()), id="legend"),
            tag("div", tag("h2", "Left out"), tag("ul", *problems)) if problems else None,
            *map(self._platform, self.table.rows),
            tag(
                "footer", f"Built on {self.today}. Evidence is stale after {self.stale_days} days."
            ),
            data_stale_days=str(self.stale_days),
        )
        return (
            '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f'<link rel="icon" href="data:,">\n<title>{TITLE}</title>\n<style>{style}</style>\n'
            f"</head>\n<body>\n{body}\n<script>{script}</script>\n</body>\n</html>\n"
        )

    def _is_stale(self, row: Row) -> bool:
        oldest = _oldest(row)
        return oldest is not None and (self.today - oldest).days > self.stale_days

    def _date(self, row: Row) -> Html | None:
        if row.date is None:
            return None
        hidden = None if self._is_stale(row) else ""
        stale = tag("b", "stale", class_="stale", data_since=str(_oldest(row)), hidden=hidden)
        return join([tag("time", str(row.date)), " ", stale])

    def _filters(self) -> Html:
        def choice(label: str, name: str, values: list[str]) -> Html:
            options = [tag("option", value.replace("-", " "), value=value) for value in values]
            select = tag("select", tag("option", "any", value=""), *options, id=name)
            return tag("label", label, select)

        statuses = [each.value for each in Status if each is not Status.NOT_APPLICABLE]
        outcomes = [x.value for x in Outcome if x is Outcome.FAILED or not x.is_failure]
        return tag(
            "div",
            tag("label", "Platform", Html('<input id="platform" type="search">')),
            choice("Status", "status", statuses),
            tag("label", "Check", Html('<input id="check" type="search">')),
            choice("Outcome", "outcome", outcomes),
            id="filters",
            role="search",
            # They need the script, which shows them. The rest of the page does not.
            hidden="",
        )

    def _grid(self) -> Html:
        titles = ["Platform", "Status", "Date", *self.table.features]
        head = tag("tr", *(tag("th", title, scope="col") for title in titles))
        rows = tag("tbody", *map(self._grid_row, self.table.rows))
        return tag("div", tag("table", tag("thead", head), rows, id="grid"), id="frame")

    def _grid_row(self, row: Row) -> Html:
        name = join([tag("a", row.platform.name, href=f"#{cell_id(row.name, '')}"), " "])
        cells = [
            tag(
                "td",
                tag("a", status(cell.status), href=f"#{cell_id(row.name, feature)}"),
                data_label=feature,
                class_="feature" if feature in CORE_FEATURES else "feature integration",
            )
            for feature, cell in row.cells.items()
        ]
        return tag(
            "tr",
            tag("th", name, tag("small", row.name), scope="row"),
            tag("td", status(row.status), class_="overall"),
            tag("td", self._date(row), class_="date"),
            *cells,
            data_platform=row.name,
            data_status=row.status.value,
            class_=None if row.measured or row.status is Status.ERROR else "idle",
        )

    def _platform(self, row: Row) -> Html:
        observed, guide = row.observed, row.platform.guide
        is_web = guide and guide.startswith(("https://", "http://"))
        about = [
            ("Devices", marks.devices(observed) if observed else None),
            ("Meant for", ", ".join(row.platform.models)),
            ("Communication", marks.communication(row)),
            ("Versions", marks.versions(observed) if observed else None),
            ("Image", observed.image_digest if observed else None),
            ("Date", self._date(row)),
            # A relative link is a path in the repository, which the site does not hold.
            ("Guide", tag("a", guide, href=guide, rel="noreferrer") if is_web else guide),
            *(("Note", note) for note in row.notes),
        ]
        speakers = dict.fromkeys(cell.run for cell in row.cells.values() if cell.run)
        logs = [
            fold(f"{run.record.id}/{name}", tag("pre", read_log(run, name)))
            for run in speakers
            for name in run.record.files
            if _SHARED_LOG.fullmatch(name)
        ][:MOST_LOGS]
        bench = render_bench(self.benches.get(row.name, []), observed)
        return tag(
            "section",
            tag("h2", row.platform.name, " ", status(row.status), tag("a", "grid", href="#grid")),
            facts(about),
            *(render_cell(row.name, feature, cell) for feature, cell in row.cells.items()),
            bench,
            fold(tag("b", "Logs"), *logs, class_="logs") if logs else None,
            render_history(self.matrix, row) if row.history else None,
            id=cell_id(row.name, ""),
            data_platform=row.name,
            class_=None if row.history or bench or row.status is Status.ERROR else "idle",
        )


def _oldest(row: Row) -> datetime.date | None:
    """A row is as old as its oldest cell."""
    return row.measured[0].started.date() if row.measured else None


def _asset(name: str) -> str:
    return resources.files("conformance.render.site").joinpath(name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
