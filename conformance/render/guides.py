"""Guide links: where they point from a README, and whether anything is there."""

from __future__ import annotations

import http.client
import os
import re
import urllib.request
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

WEB = ("http://", "https://")
PATIENCE_SECONDS = 20


@dataclass(frozen=True, kw_only=True)
class Guides:
    matrix_folder: Path
    readme_folder: Path

    def relocate(self, link: str) -> str:
        """A relative link starts from the matrix, or failing that from the README."""
        path, mark, anchor = link.partition("#")
        target = self.matrix_folder / unquote(path)
        if link.startswith((*WEB, "#", "/")) or not target.exists():
            return link
        relative = Path(os.path.relpath(target, self.readme_folder))
        return f"{quote(relative.as_posix())}{mark}{anchor}"

    def problem(self, link: str, readme: Path, *, online: bool) -> str | None:
        if link.startswith(WEB):
            return _web_problem(link) if online else None
        path, _, anchor = self.relocate(link).partition("#")
        target = self.readme_folder / unquote(path).lstrip("/") if path else readme
        if not target.exists():
            return f"there is no {target}"
        if anchor and target.suffix == ".md" and unquote(anchor).lower() not in _anchors(target):
            return f"{target} has no heading #{anchor}"
        return None


def _anchors(page: Path) -> set[str]:
    text = page.read_text(encoding="utf-8", errors="replace").lower()
    anchors = set(re.findall(r'(?:id|name)="([^"]+)"', text))
    for hashed, underlined in re.findall(r"^#+ +(.+?)[ #]*$|^(.+)\n[=-]{2,}$", text, re.MULTILINE):
        # As GitHub names them: a repeated heading gets a number.
        slug = name = re.sub(r"[^\w -]", "", hashed or underlined).replace(" ", "-")
        repeat = 0
        while name in anchors:
            repeat += 1
            name = f"{slug}-{repeat}"
        anchors.add(name)
    return anchors


def _web_problem(link: str) -> str | None:
    request = urllib.request.Request(link, headers={"User-Agent": "rl-conformance"})
    try:
        with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS):
            return None
    except (OSError, ValueError, http.client.HTTPException) as error:
        return str(error)
