"""Collects what happens during one platform's run, and keeps its folder complete."""

from __future__ import annotations

import dataclasses
import datetime
import shutil
from pathlib import Path
from typing import Any

from conformance import __version__
from conformance.evidence.blame import blame
from conformance.evidence.files import file_digest
from conformance.evidence.folder import Run, log_content, log_name, save_run, write_files
from conformance.evidence.journal import RunJournal
from conformance.evidence.limits import failed_if_unavoidable
from conformance.evidence.logs import LOG_LIMIT, BoundedLog
from conformance.evidence.mustpass import current_list, needs_of
from conformance.evidence.own_content import content_digests
from conformance.evidence.own_features import USUAL_NEEDS, definition_digest
from conformance.evidence.record import (
    Observed,
    OwnFeature,
    Record,
    Selection,
    State,
    Suite,
    new_id,
    workflow_attempt,
)
from conformance.evidence.redaction import Redactor
from conformance.evidence.rerun import Rerun
from conformance.evidence.revisions import stated
from conformance.evidence.roster import Roster
from conformance.evidence.run_redaction import RunRedaction
from conformance.evidence.waiver_notes import waiver_notes
from conformance.matrix import Matrix
from conformance.matrix.waivers import WAIVED, in_force, waiver_for
from conformance.protocol.checks import Check, CheckId
from conformance.protocol.digest import suite_digest
from conformance.protocol.results import Cause, Outcome, Result, clip

