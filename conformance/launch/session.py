"""One session with the target: start it, rule on its preflight, and pass its events on."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from conformance.errors import EnvironmentFault
from conformance.evidence.command_results import judge_commands
from conformance.evidence.folder import Run
from conformance.evidence.record import State
from conformance.evidence.recorder import Recorder
from conformance.launch.detection import Detection
from conformance.launch.planning import Request, make_plan
from conformance.launch.preflight_verdict import Admission, admit
from conformance.launch.redaction import Concealer
from conformance.launch.target import Command, Launcher, launch
from conformance.matrix import Matrix
from conformance.protocol.events import (
    Collected,
    Ended,
    Error,
    Event,
    Log,
    NotLoaded,
    Preflight,
    Started,
)
from conformance.protocol.plan import Plan
from conformance.render.progress import Progress

Listener = Callable[[Event | Admission], None]


@dataclass(frozen=True, kw_only=True)
class Session:
    """A platform, and the place where its target runs."""

    matrix: Matrix
    name: str
    detection: Detection
    launcher: Launcher
    # As the user numbered them.
    devices: list[int] | None = None

    def follow(self, plan: Plan, listen: Listener) -> tuple[State, str | None]:
        """Run a plan to its end. Return how it ended, and why if it did not finish."""
        platform = self.matrix.platform(self.name)
        conceal = Concealer(plan.ray_address, keep=(self.name, plan.device, plan.backend or ""))
        try:
            with launch(self.launcher, platform, plan, self.devices) as target:
                for event in conceal.events(judge_commands(target.events, self.matrix.features)):
                    if isinstance(event, Error):
                        return "error", event.message
                    listen(event)
                    if isinstance(event, Preflight):
                        admission = self._admit(event, target.command)
                        listen(admission)
                        if admission.state != "ready":
                            return admission.ending
                        target.go_on()
        except EnvironmentFault as error:
            return "error", conceal.text(str(error))
        return "finished", None

    def record(self, plan: Plan, recorder: Recorder, progress: Progress) -> Run:
        """Run a plan, show it as it happens, and write its folder."""

        def listen(event: Event | Admission) -> None:
            match event:
                case Log(name, text):
                    recorder.log(name, text)
                case Preflight(output=output) if output:
                    recorder.log("preflight", output)
                case Admission(state="ready", observed=observed) if observed:
                    recorder.observe(observed, event.digest)
                    progress.found(observed)
                case Collected(checks):
                    progress.expect(recorder.collected(checks))
                case NotLoaded(feature, message):
                    recorder.not_loaded(feature, message)
                case Started(check_id):
                    progress.started(check_id)
                case Ended(check_id, result):
                    result = recorder.add(check_id, result)
                    recorder.keep_failures()
                    progress.ended(check_id, result)

        recorder.begin()
        try:
            return recorder.finish(*self.follow(plan, listen))
        except KeyboardInterrupt:
            return recorder.finish("interrupted", "the run was interrupted")

    def examine(
        self, *, faults: bool = False, blind: Sequence[str] = (), join: bool = False
    ) -> Admission:
        """Run the preflight alone. It can also list the `faults`, and see ranks `join`."""
        plan = dataclasses.replace(
            make_plan(self.matrix, self.name, Request(devices=self.devices)),
            job="ranks" if join else "preflight",
            faults_module=self.matrix.platform(self.name).faults if faults else None,
            blind_faults=list(blind),
        )
        heard: list[Event | Admission] = []
        _, reason = self.follow(plan, heard.append)
        reports = [each for each in heard if isinstance(each, (Preflight, Admission))]
        match reports:
            case [Preflight(problem="broken", output=output), Admission() as admission]:
                return dataclasses.replace(admission, reason=f"{admission.reason}\n{output}")
            case [Preflight(faults=found), Admission() as admission]:
                return dataclasses.replace(admission, faults=tuple(found))
        return Admission(state="broken", reason=reason or "the target reported no preflight")

    def _admit(self, preflight: Preflight, command: Command) -> Admission:
        return admit(
            self.matrix,
            self.name,
            self.detection,
            preflight,
            devices=self.devices,
            image=command.image,
            image_digest=command.image_digest,
        )
