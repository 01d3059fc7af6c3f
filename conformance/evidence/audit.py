"""Everything that a reviewer can hold against one run. `verify` and `table` share it."""

from __future__ import annotations

import dataclasses
import datetime
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from conformance.evidence import consistency
from conformance.evidence.files import BadRun
from conformance.evidence.folder import CHECK_LOG, JUNIT, RECORD, Run
from conformance.evidence.identity import identity_problem
from conformance.evidence.junit import Report, read_failures, read_junit
from conformance.evidence.mustpass import list_for
from conformance.evidence.own_features import own_objections
from conformance.evidence.record import Record
from conformance.evidence.rejection import counted_failures
from conformance.evidence.revisions import list_used, revisions_of
from conformance.matrix import Matrix
from conformance.matrix.versions import unmet_requirements
from conformance.matrix.waivers import WAIVED, date_problem, in_force, lasts_too_long, waiver_for
from conformance.protocol.checks import CheckId
from conformance.protocol.results import Outcome, Result

# A host whose clock was reset shows 1970, or the year in which it was built.
EARLIEST = datetime.datetime(2024, 1, 1, tzinfo=datetime.timezone.utc)
# A clock set to the wrong time zone is less than this ahead.
CLOCK_SLACK = datetime.timedelta(1)


@dataclass(frozen=True, kw_only=True)
class Audit:
    """A run's results, and what is wrong with the run."""

    run: Run
    # By feature and check id. Empty if only the failures were read.
    by_feature: Mapping[str, Mapping[str, Result]]
    # The failures, waived or not. One counts as waived only if the reviewer's matrix waives it.
    failures: Mapping[str, Result]
    # Of those, the ones that the reviewer's matrix would waive, whatever the run's did.
    covered: frozenset[str] = frozenset()
    # The files are changed, contradict each other or are another platform's: nothing is believed.
    damage: list[str]
    # The files are sound and their failures count, but they cannot prove support.
    objections: list[str]
    # The same, for one feature alone.
    feature_objections: Mapping[str, list[str]] = field(default_factory=dict)
    # Worth saying, and no fault.
    notes: list[str] = field(default_factory=list)

    @property
    def causes(self) -> list[str]:
        """Why `verify` rejects the run, each with its file."""
        narrow = [each for found in self.feature_objections.values() for each in found]
        record = self.run.folder / RECORD
        return [*self.damage, *(f"{record}: {each}" for each in (*self.objections, *narrow))]

    @property
    def unwaived(self) -> list[str]:
        return [key for key, result in self.failures.items() if result.outcome.is_failure]


def audit(matrix: Matrix, run: Run) -> Audit:
    """Read all of a run."""
    record, junit = run.record, run.folder / JUNIT
    damage, notes = _check_files(run)
    stated = list(_platform_problems(matrix, record))
    report, results = Report({}, []), {}
    try:
        # Even if its digest is wrong, so that the reviewer learns what was changed.
        report = read_junit(record.platform, run.stored(JUNIT))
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
    failures = {key: each for key, each in others.items() if not each.outcome.is_undecided}
    by_feature = {name: report.by_feature.get(name, {}) for name in record.selection.features}
    if undefined := [name for name in record.own_features if name not in matrix.features]:
        notes.append(f"the matrix does not define {consistency.some(undefined)}")
    found = _judge_claims(matrix, run, by_feature, failures)
    for key, result in found.failures.items():
        report.by_feature[CheckId(key).feature][key] = result
    return dataclasses.replace(found, damage=damage, notes=[*notes, *found.notes])


def audit_failures(matrix: Matrix, run: Run) -> Audit:
    """Read a run's record and its failures alone, unless anything looks wrong."""
    try:
        failures = read_failures(run.record.platform, run.read(JUNIT))
    except (BadRun, ValueError):
        return audit(matrix, run)
    features = {CheckId(key).feature for key in failures}
    if (
        len(failures) != counted_failures(run.record)
        or not features <= set(run.record.selection.features)
        or any(_platform_problems(matrix, run.record))
    ):
        return audit(matrix, run)
    return _judge_claims(matrix, run, {}, failures)


def impossible_date(record: Record) -> str | None:
    """Why the run's host cannot have had the right time, if it cannot."""
    dated = f"it is dated {record.started:%Y-%m-%d}"
    if record.started > datetime.datetime.now(datetime.timezone.utc) + CLOCK_SLACK:
        return f"{dated}, in the future"
    if record.started < EARLIEST:
        return f"{dated}, before this harness existed"
    if record.ended and record.ended < record.started - CLOCK_SLACK:
        return f"{dated}, and ended on {record.ended:%Y-%m-%d}"
    return None


