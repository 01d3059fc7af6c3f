"""conformance doctor"""

from __future__ import annotations

import argparse
import dataclasses
import json
import re
import shlex
import textwrap
from dataclasses import dataclass, field
from typing import Any

from conformance.commands import placement
from conformance.commands.arguments import add_devices_option
from conformance.commands.placement import Placement, look_for_hardware, open_session
from conformance.errors import ExitCode, UsageError
from conformance.evidence.identity import lacks_identity
from conformance.evidence.record import Observed
from conformance.launch.detection import inaccessible
from conformance.matrix import Matrix, Platform
from conformance.matrix.kernels import libraries_in
from conformance.protocol import kernels
from conformance.protocol.jobs import PreflightJob
from conformance.protocol.members import MEMBERS
from conformance.render import marks
from conformance.text import printable


@dataclass(frozen=True, kw_only=True)
class Diagnosis:
    status: str
    found: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    observed: Observed | None = None
    # Where each member of the device layer comes from, and what each missing one costs.
    members: dict[str, str] = field(default_factory=dict)
    missing_members: dict[str, str] = field(default_factory=dict)


def configure(parser: argparse.ArgumentParser) -> None:
    about = "the platform to examine; default: all"
    parser.add_argument("platform", nargs="?", metavar="PLATFORM", help=about)
    parser.add_argument("--json", action="store_true", help="print JSON")
    placement.add_options(parser)
    add_devices_option(parser)


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    place = Placement.from_options(options)
    place.check()
    names = [options.platform] if options.platform else list(matrix.platforms)
    if options.stack and not options.platform:
        raise UsageError("--stack needs a platform, as in `conformance doctor npu --stack NAME`")
    diagnoses: dict[str, dict[str | None, Diagnosis]] = {name: {} for name in names}
    for name in names:
        for chosen in place.on_each_stack(matrix.platform(name)):
            diagnosis = _diagnose(matrix.on_stack(name, chosen.stack), name, chosen)
            diagnoses[name][chosen.stack] = diagnosis
            if not options.json:
                brief = diagnosis.status == "absent" and not options.platform
                _print(chosen.label(name), diagnosis, brief=brief)
    platforms = {name: _as_data(by_stack) for name, by_stack in diagnoses.items()}
    if options.json:
        print(json.dumps({"platforms": platforms}, indent=2, default=Observed.model_dump))
    broken = any(each["status"] == "broken" for each in platforms.values())
    return ExitCode.ENVIRONMENT if broken else ExitCode.OK


def _as_data(by_stack: dict[str | None, Diagnosis]) -> dict[str, Any]:
    """A platform is as a broken stack of it is, and else as its first."""
    worst = min(by_stack.values(), key=lambda each: each.status != "broken")
    stacks = {stack: dataclasses.asdict(each) for stack, each in by_stack.items() if stack}
    return {**dataclasses.asdict(worst), "stacks": stacks}


def _diagnose(matrix: Matrix, name: str, place: Placement) -> Diagnosis:
    platform = matrix.platform(name)
    detection = look_for_hardware(matrix, name, place)
    found, missing = list(detection.found), list(detection.missing)
    if detection.hardware == "absent":
        step = f"Install {platform.name}'s driver; in a container, pass the nodes with --device."
        return Diagnosis(status="absent", found=found, missing=missing, advice=[step])

    session = open_session(matrix, name, place, detection)
    verdict, advice = session.examine(PreflightJob(join=True), [kernels.FEATURE]), []
    found.append(session.launcher.description)
    # The host is no device of its own, and no member would change that.
    has_members = platform.device != "cpu" and verdict.problem != "shortage"
    members = verdict.preflight.members if has_members else {}
    lacking = {name: MEMBERS[name].cost for name, source in members.items() if source is None}
    if observed := verdict.observed:
        found += [marks.devices(observed), marks.versions(observed)]
        if observed.kernels and (versions := observed.kernels.versions):
            found.append(f"kernels: {', '.join(map(' '.join, versions.items()))}")
    if closed := inaccessible(detection):
        advice.append(f"Join the group that owns {', '.join(closed)}: this user may not open it.")
    if verdict.state == "ready" and observed:
        command = shlex.join(["conformance", "run", name, *place.rerun_words()])
        if lacking:
            advice.append("Name the missing members under `members`, if the stack has them.")
        advice += filter(
            None, [detection.advice, *_cautions(platform, observed), f"Run `{command}`."]
        )
    elif verdict.advice:
        advice.append(verdict.advice)
    missing = [verdict.reason.strip(), *missing] if verdict.reason else []
    return Diagnosis(
        status=verdict.state,
        found=found,
        missing=missing,
        advice=advice,
        observed=observed,
        members={name: source for name, source in members.items() if source},
        missing_members=lacking,
    )


def _cautions(platform: Platform, observed: Observed) -> list[str]:
    cautions = []
    if platform.backend is None:
        cautions.append("Add `backend` once it works: without it, the result is at best partial.")
    if observed.device_count < 2:
        cautions.append("Make a second device visible: with one, the result is at best partial.")
    for name in libraries_in(platform.kernels):
        if observed.kernels and name not in observed.kernels.libraries:
            cautions.append(
                f"Install {name}, which `kernels` lists: the result is at best partial."
            )
    if platform.is_hardware and lacks_identity(platform):
        cautions.append(f"Add an identity rule: device {platform.device} alone names no vendor.")
    return cautions


def _print(name: str, diagnosis: Diagnosis, *, brief: bool) -> None:
    if brief:
        print(marks.one_line(f"{name}: absent; missing: {', '.join(diagnosis.missing)}"))
        return
    print(f"{name}: {diagnosis.status}")
    owners = {x: re.split(r"[:(]|\.\w+$", source)[0] for x, source in diagnosis.members.items()}
    costs = diagnosis.missing_members
    sections = {
        "found": [*diagnosis.found, *(f"in {owner}: {x}" for owner, x in _by_value(owners))],
        "missing": [*diagnosis.missing, *(f"{x}: {cost}" for cost, x in _by_value(costs))],
        "to do": diagnosis.advice,
    }
    for title, lines in sections.items():
        for line in lines:
            print(f"  {title + ':':9}{textwrap.indent(printable(line), ' ' * 11).lstrip()}")


def _by_value(mapping: dict[str, str]) -> list[tuple[str, str]]:
    """Each distinct value, with the keys that have it."""
    return [
        (value, ", ".join(key for key in mapping if mapping[key] == value))
        for value in dict.fromkeys(mapping.values())
    ]
