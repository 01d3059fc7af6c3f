"""The support table: one row for each platform, from one stack."""

from __future__ import annotations

import datetime
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance.evidence.files import BadRun
from conformance.evidence.folder import Run, open_run
from conformance.evidence.identity import lacks_identity
from conformance.evidence.mustpass import current_list
from conformance.evidence.record import Observed, Record
from conformance.evidence.rejection import Rejection, reject
from conformance.evidence.stacks import Evidence, framework_version, gather
from conformance.evidence.verdict import Cell, Status
from conformance.features import CORE_FEATURES, INTEGRATIONS
from conformance.matrix import Matrix, Platform
from conformance.runtime.packages import FRAMEWORKS


@dataclass(frozen=True, kw_only=True)
class Row:
    name: str
    platform: Platform
    status: Status
    cells: dict[str, Cell]
    # Those that decide the row, and all that were given. Oldest first.
    runs: list[Run]
    history: list[Run]
    rejections: list[Rejection]
    notes: list[str]

    @property
    def measured(self) -> list[Record]:
        """The runs that speak for a cell and saw a device, oldest first."""
        runs = {cell.run for cell in self.cells.values() if cell.run and cell.run.record.observed}
        return [run.record for run in sorted(runs, key=lambda run: run.order)]

    @property
    def observed(self) -> Observed | None:
        """With the fewest devices that any cell had, and the frameworks of every cell."""
        seen = [record.observed for record in self.measured if record.observed]
        if not seen:
            return None
        versions: dict[str, dict[str, None]] = {}
        for observed in seen:
            for package, version in observed.other_packages.items():
                versions.setdefault(package, {})[version] = None
        others = {package: " / ".join(found) for package, found in versions.items()}
        for feature, cell in self.cells.items():
            # Not a version that was only installed while other features ran.
            if tried := cell.run and framework_version(cell.run, feature):
                others[FRAMEWORKS[feature].distribution] = tried
        fewest = min(reversed(seen), key=lambda observed: observed.device_count)
        return fewest.model_copy(update={"other_packages": others})

    @property
    def date(self) -> datetime.date | None:
        return self.measured[-1].started.date() if self.measured else None


@dataclass(frozen=True, kw_only=True)
class Table:
    features: list[str]
    rows: list[Row]
    # Why runs were left out, each with its file.
    problems: list[str]


def load_table(matrix: Matrix, folders: Iterable[Path], expected: Collection[str] = ()) -> Table:
    runs, unreadable = [], []
    for folder in folders:
        try:
            runs.append(open_run(folder))
        except BadRun as error:
            unreadable.append(reject(folder, [str(error)]))
    return build_table(matrix, runs, unreadable=unreadable, expected=expected)


def build_table(
    matrix: Matrix,
    runs: Iterable[Run],
    names: Sequence[str] | None = None,
    *,
    unreadable: Sequence[Rejection] = (),
    expected: Collection[str] = (),
) -> Table:
    """Rows for `names`; by default, for the matrix's platforms and any other that has a run."""
    features = [*CORE_FEATURES, *(f for f in INTEGRATIONS if f in current_list().by_feature)]
    by_platform: dict[str, list[Run]] = {}
    for run in sorted(runs, key=lambda run: run.order):
        by_platform.setdefault(run.record.platform, []).append(run)
    histories = {
        name: by_platform.get(name, [])
        for name in names or [*matrix.platforms, *sorted(by_platform)]
    }
    evidence = {name: gather(matrix, history) for name, history in histories.items()}
    rejections = [*unreadable, *(each for found in evidence.values() for each in found.rejections)]
    rows = [
        _row(matrix, name, history, evidence[name], features, rejections, name in expected)
        for name, history in histories.items()
    ]
    problems = [cause for rejection in rejections for cause in rejection.causes]
    return Table(features=features, rows=rows, problems=problems)


