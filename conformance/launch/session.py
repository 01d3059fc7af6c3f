"""One session with the target: start it, rule on its preflight, and pass its events on."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from conformance.errors import EnvironmentFault, UsageError
from conformance.evidence.command_results import judge_commands
from conformance.evidence.folder import Run
from conformance.evidence.record import Observed, State
from conformance.evidence.recorder import Recorder
from conformance.evidence.redaction import Redactor
from conformance.launch.detection import Detection
from conformance.launch.planning import Request, make_plan
from conformance.launch.preflight_verdict import PreflightVerdict, judge_preflight
from conformance.launch.target import Launcher, launch
from conformance.launch.time_limit import OutOfTime, TimeLimit
from conformance.matrix import Matrix
from conformance.protocol.events import (
    Collected,
    Emit,
    Ended,
    Error,
    Event,
    Log,
    NotLoaded,
    Preflight,
    Private,
    Started,
    Traced,
)
from conformance.protocol.jobs import PreflightJob
from conformance.protocol.plan import Plan
from conformance.render.marks import quoted
from conformance.render.progress import Progress


@dataclass(frozen=True)
class Session:
    """A platform, and the place where its target runs."""

    matrix: Matrix
    name: str
    detection: Detection
    launcher: Launcher
    # As the user numbered them.
    devices: list[int] | None = None

    def follow(
        self, plan: Plan, listen: Emit, redact: Redactor | None = None
    ) -> tuple[State, str | None]:
        """Run a plan to its end. Return how it ended, and why if it did not finish.

        `redact` is that of whoever writes the files. It learns from the target what is private.
        """
        platform = self.matrix.platform(self.name)
        redact = redact or Redactor.for_platform(self.matrix, self.name)
        redact.learn_names([plan.ray_address.rpartition(":")[0]] if plan.ray_address else [])
        try:
            with launch(self.launcher, platform, plan, self.devices) as target:
                for event in judge_commands(target.events, self.matrix.features):
                    match event:
                        case Error(message):
                            return "error", redact.without_secrets(message)
                        case Private():
                            redact.learn_names(event.names)
                            redact.learn_environment(event.variables)
                            redact.learn_parameters(event.parameters)
                        case Preflight():
                            listen(event := _without_secrets(event, redact))
                            verdict = judge_preflight(
                                self.matrix,
                                self.name,
                                self.detection,
                                event,
                                self.devices,
                                target.command,
                            )
                            if verdict.observed:
                                redact.keep(verdict.observed.versions.values())
                            if verdict.state == "ready":
                                self._refuse_mistakes(event, redact)
                            listen(verdict)
                            if verdict.state != "ready":
                                is_absent = verdict.state == "absent"
                                return "skipped" if is_absent else "error", verdict.explanation
                            target.go_on()
                        case _:
                            listen(event)
        except EnvironmentFault as error:
            return "error", redact.without_secrets(str(error))
        return "finished", None

    def record(
        self,
        plan: Plan,
        recorder: Recorder,
        progress: Progress,
        limit: TimeLimit | None = None,
        approve: Callable[[Observed], None] | None = None,
    ) -> Run:
        """Run a plan, show it as it happens, and write its folder.

        `approve` sees the stack before any check is recorded, and may refuse it with a UsageError.
        """
        # By worker, the check that it started last, if that has no result.
        running: dict[int, str] = {}

        def listen(event: Event) -> None:
            nonlocal running
            match event:
                case Log(name, text):
                    recorder.log(name, text)
                case Preflight(output=output) if output:
                    recorder.log("preflight", output)
                case PreflightVerdict(state="ready", observed=observed) if observed:
                    if approve:
                        approve(observed)
                    recorder.observe(observed, event.preflight.digest)
                    progress.found(observed)
                case Collected(checks):
                    progress.expect(recorder.collected(checks), recorder.expected)
                case NotLoaded(feature, message):
                    recorder.not_loaded(feature, message)
                case Started(check_id, worker):
                    check_id = recorder.stored_id(check_id)
                    running = {**running, worker: check_id} if worker else {0: check_id}
                    progress.started(check_id)
                case Ended(check_id, result):
                    result = recorder.add(check_id, result)
                    check_id = recorder.stored_id(check_id)
                    running = {key: x for key, x in running.items() if x != check_id}
                    progress.ended(check_id, result)
                case Traced(check_id, properties):
                    recorder.annotate(check_id, properties)

        recorder.begin()
        try:
            with (limit or TimeLimit()).enforced():
                ending = self.follow(plan, listen, recorder.redact)
            return recorder.finish(*ending)
        except UsageError:
            recorder.discard()
            raise
        except OutOfTime as reason:
            lines = (f"{each} was running, and has no result" for each in running.values())
            return recorder.finish("interrupted", "\n".join([str(reason), *lines]))
        except KeyboardInterrupt:
            return recorder.finish("interrupted", "the run was interrupted")
        except BrokenPipeError:
            recorder.finish("interrupted", "the run's output was closed")
            raise

    def examine(
        self, job: PreflightJob | None = None, features: Sequence[str] = ()
    ) -> PreflightVerdict:
        """Run the preflight alone, as for a run of these features, and rule on it."""
        request = Request(features=list(features), devices=self.devices)
        plan = make_plan(self.matrix, self.name, request, job or PreflightJob())
        events: list[Event] = []
        _, reason = self.follow(plan, events.append)
        for event in events:
            if isinstance(event, PreflightVerdict):
                output = (
                    f"\n{event.preflight.output}" if event.preflight.problem == "broken" else ""
                )
                return dataclasses.replace(event, reason=event.reason + output)
        return PreflightVerdict(state="broken", reason=reason or "the target reported no preflight")

    def _refuse_mistakes(self, preflight: Preflight, redact: Redactor) -> None:
        lines = [
            self.matrix.describe_kernel(self.name, index, quoted(redact.without_secrets(x), 1000))
            for index, x in enumerate(preflight.kernel_mistakes)
            if x
        ]
        if lines:
            raise UsageError("\n".join(lines))


def _without_secrets(preflight: Preflight, redact: Redactor) -> Preflight:
    """A preflight's findings outlive their session, and so the knowledge of its secrets."""
    observed = preflight.observed
    if observed:
        # The vendor's imports have set variables too.
        redact.learn_environment(variables := observed.get("variables", {}))
        observed = {**observed, "variables": redact.data(variables, redact.without_secrets)}
    message, output = map(redact.without_secrets, (preflight.message, preflight.output))
    return dataclasses.replace(preflight, message=message, output=output, observed=observed)
