"""The tests that a conftest, an ini file or a plugin leaves out, and the matrix does not."""

from __future__ import annotations

import argparse
import fnmatch
import inspect
import os
import traceback
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any

import pytest

# These hold no test of the project's, wherever they are.
_FOREIGN_FOLDERS = (".*", "*.egg", "*.egg-info", "node_modules", "__pycache__", "site-packages")
# At the top, these hold copies that packaging has made.
_PACKAGING_FOLDERS = ("build", "dist")


class Omissions:
    """The pytest plugin that notes what is deselected or ignored."""

    def __init__(self, arguments: Sequence[str], root: Path) -> None:
        """`arguments` are the matrix's own. What they leave out was never meant to run."""
        parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
        for flag in ("-k", "-m", "--deselect", "--ignore", "--ignore-glob"):
            parser.add_argument(flag, action="append", default=[], nargs="?", const="")
        self._asked = parser.parse_known_args(arguments)[0]
        self._root = root
        self._unwanted: set[pytest.Item] = set()
        self._ignored: dict[str, str] = {}

    def reasons(
        self, collected: Sequence[pytest.Item], kept: Sequence[pytest.Item]
    ) -> list[tuple[str, str]]:
        """Return the node id of each test or file that was left out, with the reason."""
        accounted = {*kept, *self._unwanted}
        reason = "deselected by a conftest, an ini file or a plugin"
        deselected = [(item.nodeid, reason) for item in collected if item not in accounted]
        return [*deselected, *self._ignored.items()]

    def pytest_deselected(self, items: Sequence[pytest.Item]) -> None:
        # pytest does not say which option has deselected them.
        callers = {frame.name for frame in traceback.extract_stack()}
        is_asked_for = ("deselect_by_keyword" in callers and self._asked.k) or (
            "deselect_by_mark" in callers and self._asked.m
        )
        named = tuple(self._asked.deselect)
        self._unwanted.update(x for x in items if is_asked_for or x.nodeid.startswith(named))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_ignore_collect(
        self, collection_path: Path, config: pytest.Config
    ) -> Generator[None, Any, None]:
        if (yield).get_result() and self._is_meant(collection_path, config):
            reason = "ignored by a conftest, an ini file or pytest's `norecursedirs`"
            self._ignored[os.path.relpath(collection_path, config.rootpath)] = reason

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_pycollect_makeitem(
        self, collector: pytest.Module | pytest.Class, name: str, obj: Any
    ) -> Generator[None, Any, None]:
        outcome = yield
        if outcome.excinfo or _is_no_test(obj):
            return
        made = outcome.get_result()
        if inspect.isclass(obj):
            has_tests = any(map(collector.funcnamefilter, dir(obj)))
            # pytest only warns of a class with a constructor, unless it is unittest's.
            is_refused = type(made) is pytest.Class and obj.__init__ is not object.__init__
            is_lost = has_tests and collector.istestclass(obj, name) and (is_refused or not made)
        else:
            is_lost = not made and collector.istestfunction(obj, name)
        if is_lost:
            reason = "not collected: a hook leaves it out, or its class has a constructor"
            self._ignored[f"{collector.nodeid}::{name}"] = reason

    def _is_meant(self, path: Path, config: pytest.Config) -> bool:
        """Say whether a path holds tests, and lies within what the matrix asks for."""
        given = [self._root / each.partition("::")[0] for each in config.args]
        if not any(path.is_relative_to(os.path.normpath(each)) for each in given):
            return False
        patterns = [*self._asked.ignore, *self._asked.ignore_glob]
        if any(fnmatch.fnmatch(str(path), os.path.normpath(self._root / x)) for x in patterns):
            return False
        is_foreign = any(fnmatch.fnmatch(path.name, each) for each in _FOREIGN_FOLDERS)
        is_packaged = path.parent == self._root and path.name in _PACKAGING_FOLDERS
        is_environment = any((path / each).exists() for each in ("pyvenv.cfg", "conda-meta"))
        if is_foreign or is_packaged or is_environment:
            return False
        files = path.rglob("*.py") if path.is_dir() else [path]
        names = config.getini("python_files")
        return any(file.match(name) for file in files for name in names)


def _is_no_test(obj: Any) -> bool:
    """Say whether it is neither a function nor a class, or says itself that it is no test."""
    is_code = inspect.isfunction(obj) or inspect.isclass(obj)
    return not (is_code and getattr(obj, "__test__", True)) or inspect.isabstract(obj)