def _row(
    matrix: Matrix,
    name: str,
    history: list[Run],
    evidence: Evidence,
    features: list[str],
    rejections: list[Rejection],
    expected: bool,
) -> Row:
    platform = matrix.platforms.get(name) or _stranger(history[-1].record)
    rejections = [each for each in rejections if name in each.platforms]
    absence = None
    if not evidence.audits and (rejections or expected):
        absence = (
            "its report was rejected" if rejections else "a report was expected, and is missing"
        )

    cells = {}
    for feature in features:
        cell = evidence.cell(feature)
        # Leaving a feature out afterwards does not take its failure back.
        if feature in platform.not_applicable and cell.status is not Status.FAILED:
            cell = Cell(Status.NOT_APPLICABLE, (platform.not_applicable[feature],))
        elif absence:
            cell = Cell(Status.ERROR, (absence,))
        if any(each.may_hold_a_failure for each in rejections):
            cell = cell.doubted("a rejected run may hold a failure")
        if feature == "attention-mask" and (untried := _untried_adapters(platform, cell)):
            cell = cell.doubted(f"the run's matrix lacked the adapter {', '.join(untried)}")
        cells[feature] = cell

    status = Status.ERROR if absence else _platform_status(name, platform, cells)
    runs = sorted((each.run for each in evidence.audits), key=lambda run: run.order)
    rejected = {rejection.folder for rejection in rejections}
    notes = _notes(cells, [run for run in history if run.folder not in rejected])
    if status is Status.PARTIAL and lacks_identity(platform):
        notes.append(f"cannot be Supported without an identity rule for device {platform.device}")
    if Status.FAILED in {cell.status for cell in cells.values()}:
        # A failed cell gives no other reason.
        notes += dict.fromkeys(
            x for each in evidence.audits if each.failures for x in each.objections
        )
    return Row(
        name=name,
        platform=platform,
        status=status,
        cells=cells,
        runs=runs,
        history=history,
        rejections=rejections,
        notes=notes,
    )


def _stranger(record: Record) -> Platform:
    """A platform that the matrix lacks. Its stored entry gives labels, and never a rule."""
    labels = {key: record.entry.get(key) for key in ("name", "device", "backend", "library")}
    defaults = {"name": record.platform, "device": "unknown", "backend": None}
    texts = {key: value for key, value in labels.items() if isinstance(value, str)}
    return Platform.model_construct(None, **{**defaults, **texts})


def _untried_adapters(platform: Platform, cell: Cell) -> list[str]:
    listed = cell.run.record.entry.get("attention") if cell.run else None
    return [
        path for path in platform.attention if not (isinstance(listed, list) and path in listed)
    ]


def _notes(cells: dict[str, Cell], history: list[Run]) -> list[str]:
    shown = [cell.run.record for cell in cells.values() if cell.run]
    newest = history[-1].record if history else None
    if not shown or newest is None or newest.state == "skipped":
        return []
    # Another run of the same stack is no news, unless it broke.
    if any(
        x.id == newest.id or (x.stack == newest.stack and newest.state != "error") for x in shown
    ):
        return []
    cause = newest.reason or "it is filtered, or did not finish"
    cause = f"the fault {newest.fault} was on" if newest.fault else cause.partition("\n")[0]
    return [f"a later run, {newest.id}, is not shown: {cause}"]


def _platform_status(name: str, platform: Platform, cells: dict[str, Cell]) -> Status:
    # Not by role alone, which a matrix could leave out.
    if platform.role == "simulated" or "sim" in (name, platform.device):
        return Status.SIMULATED
    if platform.role == "reference" or name == "cpu":
        return Status.REFERENCE
    core = {cells[feature].status for feature in CORE_FEATURES}
    if core == {Status.SUPPORTED} and not lacks_identity(platform):
        return Status.SUPPORTED
    for status in (Status.FAILED, Status.ERROR):
        if status in core:
            return status
    return Status.PARTIAL if core & {Status.SUPPORTED, Status.PARTIAL} else Status.NOT_RUN
