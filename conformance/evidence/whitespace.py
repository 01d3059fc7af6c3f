"""Keeping evidence the same under the whitespace fixers that many repositories run."""

from __future__ import annotations

from collections.abc import Mapping

from conformance.protocol.results import Result


def trimmed(text: str) -> str:
    """The text without white space at the end of any line, or at its own."""
    return "\n".join(line.rstrip() for line in text.split("\n")).rstrip()


def is_trimmed(content: bytes) -> bool:
    """Say whether a fixer could have left a file as it is: of spaces, or of blank last lines."""
    lines = content.splitlines()
    ends_well = not content or (content.endswith(b"\n") and bool(lines[-1]))
    return ends_well or all(line == line.rstrip() for line in lines)


def agrees_with_logs(failures: Mapping[str, Result], logs: Mapping[str, str]) -> bool:
    """Say whether each failure's text is in its log, by check id, white space apart."""
    for check_id, log in logs.items():
        result = failures[check_id]
        texts = (result.message, result.details) if result.outcome.is_failure else ()
        whole = [text for text in texts if " characters left out]\n" not in text]
        if not all(trimmed(text) in trimmed(log) for text in whole):
            return False
    return True
