"""What the page says of a cell: the causes of its failures, and then its checks."""

from __future__ import annotations

import functools
import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from conformance.evidence.causes import FailureCause
from conformance.evidence.folder import Run
from conformance.evidence.known_defects import RowDefect
from conformance.evidence.mustpass import Check, current_list
from conformance.evidence.revisions import list_used
from conformance.evidence.table import Row
from conformance.evidence.verdict import Cell, Status
from conformance.protocol.results import Outcome, Result, clip
from conformance.render import commands, marks
from conformance.render.causes import waiver_text
from conformance.render.site.curves import PROPERTIES, Curve, curve_of
from conformance.render.site.logs import MOST_LOGS, Log, Logs

MOST_CURVES = 40
MESSAGE_LIMIT = 1_000


@dataclass(frozen=True)
class CheckView:
    """A result, and its check if the suite lists it."""

    id: str
    result: Result
    listed: Check | None

    @property
    def name(self) -> str:
        return self.id.partition("/")[2]

    @property
    def message(self) -> str:
        return clip(self.result.message, MESSAGE_LIMIT)

    @property
    def note(self) -> str:
        """Its message, and what it recorded besides a curve."""
        recorded = [f"{x}: {y}" for x, y in self.result.properties.items() if x not in PROPERTIES]
        return "; ".join(filter(None, [self.result.message, *recorded]))


@dataclass(frozen=True)
class FailureView:
    """A check that failed, waived or not."""

    check: CheckView
    run: Run
    log: Log

    @property
    def rerun(self) -> str:
        return commands.rerun_check(self.run, self.check.id, self.check.result)

    @property
    def reproduce(self) -> str | None:
        return commands.reproduce(self.run, self.check.id, self.check.result)


@dataclass(frozen=True, kw_only=True)
class CauseView:
    """The failures that have one cause."""

    cause: FailureCause
    anchor: str
    example: FailureView
    failures: list[FailureView]
    # That of the cause which it follows from, if the page has that cause.
    basic_anchor: str | None
    # On a replaced stack: how its checks ended on the stack that the grid shows.
    since: Counter[Outcome] | None
    known_defects: list[RowDefect]

    @property
    def waiver(self) -> str:
        return waiver_text(self.cause, self.example.run.record)


@dataclass(frozen=True, kw_only=True)
class CellView:
    """One feature of a row."""

    row: Row
    feature: str
    # What its anchors start with. The worst cell of a platform's rows also has the platform's.
    prefixes: list[str]
    logs: Logs
    # The --matrix that the site was built with.
    matrix_file: Path | None = None
    # The row that the grid shows, if this one is of a stack that was replaced.
    successor: Row | None = None

    @property
    def cell(self) -> Cell:
        return self.row.cells[self.feature]

    @property
    def anchors(self) -> list[str]:
        return [f"{prefix}:{self.feature}" for prefix in self.prefixes]

    @property
    def has_evidence(self) -> bool:
        return self.cell.status not in (Status.NOT_RUN, Status.NOT_APPLICABLE)

    @property
    def failed(self) -> int:
        return sum(count for outcome, count in self.cell.counts.items() if outcome.is_failure)

    @functools.cached_property
    def checks(self) -> dict[str, CheckView]:
        listed = (self.cell.run and list_used(self.cell.run.record)) or current_list()
        known = listed.by_id.get(self.feature, {})
        return {key: CheckView(key, x, known.get(key)) for key, x in self.cell.results.items()}

    @functools.cached_property
    def causes(self) -> list[CauseView]:
        return [
            CauseView(
                cause=cause,
                anchor=self._anchor(cause),
                example=self._failures[cause.example],
                failures=[self._failures[key] for key in self.cell.failed_in if key in checks],
                basic_anchor=self._anchor(basic) if basic and self._is_on_page(basic) else None,
                since=self._since(cause),
                known_defects=marks.defects_among(self.row, checks),
            )
            for cause in self._causes
            for basic, checks in [(cause.follows_from, set(cause.checks))]
        ]

    def waived(self) -> list[FailureView]:
        explained = {key for cause in self._causes for key in cause.checks}
        return [each for key, each in self._failures.items() if key not in explained]

    def functions(self) -> Iterator[tuple[str, list[CheckView], Counter[Outcome]]]:
        """The other checks, under the name of their function, and how they ended."""
        found: dict[str, list[CheckView]] = {}
        for key, check in self.checks.items():
            if key not in self.cell.failed_in:
                found.setdefault(check.name.partition("[")[0], []).append(check)
        for name, checks in found.items():
            yield name, checks, Counter(check.result.outcome for check in checks)

    def curves(self) -> tuple[list[Curve], int]:
        """Those of failures first, and how many more there are."""
        checks = sorted(self.checks.values(), key=lambda x: x.id not in self.cell.failed_in)
        found = filter(None, (curve_of(check.name, check.result) for check in checks))
        return list(itertools.islice(found, MOST_CURVES)), sum(1 for _ in found)

    def rerun(self) -> str:
        cell, matrix = self.cell, self.matrix_file
        if not (run := next(iter(cell.failed_in.values()), cell.run)):
            return commands.first_run(self.row.name, self.row.stack, self.feature, matrix)
        # A failure in any feature has the options of its run.
        cells = [cell, *self.row.cells.values()]
        found = (x.results[key] for x in cells for key, y in x.failed_in.items() if y is run)
        return commands.rerun_feature(run, self.feature, next(found, None), matrix)

    @property
    def _causes(self) -> list[FailureCause]:
        return self.row.causes.get(self.feature, [])

    @functools.cached_property
    def _failures(self) -> dict[str, FailureView]:
        """The page has room for the log of each cause before that of any other failure."""
        examples = [cause.example for cause in self._causes]
        views = {}
        for index, key in enumerate(dict.fromkeys([*examples, *self.cell.failed_in])):
            check, run = self.checks[key], self.cell.failed_in[key]
            log = self.logs.of_failure(run, key, check.result, has_room=index < MOST_LOGS)
            views[key] = FailureView(check, run, log)
        return views

    def _anchor(self, cause: FailureCause) -> str:
        return f"{self.prefixes[0]}:{cause.feature}:{cause.id}"

    def _is_on_page(self, cause: FailureCause) -> bool:
        return cause.feature in (self.successor or self.row).cells

    def _since(self, cause: FailureCause) -> Counter[Outcome] | None:
        if self.successor is None:
            return None
        now = self.successor.cells[self.feature].results
        return Counter(now[key].outcome if key in now else Outcome.NOT_RUN for key in cause.checks)
