"""Which of a platform's runs decide its row. The others are not parsed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from conformance.evidence.audit import Audit, audit
from conformance.evidence.folder import Run
from conformance.evidence.mustpass import current_list
from conformance.evidence.record import Record
from conformance.evidence.rejection import Rejection, is_spotless, reject
from conformance.evidence.verdict import Cell, Status, combine, judge
from conformance.matrix import Matrix
from conformance.runtime.packages import FRAMEWORKS, UNKNOWN_VERSION


@dataclass(frozen=True, kw_only=True)
class Evidence:
    # Sound runs of the newest stack.
    audits: list[Audit]
    # Failing runs of a stack that cannot be told from it.
    witnesses: list[Audit]
    rejections: list[Rejection]
    # The version that a framework's cell shows, where the runs had several.
    frameworks: dict[str, str] = field(default_factory=dict)

    def cell(self, feature: str) -> Cell:
        audits, witnesses = (
            [each for each in group if _bears_on(each.run, feature, self.frameworks)]
            for group in (self.audits, self.witnesses)
        )
        return combine(audits, feature, witnesses)


class _Reader:
    def __init__(self, matrix: Matrix) -> None:
        self._matrix = matrix
        self._audits: dict[Run, Audit] = {}
        self.rejections: list[Rejection] = []

    def sound(self, runs: Iterable[Run]) -> Iterator[Audit]:
        """Audit each run when it is asked for, and set the damaged ones aside."""
        for run in runs:
            if run not in self._audits:
                self._audits[run] = audit(self._matrix, run)
                if damage := self._audits[run].damage:
                    self.rejections.append(reject(run.folder, damage, run.record))
            if not self._audits[run].damage:
                yield self._audits[run]


def gather(matrix: Matrix, runs: Sequence[Run]) -> Evidence:
    """`runs` are of one platform."""
    reader = _Reader(matrix)
    runs = sorted(runs, key=lambda run: run.order, reverse=True)
    # A run with a fault on shows what a failure looks like, and yields to any that measured.
    ordinary = [run for run in runs if not _is_a_trial(matrix, run.record)]
    if any(run.record.stack for run in ordinary):
        runs = ordinary
    # On a platform without faults the word is damage, and must not move a failure out of sight.
    list(reader.sound(run for run in ordinary if run.record.fault))
    newest = _newest_stack(reader, runs)
    if newest is None or newest.run.record.stack is None:
        return Evidence(
            audits=[newest] if newest else [], witnesses=[], rejections=reader.rejections
        )

    shown = newest.run.record
    siblings = [run for run in runs if run.record.stack == shown.stack]
    kin = [run for run in runs if _cannot_be_told_apart(run.record, shown)]
    witnesses = list(reader.sound(run for run in kin if not is_spotless(run)))
    left_out = matrix.platforms[shown.platform].not_applicable if _knows(matrix, shown) else {}
    frameworks = _newest_frameworks(reader, siblings, kin)
    audits = _enough_of(reader, siblings, witnesses, frameworks, set(left_out))
    audits = audits if any(each is newest for each in audits) else [*audits, newest]
    return Evidence(
        audits=audits, witnesses=witnesses, rejections=reader.rejections, frameworks=frameworks
    )


def _knows(matrix: Matrix, record: Record) -> bool:
    return record.platform in matrix.platforms


def _is_a_trial(matrix: Matrix, record: Record) -> bool:
    return bool(
        record.fault and (not _knows(matrix, record) or matrix.platform(record.platform).faults)
    )


def _newest_stack(reader: _Reader, runs: list[Run]) -> Audit | None:
    by_weight = sorted(runs, key=lambda run: (not run.record.stack, run.record.state != "error"))
    return _newest_that_counts(reader, runs) or next(reader.sound(by_weight), None)


def _newest_frameworks(reader: _Reader, siblings: list[Run], kin: list[Run]) -> dict[str, str]:
    """A framework's version is to its own cell what the stack is to the row."""
    versions = {}
    for feature in FRAMEWORKS:
        if len({framework_version(run, feature) for run in (*siblings, *kin)} - {None}) > 1:
            tried = [run for run in siblings if framework_version(run, feature)]
            found = _newest_that_counts(reader, tried, f"{feature}/")
            if version := found and framework_version(found.run, feature):
                versions[feature] = version
    return versions


def framework_version(run: Run, feature: str) -> str | None:
    """None unless the feature is a framework's, was selected, and its version could be read."""
    record, package = run.record, FRAMEWORKS.get(feature)
    if not (package and record.observed and feature in record.selection.features):
        return None
    version = record.observed.other_packages.get(package.distribution)
    return None if version == UNKNOWN_VERSION else version


def _bears_on(run: Run, feature: str, frameworks: Mapping[str, str]) -> bool:
    shown = frameworks.get(feature)
    return shown is None or framework_version(run, feature) in (None, shown)


def _newest_that_counts(reader: _Reader, runs: list[Run], prefix: str = "") -> Audit | None:
    """A skip, a broken start or a spot check counts only if a check under `prefix` failed in it."""

    def is_whole(run: Run) -> bool:
        record = run.record
        finished = record.observed is not None and record.state == "finished"
        return finished and not record.selection.is_filtered

    for found in reader.sound(run for run in runs if is_whole(run) or not is_spotless(run)):
        failures = [x for key, x in found.failures.items() if key.startswith(prefix)]
        if is_whole(found.run) or any(x.outcome.is_failure for x in failures):
            return found
    return None


def _cannot_be_told_apart(other: Record, shown: Record) -> bool:
    """Say whether a failure of `other` stands on a stack that differs only on paper.

    It does when one of the two runs could not read the driver's version, and when the later run
    went back to an older suite.
    """
    theirs, ours, today = other.stack, shown.stack, current_list()
    if theirs is None or ours is None or theirs == ours:
        return False
    if None in (theirs.driver, ours.driver):
        theirs = theirs._replace(driver=ours.driver)
    if theirs.suite_digest == today.digest and shown.suite.version != today.version:
        theirs = theirs._replace(suite_digest=ours.suite_digest)
    return theirs == ours


def _enough_of(
    reader: _Reader,
    siblings: list[Run],
    witnesses: list[Audit],
    frameworks: Mapping[str, str],
    settled: set[str],
) -> list[Audit]:
    """Every run with a failure, and the others until each feature is supported."""
    spotless = {run: is_spotless(run) for run in siblings}
    audits = list(reader.sound(run for run in siblings if not spotless[run]))
    # Whether a failure is flaky depends on every run.
    failing = {key.partition("/")[0] for each in (*audits, *witnesses) for key in each.failures}
    fullest = sorted(siblings, key=lambda run: -run.record.counts.get("passed", 0))
    for run in filter(spotless.get, fullest):
        selected = {x for x in run.record.selection.features if _bears_on(run, x, frameworks)}
        if open_features := selected - settled:
            for found in reader.sound([run]):
                audits.append(found)
                settled |= {
                    feature
                    for feature in open_features - failing
                    if judge(found, feature).status is Status.SUPPORTED
                }
    return audits
