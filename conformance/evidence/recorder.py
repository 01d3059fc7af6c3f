"""Collects what happens during one platform's run, and keeps its folder complete."""

from __future__ import annotations

import dataclasses
import datetime
import shlex
from pathlib import Path
from typing import Any

from conformance import __version__
from conformance.evidence.blame import blame
from conformance.evidence.folder import Run, log_name, save_run
from conformance.evidence.mustpass import Check, current_list
from conformance.evidence.record import Observed, Record, Selection, State, Suite, new_id
from conformance.evidence.redaction import Redactor
from conformance.matrix import Matrix
from conformance.matrix.waivers import WAIVED, in_force, waiver_for
from conformance.protocol.digest import suite_digest
from conformance.protocol.results import Cause, Outcome, Result, clip
from conformance.protocol.selection import matches_any, selector

DETAILS_LIMIT = 16_000
LOG_LIMIT = 1_000_000
# The parts of a matrix entry that may describe the lab rather than the platform.
LOCAL_KEYS = ("env", "setup", "interpreters", "container", "runner", "host", "launcher")


class Recorder:
    def __init__(
        self,
        matrix: Matrix,
        name: str,
        selection: Selection,
        *,
        out: Path,
        rerun: list[str],
        fault: str | None = None,
    ) -> None:
        """`rerun` holds the options that a command needs to run a check again as it ran here."""
        platform = matrix.platform(name)
        vocabulary = (name, platform.device, platform.backend or "", "rank", "test")
        self._redact = Redactor.for_this_host(keep=vocabulary, env=platform.env)
        self._waivers = matrix.waivers_for(name)
        self._shared_waivers = matrix.waivers
        self._left_out = platform.not_applicable
        self._rerun = ["conformance", "run", name, *rerun]
        self._checks = {check.id: check for check in current_list().checks(selection.features)}
        self._results: dict[str, Result] = {}
        self._logs: dict[str, list[str]] = {}

        entry = platform.model_dump(mode="json", exclude_defaults=True)
        entry.update({key: self._redact.data(entry[key]) for key in LOCAL_KEYS if key in entry})
        now = datetime.datetime.now(datetime.timezone.utc)
        self._record = Record(
            id=new_id(now),
            harness=__version__,
            suite=Suite(version=current_list().version, digest=suite_digest()),
            platform=name,
            entry=entry,
            selection=selection,
            fault=fault,
            state="running",
            started=now,
        )
        self._folder = out / name / self._record.id

    def begin(self) -> None:
        """Leave a whole report on disk first, in case this process is killed."""
        self._save(Cause.ABORTED, "the run was killed, or has not finished")

    def observe(self, observed: Observed, digest: str) -> None:
        day = self._record.started.date()
        self._update(
            observed=observed,
            suite=Suite(version=self._record.suite.version, digest=digest),
            waivers=[each for each in self._waivers if in_force(each, observed.versions, day)],
        )

    def collected(self, checks: list[Check]) -> int:
        """A modified suite may hold checks that the list lacks. Return how many will run."""
        self._checks.update({check.id: check for check in checks})
        selection = self._record.selection
        return sum(map(selector(selection.keyword, selection.checks), (c.id for c in checks)))

    def log(self, name: str, text: str) -> None:
        self._logs.setdefault(f"logs/{name}.log", []).append(text)

    def add(self, check_id: str, result: Result) -> Result:
        """Store a check's result, and return it as the report will show it."""
        result = dataclasses.replace(
            result,
            message=self._redact(result.message),
            properties={key: self._redact(value) for key, value in result.properties.items()},
        )
        if result.outcome.is_failure:
            result = self._explain(self._checks[check_id], result)
        self._results[check_id] = result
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
        command = shlex.join([*self._rerun, "--feature", check.feature, "-k", check.name])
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
            features = {pattern.partition("/")[0] for pattern in waiver.checks}
            if features.isdisjoint(self._record.selection.features):
                continue
            known = {*self._checks, *(check.id for check in current_list().checks(features))}
            results = [self._results.get(id_) for id_ in filter(matches_any(waiver.checks), known)]
            title = f"the waiver for {', '.join(waiver.checks)}"
            if not results:
                notes.append(f"{title} is obsolete: it matches no check")
            elif waiver.expires and waiver.expires < self._record.started.date():
                notes.append(f"{title} expired on {waiver.expires}")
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

        def absent(check: Check) -> Result:
            if check.feature in self._left_out:
                return Result.not_run(Cause.NOT_APPLICABLE, self._left_out[check.feature])
            if not selected(check.id):
                return Result.not_run(Cause.FILTERED, "filtered out")
            return Result.not_run(cause, reason)

        results = {
            check.id: self._results.get(check.id) or absent(check)
            for check in self._checks.values()
        }
        logs = {
            name: clip(self._redact("".join(parts)), LOG_LIMIT)
            for name, parts in self._logs.items()
        }
        return save_run(self._folder, self._record, results, logs)

    def _update(self, **fields: Any) -> None:
        self._record = self._record.model_copy(update=fields)
