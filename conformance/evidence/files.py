"""Reading files that strangers submit, and writing files that are never half there."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from conformance.errors import EnvironmentFault, UsageError

MOST_BYTES = 64 << 20


class BadRun(UsageError):
    """A run folder cannot be read. The message starts with the file."""


def read_file(folder: Path, name: str) -> bytes:
    path = folder / name
    try:
        status = path.lstat()
        if stat.S_ISLNK(status.st_mode) or ("/" in name and path.parent.is_symlink()):
            raise BadRun(f"{path}: found a symbolic link, which could leave the run folder")
        if not stat.S_ISREG(status.st_mode):
            raise BadRun(f"{path}: found something that is not a plain file")
        if status.st_size > MOST_BYTES:
            raise BadRun(f"{path}: the file is too large: found over 64 MiB")
        return path.read_bytes()
    except FileNotFoundError:
        raise BadRun(f"{path}: the file is missing") from None
    except OSError as error:
        raise BadRun(f"{path}: {error.strerror}") from None


def read_json(folder: Path, name: str, required: int) -> dict[str, Any]:
    data = json.loads(read_file(folder, name))
    found = data.get("format") if isinstance(data, dict) else None
    if type(found) is not int or found != required:
        advice = "a newer format needs a newer rl-conformance"
        raise ValueError(f"found format {found!r:.40}, required {required}; {advice}")
    return dict(data)


@contextlib.contextmanager
def refusing(path: Path) -> Iterator[None]:
    """Whatever goes wrong in parsing `path` becomes a BadRun."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        escapes = first["loc"][-1:] == ("[key]",) and first["loc"][0] == "files"
        problem = "the path leaves the run folder, or is no log" if escapes else first["msg"]
        raise BadRun(f"{path}: {where:.200}: {problem}") from None
    except RecursionError:
        raise BadRun(f"{path}: the JSON is nested too deeply") from None
    except ValueError as error:
        raise BadRun(f"{path}: {error}") from None


@contextlib.contextmanager
def writing(folder: Path) -> Iterator[None]:
    """A run's folder that cannot be written is the machine's fault."""
    try:
        yield
    except OSError as error:
        raise EnvironmentFault(f"cannot write the run to {folder}: {error.strerror}") from None


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file only by a complete new one. A link to it stays a link."""
    path = path.resolve() if path.is_symlink() else path
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        partial.write_bytes(content)
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def with_unix_line_ends(content: bytes) -> bytes:
    """git on Windows may change line ends, and no file of a run holds a carriage return."""
    return content.replace(b"\r\n", b"\n") if b"\r" in content else content


def file_digest(content: bytes) -> str:
    return hashlib.sha256(with_unix_line_ends(content)).hexdigest()
