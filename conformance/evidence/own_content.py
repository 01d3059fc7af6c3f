"""The files that a feature of the matrix's own runs. A pass holds for their content alone."""

from __future__ import annotations

import codecs
import contextlib
import hashlib
import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path

from conformance.matrix.features import Feature

# Of a command's arguments, only these are taken for inputs. Any other file may be an output.
_SCRIPTS = (".py", ".sh", ".bash", ".yaml", ".yml", ".toml")
_OUTPUT = re.compile(r"-o$|>|--[\w-]*(out|save|result|report|log)")
# The options of pytest whose value may be a folder's name by chance.
_NO_TEST = re.compile(r"(-[kmp]|--(ignore|ignore-glob|deselect|basetemp|rootdir|cov))$")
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
    if not feature.command:
        return []
    return [path for files in _sources(feature).values() for path in files if path.suffix != ".py"]


def _sources(feature: Feature) -> dict[str, list[Path]]:
    root, found = feature.root, {}
    for name in _named_paths(feature):
        # An absolute path is the image's, or this host's. A word may be too long for a name.
        if os.path.isabs(name):  # noqa: PTH117
            continue
        if os.path.isdir(path := root / name):  # noqa: PTH112
            files = list(_python_files(path))
        else:
            is_input = feature.calls or path.suffix in _SCRIPTS or name in feature.command[:1]
            files = [path] if is_input and os.path.isfile(path) else []  # noqa: PTH113
        if files and feature.pytest:
            above = [root / each for each in (*Path(name).parents, Path())]
            settings = (folder / each for folder in above for each in _PYTEST_SETTINGS)
            files = list(dict.fromkeys([*files, *filter(Path.is_file, settings)]))
        if files:
            found[name] = files
    return found


def _named_paths(feature: Feature) -> list[str]:
    if not (feature.command or feature.pytest):
        return [feature.checks or feature.calls or ""]
    # A shell's -c takes a whole command as one word.
    is_a_script = [os.path.isfile(feature.root / word) for word in feature.command]  # noqa: PTH113
    pieces = (
        [x] if whole else x.split() for x, whole in zip(feature.command, is_a_script, strict=True)
    )
    paths = []
    for before, word in itertools.pairwise(["", *feature.pytest, *itertools.chain(*pieces)]):
        word = word.partition("::")[0]
        option, _, value = word.partition("=") if "=" in word else (before, "", word)
        is_elsewhere = _OUTPUT.match(option) or (feature.pytest and _NO_TEST.match(option))
        if value and not value.startswith("-") and not is_elsewhere:
            paths.append(value)
    names_a_path = any(os.path.exists(feature.root / each) for each in paths)  # noqa: PTH110
    return paths if feature.command or names_a_path or feature.pytest[0][0] != "-" else ["."]


def _python_files(folder: Path) -> Iterator[Path]:
    seen = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        seen.add(Path(parent).resolve())
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".") and not Path(parent, name, "pyvenv.cfg").exists()
            if Path(parent, name).resolve() not in seen
        )
        yield from (Path(parent, name) for name in sorted(names) if name.endswith(".py"))


def _essence(content: bytes) -> bytes:
    """Leave out what an editor, a white space fixer or git on Windows may change."""
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines()
    return b"\n".join(filter(None, map(bytes.rstrip, lines)))
