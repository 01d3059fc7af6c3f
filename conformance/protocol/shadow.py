"""What `conformance shadow` asks of a job's processes, and what they find."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

# Names the folder that holds the plan and each process's journal.
FOLDER_VARIABLE = "CONFORMANCE_SHADOW"
# The job is given to the target as a feature of this name.
JOB = "shadow"

# What became of a call. Any other text is the reason why it was not checked.
CHECKED = "checked"
PARTLY = "checked in part"
REPEATED = "like a checked call"
# With the name of an exception, the reason for a call that an error of the harness left unchecked.
OWN_ERROR = "the shadow raised"

# The properties that hold a `Culprit`.
_OPERATOR, _COLLECTIVE = "wrong operator", "wrong collective"
_CALL, _ON_HOST = "wrong call", "passes if the host computes"


@dataclass(frozen=True, kw_only=True)
class Shadowing:
    """Watch a user's command, which is the plan's only own feature."""

    # After the first step, the time for checks as a share of the job's own.
    budget: float = 0.05
    every_call: bool = False
    with_values: bool = False
    save_calls: bool = False
    shrink_seconds: float = 20.0


@dataclass(frozen=True, kw_only=True)
class Finding:
    """A call, the place where the job made it, and what is the matter. It holds no values."""

    operator: str
    call: str
    problem: str
    module: str = ""
    # The innermost line of the user's own code, and that of a library if one made the call.
    line: str = ""
    library_line: str = ""
    # The autograd node, for a call of a backward pass. The place is then that of the forward pass.
    backward: str = ""
    # Counts the steps of optimizers in the process, from 1.
    step: int = 1
    process: str = ""
    time: float = 0.0
    # False for a call in which a NaN was only seen, or that could not be compared with the host.
    is_origin: bool = True


@dataclass(frozen=True, kw_only=True)
class Culprit:
    """The wrong call that explains a failed check. The check's result keeps it as properties."""

    operator: str
    is_collective: bool
    # The call, and how it was wrong.
    call: str
    # The operators that the host computed in a run that passed, if there was such a run.
    on_host: str

    @classmethod
    def of(
        cls, finding: Finding, *, is_collective: bool = False, on_host: Sequence[str] = ()
    ) -> Culprit:
        return cls(
            operator=finding.operator,
            is_collective=is_collective,
            call=f"{finding.call}: {finding.problem}",
            on_host=" and ".join(on_host),
        )

    @classmethod
    def among(cls, properties: Mapping[str, str]) -> Culprit | None:
        """The reverse of `properties`."""
        if not (operator := properties.get(_COLLECTIVE) or properties.get(_OPERATOR)):
            return None
        return cls(
            operator=operator,
            is_collective=_COLLECTIVE in properties,
            call=properties.get(_CALL, ""),
            on_host=properties.get(_ON_HOST, ""),
        )

    def properties(self) -> dict[str, str]:
        name = _COLLECTIVE if self.is_collective else _OPERATOR
        found = {name: self.operator, _CALL: self.call, _ON_HOST: self.on_host}
        return {key: value for key, value in found.items() if value}


@dataclass(frozen=True, kw_only=True)
class Report:
    """All that is known so far."""

    # Each operator's first wrong call, in the order of time.
    wrong: list[Finding] = field(default_factory=list)
    # Calls that made a NaN or an infinity as the host does, or that met one of unknown origin.
    not_finite: list[Finding] = field(default_factory=list)
    # By what became of them, and then by operator, the numbers of calls.
    calls: dict[str, dict[str, int]] = field(default_factory=dict)
    # The commands of processes that loaded torch without the shadow.
    unwatched: list[str] = field(default_factory=list)
    # None while the job runs, and negative if a signal ended it.
    exit_code: int | None = None
    timed_out: bool = False
    # Whether something could not be written down, as on a full disk.
    incomplete: bool = False

    @property
    def doubt(self) -> str | None:
        """Why it cannot be said that no call was wrong, although none was found."""
        if self.incomplete:
            return "the shadow could not record all that it saw; see that TMPDIR has room"
        if any(outcome.startswith(OWN_ERROR) for outcome in self.calls):
            return "the shadow could not judge some calls, through an error of its own"
        if not all(each.is_origin for each in self.not_finite):
            return "a NaN or an infinity has no known origin; --every-call examines every call"
        return None

    @property
    def checked(self) -> int:
        return sum(sum(self.calls.get(each, {}).values()) for each in (CHECKED, PARTLY))

    @property
    def unchecked(self) -> dict[str, dict[str, int]]:
        return {k: x for k, x in self.calls.items() if k not in (CHECKED, PARTLY, REPEATED)}
