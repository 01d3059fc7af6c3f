"""Finding a metric's values and their steps in a log, on the target or on the host."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass

from conformance.protocol.results import MOST_POINTS

LONGEST_NUMBER = 100
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")
# Not `timing_s/step:12` or `time_per_step=3`, which are durations.
_STEP = re.compile(
    r"(?i)(?<![\w/.-])(?<!per )(?:train(?:ing|er)?/)?(?:global[_ ])?(?:step|iter(?:ation)?)"
    r"""['"]?(?:\s*[:=]\s*|\s+)(?:np\.int\d+\()?(\d{1,15})(?!\.?\w)"""
)
_DIGITS = r"(?:\d+(?:\.\d*)?|\.\d+)"
_NUMBER = rf"[-+]?(?:{_DIGITS}(?:e[-+]?\d+)?|nan|inf(?:inity)?)"
# A comma before a digit may be a decimal one, and a bracket left open holds further numbers.
_PRINTED = re.compile(
    rf"""(?i)(?:[a-z][\w.]*\(|['"(])*(\[+)?({_NUMBER})(?(1)\]+)['")\]}}]*(?:[,;|](?!\d).*|\.)?"""
)
# What a group of digits would skip, or take only a part of.
_UNUSUAL = (
    r"(?i:(?<![a-z0-9.])(?:[-+]?(?:nan|inf(?:inity)?)\b"
    rf"|(?:(?:np|numpy)\.\w+|tensor|array)\([^()]{{1,200}}\)"
    rf"|-?{_DIGITS}e[-+]?\d+|-{_DIGITS}))"
)
# Of a pattern: an escape, a class, a comment, or else the opening of a group that captures.
_SYNTAX = re.compile(r"(?s)\\.|\[\^?\]?(?:\\.|[^\]])*\]|\(\?#[^)]*\)|(\((?!\?)|\(\?P<\w+>)")


@dataclass(frozen=True)
class Logged:
    """One value as it was printed, and its step if the log gives one."""

    text: str
    step: int | None = None


def read_number(text: str) -> float | None:
    """Read a number as frameworks print it, such as `np.float64(0.4),`. It may not be finite."""
    with contextlib.suppress(ValueError):
        return float(text)
    found = _PRINTED.fullmatch(text.strip())
    return float(found[2]) if found else None


class Scanner:
    """Gathers a metric's values from the lines of a log, up to one more than a curve may have."""

    def __init__(self, pattern: str, step: str | None = None) -> None:
        self.found: list[Logged] = []
        self._patterns = [re.compile(pattern), *_for_unusual_numbers(pattern)]
        self._own_step = re.compile(step) if step else None
        self._step: int | None = None

    def read(self, lines: str) -> None:
        for line in _COLOUR.sub("", lines).splitlines():
            if len(self.found) > MOST_POINTS:
                return
            # A step of the user's own pattern holds until the next, so it may have its own line.
            if self._own_step and (named := self._own_step.search(line)):
                digits = re.fullmatch(r"\s*(\d{1,15})[,:]?\s*", named[1] or "")
                self._step = int(digits[1]) if digits else None
            if texts := list(self._texts(line)):
                if not self._own_step:
                    self._step = int(usual[1]) if (usual := _STEP.search(line)) else None
                room = MOST_POINTS + 1 - len(self.found)
                self.found += [Logged(text, self._step) for text in texts[:room]]

    def _texts(self, line: str) -> Iterator[str]:
        """Of matches that overlap, take the one whose value starts first, and then the longest."""
        matches = [match for pattern in self._patterns for match in pattern.finditer(line)]
        end = 0
        for match in sorted(matches, key=lambda x: (max(x.start(1), x.start()), -x.end(1))):
            if match.start() >= end:
                end, text = match.end(), match[1] or ""
                # What is cut no longer reads as a number.
                yield text if len(text) <= LONGEST_NUMBER else f"{text[:LONGEST_NUMBER]}..."


def _for_unusual_numbers(pattern: str) -> Iterator[re.Pattern[str]]:
    """Yield the pattern with a first group that takes `nan`, `-1`, `1e-5` and `tensor(1.)`."""
    for token in _SYNTAX.finditer(pattern):
        if token[1]:
            # It does not compile if the group is in a look-behind.
            with contextlib.suppress(re.error):
                yield re.compile(f"{pattern[: token.end()]}{_UNUSUAL}|(?!){pattern[token.end() :]}")
            return
