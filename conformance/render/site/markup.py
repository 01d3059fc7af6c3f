"""HTML in which text is escaped unless this module built it."""

from __future__ import annotations

import html
from collections.abc import Iterable

from conformance.evidence.verdict import Status
from conformance.render import marks


class Html(str):
    """Markup that is safe to include as it is."""


def join(children: Iterable[str | None]) -> Html:
    return Html("".join(x if isinstance(x, Html) else _escape(x) for x in children if x))


def tag(element: str, *children: str | None, **attributes: str | None) -> Html:
    """An attribute's `_` becomes `-`, and a last one is dropped: `data_date`, `class_`."""
    pairs = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{_escape(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return Html(f"<{element}{pairs}>{join(children)}</{element}>")


def fold(summary: str, *children: str | None, **attributes: str | None) -> Html:
    return tag("details", tag("summary", summary), *children, **attributes)


def facts(pairs: Iterable[tuple[str, str | None]]) -> Html:
    return tag("dl", *(join([tag("dt", name), tag("dd", text)]) for name, text in pairs if text))


def status(value: Status) -> Html:
    """The word goes with the mark, so that neither colour nor an emoji font is needed."""
    mark = marks.MARKS.get(value)
    symbol = mark and tag("span", Html(mark), class_="mark", aria_hidden="true")
    return tag("span", symbol, " ", marks.words(value), class_=f"status {value.value}")


def _escape(text: str) -> str:
    return marks.defused(html.escape(marks.plain(text)))
