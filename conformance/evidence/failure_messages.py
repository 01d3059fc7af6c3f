"""A failure's message, without what differs from one case to the next."""

from __future__ import annotations

import re
from collections.abc import Iterable

from conformance.protocol.results import Cause, Outcome, Result

MASK = "#"
LONGEST = 300
WRONG_ELEMENT = "wrong element"
_NUMBER = r"(?<![\w.])(?:-?(?:0x[0-9a-f]+|\d+(?:\.\d+)*(?:e[-+]?\d+)?|nan|inf))(?!\w)"
# A shape is one value, however many dimensions it has.
_VARYING = re.compile(
    rf"[\[(]\s*(?:{_NUMBER}(?:,\s*|(?=[\])])))+[\])]|\[\]|(?<!\S)/[\w./-]+/[\w.-]+|{_NUMBER}"
)
_RANKS = re.compile(r"\A(?:rank \d+(?:, rank \d+)*):? ")
# A check may put its call before the stack's own exception, and raise that again.
_EXCEPTION = re.compile(r"\A\w+: (?:.*: )?(?=[A-Z]\w*(?:Error|Exception): )")
_CALL = re.compile(r"\A(\w+: )[\w.]+\(.*?\): ")
# From these words on, a comparison's message is the same whatever was compared.
_COMPARISON = re.compile(r"first wrong element|off by .* of (?:its|the host's) norm")

_EXCESS = re.compile(r"(host )?memory[a-z ]* changed by \S+ MiB, required at most")


def essence(result: Result) -> str:
    """The first line of a failure's message, less the rank and the call that met an exception."""
    line = _RANKS.sub("", result.message.strip().partition("\n")[0])
    if result.cause is Cause.WRONG_ANSWER:
        return line
    if line.startswith("InputError: ") and "\n" not in result.message:
        # A sweep names its input last.
        line = line.rpartition(" in ")[0] or line
    if result.outcome is Outcome.FAILED:
        line = _CALL.sub(r"\1", _EXCEPTION.sub("", line))
    return line[:LONGEST] or result.outcome.value


def masked(text: str) -> str:
    """The text with its numbers, shapes and paths replaced."""
    return _VARYING.sub(MASK, text)


def is_comparison(result: Result) -> bool:
    """Say whether the failure is one of values against a reference."""
    return result.cause is Cause.WRONG_ANSWER and bool(_COMPARISON.search(essence(result)))


def memory_excess(result: Result) -> str | None:
    """The words for a failure in which memory was kept, whichever figure showed that."""
    found = result.cause is Cause.WRONG_ANSWER and _EXCESS.search(essence(result))
    return f"too much {found[1] or 'device '}memory stays in use" if found else None


def pattern_of(texts: Iterable[str]) -> str | None:
    """A regular expression that finds the words that the texts share, if they share any."""
    texts = list(texts)
    if len(set(map(masked, texts))) > 1:
        return WRONG_ELEMENT if all(WRONG_ELEMENT in text for text in texts) else None
    # A search takes time exponential in the number of parts that can match in the same places.
    parts = dict.fromkeys(x for x in _VARYING.split(texts[0]) if any(map(str.isalpha, x)))
    pattern = ".*".join(re.sub(r"[][\\.^$*+?{}|()]", r"\\\g<0>", part) for part in parts)
    # `essence` may have taken a call from behind the exception's name.
    return re.sub(r"\A\w+: (?!\.\*)", r"\g<0>.*", pattern) or None
