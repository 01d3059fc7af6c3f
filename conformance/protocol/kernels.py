"""What the host knows of fused kernels: the shipped names, and those that a stack has."""

from __future__ import annotations

import functools
import json
from dataclasses import dataclass, field
from pathlib import Path

from conformance.features import UNKNOWN_VERSION
from conformance.protocol.records import from_data

FEATURE = "kernels"
# Stands where a library's name does, in the name of a kernel that the matrix adds.
OWN = "own"
# The property of a failure that names the kernel's package, with its version.
RELEASE = "release"
# `nox -s generate` writes it, since the records themselves need torch.
CATALOGUE = Path(__file__).with_name("kernels.json")


@dataclass(frozen=True, kw_only=True)
class Catalogue:
    """The names of the shipped formulas and libraries."""

    formulas: list[str]
    libraries: list[str]
    # The libraries whose records have never been run against the real kernels.
    untried: list[str]


@dataclass(frozen=True, kw_only=True)
class Origin:
    """Where one of the matrix's own kernels comes from."""

    package: str = ""
    version: str = UNKNOWN_VERSION
    revision: int = 1


@dataclass(frozen=True, kw_only=True)
class Inventory:
    """The kernels that a stack has, as the preflight found them. Only these have checks."""

    # By name, the version of each shipped library.
    libraries: dict[str, str] = field(default_factory=dict)
    # By full name.
    own: dict[str, Origin] = field(default_factory=dict)

    def has(self, kernel: str) -> bool:
        return kernel in self.own or library_of(kernel) in self.libraries

    def release(self, kernel: str) -> str:
        """Return the kernel's package with its version if it has one, as `liger 0.6.2`."""
        if origin := self.own.get(kernel):
            return f"{origin.package} {origin.version}".removesuffix(f" {UNKNOWN_VERSION}")
        return f"{library_of(kernel)} {self.libraries[library_of(kernel)]}"

    @property
    def versions(self) -> dict[str, str]:
        """By shipped library or own kernel."""
        return {**self.libraries, **{name: each.version for name, each in self.own.items()}}


@functools.cache
def catalogue() -> Catalogue:
    return from_data(Catalogue, json.loads(CATALOGUE.read_bytes()))


def library_of(kernel: str) -> str:
    return kernel.partition(".")[0]


def own_name(call: str, name: str | None = None) -> str:
    """Return the full name of a kernel that the matrix describes: by default, its function's."""
    return f"{OWN}.{name or call.removesuffix('.apply').replace(':', '.').rpartition('.')[2]}"
