"""Holding a run's features of the matrix's own to the reviewer's definition of them."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping

from conformance.evidence.consistency import some
from conformance.evidence.metrics import pass_problem
from conformance.evidence.mustpass import with_needs
from conformance.evidence.record import OwnFeature, Record
from conformance.matrix.features import Feature
from conformance.protocol.checks import Check, CheckId
from conformance.protocol.own_names import JUNIT, command_names, metric_name
from conformance.protocol.results import Cause, Result

# What a record leaves out, since most tests have it.
USUAL_NEEDS = "must 1"


def definition_digest(feature: Feature) -> str:
    return hashlib.sha256(json.dumps(feature.meaning, sort_keys=True).encode()).hexdigest()


def own_objections(
    name: str, ours: Feature, theirs: OwnFeature, results: Mapping[str, Result]
) -> Iterator[str]:
    """Why a run's passes of the feature do not prove it. `results` are empty if unread."""
    # An older revision is no fault of the run: it only does not count any more.
    if theirs.revision < ours.revision:
        return
    if theirs.revision > ours.revision:
        yield f"{name} ran at revision {theirs.revision}, and the matrix has {ours.revision}"
    elif theirs.digest != definition_digest(ours):
        keys = {**ours.meaning, **theirs.definition}
        differing = [key for key in keys if ours.meaning.get(key) != theirs.definition.get(key)]
        yield f"{name} ran with another definition than the matrix's: {', '.join(differing):.200}"
    elif ours.command and results:
        yield from _command_objections(name, ours, theirs, results)


def changed_content(digests: Mapping[str, str], theirs: OwnFeature) -> str | None:
    """Say which of the feature's paths here, given by their `digests`, the run did not have."""
    if theirs.content is None:
        return None
    changed = [path for path, digest in digests.items() if digest not in theirs.content]
    return f"{some(changed)} changed since the run" if changed else None


def _command_objections(
    name: str, ours: Feature, theirs: OwnFeature, results: Mapping[str, Result]
) -> Iterator[str]:
    """Each criterion must have its result, and a metric's pass must follow from its curve."""
    metrics = {metric_name(key): metric for key, metric in ours.metrics.items()}
    if theirs.content is None:
        # Before edition 3, a rise was not held to its shape.
        metrics = {key: x.model_copy(update={"steady": False}) for key, x in metrics.items()}
    for each in command_names(ours.junit, ours.metrics):
        result = results.get(check_id := f"{name}/{each}")
        if result is None or (result.cause is Cause.SKIPPED and each != JUNIT):
            yield f"{check_id} has no result"
        elif each in metrics and (problem := pass_problem(metrics[each], result)):
            yield f"{check_id} is stated to have passed, but {problem:.300}"


def own_checks(record: Record, name: str, results: Mapping[str, Result]) -> dict[str, Check]:
    """By id, the checks that a run collected. Such a feature has no other list."""
    needs, checks = record.own_features[name].needs, {}
    for key in map(CheckId, results):
        revision = int(record.functions.get(key.function_id, "1").partition(" ")[0])
        about = {"proves": "", "guards": "", "revision": revision}
        checks[str(key)] = with_needs(name, key.name, needs.get(key.name, USUAL_NEEDS), **about)
    return checks
