"""The command that runs a failed check again, ready to paste into a shell."""

from __future__ import annotations

import itertools
import shlex
from collections.abc import Sequence

from conformance.evidence.redaction import Redactor
from conformance.matrix.features import Feature
from conformance.protocol.checks import Check
from conformance.protocol.own_names import PYTEST
from conformance.protocol.selection import keyword_for

# The values of the other options are numbers, or names that the record holds anyway.
_PRIVATE_OPTIONS = ("--matrix", "--python", "--image")


class Rerun:
    def __init__(
        self, platform: str, options: Sequence[str], redact: Redactor, *, is_benchmark: bool
    ) -> None:
        """`options` are those that a command needs to run a check as it ran here."""
        words = ["conformance", "bench" if is_benchmark else "run", platform]
        words += [
            redact.shell_word(word) if before in _PRIVATE_OPTIONS else shlex.quote(word)
            for before, word in itertools.pairwise(["", *options])
        ]
        self._start, self._is_benchmark = " ".join(words), is_benchmark

    def command(self, check: Check, own: Feature | None) -> str:
        """`own` is the check's feature, if that is one of the matrix's own."""
        if self._is_benchmark:
            return f"{self._start} --require-hardware"
        # A command runs whole.
        whole = own and (own.command or check.name == PYTEST)
        part = "" if whole else keyword_for(check.name)
        only = ["--feature", check.feature, *(["-k", part] * bool(part))]
        return f"{self._start} {shlex.join(only)} --require-run"
