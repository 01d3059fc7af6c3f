"""Everything that a reviewer can hold against one run. `verify` and `table` share it."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from conformance.evidence import consistency
from conformance.evidence.files import BadRun, read_file
from conformance.evidence.folder import JUNIT, RECORD, Run
from conformance.evidence.identity import identity_problem
from conformance.evidence.junit import Report, read_junit
from conformance.evidence.mustpass import list_for
from conformance.evidence.record import Record
from conformance.matrix import Matrix
from conformance.matrix.waivers import WAIVED, in_force, waiver_for
from conformance.protocol.results import Cause, Outcome, Result

_NO_FAILURE = (Outcome.NOT_RUN, Outcome.UNSUPPORTED, Outcome.HAZARD)


@dataclass(frozen=True, kw_only=True)
class Audit:
    run: Run
    # By feature and check id. A failure counts as waived only if the reviewer's matrix waives it.
    by_feature: Mapping[str, Mapping[str, Result]]
    # Of those, the failures, waived or not.
    failures: Mapping[str, Result]
    # The files are changed, contradict each other or are another platform's: nothing is believed.
    damage: list[str]
    # The files are sound and their failures count, but they cannot prove support.
    objections: list[str]

    @property
    def causes(self) -> list[str]:
        """Why `verify` rejects the run, each with its file."""
        return [*self.damage, *(f"{self.run.folder / RECORD}: {x}" for x in self.objections)]


def audit(matrix: Matrix, run: Run) -> Audit:
    record, junit = run.record, run.folder / JUNIT
    damage = list(_file_problems(run))
    stated = list(_platform_problems(matrix, record))
    report, results = Report({}, []), {}
    try:
        # Even if its digest is wrong, so that the reviewer learns what was changed.
        report = read_junit(record.platform, read_file(run.folder, JUNIT))
    except BadRun:
        pass  # Named among the files' problems.
    except ValueError as error:
        damage.append(f"{junit}: {error!s:.300}")
    else:
        results = report.results
        problems = [*report.problems[:5], *consistency.result_problems(record, report.by_feature)]
        damage += [f"{junit}: {problem}" for problem in problems]
        stated += consistency.record_problems(record, results)
    damage += [f"{run.folder / RECORD}: {problem}" for problem in stated]

    others = consistency.not_passed(results)
    failures = {key: each for key, each in others.items() if each.outcome not in _NO_FAILURE}
    by_feature = {name: report.by_feature.get(name, {}) for name in record.selection.features}
    objections = list(_objections(matrix, record, others))
    for problem, checks in _unbacked_waivers(matrix, record, failures).items():
        objections.append(f"{problem}: {consistency.some(checks)}")
        for key in checks:
            failures[key] = dataclasses.replace(failures[key], outcome=Outcome.FAILED)
            report.by_feature[key.partition("/")[0]][key] = failures[key]
    return Audit(
        run=run, by_feature=by_feature, failures=failures, damage=damage, objections=objections
    )


def _file_problems(run: Run) -> Iterator[str]:
    for name in dict.fromkeys([JUNIT, *run.record.files]):
        try:
            run.read(name)
        except BadRun as error:
            yield str(error)
    logs = [] if (run.folder / "logs").is_symlink() else run.folder.glob("logs/*")
    for path in sorted([*run.folder.glob("*"), *logs]):
        name = path.relative_to(run.folder).as_posix()
        if name in run.record.files:
            continue
        if path.is_symlink():
            yield f"{path}: found a symbolic link, which could leave the run folder"
        elif name.startswith("logs/") and not path.name.startswith("."):
            yield f"{path}: the file was added since the run"


def _platform_problems(matrix: Matrix, record: Record) -> Iterator[str]:
    platform, observed = matrix.platforms.get(record.platform), record.observed
    if platform is None or observed is None:
        return
    if problem := identity_problem(matrix, record.platform, observed):
        yield problem
    if platform.layer and (lacking := [x for x in platform.imports if x not in observed.versions]):
        yield f"the run did not import {', '.join(lacking)}, which makes it {record.platform}"
    if record.fault and not platform.faults:
        yield f"it names the fault {record.fault!r}, but {record.platform} has no faults"


def _objections(matrix: Matrix, record: Record, results: Mapping[str, Result]) -> Iterator[str]:
    if record.platform not in matrix.platforms:
        yield f"the matrix has no platform {record.platform}; pass --matrix with one that has"
    listed = list_for(record.suite.version)
    if listed is None:
        yield f"suite version {record.suite.version:.40} is unknown here"
    elif listed.digest != record.suite.digest:
        found, required = record.suite.digest[:12], listed.digest[:12]
        yield f"the suite was modified (found digest {found}, required {required})"
    if record.fault:
        yield f"the fault {record.fault} was on"
    if record.state not in ("finished", "skipped"):
        yield f"the run is unfinished (its state is {record.state})"
    elif record.ended is None or any(x.cause is Cause.ABORTED for x in results.values()):
        yield "the run is unfinished (it has no end, or checks without a result)"


def _unbacked_waivers(
    matrix: Matrix, record: Record, results: Mapping[str, Result]
) -> dict[str, list[str]]:
    """The run's own list of waivers proves nothing: its submitter wrote it."""
    known = record.platform in matrix.platforms
    waivers = matrix.waivers_for(record.platform) if known else matrix.waivers
    day = record.started.date()
    versions = record.observed.versions if record.observed else {}
    valid = [waiver for waiver in waivers if in_force(waiver, versions, day)]
    found: dict[str, list[str]] = {}
    for check_id, result in results.items():
        # Without the reason that the submitter's own waiver added.
        message = result.message.partition(WAIVED)[0]
        if result.outcome is not Outcome.WAIVED or waiver_for(check_id, valid, message):
            continue
        if (waiver := waiver_for(check_id, waivers, message)) is None:
            problem = "it uses a waiver that the matrix lacks"
        elif waiver.expires and waiver.expires < day:
            problem = f"it uses a waiver that expired on {waiver.expires}"
        else:
            problem = f"it uses a waiver that holds only for {waiver.versions}"
        found.setdefault(problem, []).append(check_id)
    return found
