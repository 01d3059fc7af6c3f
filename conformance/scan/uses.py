"""What a scan finds."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path


class Rule(str, Enum):
    MODULE = "device-module"
    METHOD = "device-method"
    ATTRIBUTE = "device-attribute"
    DEVICE = "device-string"
    BACKEND = "backend-string"
    RESOURCE = "ray-resource"
    MASK = "mask-variable"
    MISSING = "missing-member"
    UNREADABLE = "unreadable"


class Status(str, Enum):
    """Only a finding fails the scan."""

    FINDING = "finding"
    GUARDED = "guarded"
    LAYER = "device-layer"
    EXEMPT = "exempt"
    BASELINE = "baseline"


@dataclass(frozen=True, kw_only=True, order=True)
class Use:
    """One place in a file. Lines and columns count from 1, and columns count characters."""

    path: Path
    line: int
    column: int
    rule: Rule
    # As `torch.cuda.synchronize`, whatever alias the code has for it.
    name: str
    status: Status = Status.FINDING
    # The classes and functions around it, joined by dots.
    scope: str = ""
    code: str = ""
    # For a file that cannot be read, the reason.
    advice: str = ""


@dataclass(frozen=True, kw_only=True)
class Taken:
    """A member that code takes from a device's module, as `memory.snapshot`."""

    member: str
    use: Use
    # The device types on which this code runs. Empty means any.
    devices: frozenset[str]
    # It is asked of a platform object, which passes on to the module what its class lacks.
    is_forwarded: bool = False


@dataclass(kw_only=True)
class Scan:
    files: list[Path] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)
    taken: list[Taken] = field(default_factory=list)
    # What the classes of a device layer define.
    layer_members: set[str] = field(default_factory=set)

    @property
    def findings(self) -> list[Use]:
        return [use for use in self.uses if use.status is Status.FINDING]
