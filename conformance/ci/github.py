"""Talking to a GitHub Actions runner, within its limits."""

from __future__ import annotations

import contextlib
import os
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from conformance.protocol.results import clip
from conformance.text import printable

# Of each level, in one step. The rest would be dropped without a word.
MAX_ANNOTATIONS = 10
# The runner cuts a message at 4096 characters.
MESSAGE_LIMIT = 3000
# A larger step summary is not shown at all.
SUMMARY_BYTES = 1 << 20

_CUT = b"\n\nThe summary is cut here; the artifacts hold everything.\n"


@dataclass(frozen=True)
class Annotation:
    level: Literal["error", "warning"]
    title: str
    message: str
    # A file, a line and a column.
    place: tuple[str, int, int] | tuple[()] = ()

    def __str__(self) -> str:
        pairs = [
            *zip(("file", "line", "col"), self.place, strict=False),
            ("title", self.title[:200]),
        ]
        properties = ",".join(
            f"{key}={_escape(str(value)).replace(':', '%3A').replace(',', '%2C')}"
            for key, value in pairs
        )
        return f"::{self.level} {properties}::{_escape(clip(self.message, MESSAGE_LIMIT))}"


def within_limits(annotations: Sequence[Annotation]) -> Iterator[Annotation]:
    for level in dict.fromkeys(each.level for each in annotations):
        own = [each for each in annotations if each.level == level]
        shown = len(own) if len(own) <= MAX_ANNOTATIONS else MAX_ANNOTATIONS - 1
        yield from own[:shown]
        if rest := own[shown:]:
            yield Annotation(level, f"{len(rest)} more", "\n".join(each.title for each in rest))


def append_summary(markdown: str) -> None:
    if not (name := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    content = markdown.encode(errors="replace")
    with Path(name).open("ab") as file:
        room = SUMMARY_BYTES - file.tell()
        if len(content) > room:
            content = content[: max(0, room - len(_CUT))].rpartition(b"\n")[0] + _CUT
        if len(content) <= room:
            file.write(content)


def set_outputs(**values: str) -> None:
    """Each value is one line."""
    if name := os.environ.get("GITHUB_OUTPUT"):
        with Path(name).open("a", encoding="utf-8") as file:
            file.writelines(f"{key}={value}\n" for key, value in values.items())


@contextlib.contextmanager
def commands_off() -> Iterator[None]:
    """What is printed meanwhile may come from a report, and must not command the runner."""
    token = secrets.token_hex(16)
    print(f"::stop-commands::{token}", flush=True)
    try:
        yield
    finally:
        print(f"::{token}::", flush=True)


def _escape(text: str) -> str:
    return printable(text).replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
