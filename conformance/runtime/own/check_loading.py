"""Imports a user's checks before any runs, and says where and why that fails."""

from __future__ import annotations

import ast
import contextlib
import inspect
import os
import pickle
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

import pytest

from conformance.protocol.plan import Plan
from conformance.runtime import collection
from conformance.runtime.check import SPEC_ATTRIBUTE
from conformance.runtime.pytest_session import plain_pytest

_NEVER_RUN = (inspect.iscoroutinefunction, inspect.isgeneratorfunction, inspect.isasyncgenfunction)


def load_checks(plan: Plan, name: str) -> str | None:
    """Make the feature's modules importable here and in every rank, or return the problem."""
    root, folder = Path(plan.own_features[name].root), collection.folder_of(name, plan)
    before = list(sys.path)
    sys.path[:] = [str(folder), *before, str(root)]
    inspector = _Inspector(root, folder)
    arguments = [*collection.command_line([name], plan), "--collect-only"]
    with plain_pytest():
        code = pytest.main(arguments, plugins=[collection, inspector])
    if problems := inspector.problems or list(inspector.uncollected()):
        return "\n".join(problems)
    if code != pytest.ExitCode.OK:
        return f"{os.path.relpath(folder, root)}: found no @check function in a test_*.py"
    # A launcher's ranks inherit only the variable. pytest has added each file's folder.
    added = [entry for entry in sys.path[:-1] if entry not in before]
    paths = [*added, os.environ.get("PYTHONPATH"), str(root)]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    return None


def _decorated_checks(path: Path) -> Iterator[ast.FunctionDef]:
    # A file that does not parse is an error only if something imports it.
    with contextlib.suppress(SyntaxError, ValueError, OSError):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.FunctionDef) and any(
                isinstance(each, ast.Call) and "guards" in [word.arg for word in each.keywords]
                for each in node.decorator_list
            ):
                yield node


class _Inspector:
    """The pytest plugin that refuses whatever would not run, or would run under another's name."""

    def __init__(self, root: Path, folder: Path) -> None:
        self.problems: list[str] = []
        self._root, self._folder = root, folder
        # The file and line that pytest has come to.
        self._place = self._where(folder, 1)
        self._functions: dict[str, str] = {}
        # The file and line at which each collected check is written.
        self._written: set[tuple[Path, int]] = set()

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        self._place = self._where(collector.path, 1)

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: Any, name: str, obj: object) -> list[Any] | None:
        is_test = collector.istestfunction(obj, name)
        is_check = inspect.isfunction(obj) and hasattr(obj, SPEC_ATTRIBUTE)
        if inspect.isclass(obj):
            is_test = any(each.startswith("test") for each in vars(obj))
        if not (is_test or is_check):
            return None
        if code := getattr(obj, "__code__", None):
            self._place = self._where(code.co_filename, code.co_firstlineno)
        if not is_check:
            problem = "is not a function with the @check decorator"
        elif not is_test:
            problem = "is a check, and its name must start with test"
        elif any(kind(obj) for kind in _NEVER_RUN):
            problem = "is async or yields, so its body would never run"
        elif name in self._functions:
            problem = f"is also the name of the check at {self._functions[name]}"
        else:
            self._functions[name] = self._place
            code = inspect.unwrap(cast(Any, obj)).__code__
            self._written.add((Path(code.co_filename).resolve(), code.co_firstlineno))
            return None
        self.problems.append(f"{self._place}: {name} {problem}")
        return []

    def uncollected(self) -> Iterator[str]:
        """Name each check in the folder's source that pytest has not come to."""
        for path in sorted(self._folder.rglob("*.py")):
            if any(part.startswith(".") for part in path.relative_to(self._folder).parts):
                continue
            for function in _decorated_checks(path):
                line = function.decorator_list[0].lineno
                if (path.resolve(), line) not in self._written:
                    yield (
                        f"{self._where(path, line)}: {function.name} would never run: it is in no "
                        "test_*.py, stands under a condition, or is replaced by another of its name"
                    )

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        if call.excinfo:
            self.problems.append(self._explain(call.excinfo.value))

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        """pytest reports a `sys.exit` in a module this way."""
        self.problems.append(self._explain(excinfo.value))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.skipped and isinstance(report.longrepr, tuple):
            path, line, reason = report.longrepr
            advice = "name the feature's `package`, or call need() in the check"
            self.problems.append(f"{self._where(path, line)}: {reason}; {advice}")

    def pytest_collection_modifyitems(self, items: list[pytest.Function]) -> None:
        for item in items:
            try:
                pickle.dumps(item.stash[collection.CASE].call)
            except Exception as error:
                place = self._functions[item.originalname]
                self.problems.append(f"{place}: {item.name} cannot be sent to a rank: {error}")

    def _explain(self, error: BaseException) -> str:
        if isinstance(error, pytest.Collector.CollectError):
            error = error.__cause__ or error
        place = self._place
        for frame in traceback.extract_tb(error.__traceback__):
            path = Path(frame.filename)
            if path.is_relative_to(self._folder):
                place = self._where(path, frame.lineno)
        if isinstance(error, SyntaxError) and error.filename:
            return f"{self._where(error.filename, error.lineno)}: SyntaxError: {error.msg}"
        return f"{place}: {type(error).__name__}: {error}"

    def _where(self, path: str | Path, line: int | None) -> str:
        return f"{os.path.relpath(path, self._root)}:{line}"
