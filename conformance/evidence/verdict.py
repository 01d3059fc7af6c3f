"""The verdict on one feature of one row. `decide` is a pure function of what the runs say."""

from __future__ import annotations

import dataclasses
import functools
from collections import Counter
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum

from conformance.evidence.consistency import attempted, count_outcomes
from conformance.evidence.folder import Run
from conformance.evidence.gaps import adapter_gaps, missing_passes, skip_gaps, waiver_gaps
from conformance.evidence.kernel_rules import KernelRules
from conformance.evidence.not_run import NotRun, account, is_expected, skips
from conformance.matrix.features import Feature
from conformance.protocol.checks import Check, CheckId
from conformance.protocol.kernels import Inventory
from conformance.protocol.results import NOT_IMPORTED, Cause, Outcome, Result


class Status(str, Enum):
    """The mark of a cell, or of a row."""

    SUPPORTED = "supported"
    PARTIAL = "partial"
    FAILED = "failed"
    ERROR = "error"
    NOT_RUN = "not-run"
    NOT_APPLICABLE = "not-applicable"
    # Only a platform has these two.
    REFERENCE = "reference"
    SIMULATED = "simulated"


# The marks of a cell that leaves nothing to be shown. A stack without kernels has the first.
_COMPLETE = (Status.NOT_APPLICABLE, Status.SUPPORTED)
# Of several ways to judge one cell, the later here is shown.
_STATUS_PRIORITY = [Status.NOT_RUN, Status.ERROR, Status.PARTIAL, *_COMPLETE]
_NOT_RUN_INFORMATION: dict[Cause | None, int] = {
    Cause.FILTERED: 0,
    Cause.FULL_TIER: 0,
    Cause.ABORTED: 1,
    Cause.BREAKER: 1,
    Cause.UNAVAILABLE: 3,
}


@dataclass(frozen=True)
class Cell:
    """The verdict on one feature, and the results behind it."""

    status: Status
    # Why it is not supported.
    reasons: tuple[str, ...] = ()
    results: Mapping[str, Result] = field(default_factory=dict)
    # The run with most of the results, and the run in which each standing failure happened.
    run: Run | None = None
    failed_in: Mapping[str, Run] = field(default_factory=dict)
    # Checks that have both passed and failed on this stack.
    flaky: tuple[str, ...] = ()
    # Those that its passes complete. The first is the one that its runs were made for. The cell is
    # supported unless that edition no longer counts.
    editions: tuple[int, ...] = ()
    # Every run whose results were added up.
    runs: tuple[Run, ...] = ()
    # The checks of the matrix's own that were left out, and whether the matrix expects each.
    skips: Mapping[str, bool] = field(default_factory=dict)
    # For `kernels`, those that it is about.
    inventory: Inventory | None = None

    @functools.cached_property
    def counts(self) -> Counter[Outcome]:
        return count_outcomes(self.results)

    @property
    def expected_skips(self) -> set[str]:
        return {key for key, expected in self.skips.items() if expected}

    @property
    def not_run(self) -> list[NotRun]:
        return account(self.results, self.expected_skips)

    @property
    def is_not_installed(self) -> bool:
        """Whether it is a framework's, and the framework was not there."""
        return any(result.cause is Cause.NOT_INSTALLED for result in self.results.values())

    def doubted(self, reason: str) -> Cell:
        """The same cell, at best partial."""
        if not (self.editions or self.status is Status.PARTIAL):
            return self
        reasons = (*self.reasons, reason)
        return dataclasses.replace(self, status=Status.PARTIAL, reasons=reasons, editions=())


