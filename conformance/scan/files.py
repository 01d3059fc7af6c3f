"""The Python files under some paths, without those that git ignores."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from pathspec import GitIgnoreSpec

from conformance.errors import UsageError

# Each set of rules, with the absolute folder from which its patterns start.
Rules = list[tuple[Path, GitIgnoreSpec]]
# A folder with one of these holds installed packages.
_ENVIRONMENTS = ("pyvenv.cfg", "conda-meta")


def python_files(paths: Sequence[Path], excluded: Sequence[str]) -> dict[Path, Path]:
    """Each file as the user would type it, and its path within its project."""
    exclusions = _rules_of(excluded)
    found: dict[Path, tuple[Path, Path]] = {}
    for path in paths:
        if not path.exists():
            raise UsageError(f"{path}: no such file or folder")
        start = path.resolve()
        top = project_of(start) or start.parent
        above = [folder for folder in reversed(start.parents) if folder.is_relative_to(top)]
        rules = _read(top, ".git/info/exclude") + [x for each in above for x in _read(each)]
        is_file = not path.is_dir()
        if is_file and path.suffix not in ("", ".py"):
            continue
        for file in [start] if is_file else _walk(start, rules):
            inner = file.relative_to(top)
            if not any(map(exclusions.match_file, (str(inner), os.path.relpath(file)))):
                found.setdefault(file, (path / file.relative_to(start), inner))
    return dict(sorted(found.values()))


def project_of(path: Path) -> Path | None:
    """The top folder of the git repository that holds an absolute path."""
    return next((folder for folder in (path, *path.parents) if (folder / ".git").exists()), None)


def _walk(folder: Path, rules: Rules) -> Iterator[Path]:
    rules = rules + _read(folder)
    try:
        entries = list(os.scandir(folder))
    except OSError as error:
        raise UsageError(f"cannot read {folder}: {error.strerror}") from None
    for entry in entries:
        path = Path(entry.path)
        if entry.is_dir(follow_symlinks=False):
            is_own = not any(os.path.lexists(path / name) for name in _ENVIRONMENTS)
            if entry.name != ".git" and is_own and not _is_ignored(path, "/", rules):
                yield from _walk(path, rules)
        elif path.suffix == ".py" and entry.is_file() and not _is_ignored(path, "", rules):
            yield path


def _is_ignored(path: Path, ending: str, rules: Rules) -> bool:
    """The nearest file with a rule for it decides."""
    for folder, spec in reversed(rules):
        verdict = spec.check_file(path.relative_to(folder).as_posix() + ending).include
        if verdict is not None:
            return verdict
    return False


def _read(folder: Path, name: str = ".gitignore") -> Rules:
    try:
        text = (folder / name).read_text("utf-8-sig", errors="surrogateescape")
    except OSError:
        return []
    return [(folder, _rules_of(text.splitlines()))]


def _rules_of(lines: Sequence[str]) -> GitIgnoreSpec:
    """As git does, it passes over a line that is no pattern."""
    spec = GitIgnoreSpec([])
    for line in lines:
        with contextlib.suppress(ValueError):
            spec += GitIgnoreSpec.from_lines([line])
    return spec
