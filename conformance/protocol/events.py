"""What the target reports to the host, in marked lines of JSON on its standard output.

The host writes every file of a run, so a target that dies loses nothing that it had already said.
"""

from __future__ import annotations

import base64
import dataclasses
import json
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from conformance.protocol import records
from conformance.protocol.checks import Check
from conformance.protocol.faults import Fault
from conformance.protocol.kernels import Inventory
from conformance.protocol.logged import Logged
from conformance.protocol.plan import Plan
from conformance.protocol.results import Result
from conformance.protocol.shadow import Report

# Set-up scripts and vendor libraries print to the same stream.
MARK = "\x1econformance-event "

Problem = Literal["no-torch", "no-module", "no-devices", "broken", "cluster", "ranks"]


class Event:
    """One report of the target."""


Emit = Callable[[Event], None]


@dataclass(frozen=True, kw_only=True)
class Preflight(Event):
    """What the stack is, and whether it works at all. The target then waits for the host."""

    problem: Problem | None = None
    message: str = ""
    output: str = ""
    devices: list[int] = field(default_factory=list)
    # Present even if a later step failed, so that the host can tell whose stack this is.
    observed: dict[str, Any] | None = None
    # Free memory, for the host to rule on.
    figures: dict[str, Any] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    # Where each member of the device layer comes from, or None if it is missing.
    members: dict[str, str | None] = field(default_factory=dict)
    # Of the job's `attributes`. None if the stack could not be imported.
    absent_attributes: list[str] | None = None
    inventory: Inventory | None = None
    # For each item of the entry's `kernels`, what is wrong with it, or "".
    kernel_mistakes: list[str] = field(default_factory=list)
    digest: str = ""

    def complete(self, plan: Plan) -> Plan:
        """The plan, with what the preflight has found out."""
        missing = [name for name, source in self.members.items() if source is None]
        return dataclasses.replace(
            plan, devices=self.devices, missing_members=missing, inventory=self.inventory
        )


@dataclass(frozen=True)
class Log(Event):
    """Text for the run's file `logs/NAME.log`."""

    name: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Private(Event):
    """What the host must know in order to keep it out of all that it writes."""

    # Of a cluster's nodes and their users.
    names: list[str] = field(default_factory=list)
    # A process's variables as NAME=VALUE, parted by NULs and in base64, which a shell can write.
    environment: str = ""
    # The name and the value of each parameter of a user's tests that may be a secret.
    parameters: list[list[str]] = field(default_factory=list)

    @classmethod
    def of_this_process(cls, names: Iterable[str] = ()) -> Private:
        pairs = b"\0".join(map(b"=".join, os.environb.items()))
        return cls(names=list(names), environment=base64.b64encode(pairs).decode())

    @property
    def variables(self) -> dict[str, str]:
        pairs = base64.b64decode(self.environment).decode(errors="replace").split("\0")
        return {name: value for name, _, value in (pair.partition("=") for pair in pairs)}


@dataclass(frozen=True)
class Collected(Event):
    """Checks that exist, whether or not the filter selects them. A run may report several lots."""

    checks: list[Check]


@dataclass(frozen=True)
class Started(Event):
    """A check has started."""

    id: str
    # The number of the parallel worker that runs it, from 1.
    worker: int = 0


@dataclass(frozen=True)
class Ended(Event):
    """A check has its result."""

    id: str
    result: Result


@dataclass(frozen=True)
class Traced(Event):
    """A check that has failed gets more properties, which name the wrong call behind it."""

    id: str
    properties: dict[str, str]


@dataclass(frozen=True, kw_only=True)
class Trial(Event):
    """In a self-test, one fault has met the checks of one of its patterns."""

    fault: str
    pattern: str
    # The check that caught it, if one did.
    check: str | None
    problem: str


@dataclass(frozen=True, kw_only=True)
class Reproduced(Event):
    """A cause has a script that has been seen to fail, or else `problems` say why it has none."""

    cause: str = ""
    # The check that it was made from.
    check: str = ""
    script: str = ""
    # The script's data file in base64, if it needs one.
    data: str = ""
    # What it calls, and the line in which it reported the failure.
    summary: str = ""
    verdict: str = ""
    # Whether no smaller case was left to try when the time was up.
    is_smallest: bool = False
    problems: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class NotLoaded(Event):
    """One of the matrix's own features cannot be loaded. The other features still run."""

    feature: str
    message: str


@dataclass(frozen=True, kw_only=True)
class CommandEnded(Event):
    """A feature's command has ended. The host judges what it logged and wrote."""

    feature: str
    # By its exit code alone.
    result: Result
    # By metric, what its pattern captured.
    captured: dict[str, list[Logged]]
    # By path, each JUnit file that it wrote, in base64.
    reports: dict[str, str]
    # What is wrong with the files that could not be sent.
    unread: list[str]
    # The files that have a new date, and the content that they had before it started.
    touched: list[str] = field(default_factory=list)
    # By program, what became of the processes that it did not wait for.
    left_behind: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class JobOutput(Event):
    """What a shadowed job has printed. Each byte that is no UTF-8 is a lone surrogate."""

    stream: Literal["stdout", "stderr"]
    text: str


@dataclass(frozen=True)
class Shadowed(Event):
    """All that the shadow has found so far."""

    report: Report


@dataclass(frozen=True)
class CallsSeen(Event):
    """More of a shadowed job's distinct calls, and by operator all that cannot be replayed."""

    lines: list[str]
    left_out: dict[str, int]


@dataclass(frozen=True)
class Error(Event):
    """The environment is broken, and the run ends."""

    message: str


@dataclass(frozen=True)
class Finished(Event):
    """The target has done all that its plan asked for."""


_KINDS = {each.__name__.lower(): each for each in Event.__subclasses__()}


def event_line(event: Event) -> str:
    """The line that `parse_event` reads, without its line end."""
    return MARK + records.to_json(event, kind=type(event).__name__.lower())


def parse_event(line: str) -> Event | None:
    """Return the event on a line of the target's output, or None for other text."""
    _, mark, payload = line.partition(MARK)
    if not mark:
        return None
    try:
        fields = dict(json.loads(payload))
        return records.from_data(_KINDS[fields.pop("kind")], fields)
    except (KeyError, TypeError, ValueError):
        return None


def claim_stdout() -> Emit:
    """Keep standard output for events to the host, and send other printing to standard error."""
    stream = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)

    def emit(event: Event) -> None:
        stream.write(f"{event_line(event)}\n")
        stream.flush()

    return emit
