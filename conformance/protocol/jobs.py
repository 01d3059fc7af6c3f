"""What the target does after its preflight. Each record holds what only that job needs."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from conformance.protocol.faults import Fault
from conformance.protocol.results import Result
from conformance.protocol.shadow import Shadowing


@dataclass(frozen=True, kw_only=True)
class PreflightJob:
    """Answer questions about the stack, and run nothing on it."""

    # Whether to see two ranks start and join.
    join: bool = False
    # Paths under torch to look for, as `npu.memory.snapshot`.
    attributes: list[str] = field(default_factory=list)
    # Whether to describe the aimed faults, and the names of blind ones to describe with them.
    faults: bool = False
    blind_faults: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class ChecksJob:
    """Run the checks of the plan's features."""

    keyword: str | None = None
    # Full check ids, and the names of features that run whole. None selects every check.
    checks: list[str] | None = None
    # A seed for running the checks in another order.
    shuffle: int | None = None
    workers: int | Literal["auto"] = 1
    # Variables that give a worker its own ports, with `{first}` and `{last}` to fill in.
    ports: dict[str, str] = field(default_factory=dict)
    # Each waiver's patterns of checks, and of a message. The circuit breaker ignores those.
    waivers: list[tuple[list[str], str]] = field(default_factory=list)


@dataclass(frozen=True)
class SelfTestJob:
    """Try each fault on the checks that should catch it."""

    faults: list[Fault]


@dataclass(frozen=True)
class BenchJob:
    """Measure at each of these sizes, in bytes."""

    sizes: list[int]


@dataclass(frozen=True)
class ReproduceJob:
    """Write a script for each cause."""

    # By a cause's id, the results of some of its checks.
    causes: dict[str, dict[str, Result]]
    shrink_seconds: float = 60.0


Job = PreflightJob | ChecksJob | SelfTestJob | BenchJob | ReproduceJob | Shadowing
