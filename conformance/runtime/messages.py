"""What the pool and its ranks say to each other."""

from __future__ import annotations

from dataclasses import dataclass, field

from conformance.protocol.results import Cause

# Starts a line of a rank's output that says how far its check has come.
REACHED = "conformance: reached "


def last_reached(output: str) -> str:
    """Return the last place that a rank's output names, or nothing."""
    _, found, rest = output.rpartition(f"\n{REACHED}")
    return rest.partition("\n")[0] if found else ""


@dataclass(frozen=True, kw_only=True)
class Shape:
    """The ranks that a check needs. Checks of one shape share the same processes."""

    # Importing a framework changes a process for good, so each has ranks of its own. Checks run
    # in the order of their shapes, which puts the core features' "" first.
    isolation: str = ""
    world_size: int
    group: bool
    # The place of rank 0's device among the run's.
    first: int = 0

    def order(self, devices: list[int]) -> list[int]:
        """The run's devices, starting with rank 0's."""
        return [*devices[self.first :], *devices[: self.first]]


def largest_world(device_count: int) -> int:
    """What `world=all` means: a power of two, since a backend may decline any other size."""
    return 1 << (device_count.bit_length() - 1)


@dataclass(frozen=True, kw_only=True)
class Call:
    # `module:function`
    function: str
    arguments: dict[str, object] = field(default_factory=dict)
    # The check's `setup`, which is called first.
    setup: Call | None = None
    fault: str | None = None
    # It probes something that a stack need not offer, so any exception means unsupported.
    optional: bool = False
    # Why a wrong answer is a hazard and no failure, if it is.
    hazard: str | None = None
    # It is not run if it asks for the backend.
    without_backend: bool = False


@dataclass(frozen=True, kw_only=True)
class Reply:
    """How one rank's part of a call ended. No cause means that it passed."""

    cause: Cause | None = None
    message: str = ""
    traceback: str = ""
    properties: dict[str, str] = field(default_factory=dict)
    # The call made or destroyed a process group, and did not undo that.
    left_a_group: bool = False
    # The call raised `Spoiled`, or called `Rank.spoil`.
    spoiled: bool = False
