"""A row of the support table, and its status from those of its cells."""

from __future__ import annotations

import dataclasses
import datetime
import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from conformance.evidence.audit import impossible_date
from conformance.evidence.causes import FailureCause, causes_of, with_parts
from conformance.evidence.cells import cell_of, framework_of, framework_version, oldest_edition
from conformance.evidence.folder import Run
from conformance.evidence.identity import lacks_identity
from conformance.evidence.known_defects import RowDefect, defects_of
from conformance.evidence.limits import RowLimit, limits_of, merged_limits
from conformance.evidence.mustpass import editions, list_for
from conformance.evidence.record import Observed, Record
from conformance.evidence.rejection import Rejection
from conformance.evidence.stacks import Evidence
from conformance.evidence.unshown import Unshown, later_run, unshown_failures
from conformance.evidence.verdict import Cell, Status
from conformance.features import CORE_FEATURES, CORE_SINCE
from conformance.matrix import Matrix, Platform
from conformance.protocol.checks import CheckId

_WORST_FIRST = [Status.FAILED, Status.ERROR, Status.PARTIAL, Status.NOT_RUN, *Status]


@dataclass(frozen=True, kw_only=True)
class Row:
    """One device model on one software stack of a platform."""

    name: str
    platform: Platform
    status: Status
    cells: dict[str, Cell]
    # Those that decide the row, and all that were given. Oldest first.
    runs: list[Run]
    history: list[Run]
    rejections: list[Rejection]
    notes: list[str]
    models: tuple[str, ...] = ()
    # The name of one of the entry's `stacks`.
    stack: str | None = None
    # What tells it from the platform's other rows, if there are any.
    qualifier: str = ""
    # The newest that the passes of all its complete core cells share.
    edition: int | None = None
    # Whether it would be Supported, if that edition still counted.
    is_outdated: bool = False
    # The features that decide its status.
    required: tuple[str, ...] = ()
    unshown: list[Unshown] = field(default_factory=list)
    # By distribution, the version of each framework that its cell ran with.
    frameworks: Mapping[str, str] = field(default_factory=dict)
    # The rows that it stands for, if it is a whole platform as one row.
    parts: Sequence[Row] = ()

    @property
    def label(self) -> str:
        """Unique in a table."""
        return f"{self.name} [{self.qualifier}]" if self.qualifier else self.name

    @functools.cached_property
    def causes(self) -> dict[str, list[FailureCause]]:
        """By feature, why it fails. The largest cause is first."""
        failed = [cell for cell in self.cells.values() if cell.status is Status.FAILED]
        found = causes_of({key: x for cell in failed for key, x in cell.results.items()})
        return {name: [x for x in with_parts(found) if x.feature == name] for name in self.cells}

    @functools.cached_property
    def limits(self) -> list[RowLimit]:
        if self.parts:
            return merged_limits(each for row in self.parts for each in row.limits)
        return limits_of(
            {key: x for cell in self.cells.values() for key, x in cell.results.items()}
        )

    @functools.cached_property
    def known_defects(self) -> list[RowDefect]:
        return defects_of(cell for row in self.parts or [self] for cell in row.cells.values())

    @property
    def measured(self) -> list[Record]:
        """The runs that the cells mainly rest on and that saw a device, oldest first."""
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
        added = [run.record.observed for cell in self.cells.values() for run in cell.runs]
        fewest = min(
            [*reversed(seen), *filter(None, added)], key=lambda observed: observed.device_count
        )
        return fewest.model_copy(update={"other_packages": {**others, **self.frameworks}})

    @property
    def date(self) -> datetime.date | None:
        return self.measured[-1].started.date() if self.measured else None