@dataclass(frozen=True, kw_only=True)
class Contribution:
    """What one run says of one feature."""

    run: Run
    edition: int
    devices: int
    # None if only its failures count, or if another run has the same passes.
    results: Mapping[str, Result] | None
    # Waived or not, and those of them that the reviewer's waivers cover.
    failures: Mapping[str, Result]
    covered: Container[str] = ()
    # Of each function, where that is not 1, and of the feature if it is the matrix's own.
    revisions: Mapping[str, int] = field(default_factory=dict)
    feature_revision: int = 1
    # Why its passes do not count.
    objections: tuple[str, ...] = ()
    # Why the run or the feature broke off.
    error: str | None = None

    def revision(self, check_id: str) -> tuple[int, int]:
        """Return the feature's revision, and the function's with any rise of the record's."""
        check = CheckId(check_id)
        record = self.revisions.get(check.record_id, 1) - 1
        return self.feature_revision, self.revisions.get(check.function_id, 1) + record


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What a feature must pass."""

    # The checks, by id, of each edition.
    editions: Mapping[int, Mapping[str, Check]]
    # The oldest edition that counts.
    oldest: int
    # The checks of today's suite. A feature of the matrix's own has no such list.
    today: Collection[str] | None
    # Such a feature's definition, and the platform, which decide the skips that are expected.
    own: Feature | None = None
    platform: str = ""
    kernels: KernelRules | None = None


def decide(contributions: Sequence[Contribution], rules: Rules) -> Cell:
    """Judge a feature by the runs of one stack.

    1. A failure in any run stands. A later pass does not clear it; a new revision's result does.
    2. Passes add up across the runs to which there is no objection.
    3. With no failure, the feature is supported in each edition that those passes complete.
    4. It is only partial if its runs were made for an edition that no longer counts.
    """
    contributions = sorted(contributions, key=lambda each: each.run.order)
    standing = _standing_failures(contributions, rules)
    failures = {key: result for key, (result, _) in standing.items()}
    ranked = [
        (_completeness(cell, group, edition), cell)
        for edition in rules.editions
        for group in _groups(contributions, edition)
        for cell in [_judge(group, edition, rules, failures)]
    ]
    if not ranked and not standing:
        return Cell(Status.NOT_RUN)
    # Of equals, the first stays first: the one with the most devices.
    cells = [cell for _, cell in sorted(ranked, key=lambda pair: pair[0], reverse=True)]
    best = cells[0] if cells else Cell(Status.PARTIAL, ("it did not run on this stack",), failures)
    if count := sum(result.outcome.is_failure for result in failures.values()):
        best = dataclasses.replace(
            best, status=Status.FAILED, reasons=(f"{count} check(s) failed",)
        )
    failed_in = {key: source.run for key, (_, source) in standing.items()}
    supported = [edition for cell in cells for edition in cell.editions]
    best = dataclasses.replace(
        best,
        run=best.run or max(failed_in.values(), key=lambda run: run.order),
        failed_in=failed_in,
        flaky=tuple(sorted(x for x in standing if _has_passed(x, standing[x][1], contributions))),
        editions=tuple(dict.fromkeys(supported)) if best.status in _COMPLETE else (),
    )
    if best.editions and best.editions[0] < rules.oldest:
        return _outdated(best, cells, rules.oldest)
    return best


def _outdated(best: Cell, cells: Sequence[Cell], oldest: int) -> Cell:
    """Make a cell partial that passed in an older edition. Name the gaps of any newer run."""
    passed = best.editions[0]
    newer = (cell for cell in cells if not set(cell.runs) <= set(best.runs))
    gaps = next((cell.reasons for cell in newer), ())
    return dataclasses.replace(
        best,
        status=Status.PARTIAL,
        reasons=(f"passed edition {passed}, and the oldest that counts is {oldest}", *gaps),
        editions=tuple(edition for edition in best.editions if edition <= passed),
    )


def _standing_failures(
    contributions: Sequence[Contribution], rules: Rules
) -> dict[str, tuple[Result, Contribution]]:
    trusted = [each for each in contributions if each.results and not each.objections]
    found: dict[str, list[Contribution]] = {}
    for each in contributions:
        for key in each.failures:
            if not any(_clears(later, each, key, rules) for later in trusted):
                found.setdefault(key, []).append(each)
    standing = {}
    for key, sources in found.items():
        # A waiver takes effect once a run has used it, and only if it covers every failure.
        waived = [each for each in sources if each.failures[key].outcome is Outcome.WAIVED]
        source = ([each for each in sources if key not in each.covered] or waived or sources)[-1]
        standing[key] = source.failures[key], source
    return standing


def _clears(other: Contribution, failing: Contribution, key: str, rules: Rules) -> bool:
    """Say whether `other` ran a newer form of a check, or shows that the check is gone."""
    assert other.results is not None
    is_newer = other.revision(key) > failing.revision(key)
    if result := other.results.get(key):
        return is_newer and attempted(result)
    is_retired = rules.today is not None and key not in rules.today
    ran = other.run.record.is_whole and any(map(attempted, other.results.values()))
    # Only a later run: an earlier one lacks a check that this reviewer's suite does not have yet.
    is_later = (other.edition, other.run.order) > (failing.edition, failing.run.order)
    return ran and (is_newer or (is_retired and is_later and not failing.objections))


def _has_passed(key: str, failing: Contribution, contributions: Sequence[Contribution]) -> bool:
    return any(
        each.results[key].outcome is Outcome.PASSED and each.revision(key) == failing.revision(key)
        for each in contributions
        if each.results and key in each.results
    )


def _groups(contributions: Sequence[Contribution], edition: int) -> Iterator[list[Contribution]]:
    """The sets of runs that may be added up. A pass on fewer devices says nothing of more."""
    usable = [each for each in contributions if each.results is not None]
    trusted = [each for each in usable if not each.objections and each.edition <= edition]
    for devices in sorted({each.devices for each in trusted}, reverse=True):
        yield [each for each in trusted if each.devices >= devices]
    yield from ([each] for each in reversed(usable) if each.objections)


def _judge(
    group: Sequence[Contribution], edition: int, rules: Rules, failures: Mapping[str, Result]
) -> Cell:
    checks = rules.editions[edition]
    results, outdated = _add_up(group, checks, rules.today)
    results.update(failures)
    main = max(reversed(group), key=_fullness)
    runs = tuple(each.run for each in group)
    kernels = rules.kernels
    kernel_gaps = list(kernels.gaps(results)) if kernels else []
    # A run that broke off, or that never looked, does not show that there are no kernels.
    has_looked = any(each.run.record.inventory and not each.error for each in group)
    if kernels and has_looked and (nothing := kernels.why_none(checks, results)):
        if doubts := (*main.objections, *kernel_gaps):
            return Cell(Status.PARTIAL, doubts, results, main.run, runs=runs)
        if not outdated:
            complete = (edition,)
            return Cell(
                Status.NOT_APPLICABLE, (nothing,), results, main.run, editions=complete, runs=runs
            )
    if not any(map(attempted, results.values())):
        reason = main.error or main.run.record.reason
        why = (reason.partition("\n")[0],) if reason else [x.message for x in results.values()][:1]
        status = Status.ERROR if main.error else Status.NOT_RUN
        return Cell(status, tuple(why), results, main.run, runs=runs)

    devices = min(each.devices for each in group)
    skipped = (
        {
            key: is_expected(rules.own, rules.platform, key, result)
            for key, result in skips(rules.own, results).items()
        }
        if rules.own
        else {}
    )
    gaps = [
        *main.objections,
        *skip_gaps({key: results[key] for key, expected in skipped.items() if not expected}),
        *kernel_gaps,
        *missing_passes(checks, results, devices, kernels.excused(results) if kernels else skipped),
        *adapter_gaps(results),
    ]
    if outdated := outdated - failures.keys():
        gaps.append(f"{len(outdated)} check(s) have a newer revision than the one that ran")
    # Each edition keeps its rule, so that the runs published under it keep their verdicts.
    round_up = edition == 1 and rules.today is not None
    gaps += waiver_gaps(checks, failures, round_up=round_up, by_operator=edition >= 3)
    cell = Cell(Status.PARTIAL, tuple(gaps), results, main.run, runs=runs, skips=skipped)
    if not gaps:
        return dataclasses.replace(cell, status=Status.SUPPORTED, editions=(edition,))
    if main.error:
        reasons = (main.error.partition("\n")[0],)
        return dataclasses.replace(cell, status=Status.ERROR, reasons=reasons)
    return cell


def _add_up(
    group: Sequence[Contribution], checks: Mapping[str, Check], today: Container[str] | None
) -> tuple[dict[str, Result], set[str]]:
    """Each check's most telling result, failures apart, and the checks for which it is outdated."""
    results: dict[str, Result] = {}
    outdated: dict[str, Result] = {}
    revised = [check for check in checks.values() if check.whole_revision > 1]
    for each in group:
        own = dict(each.results or {})
        for key in each.failures:
            own.pop(key, None)
        for check in revised:
            if check.id in own and each.revision(check.id)[1] < check.whole_revision:
                outdated[check.id] = own.pop(check.id)
        for key in () if each.objections else own.keys() - checks.keys():
            if key not in (today or ()):
                del own[key]
        for key in own.keys() & results.keys():
            if _information(results[key]) > _information(own[key]):
                del own[key]
        results.update(own)
    stale = {
        key
        for key, result in outdated.items()
        if key not in results or _information(results[key]) < min(_information(result), 2)
    }
    return {**results, **{key: outdated[key] for key in stale}}, stale


def _information(result: Result) -> int:
    """How much a result says of its check."""
    if result.outcome is Outcome.PASSED:
        return 5 if NOT_IMPORTED in result.properties else 6
    if result.outcome is not Outcome.NOT_RUN:
        return 7 if result.outcome is Outcome.HAZARD else 4
    return _NOT_RUN_INFORMATION.get(result.cause, 2)


def _fullness(each: Contribution) -> tuple[int, bool]:
    passed = count_outcomes(each.results or {})[Outcome.PASSED]
    return passed, each.error is None


def _completeness(cell: Cell, group: Sequence[Contribution], edition: int) -> tuple[int, ...]:
    """A run is shown in its own edition, even if its passes would also do for a later one."""
    is_own = max(each.edition for each in group) >= edition
    passed = 0 if cell.status is Status.SUPPORTED else cell.counts[Outcome.PASSED]
    return _STATUS_PRIORITY.index(cell.status), is_own, edition if is_own else -edition, passed
