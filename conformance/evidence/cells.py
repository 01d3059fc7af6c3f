"""From the runs behind a row to what the verdict on each of its features is given."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping, Sequence

from conformance.evidence import mustpass
from conformance.evidence.audit import Audit
from conformance.evidence.consistency import attempted
from conformance.evidence.engines import engine_setup, rollout_cell
from conformance.evidence.kernel_cell import kernel_cell
from conformance.evidence.own_content import content_digests
from conformance.evidence.own_features import changed_content, own_checks
from conformance.evidence.record import Record
from conformance.evidence.revisions import revisions_of
from conformance.evidence.stacks import Evidence, grouped, newest_that_counts
from conformance.evidence.verdict import Cell, Contribution, Rules, decide
from conformance.features import FRAMEWORKS, UNKNOWN_VERSION
from conformance.matrix import Matrix
from conformance.matrix.features import Feature
from conformance.protocol import kernels
from conformance.protocol.checks import Check
from conformance.protocol.serving import ENGINE, ROLLOUT

# A run of edition 1 cannot have had the adapters in these modules.
_ADAPTERS_SINCE_EDITION_2 = (
    "conformance.suite.attention_mask.adapters.inference:",
    "conformance.sim.standins.inference_adapters:",
)


def oldest_edition(matrix: Matrix) -> int:
    """Return the oldest edition in which a platform may be Supported."""
    return matrix.edition or mustpass.editions()[-1]


def cell_of(matrix: Matrix, platform: str, evidence: Evidence, feature: str) -> Cell:
    contributions = list(_contributions(matrix, evidence, feature))
    known, oldest = mustpass.editions(), oldest_edition(matrix)
    if own := matrix.features.get(feature):
        contributions = _held_to_their_content(contributions, feature, own)
        checks = _newest_own_checks(contributions, feature)
        editions = dict.fromkeys(known, checks)
        rules = Rules(editions=editions, oldest=oldest, today=None, own=own, platform=platform)
    else:
        today = mustpass.current_list().by_id.get(feature, {})
        listed = {number: _edition(number, feature) for number in known}
        rules = Rules(editions=listed, oldest=oldest, today=today)
    if feature == kernels.FEATURE:
        return kernel_cell(matrix, contributions, rules)
    return (rollout_cell if feature == ROLLOUT else decide)(contributions, rules)


def framework_of(matrix: Matrix, feature: str) -> str | None:
    """The distribution that a feature needs, if any. For `rollout`, its engine stands for one."""
    if feature == ROLLOUT:
        return ENGINE
    own = matrix.features.get(feature)
    package = own.package if own else FRAMEWORKS.get(feature)
    return package.distribution if package else None


def framework_version(record: Record, feature: str, distribution: str | None) -> str | None:
    """None unless the feature is a framework's, was selected, and its version could be read."""
    if not (distribution and record.observed and feature in record.selection.features):
        return None
    if feature == ROLLOUT:
        return engine_setup(record)
    version = record.observed.versions.get(distribution)
    return None if version == UNKNOWN_VERSION else version


def _edition(number: int, feature: str) -> Mapping[str, Check]:
    listed, today = mustpass.list_for(str(number)), mustpass.current_list()
    checks = listed.by_id.get(feature, {}) if listed else {}
    if listed is today or str(number) != today.version:
        return checks
    # Today's runs cannot pass a check that was retired after their edition was frozen.
    return {key: check for key, check in checks.items() if key in today.by_id.get(feature, {})}