def rows_of(
    matrix: Matrix,
    name: str,
    evidence: Sequence[Evidence],
    *,
    features: Sequence[str],
    history: list[Run],
    rejections: list[Rejection],
    expected: bool,
) -> list[Row]:
    """The rows of one platform: at least one, and at least one for each of its `stacks`."""
    platform = matrix.platforms.get(name) or _stranger(history[-1].record)
    stacks = [*platform.stacks, None]
    found = list(evidence)
    found += [Evidence(stack=x) for x in platform.stacks if all(y.stack != x for y in evidence)]
    # Beside other rows, a skip that names no stack says nothing.
    if len(found) > 1:
        found = [x for x in found if x.models or x.stack or _broke(x)]
    found.sort(key=lambda each: (stacks.index(each.stack), each.models))
    rows = [
        _row(matrix, name, platform, each, features, rejections, expected)
        for each in found or [Evidence()]
    ]
    if len(rows) == 1:
        return [dataclasses.replace(rows[0], history=history, qualifier=rows[0].stack or "")]
    models_differ = len({row.models for row in rows if row.models}) > 1
    return [
        dataclasses.replace(
            row, qualifier=", ".join(filter(None, [*(row.models * models_differ), row.stack]))
        )
        for row in rows
    ]


def worst_of(rows: Sequence[Row]) -> Row:
    """A platform as one row: its status, and each cell, is the worst of those with evidence."""
    if len(rows) == 1:
        return rows[0]
    counted = [row for row in rows if row.models or row.status is Status.ERROR] or rows
    worst = min(
        counted, key=lambda x: (_WORST_FIRST.index(x.status), x.is_outdated, x.edition or 0)
    )
    cells = {
        feature: min((row.cells[feature] for row in counted), key=_badness)
        for feature in worst.cells
    }
    return dataclasses.replace(
        worst,
        cells=cells,
        qualifier="",
        runs=sorted({x for row in rows for x in row.runs}, key=lambda run: run.order),
        history=sorted({x for row in rows for x in row.history}, key=lambda run: run.order),
        notes=[f"{row.label}: {note}" for row in rows for note in row.notes],
        unshown=[each for row in rows for each in row.unshown],
        parts=rows,
    )


def _broke(evidence: Evidence) -> bool:
    return any(each.run.record.state == "error" for each in evidence.audits)


def _badness(cell: Cell) -> tuple[int, tuple[int, ...]]:
    return _WORST_FIRST.index(cell.status), cell.editions[:1]


def _row(
    matrix: Matrix,
    name: str,
    platform: Platform,
    evidence: Evidence,
    features: Sequence[str],
    rejections: list[Rejection],
    expected: bool,
) -> Row:
    absence = None
    if not evidence.audits and (rejections or expected):
        absence = (
            "its report was rejected" if rejections else "a report was expected, and is missing"
        )
    left_out = matrix.not_applicable(name)
    shown = {each.run for each in evidence.audits}
    # Nothing says whether such a run came before the shown stack or after it.
    undated = {
        CheckId(key).feature
        for each in evidence.history
        if each.unwaived and each.run not in shown and impossible_date(each.run.record)
        for key in each.unwaived
    }
    cells, frameworks = {}, {}
    for feature in features:
        cell = cell_of(matrix, name, evidence, feature)
        # Leaving a feature out afterwards does not take its failure back.
        if feature in left_out and cell.status is not Status.FAILED:
            cell = Cell(Status.NOT_APPLICABLE, (left_out[feature],))
        elif absence:
            cell = Cell(Status.ERROR, (absence,))
        if any(each.may_hold_a_failure for each in rejections):
            cell = cell.doubted("a rejected run may hold a failure")
        if feature in undated:
            cell = cell.doubted("it failed in a run whose date cannot be right")
        cells[feature] = cell
        package = framework_of(matrix, feature)
        if package and cell.run and (tried := framework_version(cell.run.record, feature, package)):
            frameworks[package] = tried

    own = _required_own_features(matrix, name)
    complete = _complete_editions(cells, own)
    edition = _edition(cells, complete)
    is_complete = bool(complete) and not lacks_identity(platform)
    counts = max(complete, default=0) >= oldest_edition(matrix) and all(
        cells[feature].status is Status.SUPPORTED for feature in own
    )
    required = (*(x for x in CORE_FEATURES if not _ran_before_it_was_core(x, cells[x])), *own)
    status = _status(name, platform, [cells[x] for x in required], is_complete and counts)
    unshown = unshown_failures(evidence, cells)
    notes = [*later_run(evidence), *(each.note for each in unshown)]
    if status is Status.PARTIAL and lacks_identity(platform):
        notes.append(f"cannot be Supported without an identity rule for device {platform.device}")
    elif status is Status.PARTIAL and edition is None and _supported_editions(cells):
        notes.append("its features are supported in different editions; run them in the newest")
    if Status.FAILED in {cell.status for cell in cells.values()}:
        # A failed cell gives no other reason.
        notes += dict.fromkeys(
            x for each in evidence.audits if each.failures for x in each.objections
        )
    deciding = [each.run for each in evidence.audits if each.by_feature or each.failures]
    return Row(
        name=name,
        platform=platform,
        status=Status.ERROR if absence else status,
        cells=cells,
        runs=deciding,
        history=[each.run for each in evidence.history],
        rejections=rejections,
        notes=notes,
        models=evidence.models,
        stack=evidence.stack,
        edition=edition,
        is_outdated=status is Status.PARTIAL and is_complete,
        required=required,
        unshown=unshown,
        frameworks=frameworks,
    )


