"""One platform's run, from detection to its folder."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from conformance.errors import EnvironmentFault
from conformance.evidence.folder import Run
from conformance.evidence.mustpass import Check
from conformance.evidence.record import State
from conformance.evidence.recorder import Recorder
from conformance.launch.detection import Detection
from conformance.launch.planning import Request, make_plan
from conformance.launch.preflight_verdict import admit
from conformance.launch.redaction import Concealer
from conformance.launch.target import Command, Launcher, launch
from conformance.matrix import Matrix
from conformance.protocol.results import Result
from conformance.render.progress import Progress


@dataclass(frozen=True, kw_only=True)
class Session:
    matrix: Matrix
    name: str
    request: Request
    detection: Detection
    recorder: Recorder

    def run(self, launcher: Launcher, progress: Progress) -> Run:
        self.recorder.begin()
        platform = self.matrix.platform(self.name)
        plan = make_plan(self.matrix, self.name, self.request)
        conceal = Concealer(plan.ray_address, keep=(self.name, plan.device, plan.backend or ""))
        try:
            with launch(launcher, platform, plan, self.request.devices) as (command, stream):
                state, reason = self._follow(conceal.events(stream), command, progress)
        except EnvironmentFault as error:
            state, reason = "error", conceal.text(str(error))
        except KeyboardInterrupt:
            state, reason = "interrupted", "the run was interrupted"
        return self.recorder.finish(state, reason)

    def _follow(
        self, stream: Iterator[dict[str, Any]], command: Command, progress: Progress
    ) -> tuple[State, str | None]:
        for event in stream:
            match event["kind"]:
                case "output":
                    self.recorder.log("session", event["text"])
                case "log":
                    self.recorder.log(f"rank-{event['rank']}", event["text"])
                case "preflight":
                    if ending := self._admit(event, command, progress):
                        return ending
                case "collected":
                    checks = [Check(**fields) for fields in event["checks"]]
                    progress.expect(self.recorder.collected(checks))
                case "started":
                    progress.started(event["id"])
                case "result":
                    result = self.recorder.add(event["id"], Result.from_dict(event["result"]))
                    progress.ended(event["id"], result)
                case "error":
                    return "error", event["message"]
        return "finished", None

    def _admit(
        self, preflight: dict[str, Any], command: Command, progress: Progress
    ) -> tuple[State, str] | None:
        if preflight["output"]:
            self.recorder.log("preflight", preflight["output"])
        admission = admit(
            self.matrix,
            self.name,
            self.detection,
            preflight,
            devices=self.request.devices,
            image_digest=command.image_digest,
        )
        if admission.state != "ready" or admission.observed is None:
            return admission.ending
        self.recorder.observe(admission.observed, preflight["digest"])
        progress.found(admission.observed)
        return None
