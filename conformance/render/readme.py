"""The table's place in a README: the lines between two marker comments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from conformance.errors import UsageError
from conformance.evidence.files import with_unix_line_ends, write_atomically

START = "<!-- conformance-table:start -->"
END = "<!-- conformance-table:end -->"
# The first line of a table that `--brief` wrote, so that later updates keep that form.
BRIEF = "<!-- conformance-table:brief -->"


@dataclass(frozen=True, kw_only=True)
class Readme:
    """Kept as bytes, so that nothing outside the markers changes, whatever its encoding."""

    path: Path
    before: bytes
    between: bytes
    after: bytes

    @classmethod
    def read(cls, path: Path) -> Readme:
        try:
            lines = path.read_bytes().splitlines(keepends=True)
        except OSError as error:
            raise UsageError(f"{path}: {error.strerror}") from None
        found = list(_markers(lines))
        if [marker for _, marker in found] != [START, END]:
            raise UsageError(
                f"{path}: found {len(found)} marker(s), required the line {START} and, "
                f"after it, the line {END}"
            )
        start, end = found[0][0] + 1, found[1][0]
        before, between, after = map(b"".join, (lines[:start], lines[start:end], lines[end:]))
        return cls(path=path, before=before, between=between, after=after)

    @property
    def table(self) -> str:
        return with_unix_line_ends(self.between).decode(errors="replace").strip("\n") + "\n"

    def write(self, table: str) -> None:
        newline = "\r\n" if self.before.endswith(b"\r\n") else "\n"
        between = f"\n{table}\n".replace("\n", newline).encode()
        try:
            write_atomically(self.path, self.before + between + self.after)
        except OSError as error:
            raise UsageError(f"cannot write {self.path}: {error.strerror}") from None


def _markers(lines: list[bytes]) -> Iterator[tuple[int, str]]:
    """Not those in a code block, where a README explains them."""
    fence = ""
    for index, line in enumerate(lines):
        text = line.decode("utf-8-sig", errors="replace").strip()
        if fence:
            fence = "" if text.startswith(fence) and not text.strip(fence[0]) else fence
        elif opening := re.match(r"`{3,}(?=[^`]*$)|~{3,}", text):
            fence = opening[0]
        elif text in (START, END):
            yield index, text