def _stranger(record: Record) -> Platform:
    """A platform that the matrix lacks. Its stored entry gives labels, and never a rule."""
    labels = {key: record.entry.get(key) for key in ("name", "device", "backend", "library")}
    defaults = {"name": record.platform, "device": "unknown", "backend": None}
    texts = {key: value for key, value in labels.items() if isinstance(value, str)}
    return Platform.model_construct(None, **{**defaults, **texts})


def _ran_before_it_was_core(name: str, cell: Cell) -> bool:
    older = map(str, range(1, CORE_SINCE.get(name, 1)))
    return cell.run is not None and cell.run.record.suite.version in older


def _supported_editions(cells: Mapping[str, Cell]) -> list[set[int]]:
    return [set(cells[name].editions) for name in CORE_FEATURES if cells[name].editions]


def _required_own_features(matrix: Matrix, name: str) -> list[str]:
    return [
        feature
        for feature, each in matrix.features.items()
        if each.required and (each.platforms is None or name in each.platforms)
    ]


def _complete_editions(cells: Mapping[str, Cell], own: Sequence[str]) -> list[int]:
    """Return the editions that the row's passes complete, whether they still count or not."""
    return [
        number
        for number in editions()
        if (listed := list_for(str(number)))
        and all(
            number in cells[x].editions
            for x in CORE_FEATURES
            if x in listed.by_feature and number >= CORE_SINCE.get(x, 1)
        )
        and all(cells[x].editions for x in own)
    ]


def _edition(cells: Mapping[str, Cell], complete: list[int]) -> int | None:
    supported = _supported_editions(cells)
    common = complete or sorted(set.intersection(*supported) if supported else ())
    newest_run = max((cells[x].editions[0] for x in CORE_FEATURES if cells[x].editions), default=0)
    return max((x for x in common if x <= newest_run), default=min(common, default=None))


def _status(name: str, platform: Platform, required: Sequence[Cell], is_proven: bool) -> Status:
    # Not by role alone, which a matrix could leave out.
    if platform.role == "simulated" or "sim" in (name, platform.device):
        return Status.SIMULATED
    if platform.role == "reference" or name == "cpu":
        return Status.REFERENCE
    statuses = {cell.status for cell in required}
    if Status.FAILED in statuses:
        return Status.FAILED
    if is_proven:
        return Status.SUPPORTED
    if Status.ERROR in statuses:
        return Status.ERROR
    return Status.PARTIAL if statuses & {Status.SUPPORTED, Status.PARTIAL} else Status.NOT_RUN
