"""What `conformance shadow` asks of a job's processes, and what they find."""

from __future__ import annotations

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