DETAILS_LIMIT = 16_000
# Of all logs together, the characters that go into the journal.
JOURNALED_LIMIT = 4_000_000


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
        only: list[str] | None = None,
    ) -> None:
        """`rerun` holds the options that a command needs to run a check again as it ran here.

        `only` names the checks of a shard or a resumed run, which the record does not list.
        """
        platform = matrix.platform(name)
        self.redact = Redactor.for_platform(matrix, name)
        self._matrix = matrix
        self._roster = Roster(matrix, name, selection, only)
        self._rerun = Rerun(name, rerun, self.redact, is_benchmark=selection.is_benchmark)
        # Of the checks that were collected last, those that will run.
        self.expected: list[str] = []
        self._logs: dict[str, BoundedLog] = {}
        # By name, the digest of each failure's log.
        self._files: dict[str, str] = {}
        self._journal: RunJournal | None = None
        self._journaled = 0

        now = datetime.datetime.now(datetime.timezone.utc)
        # It is redacted each time that it is written, by what is known then.
        self._record = Record(
            id=new_id(now),
            harness=__version__,
            suite=Suite(version=current_list().version, digest=suite_digest()),
            platform=name,
            stack_name=stack,
            entry=platform.model_dump(mode="json", exclude_defaults=True),
            selection=selection,
            own_features={
                feature: OwnFeature(
                    definition=each.meaning,
                    digest=definition_digest(each),
                    revision=each.revision,
                    content=list(content_digests(each).values()),
                )
                for feature, each in matrix.features.items()
                if feature in selection.features
            },
            fault=fault,
            attempt=workflow_attempt(),
            state="running",
            started=now,
        )
        self._folder = out / name / self._record.id
        self._redaction = RunRedaction(self.redact, self._record.own_features)

    def begin(self) -> None:
        """Leave a whole report on disk, and a journal for all that follows, in case of a kill."""
        self._state_checks()
        journal = RunJournal(self._folder, self._record.id)
        self._save(self._roster.report(), self._record.model_copy(update={"journal": True}))
        self._journal = journal

    def discard(self) -> None:
        """Remove the folder of a run that was refused before any check."""
        shutil.rmtree(self._folder, ignore_errors=True)

    def observe(self, observed: Observed, digest: str) -> None:
        day, waivers = self._record.started.date(), self._matrix.waivers_for(self._record.platform)
        entry = dict(self._record.entry)
        if "env" in entry:
            # The caller's values outrank the entry's.
            entry["env"] = {key: observed.variables.get(key, x) for key, x in entry["env"].items()}
        self.redact.keep(observed.versions.values())
        self.redact.keep(observed.kernels.versions.values() if observed.kernels else ())
        self._update(
            entry=entry,
            observed=observed,
            suite=Suite(version=self._record.suite.version, digest=digest),
            waivers=[each for each in waivers if in_force(each, observed.versions, day)],
        )
        before = self._roster.report()
        self._roster.observe(observed.kernels)
        self._note_checks(before, "entry", "observed", "suite", "waivers")

    def collected(self, checks: list[Check]) -> int:
        """Take the checks as the target found them. Return how many more will run."""
        before = self._roster.report()
        checks = [
            check
            if (stored := self.stored_id(check.id)) == check.id
            else dataclasses.replace(check, name=CheckId(stored).name)
            for check in checks
        ]
        self.expected = self._roster.collected(checks)
        self._note_checks(before)
        return len(self.expected)

    def stored_id(self, check_id: str) -> str:
        """Return the id that the report gives to one of the target's checks."""
        return self._redaction.check_id(check_id)

    def not_loaded(self, feature: str, message: str) -> None:
        """Note that one of the matrix's own features could not be loaded."""
        self.log(feature, message)
        self._update_own(feature, error=clip(self.redact(message), DETAILS_LIMIT))
        self._note_record("own_features")

    def log(self, name: str, text: str) -> None:
        if (path := f"logs/{name}.log") not in self._logs:
            self._logs[path] = BoundedLog(self.redact)
        added = self._logs[path].add(text)
        self._journaled += len(added)
        if added and self._journaled <= JOURNALED_LIMIT:
            self._note(logs={path: added})

    def add(self, check_id: str, result: Result) -> Result:
        """Store a check's result, and return it as the report will show it."""
        check_id, result = self.stored_id(check_id), self._redaction.result(result)
        result = failed_if_unavoidable(check_id, result, self._record.entry["device"])
        if result.message or result.details:
            message, details = clip(result.message, DETAILS_LIMIT), clip(result.details, LOG_LIMIT)
            result = dataclasses.replace(result, message=message, details=details)
        if not result.outcome.is_failure:
            self._roster.results[check_id] = result
            self._note(results={check_id: result})
            return result
        result, log = self._explain(self._roster.checks[check_id], result)
        self._roster.results[check_id], name = result, log_name(check_id)
        self._files[name] = file_digest(log)
        self._note(results={check_id: result}, files={name: self._files[name]})
        write_files(self._folder, {name: log})
        return result

    def annotate(self, check_id: str, properties: dict[str, str]) -> None:
        """Add properties to a result that is stored already. Nothing else of it changes."""
        result = self._roster.results[check_id := self.stored_id(check_id)]
        more = self._redaction.result(Result(outcome=result.outcome, properties=properties))
        result = dataclasses.replace(result, properties={**result.properties, **more.properties})
        self._roster.results[check_id] = result
        self._note(results={check_id: result})

    def finish(self, state: State, reason: str | None = None) -> Run:
        reason = reason and self.redact(reason)
        notes = [
            *waiver_notes(self._matrix, self._record, self._roster.checks, self._roster.results)
        ]
        ended = datetime.datetime.now(datetime.timezone.utc)
        self._update(state=state, reason=reason, ended=ended, notes=notes)
        if state == "finished":
            self._roster.close()
        self._state_checks()
        cause = Cause.NO_HARDWARE if state == "skipped" else Cause.ABORTED
        why = clip((reason or "it gave no result").partition("\n")[0], 300)
        run = self._save(self._roster.report(cause, why), self._record)
        if self._journal:
            self._journal.remove()
        return run

    def _explain(self, check: Check, result: Result) -> tuple[Result, bytes]:
        """Return a failure as the report shows it, and its log."""
        if counterpart := result.properties.get("counterpart"):
            message = f"{result.message}\n{blame(counterpart, self._roster.results)}"
            result = dataclasses.replace(result, message=message)
        command = self._rerun.command(check, self._matrix.features.get(check.feature))
        advice = f"This would break: {check.guards}\nRerun: {command}"
        details = f"{advice}\n\n{result.details}"
        log = log_content(f"{check.id}\n{result.message}\n{details}")
        if waiver := waiver_for(check.id, self._record.waivers, result.message):
            waiver = self._redaction.waiver(waiver)
            link = f" ({waiver.link})" if waiver.link else ""
            message = f"{result.message}{WAIVED}{waiver.reason}{link}"
            result = dataclasses.replace(result, outcome=Outcome.WAIVED, message=message)
            details = advice
        return dataclasses.replace(result, details=clip(details, DETAILS_LIMIT)), log

    def _save(self, results: dict[str, Result], record: Record) -> Run:
        logs = {name: log.text for name, log in self._logs.items()}
        record = self._redaction.record(record.model_copy(update={"files": self._files}))
        return save_run(self._folder, record, results, logs, self._journal)

    def _note(self, **entry: Any) -> None:
        if self._journal:
            self._journal.append(**entry)

    def _note_record(self, *keys: str, **entry: Any) -> None:
        record = self._redaction.record(self._record)
        self._note(record=record.model_dump(mode="json", include=set(keys)), **entry)

    def _note_checks(self, before: dict[str, Result], *keys: str) -> None:
        """Journal the checks that have come or gone, in one entry with these keys of the record."""
        self._state_checks()
        after = self._roster.report()
        changed = {x: after.get(x) for x in {**before, **after} if before.get(x) != after.get(x)}
        self._note_record(*keys, "functions", "own_features", results=changed)

    def _state_checks(self) -> None:
        """Put into the record what a reviewer's lists cannot say of the checks."""
        checks = self._roster.checks.values()
        self._update(functions=stated(checks))
        for feature in self._record.own_features:
            needs = {check.name: needs_of(check) for check in checks if check.feature == feature}
            self._update_own(feature, needs={k: x for k, x in needs.items() if x != USUAL_NEEDS})

    def _update_own(self, feature: str, **fields: Any) -> None:
        own = self._record.own_features
        self._update(own_features={**own, feature: own[feature].model_copy(update=fields)})

    def _update(self, **fields: Any) -> None:
        self._record = self._record.model_copy(update=fields)
