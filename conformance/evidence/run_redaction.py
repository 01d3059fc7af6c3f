"""Applies the redactor to the parts of a run: the ids of its checks, its results and its record."""

from __future__ import annotations

import dataclasses
import functools
import re
from collections.abc import Mapping

from conformance.evidence.audit import audit
from conformance.evidence.folder import JUNIT, Run, files_of, log_content, log_name
from conformance.evidence.record import OwnFeature, Record
from conformance.evidence.redaction import Redactor
from conformance.matrix import Matrix, Waiver
from conformance.protocol.checks import CheckId
from conformance.protocol.own_names import COMMAND, metric_name
from conformance.protocol.own_names import JUNIT as JUNIT_RESULT
from conformance.protocol.results import (
    BAND,
    BASELINE,
    BASELINE_STEPS,
    CURVE,
    LEFT_AT,
    SECONDS,
    STEPS,
    UNTIL,
    WITHIN,
    Outcome,
    Result,
)

# The parts of a matrix entry that may describe the lab rather than the platform.
LOCAL_KEYS = (
    *("env", "setup", "interpreters", "container", "runner", "host", "launcher", "stacks"),
    *("rollout", "job_container"),
)
# A verdict compares these with the reviewer's matrix. They are names of Python's.
_MODULE_KEYS = ("imports", "packages", "attention", "kernels")
# The runs that state this version may hold addresses, and secrets in their checks' names.
LESS_REDACTED = "0.1.0"
# Not redacted: a host called 192.168.0.5 would take the 192 out of 0.192.
_SERIES = re.compile(
    rf"({CURVE}|{STEPS}|{BASELINE}|{BASELINE_STEPS}|{BAND}|{SECONDS})=\[[-+.,0-9enul \[\]]*\]"
    rf"|({WITHIN}|{LEFT_AT}|{UNTIL})=[-+.0-9e]+"
)


class RunRedaction:
    """Redacts one run. A check keeps the id that it was first given."""

    def __init__(self, redact: Redactor, own_features: Mapping[str, OwnFeature]) -> None:
        self._redact, self._own = redact, own_features
        # The names of a waiver or a link are chosen for readers, and may be a host's by chance.
        self._public = functools.partial(redact.label, has_names=False)
        self._ids: dict[str, str] = {}
        self._taken: set[str] = set()

    def check_id(self, check_id: str) -> str:
        """Return the id under which a check is stored. A built-in one holds nothing private."""
        feature, name = CheckId(check_id).feature, CheckId(check_id).name
        is_ours = name in (COMMAND, JUNIT_RESULT) or name.startswith(metric_name(""))
        if feature not in self._own or is_ours:
            return check_id
        if check_id not in self._ids:
            self._redact.learn(name)
            # Before its parameters, a test's name is the same in every lab, as waivers need.
            function, bracket, parameters = self._public(name).partition("[")
            if self._own[feature].definition.get("command"):
                function = self._redact.label(function)
            unique = plain = f"{feature}/{function}{bracket}{self._redact.label(parameters)}"
            number = 1
            while unique in self._taken:
                number += 1
                unique = f"{plain}<{number}>"
            self._ids[check_id] = unique
            self._taken.add(unique)
        return self._ids[check_id]

    def result(self, result: Result) -> Result:
        if not (result.message or result.details or result.properties):
            return result
        # `rank.record("api_key", value)` says what the value is.
        self._redact.learn([f"{key}={value:.500}" for key, value in result.properties.items()])
        properties = {
            self._public(key): value if _SERIES.fullmatch(f"{key}={value}") else self._redact(value)
            for key, value in result.properties.items()
        }
        message, details = self._redact(result.message), self._redact(result.details)
        return dataclasses.replace(result, message=message, details=details, properties=properties)

    def record(self, record: Record) -> Record:
        redact, selection, observed = self._redact, record.selection, record.observed
        entry = {
            key: value
            if key in _MODULE_KEYS
            else redact.data(value, redact if key in LOCAL_KEYS else self._public)
            for key, value in record.entry.items()
        }
        own = {
            name: each.model_copy(
                update={
                    "definition": redact.data(each.definition),
                    "error": each.error and redact(each.error),
                }
            )
            for name, each in record.own_features.items()
        }
        chosen = {
            "keyword": selection.keyword
            and redact.without_secrets(self._public(selection.keyword)),
            "checks": selection.checks and [*map(self._public, selection.checks)],
            "resumes": [x.model_copy(update={"path": redact(x.path)}) for x in selection.resumes],
        }
        if observed:
            seen = {"variables": observed.variables, "image": observed.image}
            observed = observed.model_copy(
                update={key: redact.data(value) for key, value in seen.items() if value}
            )
        return record.model_copy(
            update={
                "entry": entry,
                "own_features": own,
                "selection": selection.model_copy(update=chosen),
                "observed": observed,
                "reason": record.reason and redact(record.reason),
                "notes": [*map(self._public, record.notes)],
                "waivers": [*map(self.waiver, record.waivers)],
            }
        )

    def waiver(self, waiver: Waiver) -> Waiver:
        texts = waiver.model_dump(include={"checks", "reason", "link", "message"})
        return waiver.model_copy(update=self._redact.data(texts, self._public))


def with_failures_redacted(run: Run, matrix: Matrix) -> Run:
    """Redact an earlier release's failures before causes and waivers are made from their text."""
    has_failures = any(run.record.counts.get(each.value) for each in Outcome if each.is_failure)
    if run.record.harness == LESS_REDACTED and has_failures and not audit(matrix, run).damage:
        return for_publishing(run, Redactor.for_readers(matrix))
    return run


def for_publishing(run: Run, redact: Redactor) -> Run:
    """Return the run, or a redacted copy in memory if an earlier release left something in it."""
    record = run.record
    redact.keep(record.observed.versions.values() if record.observed else ())
    redact.learn(record.model_dump(mode="json", include={"entry", "own_features", "observed"}))
    redaction = RunRedaction(redact, record.own_features)
    ids = {key: redaction.check_id(key) for key in run.results}
    results = {ids[key]: redaction.result(result) for key, result in run.results.items()}
    renamed = {log_name(old): log_name(new) for old, new in ids.items() if old != new}
    stored = {name: run.read(name).decode(errors="replace") for name in run.present()}
    del stored[JUNIT]
    logs = {renamed.get(name, name): redact(text) for name, text in stored.items()}
    clean = redaction.record(record)
    is_same = {name: log_content(text) for name, text in logs.items()} == {
        name: log_content(text) for name, text in stored.items()
    }
    if is_same and results == run.results and clean.model_dump() == record.model_dump():
        return run
    own = {
        name: each.model_copy(
            update={
                "needs": {
                    CheckId(redaction.check_id(f"{name}/{key}")).name: needs
                    for key, needs in each.needs.items()
                }
            }
        )
        for name, each in clean.own_features.items()
    }
    return Run(
        run.folder,
        *files_of(clean.model_copy(update={"files": {}, "own_features": own}), results, logs),
    )
