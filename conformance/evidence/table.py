"""The support table: one row for each platform, from one stack."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from conformance.evidence.folder import RECORD, BadRun, Run
from conformance.evidence.identity import identity_problem, lacks_identity
from conformance.evidence.mustpass import current_list
from conformance.evidence.verdict import Cell, Status, combine
from conformance.features import CORE_FEATURES, INTEGRATIONS
from conformance.matrix import Matrix, Platform
from conformance.runtime.results import Outcome


@dataclass(frozen=True, kw_only=True)
class Row:
    name: str
    platform: Platform
    status: Status
    cells: dict[str, Cell]
    # Those that decide the row, oldest first.
    runs: list[Run]
    notes: list[str]


@dataclass(frozen=True, kw_only=True)
class Table:
    features: list[str]
    rows: list[Row]
    # Runs that were left out, each with its file and the cause.
    problems: list[str]


def build_table(matrix: Matrix, runs: Iterable[Run], names: Sequence[str] | None = None) -> Table:
    """Rows for `names`; by default, for the matrix's platforms and any other that has a run."""
    features = [*CORE_FEATURES, *(f for f in INTEGRATIONS if f in current_list().by_feature)]
    problems: list[str] = []
    by_platform: dict[str, list[Run]] = {}
    for run in sorted(runs, key=lambda run: (run.record.started, run.record.id), reverse=True):
        try:
            matrix = _knowing(matrix, run)
            _check_identity(matrix, run)
        except BadRun as error:
            problems.append(str(error))
        else:
            by_platform.setdefault(run.record.platform, []).insert(0, run)

    rows = [
        _row(name, matrix.platform(name), by_platform.get(name, []), features, problems)
        for name in names or matrix.platforms
    ]
    return Table(features=features, rows=rows, problems=problems)


def _knowing(matrix: Matrix, run: Run) -> Matrix:
    """A platform that the matrix lacks is shown as its newest run describes it."""
    if run.record.platform in matrix.platforms:
        return matrix
    try:
        entry = Platform.model_validate({**run.record.entry, "extends": None})
    except ValidationError:
        raise BadRun(f"{run.folder / RECORD}: its platform entry is not valid") from None
    return matrix.model_copy(update={"platforms": {**matrix.platforms, run.record.platform: entry}})


def _check_identity(matrix: Matrix, run: Run) -> None:
    observed = run.record.observed
    if observed and (problem := identity_problem(matrix, run.record.platform, observed)):
        raise BadRun(f"{run.folder / RECORD}: {problem}")


def _row(
    name: str, platform: Platform, runs: list[Run], features: list[str], problems: list[str]
) -> Row:
    while True:
        deciding = _deciding_runs(runs)
        unreadable = [run for run in deciding if not _is_readable(run, problems)]
        if not unreadable:
            break
        runs = [run for run in runs if run not in unreadable]

    cells = {
        feature: Cell(Status.NOT_APPLICABLE, (platform.not_applicable[feature],))
        if feature in platform.not_applicable
        else combine(deciding, feature)
        for feature in features
    }
    notes = []
    if runs and runs[-1] not in deciding and runs[-1].record.state != "skipped":
        newest = runs[-1].record
        cause = (newest.reason or "it is filtered, or did not finish").partition("\n")[0]
        notes.append(f"a later run, {newest.id}, is not shown: {cause}")
    status = _platform_status(name, platform, cells)
    if status is Status.PARTIAL and lacks_identity(platform):
        notes.append(f"cannot be Supported without an identity rule for device {platform.device}")
    return Row(name=name, platform=platform, status=status, cells=cells, runs=deciding, notes=notes)


def _deciding_runs(runs: list[Run]) -> list[Run]:
    """The runs of the newest stack. A skip, a broken start or a spot check opens no new one."""
    measured = [run for run in runs if run.record.stack]
    if not measured:
        return [run for run in runs if run.record.state == "error"][-1:] or runs[-1:]

    def opens_a_stack(run: Run) -> bool:
        record = run.record
        failed = any(record.counts.get(outcome.value) for outcome in Outcome if outcome.is_failure)
        return failed or (record.state == "finished" and not record.selection.is_filtered)

    newest = next(filter(opens_a_stack, reversed(measured)), measured[-1])
    return [run for run in measured if run.record.stack == newest.record.stack]


def _is_readable(run: Run, problems: list[str]) -> bool:
    try:
        return run.results is not None
    except BadRun as error:
        problems.append(str(error))
        return False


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
