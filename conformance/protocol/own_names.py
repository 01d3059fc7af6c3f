"""The names of the results of a matrix's own tests and commands."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterable

from conformance.protocol.checks import Check

# The command's exit code, and whether its JUnit files could be read.
COMMAND, JUNIT = "command", "junit"
# What went wrong in pytest outside any test.
PYTEST = "pytest"
LONGEST = 300


def metric_name(metric: str) -> str:
    return f"metric:{metric}"


def background_name(program: str) -> str:
    """Name the result for a program that a command did not wait for."""
    return f"background:{program}"


def command_names(junit: str | None, metrics: Iterable[str]) -> list[str]:
    """The results that a command has, whatever tests it reports."""
    return [COMMAND, *([JUNIT] if junit else []), *map(metric_name, metrics)]


def own_check(feature: str, name: str, devices: int) -> Check:
    return Check(feature, name, "must", devices, proves="", guards=f"the feature {feature}")


def distinct_names(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Make names fit for a report. A repeated one gets `#2`, so that no result replaces another."""
    used, repeats, found = set(taken), Counter[str](), []
    for name in map(_plain, names):
        unique = name
        while unique in used:
            repeats[name] += 1
            unique = f"{name}#{repeats[name] + 1}"
        used.add(unique)
        found.append(unique)
    return found


def _plain(name: str) -> str:
    if not name.isprintable():
        name = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in name)
    if len(name) > LONGEST:
        return f"{name[:LONGEST]}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"
    return name or "unnamed"
