"""Collects what happens during one platform's run, and keeps its folder complete."""

from __future__ import annotations

import dataclasses
import datetime
import re
import shlex
import time
from pathlib import Path
from typing import Any

from conformance import __version__
from conformance.evidence.blame import blame
from conformance.evidence.folder import Run, log_name, save_run
from conformance.evidence.mustpass import current_list, needs_of
from conformance.evidence.own_features import USUAL_NEEDS, definition_digest
from conformance.evidence.record import (
    Observed,
    OwnFeature,
    Record,
    Selection,
    State,
    Suite,
    new_id,
)
from conformance.evidence.redaction import Redactor
from conformance.evidence.revisions import stated
from conformance.matrix import Matrix
from conformance.matrix.waivers import WAIVED, date_problem, in_force, waiver_for
from conformance.protocol.checks import Check, CheckId
from conformance.protocol.digest import suite_digest
from conformance.protocol.own_names import PYTEST
from conformance.protocol.results import (
    BASELINE,
    CURVE,
    SECONDS,
    WITHIN,
    Cause,
    Outcome,
    Result,
    clip,
)
from conformance.protocol.selection import matches_any, selector
from conformance.protocol.tiers import left_out

DETAILS_LIMIT = 16_000
LOG_LIMIT = 1_000_000
# While checks keep failing, writing the report takes at most one part in this many of the time.
SAVE_PAUSE = 10
# The parts of a matrix entry that may describe the lab rather than the platform.
LOCAL_KEYS = ("env", "setup", "interpreters", "container", "runner", "host", "launcher", "stacks")
# Not redacted: a host called 192.168.0.5 would take the 192 out of 0.192.
_SERIES = re.compile(rf"({CURVE}|{BASELINE}|{SECONDS})=\[[-+.,0-9enul ]*\]|{WITHIN}=[-+.0-9e]+")


