"""A file to which a rank adds each call before it makes it, so that a crash loses none."""

from __future__ import annotations

import io
from pathlib import Path
from typing import Any

import torch

# From this size on the file starts again, and only the one before it is kept.
MOST_BYTES = 1 << 29
_HEAD = 8


class Journal:
    def __init__(self, path: Path) -> None:
        self._path, self._earlier = path, path.with_suffix(".earlier")

    def add(self, entry: object) -> None:
        content = io.BytesIO()
        torch.save(entry, content)
        with self._path.open("ab") as file:
            if file.tell() < MOST_BYTES:
                file.write(content.tell().to_bytes(_HEAD, "big") + content.getvalue())
                return
        self._path.replace(self._earlier)
        self.add(entry)

    def take(self) -> list[Any]:
        """Return the whole entries, oldest first, and remove the files."""
        entries = []
        for path in filter(Path.exists, (self._earlier, self._path)):
            with path.open("rb") as file:
                while size := int.from_bytes(file.read(_HEAD), "big"):
                    if len(content := file.read(size)) == size:
                        entries.append(torch.load(io.BytesIO(content), weights_only=False))
            path.unlink()
        return entries
