"""A check as the host knows it, and the parts of its id."""

from __future__ import annotations

import functools
from dataclasses import dataclass


class CheckId(str):
    """`FEATURE/NAME`, where a name is a function's, followed by its case in brackets."""

    @property
    def feature(self) -> str:
        return self.partition("/")[0]

    @property
    def name(self) -> str:
        return self.partition("/")[2]

    @property
    def function_id(self) -> str:
        """`FEATURE/FUNCTION`, which all cases of one function share."""
        return self.partition("[")[0]


@dataclass(frozen=True)
class Check:
    """One case of a check function."""

    feature: str
    name: str
    level: str
    # The fewest devices on which it can run.
    devices: int
    proves: str
    guards: str
    # Whether a wrong answer is only noted.
    hazard: bool = False
    # Whether only the full tier has it.
    full: bool = False
    revision: int = 1
    # Of the function's syntax tree. Only a built-in check has one.
    fingerprint: str = ""

    @functools.cached_property
    def id(self) -> str:
        return f"{self.feature}/{self.name}"

    @functools.cached_property
    def function_id(self) -> str:
        return CheckId(self.id).function_id

    @property
    def function(self) -> str:
        return self.name.partition("[")[0]
