"""The toolkit's and the collective library's versions, and the variables in force."""

from __future__ import annotations

import contextlib
import fnmatch
import glob
import os
import re
from pathlib import Path
from string import Template
from typing import Any

from conformance.protocol.plan import Plan
from conformance.runtime.check import load

VALUE_LIMIT = 500


def stack_facts(plan: Plan) -> dict[str, Any]:
    """Read after the set-up scripts and the vendor's imports, which set variables too."""
    variables = {
        name: value[:VALUE_LIMIT]
        for name, value in sorted(os.environ.items())
        if any(fnmatch.fnmatchcase(name, pattern) for pattern in plan.recorded_variables)
    }
    versions = {part: read_version(**source) for part, source in plan.version_sources.items()}
    return {**versions, "variables": variables}


def read_version(files: list[str], pattern: str, call: str | None) -> str | None:
    """None if it cannot be read, which is no reason to stop a run."""
    for path in (x for each in files for x in _matching(each)):
        with contextlib.suppress(OSError):
            text = Path(path).read_text(encoding="utf-8", errors="replace")
            if found := re.search(pattern, text, re.MULTILINE):
                # A C header has a macro for each number, so a pattern may have several groups.
                return ".".join(filter(None, found.groups()))[:VALUE_LIMIT] or None
    with contextlib.suppress(Exception):
        value = load(call) if call else None
        value = value() if callable(value) else value
        # NCCL gives a tuple of numbers.
        text = ".".join(map(str, value)) if isinstance(value, tuple) else str(value or "")
        return text[:VALUE_LIMIT] or None
    return None


def _matching(pattern: str) -> list[str]:
    # With an empty variable, $SDK/version.txt would be some other file, in the root folder.
    values = {name: glob.escape(value) for name, value in os.environ.items() if value}
    return sorted(glob.glob(Template(pattern).safe_substitute(values)))  # noqa: PTH207
