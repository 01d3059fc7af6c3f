"""Adding files and lines to a repository, without changing a byte that is there."""

from __future__ import annotations

import codecs
import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from conformance.errors import EnvironmentFault, UsageError
from conformance.scan.files import project_of


@dataclass(frozen=True)
class Repository:
    top: Path
    # By path, the bytes to add at its end. Nothing is written until all are known.
    additions: dict[str, bytes] = field(default_factory=dict)

    @classmethod
    def at(cls, folder: Path) -> Repository:
        if not folder.is_dir():
            raise UsageError(f"{folder}: no such folder")
        folder = folder.resolve()
        top = project_of(folder)
        if top is None:
            raise UsageError(f"{folder} is in no git repository; go to yours, or run `git init`")
        if top != folder:
            raise UsageError(f"{folder} is not the top of its repository; run it in {top}")
        return cls(top)

    def has(self, path: str) -> bool:
        return os.path.lexists(self.top / path)

    def read(self, path: str) -> bytes:
        try:
            return (self.top / path).read_bytes() if self.has(path) else b""
        except OSError as error:
            raise UsageError(f"cannot read {self.top / path}: {error.strerror}") from None

    def ignores(self, path: str) -> bool:
        command = ["git", "check-ignore", "--quiet", path]
        try:
            return subprocess.run(command, cwd=self.top, capture_output=True).returncode == 0
        except OSError as error:
            raise EnvironmentFault(f"cannot run git: {error.strerror}") from None

    def create(self, path: str, text: str) -> None:
        if not self.has(path):
            self.additions[path] = text.encode()

    def append(self, path: str, text: str) -> None:
        """Add a paragraph, with the line ends that the file has."""
        old = self.read(path)
        if old.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise UsageError(f"{self.top / path}: found UTF-16, required UTF-8; save it as that")
        gap = "" if not old else "\n" if old.endswith(b"\n") else "\n\n"
        self.additions[path] = (
            (gap + text).replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
        )

    def write(self) -> None:
        for path, content in self.additions.items():
            try:
                (self.top / path).parent.mkdir(parents=True, exist_ok=True)
                with (self.top / path).open("ab") as file:
                    file.write(content)
            except OSError as error:
                raise UsageError(f"cannot write {self.top / path}: {error.strerror}") from None
