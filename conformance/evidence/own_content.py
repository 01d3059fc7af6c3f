"""The files that a feature of the matrix's own runs. A pass holds for their content alone."""

from __future__ import annotations

import codecs
import contextlib
import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

from conformance.matrix.features import Feature

# Of a command's arguments, only these are taken for inputs. Any other file may be an output.
_SCRIPTS = (".py", ".sh", ".bash", ".yaml", ".yml", ".toml")
_PYTEST_SETTINGS = ("conftest.py", "pytest.ini")


def content_digests(feature: Feature) -> dict[str, str]:
    """By each path that the feature names and that exists here, a digest of its content."""
    digests = {}
    for name, files in _sources(feature).items():
        digest = hashlib.sha256()
        for path in files:
            with contextlib.suppress(OSError):
                place = Path(os.path.relpath(path, feature.root)).as_posix()
                digest.update(b"%b\0%b\0" % (os.fsencode(place), _essence(path.read_bytes())))
        digests[name] = digest.hexdigest()[:16]
    return digests


def shell_scripts(feature: Feature) -> list[Path]:
    """Return the scripts that a command names, which may set variables of their own."""
    named = (path for files in _sources(feature).values() for path in files)
    return [path for path in named if feature.command and path.suffix != ".py"]


def _sources(feature: Feature) -> dict[str, list[Path]]:
    root, found = feature.root, {}
    for name in _named_paths(feature):
        # An absolute path is the image's, or this host's. A word may be too long for a name.
        if os.path.isabs(name):  # noqa: PTH117
            continue
        if os.path.isdir(path := root / name):  # noqa: PTH112
            files = list(_python_files(path))
        else:
            is_input = not feature.command or path.suffix in _SCRIPTS or name == feature.command[0]
            files = [path] if is_input and os.path.isfile(path) else []  # noqa: PTH113
        if files and feature.pytest:
            above = [root / each for each in (*Path(name).parents, Path())]
            settings = (folder / each for folder in above for each in _PYTEST_SETTINGS)
            files = list(dict.fromkeys([*files, *filter(Path.is_file, settings)]))
        if files:
            found[name] = files
    return found


def _named_paths(feature: Feature) -> list[str]:
    if feature.command:
        # A shell's -c takes a whole command as one word.
        words = [part for word in feature.command for part in (word, *word.split())]
        return [word.partition("::")[0] for word in words if word]
    if feature.pytest:
        paths = []
        for word in feature.pytest:
            if word.startswith("-"):
                break
            paths.append(word.partition("::")[0])
        return paths or ["."]
    return [feature.checks or feature.calls or ""]


def _python_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".") and not Path(parent, name, "pyvenv.cfg").exists()
        )
        yield from (Path(parent, name) for name in sorted(names) if name.endswith(".py"))


def _essence(content: bytes) -> bytes:
    """Leave out what an editor, a white space fixer or git on Windows may change."""
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines()
    return b"\n".join(filter(None, map(bytes.rstrip, lines)))
