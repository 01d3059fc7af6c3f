"""Exit codes, and the errors that end a command with one."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from enum import IntEnum


class ExitCode(IntEnum):
    OK = 0
    FAILED = 1
    USAGE = 2
    ENVIRONMENT = 3
    INTERRUPTED = 130


class ConformanceError(Exception):
    """Shown to the user as a message, without a traceback."""

    exit_code: ExitCode


class UsageError(ConformanceError):
    """The command line, the matrix or an input file is wrong."""

    exit_code = ExitCode.USAGE


class EnvironmentFault(ConformanceError):
    """The machine or its software is broken, which says nothing about the hardware."""

    exit_code = ExitCode.ENVIRONMENT


def unknown_name(kind: str, name: str, valid: Iterable[str]) -> str:
    """Say that `name` is not a known `kind`, with the nearest spelling and the valid names."""
    names = list(valid)
    nearest = difflib.get_close_matches(name.lower(), names, n=1)
    hint = f"; did you mean {nearest[0]!r}?" if nearest else "."
    return f"unknown {kind} {name!r}{hint} Valid: {', '.join(names)}"
