"""The logs that the site shows, and where to find those that it does not."""

from __future__ import annotations

from dataclasses import dataclass

from conformance.evidence.files import BadRun
from conformance.evidence.folder import CHECK_LOG, Run, log_name
from conformance.evidence.table import Row
from conformance.protocol.results import Result, clip
from conformance.render import marks
from conformance.render.commands import shown_path

# These keep the page of a broken platform to a few megabytes.
MOST_LOGS = 40
LOG_LIMIT = 16_000


@dataclass(frozen=True, kw_only=True)
class Log:
    """What a page has of one log."""

    name: str
    # Empty if the page has no room for it.
    text: str = ""
    # Where all of it is, unless the page has all of it: within the site, or else on disk.
    link: str | None = None
    path: str | None = None
    problem: str | None = None


@dataclass(frozen=True)
class Logs:
    """Reads logs for the pages. With `files`, it puts there each that a page lacks room for."""

    files: dict[str, str] | None = None

    def of_failure(self, run: Run, check_id: str, result: Result, *, has_room: bool) -> Log:
        return self._read(run, log_name(check_id), has_room, result.details)

    def shared(self, row: Row) -> list[Log]:
        """The session's and the ranks' logs. A check's is with its failure."""
        cells = row.cells.values()
        runs = dict.fromkeys(run for cell in cells for run in (cell.run, *cell.runs) if run)
        names = [
            (run, name)
            for run in runs
            for name in run.record.files
            if name.startswith("logs/") and not CHECK_LOG.fullmatch(name)
        ]
        return [self._read(*each, index < MOST_LOGS) for index, each in enumerate(names)]

    def _read(self, run: Run, name: str, has_room: bool, details: str = "") -> Log:
        problem = None
        try:
            text = run.read(name).decode(errors="replace")
        except BadRun:
            instead = " This is what the report holds of it." if details else ""
            text, problem = details, f"The log is missing, or has changed since the run.{instead}"
        link = path = None
        if text and (not has_room or len(text) > LOG_LIMIT):
            if self.files is None:
                path = shown_path(run.folder / ("junit.xml" if problem else name))
            else:
                # A record allows only plain characters in these three names.
                file = name.removeprefix("logs/")
                link = f"logs/{run.record.platform}/{run.record.id}/{file}.txt"
                # The byte order mark tells a browser the encoding.
                self.files[link] = f"\ufeff{marks.plain(text)}"
        shown = clip(text, LOG_LIMIT) if has_room else ""
        return Log(
            name=f"{run.record.id}/{name}", text=shown, link=link, path=path, problem=problem
        )
