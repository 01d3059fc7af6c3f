"""What a stack says about operators that it ran on the host.

Vendors write this straight to file descriptor 2, past Python's warnings, and only once. A rank's
descriptor 2 is its log, so the whole log is read: an earlier check may have drawn the warning.
"""

from __future__ import annotations

import re
from pathlib import Path

from conformance.runtime.check import Unavailable

UNNAMED = "an unnamed operator"

_LOG = Path("/proc/self/fd/2")
_REPORT = re.compile(
    r"(fall|falling) back to run on the CPU|fallback from \w+ to CPU", re.IGNORECASE
)
# Without the overload, and without the underscore of the in-place form.
_NAME = re.compile(r"operator '(?:\w+::)?(\w*[^\W_])")


def parse(log: str) -> set[str]:
    lines = filter(_REPORT.search, log.splitlines())
    return {name[1] if (name := _NAME.search(line)) else UNNAMED for line in lines}


def reported() -> set[str]:
    """Every operator that this process has been told ran on the host."""
    if not _LOG.is_file():
        raise Unavailable("this process's error output cannot be read back")
    return parse(_LOG.read_text(errors="replace"))


def concerning(names: tuple[str, ...], before: set[str]) -> str:
    """The reports that are new since `before`, and older ones about these operators."""
    now = reported()
    return ", ".join(sorted((now - before) | now.intersection(names)))