class Recorder:
    """Turns one session's events into a run folder."""

    def __init__(
        self,
        matrix: Matrix,
        name: str,
        selection: Selection,
        *,
        out: Path,
        rerun: list[str],
        fault: str | None = None,
        stack: str | None = None,
    ) -> None:
        """`rerun` holds the options that a command needs to run a check again as it ran here."""
        platform = matrix.platform(name)
        vocabulary = (name, platform.device, platform.backend or "", "rank", "test")
        own_env = [x.env for x in matrix.features.values()]
        self._redact = Redactor.for_this_host(keep=vocabulary, env=platform.env, others=own_env)
        self._waivers = matrix.waivers_for(name)
        self._shared_waivers = matrix.waivers
        self._left_out = matrix.not_applicable(name)
        self._features = matrix.features
        self._rerun = ["conformance", "bench" if selection.is_benchmark else "run", name, *rerun]
        self._checks: dict[str, Check] = {
            x.id: x for x in current_list().checks(selection.features)
        }
        self._announced: set[str] = set()
        self._results: dict[str, Result] = {}
        self._failed_features: set[str] = set()
        self._unsaved, self._next_save = False, 0.0
        self._logs: dict[str, list[str]] = {}

        entry = platform.model_dump(mode="json", exclude_defaults=True)
        entry.update({key: self._redact.data(entry[key]) for key in LOCAL_KEYS if key in entry})
        now = datetime.datetime.now(datetime.timezone.utc)
        self._record = Record(
            id=new_id(now),
            harness=__version__,
            suite=Suite(version=current_list().version, digest=suite_digest()),
            platform=name,
            stack_name=stack,
            entry=entry,
            selection=selection,
            own_features={
                feature: OwnFeature(
                    definition=self._redact.data(each.meaning),
                    digest=definition_digest(each),
                    revision=each.revision,
                )
                for feature, each in matrix.features.items()
                if feature in selection.features
            },
            fault=fault,
            state="running",
            started=now,
        )
        self._folder = out / name / self._record.id

    def begin(self) -> None:
        """Leave a whole report on disk first, in case this process is killed."""
        started = time.monotonic()
        self._save(Cause.ABORTED, "the run was killed, or has not finished")
        self._next_save = started + (time.monotonic() - started) * SAVE_PAUSE
        self._unsaved = False

    def keep_failures(self) -> None:
        """Write the report again if it lacks a failure, so that a kill does not lose that."""
        if self._unsaved and time.monotonic() >= self._next_save:
            self.begin()

    def observe(self, observed: Observed, digest: str) -> None:
        day = self._record.started.date()
        variables = self._redact.data(observed.variables)
        entry = dict(self._record.entry)
        if "env" in entry:
            # The caller's values outrank the entry's.
            entry["env"] = {name: variables.get(name, x) for name, x in entry["env"].items()}
        image = observed.image and self._redact(observed.image)
        self._update(
            entry=entry,
            observed=observed.model_copy(update={"variables": variables, "image": image}),
            suite=Suite(version=self._record.suite.version, digest=digest),
            waivers=[each for each in self._waivers if in_force(each, observed.versions, day)],
        )

    def collected(self, checks: list[Check]) -> int:
        """Take the checks as the target found them. Return how many more will run."""
        # The list's checks of these features may be ones that the suite has lost.
        features = {check.feature for check in checks} - self._features.keys()
        self._checks = {key: x for key, x in self._checks.items() if x.feature not in features}
        self._checks.update({check.id: check for check in checks})
        selection, new = self._record.selection, {x.id for x in checks} - self._announced
        self._announced |= new
        new -= left_out(checks, selection.tier).keys()
        return sum(map(selector(selection.keyword, selection.checks), new))

    def not_loaded(self, feature: str, message: str) -> None:
        """Note that one of the matrix's own features could not be loaded."""
        self.log(feature, message)
        self._update_own(feature, error=clip(self._redact(message), DETAILS_LIMIT))

    def log(self, name: str, text: str) -> None:
        self._logs.setdefault(f"logs/{name}.log", []).append(text)

    def add(self, check_id: str, result: Result) -> Result:
        """Store a check's result, and return it as the report will show it."""
        result = dataclasses.replace(
            result,
            message=self._redact(result.message),
            properties={
                key: value if _SERIES.fullmatch(f"{key}={value}") else self._redact(value)
                for key, value in result.properties.items()
            },
        )
        if result.outcome.is_failure:
            result = self._explain(self._checks[check_id], result)
        self._results[check_id] = result
        if result.outcome.is_failure:
            self._unsaved = True
            # The first of a feature decides its cell, and does not wait.
            if (feature := CheckId(check_id).feature) not in self._failed_features:
                self._failed_features.add(feature)
                self._next_save = 0.0
        return result

    def finish(self, state: State, reason: str | None = None) -> Run:
        reason = reason and self._redact(reason)
        ended = datetime.datetime.now(datetime.timezone.utc)
        self._update(state=state, reason=reason, ended=ended, notes=self._waiver_notes())
        cause = Cause.NO_HARDWARE if state == "skipped" else Cause.ABORTED
        return self._save(cause, clip((reason or "it gave no result").partition("\n")[0], 300))

    def _explain(self, check: Check, result: Result) -> Result:
        if counterpart := result.properties.get("counterpart"):
            message = f"{result.message}\n{blame(counterpart, self._results)}"
            result = dataclasses.replace(result, message=message)
        own = self._features.get(check.feature)
        # -k cannot hold a space or a parenthesis, and a command runs whole.
        whole = own and (own.command or check.name == PYTEST)
        part = "" if whole else max(re.split(r"[\s()]", check.name), key=len)
        only = ["--feature", check.feature, *(["-k", part] * bool(part))]
        command = shlex.join(self._rerun + ([] if self._record.selection.is_benchmark else only))
        advice = f"This would break: {check.guards}\nRerun: {self._redact(command)}"
        details = f"{advice}\n\n{self._redact(result.details)}"
        self._logs[log_name(check.id)] = [f"{check.id}\n{result.message}\n{details}\n"]
        if waiver := waiver_for(check.id, self._record.waivers, result.message):
            link = f" ({waiver.link})" if waiver.link else ""
            message = f"{result.message}{WAIVED}{waiver.reason}{link}"
            return dataclasses.replace(
                result, outcome=Outcome.WAIVED, message=message, details=advice
            )
        return dataclasses.replace(result, details=clip(details, DETAILS_LIMIT))

    def _waiver_notes(self) -> list[str]:
        notes = []
        for waiver in self._waivers:
            features = {CheckId(pattern).feature for pattern in waiver.checks}
            if features.isdisjoint(self._record.selection.features):
                continue
            known = {*self._checks, *(check.id for check in current_list().checks(features))}
            results = [self._results.get(id_) for id_ in filter(matches_any(waiver.checks), known)]
            title = f"the waiver for {', '.join(waiver.checks)}"
            if not results and not features.isdisjoint(self._features):
                # The feature may not have been collected.
                continue
            if not results:
                notes.append(f"{title} is obsolete: it matches no check")
            elif problem := date_problem(waiver, self._record.started.date()):
                notes.append(f"{title} {problem}")
            elif waiver in self._record.waivers and all(
                result and result.outcome is Outcome.PASSED for result in results
            ):
                # Another platform may still need a waiver that all of them share.
                shared = waiver in self._shared_waivers
                verdict = "was not needed here" if shared else "is obsolete"
                notes.append(f"{title} {verdict}: its checks pass")
        return notes

    def _save(self, cause: Cause, reason: str) -> Run:
        selected = selector(self._record.selection.keyword, self._record.selection.checks)
        other_tiers = left_out(self._checks.values(), self._record.selection.tier)

        def absent(check: Check) -> Result:
            if check.feature in self._left_out:
                return Result.not_run(Cause.NOT_APPLICABLE, self._left_out[check.feature])
            if not selected(check.id):
                return Result.not_run(Cause.FILTERED, "filtered out")
            return other_tiers.get(check.id) or Result.not_run(cause, reason)

        results = {
            check.id: self._results.get(check.id) or absent(check)
            for check in self._checks.values()
        }
        logs = {
            name: clip(self._redact("".join(parts)), LOG_LIMIT)
            for name, parts in self._logs.items()
        }
        self._state_checks()
        return save_run(self._folder, self._record, results, logs)

    def _state_checks(self) -> None:
        """Put into the record what a reviewer's lists cannot say of the checks."""
        checks = self._checks.values()
        revised = [check for check in checks if check.fingerprint or check.revision > 1]
        self._update(functions={check.function_id: stated(check) for check in revised})
        for feature in self._record.own_features:
            needs = {check.name: needs_of(check) for check in checks if check.feature == feature}
            self._update_own(feature, needs={k: x for k, x in needs.items() if x != USUAL_NEEDS})

    def _update_own(self, feature: str, **fields: Any) -> None:
        own = self._record.own_features
        self._update(own_features={**own, feature: own[feature].model_copy(update=fields)})

    def _update(self, **fields: Any) -> None:
        self._record = self._record.model_copy(update=fields)