def _contributions(matrix: Matrix, evidence: Evidence, feature: str) -> Iterator[Contribution]:
    """Upgrading a framework clears the failures in that framework's cell only."""
    distribution = framework_of(matrix, feature)
    audits = [each for each in evidence.audits if feature in each.run.record.selection.features]
    by_version = grouped(audits, lambda record: framework_version(record, feature, distribution))
    known = [group for version, group in by_version.items() if version]
    newest = newest_that_counts(known, feature=feature)
    shown = framework_version(newest[0].run.record, feature, distribution) if newest else None

    for group, may_pass in ((audits, True), (evidence.failing_runs, False)):
        for each in group:
            if not (each.by_feature or each.failures):
                continue
            version = framework_version(each.run.record, feature, distribution)
            # A version that could not be read may be any, so only its failures count.
            if shown is None or version in (None, shown):
                passes = may_pass and version == shown
                if found := _contribution(matrix, each, feature, passes):
                    yield found


def _contribution(matrix: Matrix, found: Audit, feature: str, passes: bool) -> Contribution | None:
    record, prefix = found.run.record, f"{feature}/"
    results = found.by_feature.get(feature) if passes else None
    failures = {key: result for key, result in found.failures.items() if key.startswith(prefix)}
    if results is None and not failures:
        return None
    version, own = record.suite.version, record.own_features.get(feature)
    edition = int(version) if version.isascii() and version.isdecimal() and len(version) < 7 else 0
    objections = [*found.objections, *found.feature_objections.get(feature, ())]
    if own and own.revision < (required := matrix.features[feature].revision):
        objections.append(f"it ran at revision {own.revision}, and the matrix has {required}")
    if own and record.selection.tier == "smoke":
        # Unlike a built-in check, it may do less in that tier under the same name.
        objections.append("it ran in the smoke tier")
    if feature == "attention-mask" and (untried := _untried_adapters(matrix, record, edition)):
        objections.append(f"the run's matrix lacked the adapter {', '.join(untried)}")
    broken = (record.reason or "the run broke off") if record.state == "error" else None
    return Contribution(
        run=found.run,
        edition=edition,
        devices=record.observed.device_count if record.observed else 0,
        results=results,
        failures=failures,
        covered=found.covered,
        revisions=revisions_of(record).by_function,
        feature_revision=own.revision if own else 1,
        objections=tuple(objections),
        error=(own and own.error) or broken,
    )


def _untried_adapters(matrix: Matrix, record: Record, edition: int) -> list[str]:
    platform, listed = matrix.platforms.get(record.platform), record.entry.get("attention")
    wanted = platform.attention if platform else []
    if edition == 1:
        wanted = [path for path in wanted if not path.startswith(_ADAPTERS_SINCE_EDITION_2)]
    return [path for path in wanted if not (isinstance(listed, list) and path in listed)]


def _held_to_their_content(
    contributions: Sequence[Contribution], name: str, feature: Feature
) -> list[Contribution]:
    """Object to the runs that had other files than the reviewer, or than the newest run."""
    stated = [
        (each, own) for each in contributions if (own := each.run.record.own_features.get(name))
    ]
    if not stated:
        return list(contributions)
    digests = content_digests(feature)
    fitting = [
        (each.run.order, own.content)
        for each, own in stated
        if own.content is not None and not changed_content(digests, own)
    ]
    newest = max(fitting)[1] if fitting else None
    objected = {}
    for each, own in stated:
        problem = changed_content(digests, own)
        if problem is None and fitting and own.content != newest:
            problem = "it ran other files than the newest run"
        if problem:
            objected[each.run] = dataclasses.replace(each, objections=(*each.objections, problem))
    return [objected.get(each.run, each) for each in contributions]


def _newest_own_checks(contributions: Sequence[Contribution], feature: str) -> dict[str, Check]:
    """Tests come and go with their repository, so the newest run that collected them decides."""
    collected = [each for each in contributions if each.results]

    def standing(each: Contribution) -> tuple[object, ...]:
        # A run with too few devices, or with another filter, may not have collected them.
        tried = any(map(attempted, (each.results or {}).values()))
        return not each.objections, tried, each.run.order

    newest = max(collected, key=standing, default=None)
    return own_checks(newest.run.record, feature, newest.results or {}) if newest else {}
