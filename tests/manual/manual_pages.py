"""The code blocks, links and headings of the manual."""

import re

from lab import CHECKOUT
from markdown_it import MarkdownIt

DOCS = sorted((CHECKOUT / "docs").rglob("*.md"))
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *DOCS]


def tokens(page):
    return MarkdownIt().enable("table").parse((CHECKOUT / page).read_text("utf-8"))


def blocks(page, *languages):
    """The language and the text of each such block."""
    return [(x.info, x.content) for x in tokens(page) if x.type == "fence" and x.info in languages]


def commands(page):
    found = []
    for language, text in blocks(page, "sh", "console"):
        lines = filter(None, text.replace("\\\n", "").splitlines())
        found += lines if language == "sh" else [x[2:] for x in lines if x.startswith("$ ")]
    return found


def links(page):
    inner = (child for each in tokens(page) for child in each.children or ())
    return [each.attrs["href"] for each in inner if each.type == "link_open"]


def anchors(page):
    """As GitHub makes them."""
    found = tokens(page)
    titles = (found[x + 1].content for x, each in enumerate(found) if each.type == "heading_open")
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def assert_shown(page, output):
    """The lines under a page's `$` prompt are in the output, in order. `...` is any text."""
    ((_, text),) = blocks(page, "console")
    lines = iter(output.splitlines())
    for shown in text.splitlines()[1:]:
        pattern = ".*".join(map(re.escape, shown.split("...")))
        assert any(re.fullmatch(pattern, line) for line in lines), f"no {shown!r} in\n{output}"
