"""What the page says of a cell: its checks, and the log and rerun command of each failure."""

from __future__ import annotations

import functools
import itertools
import re
import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from conformance.evidence.files import BadRun
from conformance.evidence.folder import CHECK_LOG, Run, log_name
from conformance.evidence.mustpass import Check, current_list
from conformance.evidence.revisions import list_used
from conformance.evidence.table import Row
from conformance.evidence.verdict import Cell
from conformance.matrix.features import Feature
from conformance.protocol.results import Outcome, Result, clip
from conformance.render.site.curves import PROPERTIES, Curve, curve_of

# The run folder holds the rest. These keep the page of a broken platform to a few megabytes.
MOST_LOGS = 40
MOST_CURVES = 40
LOG_LIMIT = 16_000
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
class CellView:
    """One feature of a row."""

    row: Row
    feature: str
    # The first is its own. The worst cell of a platform's rows also has the platform's.
    anchors: list[str]
    # The matrix's definition, if the feature is its own.
    own: Feature | None

    @property
    def cell(self) -> Cell:
        return self.row.cells[self.feature]

    @functools.cached_property
    def checks(self) -> dict[str, CheckView]:
        listed = (self.cell.run and list_used(self.cell.run.record)) or current_list()
        known = listed.by_id.get(self.feature, {})
        return {key: CheckView(key, x, known.get(key)) for key, x in self.cell.results.items()}

    def failures(self) -> Iterator[tuple[CheckView, Run, str]]:
        """Each with its run and its log. The waived come last."""
        failed = [self.checks[key] for key in self.cell.failed_in]
        failed.sort(key=lambda check: check.result.outcome is Outcome.WAIVED)
        for index, check in enumerate(failed):
            run = self.cell.failed_in[check.id]
            if index >= MOST_LOGS:
                yield check, run, ""
            elif log_name(check.id) in run.record.files:
                yield check, run, _read_log(run, log_name(check.id))
            else:
                yield check, run, clip(check.result.details, LOG_LIMIT)

    def functions(self) -> Iterator[tuple[str, list[CheckView], Counter[Outcome]]]:
        """The other checks, under the name of their function, and how they ended."""
        found: dict[str, list[CheckView]] = {}
        for key, check in self.checks.items():
            if key not in self.cell.failed_in:
                found.setdefault(check.name.partition("[")[0], []).append(check)
        for name, checks in found.items():
            yield name, checks, Counter(check.result.outcome for check in checks)

    def curves(self) -> list[Curve]:
        """Those of failures first."""
        checks = sorted(self.checks.values(), key=lambda x: x.id not in self.cell.failed_in)
        found = (curve_of(check.name, check.result) for check in checks)
        return list(itertools.islice(filter(None, found), MOST_CURVES))

    def rerun(self, check: CheckView | None = None) -> str:
        words = ["conformance", "run", self.row.name]
        words += ["--stack", self.row.stack] if self.row.stack else []
        words += ["--feature", self.feature]
        # -k cannot hold a space or a parenthesis, and a command runs whole.
        if check and not (self.own and self.own.command):
            words += ["-k", max(re.split(r"[\s()]", check.name), key=len)]
        return shlex.join(words)


def shared_logs(row: Row) -> list[tuple[str, str]]:
    """The name and text of the session's and the ranks' logs. A check's is with its failure."""
    runs = dict.fromkeys(
        run for cell in row.cells.values() for run in (cell.run, *cell.runs) if run
    )
    logs = [
        (run, name)
        for run in runs
        for name in run.record.files
        if name.startswith("logs/") and not CHECK_LOG.fullmatch(name)
    ]
    return [(f"{run.record.id}/{name}", _read_log(run, name)) for run, name in logs[:MOST_LOGS]]


def _read_log(run: Run, name: str) -> str:
    try:
        return clip(run.read(name).decode(errors="replace"), LOG_LIMIT)
    except BadRun:
        return "The log is missing, or has changed since the run."
