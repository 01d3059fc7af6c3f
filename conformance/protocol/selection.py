"""Choosing checks by name: `-k` expressions, and the `*` patterns of waivers and faults."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

Predicate = Callable[[str], bool]
# What redaction leaves in the name of a user's test. In a filter it stands for any text.
_PLACEHOLDER = re.compile(r"<(?:secret|name|address|home|\d+)>")


def matches_any(patterns: Iterable[str]) -> Predicate:
    """Match whole check ids. Only `*` is special, since ids are full of brackets."""
    regexes = [".*".join(map(re.escape, pattern.split("*"))) for pattern in patterns]
    regex = re.compile("|".join(regexes) or "(?!)")
    return lambda check_id: regex.fullmatch(check_id) is not None


def matches_keyword(expression: str) -> Predicate:
    """Compile a `-k` expression: substrings joined by `and`, `or`, `not` and parentheses.

    pytest's own parser is private and refuses the `=` that every check's name holds.
    """
    tokens = re.findall(r"[()]|[^\s()]+", expression)[::-1]

    def refuse(wanted: str) -> ValueError:
        found = repr(tokens[-1]) if tokens else "the end"
        return ValueError(f"bad -k expression {expression!r}: found {found}, required {wanted}")

    def take(token: str) -> bool:
        if tokens and tokens[-1] == token:
            tokens.pop()
            return True
        return False

    def joined(word: str, operand: Callable[[], Predicate]) -> list[Predicate]:
        parts = [operand()]
        while take(word):
            parts.append(operand())
        return parts

    def either() -> Predicate:
        parts = joined("or", both)
        return lambda name: any(part(name) for part in parts)

    def both() -> Predicate:
        parts = joined("and", single)
        return lambda name: all(part(name) for part in parts)

    def single() -> Predicate:
        if take("not"):
            negated = single()
            return lambda name: not negated(name)
        if take("("):
            inner = either()
            if not take(")"):
                raise refuse("')'")
            return inner
        if not tokens or tokens[-1] in (")", "and", "or"):
            raise refuse("part of a check's name")
        word = tokens.pop().lower()
        if _PLACEHOLDER.search(word):
            matches = matches_any([_PLACEHOLDER.sub("*", f"*{word}*")])
            return lambda name: matches(name.lower())
        return lambda name: word in name.lower()

    predicate = either()
    if tokens:
        raise refuse("'and' or 'or'")
    return predicate


def keyword_for(name: str) -> str:
    """The longest part of a name that -k takes: no space, parenthesis or leading hyphen."""
    return max(re.split(r"[\s()]", name), key=len).lstrip("-")


def selector(keyword: str | None, checks: Iterable[str] | None) -> Predicate:
    """Say whether a check's id passes both filters of a plan. `checks` may name whole features."""
    by_keyword = matches_keyword(keyword) if keyword else None
    named = None if checks is None else frozenset(checks)
    redacted = matches_any(_PLACEHOLDER.sub("*", x) for x in named or () if _PLACEHOLDER.search(x))
    return lambda check_id: (
        (
            named is None
            or check_id in named
            or check_id.partition("/")[0] in named
            or redacted(check_id)
        )
        and (by_keyword is None or by_keyword(check_id))
    )