def _judge_claims(
    matrix: Matrix,
    run: Run,
    by_feature: Mapping[str, Mapping[str, Result]],
    failures: dict[str, Result],
) -> Audit:
    record = run.record
    objections = list(_objections(matrix, record))
    covered, unbacked = _check_waivers(matrix, record, failures)
    notes: list[str] = []
    for (problem, was_allowed), checks in unbacked.items():
        (notes if was_allowed else objections).append(f"{problem}: {consistency.some(checks)}")
        for key in checks:
            failures[key] = dataclasses.replace(failures[key], outcome=Outcome.FAILED)
    narrow = {
        feature: [f"the suite was modified, or is newer than this one: {consistency.some(names)}"]
        for feature, names in revisions_of(record).modified.items()
    }
    for name, theirs in record.own_features.items():
        if ours := matrix.features.get(name):
            narrow[name] = list(own_objections(name, ours, theirs, by_feature.get(name, {})))
    return Audit(
        run=run,
        by_feature=by_feature,
        failures=failures,
        covered=covered,
        damage=[],
        objections=objections,
        feature_objections=narrow,
        notes=notes,
    )


def _check_files(run: Run) -> tuple[list[str], list[str]]:
    """Return the damage and the notes."""
    if run.damage:
        return [run.damage], []
    damage, notes, trimmed, late = [], [], [], []
    present = run.present()
    for name in dict.fromkeys([JUNIT, *present]):
        try:
            content = run.read(name)
        except BadRun as error:
            damage.append(str(error))
        else:
            trimmed += [] if run.record.trimmed or run.is_unchanged(name, content) else [name]
    if absent := len(run.record.files) - len(present):
        notes.append(f"{absent} log(s) are missing, as under an ignore rule; no verdict needs them")
    if trimmed:
        notes.append(f"changed, as by a whitespace fixer: {consistency.some(trimmed)}")

    logs = [] if (run.folder / "logs").is_symlink() else run.folder.glob("logs/*")
    for path in sorted([*run.folder.glob("*"), *logs]):
        name = path.relative_to(run.folder).as_posix()
        # Emacs marks a file that it is editing with such a link.
        if name in run.record.files or path.name.startswith(".#"):
            continue
        if path.is_symlink():
            damage.append(f"{path}: found a symbolic link, which could leave the run folder")
        elif run.recovered and CHECK_LOG.fullmatch(name):
            # A folder that is copied during its run gets its files at different moments.
            late.append(name)
        elif not run.recovered and re.fullmatch(r"logs/[\w=-]+\.log", name):
            damage.append(f"{path}: the file was added since the run")
    if late:
        notes.append(f"the journal ends before the failure in {consistency.some(late)}")
    return damage, notes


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


def _objections(matrix: Matrix, record: Record) -> Iterator[str]:
    platform = matrix.platforms.get(record.platform)
    if platform is None:
        yield f"the matrix has no platform {record.platform}; pass --matrix with one that has"
    elif record.observed:
        stack = platform.stacks.get(record.stack_name or "")
        ranges = {**platform.require, **(stack.require if stack else {})}
        if unmet := unmet_requirements(ranges, record.observed.versions):
            yield f"the stack is not the one that the matrix requires: {unmet}"
    if list_used(record) is None:
        if (listed := list_for(record.suite.version)) and listed.digest:
            found, required = record.suite.digest[:12], listed.digest[:12]
            yield f"the suite was modified (found digest {found}, required {required})"
        else:
            yield f"suite version {record.suite.version:.40} is unknown here"
    if record.fault:
        yield f"the fault {record.fault} was on"
    if problem := impossible_date(record):
        yield f"{problem}; set the host's clock, and run it again"


def _check_waivers(
    matrix: Matrix, record: Record, failures: Mapping[str, Result]
) -> tuple[frozenset[str], dict[tuple[str, bool], list[str]]]:
    """Return the failures that the reviewer's waivers cover, and by problem those wrongly waived.

    The run's own list of waivers proves nothing: its submitter wrote it. With each problem comes
    whether the run's edition allowed it. The failure then stands, and the run is not doubted.
    """
    known = record.platform in matrix.platforms
    waivers = matrix.waivers_for(record.platform) if known else matrix.waivers
    day, is_first_edition = record.started.date(), record.suite.version == "1"
    versions = record.observed.versions if record.observed else {}
    valid = [waiver for waiver in waivers if failures and in_force(waiver, versions, day)]
    covered, unbacked = set(), dict[tuple[str, bool], list[str]]()
    for check_id, result in failures.items():
        # Without the reason that the submitter's own waiver added.
        message = result.message.partition(WAIVED)[0]
        if waiver_for(check_id, valid, message):
            covered.add(check_id)
        elif result.outcome is Outcome.WAIVED:
            if waiver := waiver_for(check_id, waivers, message):
                why = date_problem(waiver, day) or f"holds only for {waiver.versions}"
            else:
                why = "the matrix lacks"
            was_allowed = bool(waiver and is_first_edition and lasts_too_long(waiver, day))
            unbacked.setdefault((f"it uses a waiver that {why}", was_allowed), []).append(check_id)
    return frozenset(covered), unbacked
