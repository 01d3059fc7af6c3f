"""The JUnit files that a command writes, told from those that were there before it."""

from __future__ import annotations

import base64
import contextlib
import glob
import hashlib
import os
import stat
from pathlib import Path

# Of all of a command's reports together. The host holds a run's own report to the same.
MAX_BYTES = 64 << 20


class Reports:
    """Made before the command starts, and closed after it has ended."""

    def __init__(self, root: Path, pattern: str | None) -> None:
        self._root, self._pattern = root, pattern
        self._before = self._matching()
        self._digests: dict[str, bytes] = {}
        # While an old file is open, no new one can get its number and pass for it.
        self._open = contextlib.ExitStack()
        for name, status in self._before.items():
            if stat.S_ISREG(status.st_mode) and status.st_size <= MAX_BYTES:
                with contextlib.suppress(OSError):
                    file = self._open.enter_context((root / name).open("rb"))
                    self._digests[name] = hashlib.sha256(file.read()).digest()

    def close(self) -> None:
        self._open.close()

    def read_new(self) -> tuple[dict[str, str], list[str], list[str]]:
        """Return the files that were written, by path and in base64, and why some cannot be.

        Last come the paths of those that may only have been touched.
        """
        reports, unread, touched, room = {}, [], [], MAX_BYTES
        for name, status in self._matching().items():
            if name in self._before and _identity(status) == _identity(self._before[name]):
                continue
            try:
                if not stat.S_ISREG(status.st_mode):
                    unread.append(f"{name}: found something that is not a plain file")
                elif status.st_size > room:
                    unread.append(f"{name}: the reports are too large: found over 64 MiB")
                elif self._is_old(name, status, content := (self._root / name).read_bytes()):
                    touched.append(name)
                else:
                    room -= status.st_size
                    reports[name] = base64.b64encode(content).decode()
            except OSError as error:
                unread.append(f"{name}: {error.strerror}")
        return reports, unread, touched

    def _is_old(self, name: str, status: os.stat_result, content: bytes) -> bool:
        """Say whether a file with a new date has what it had, and may only have been touched."""
        if hashlib.sha256(content).digest() != self._digests.get(name):
            return False
        # Writing moves the time of modification alone, and `touch` that of access too.
        is_touched = status.st_atime_ns >= status.st_mtime_ns
        return status.st_ino == self._before[name].st_ino and is_touched

    def _matching(self) -> dict[str, os.stat_result]:
        found = {}
        # Path.glob takes no absolute pattern.
        names = glob.glob(self._pattern or "", root_dir=self._root, recursive=True)  # noqa: PTH207
        for name in sorted(names):
            with contextlib.suppress(OSError):
                if not stat.S_ISDIR((status := (self._root / name).stat()).st_mode):
                    found[name] = status
        return found


def _identity(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns
