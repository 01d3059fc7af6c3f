"""Tells whether a check's code has changed, whatever became of comments and layout.

A fingerprint covers the function and every definition of the suite that it uses, directly or
through others, and the recorded calls that they read. It does not depend on the module that holds
a definition, or on Python's version.

The record of an operator or a kernel has a fingerprint of its own, which counts only for its cases.
"""

from __future__ import annotations

import ast
import dataclasses
import functools
import hashlib
import types
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.protocol.digest import CHECK_PACKAGES, PACKAGE

RECORDS = "conformance.oracles.operators."
# A module, and a name at its top level.
Name = tuple[str, str]
# Annotations do not run, and the others say nothing or differ between versions of Python.
_IGNORED = {"annotation", "returns", "type_comment", "type_params", "kind", "ctx"}
# Arguments of `@check` that do not change what a check accepts.
_PROSE = {"guards", "revision", "alone"}


@dataclass(frozen=True)
class _Module:
    # The statements that bind or change each name. Those that bind none are under "".
    statements: dict[str, list[ast.stmt]]
    # What each imported name stands for. A module has the name "".
    imports: dict[str, Name]
    folder: Path


@functools.cache
def fingerprint(function: str, package: Path = PACKAGE) -> str:
    """The fingerprint of `module:function`."""
    module, _, name = function.partition(":")
    # pytest applies a module's `pytestmark` to each of its functions.
    return _digest([], {(module, name), (module, "pytestmark")}, package)


@functools.cache
def record_fingerprint(operator: str, package: Path = PACKAGE) -> tuple[int, str] | None:
    """Return the revision and the fingerprint of an operator's record, if it has one."""
    if operator not in (records := _records(package)):
        return None
    module, source, call = records[operator]
    revision = next((ast.literal_eval(x.value) for x in call.keywords if x.arg == "revision"), 1)
    # Without the names, so that a new operator in the same line changes no other's.
    keywords = [each for each in call.keywords if each.arg != "revision"]
    facts = ast.Call(call.func, call.args[1:], keywords)
    return revision, _digest([_text(facts)], set(_uses(facts, module, source)), package)


@functools.cache
def value_fingerprint(*records: object, package: Path = PACKAGE) -> str:
    """Return the fingerprint of dataclasses: of their values, and of their functions' code.

    It takes the objects and not their source, since tables build them in loops and by helpers.
    """
    names: set[Name] = set()

    def text(value: Any) -> str:
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            # Without the defaults, so that a new field changes no record's fingerprint.
            fields = [x for x in dataclasses.fields(value) if x.name not in ("name", "revision")]
            given = {x.name: getattr(value, x.name) for x in fields}
            return text({x.name: given[x.name] for x in fields if given[x.name] != _default(x)})
        if isinstance(value, (set, frozenset)):
            return str(sorted(map(text, value)))
        if isinstance(value, (list, tuple, Mapping)):
            return (
                f"[{','.join(map(text, value.items() if isinstance(value, Mapping) else value))}]"
            )
        if isinstance(value, functools.partial):
            return text([value.func, value.args, value.keywords])
        if not callable(value):
            return ascii(value)
        is_python = isinstance(value, types.FunctionType)
        if not (is_python and (source := _module(value.__module__, package))):
            return str(getattr(value, "__name__", type(value).__name__))
        if "<" not in value.__qualname__:
            names.add((value.__module__, value.__qualname__.partition(".")[0]))
            return str(value.__qualname__)
        nodes = _functions_at(source, value.__code__.co_firstlineno)
        names.update(name for node in nodes for name in _uses(node, value.__module__, source))
        held = [x.cell_contents for x in value.__closure__ or () if x.cell_contents is not value]
        return text([*map(_text, nodes), held, value.__defaults__, value.__kwdefaults__])

    return _digest([text(records)], names, package)


def _default(field: dataclasses.Field[Any]) -> object:
    return field.default_factory() if callable(field.default_factory) else field.default


def _functions_at(source: _Module, line: int) -> list[ast.AST]:
    """Return the lambdas and inner functions that start on a line."""
    statements = dict.fromkeys(x for each in source.statements.values() for x in each)
    return [
        node
        for statement in statements
        for node in ast.walk(statement)
        if isinstance(node, (ast.Lambda, ast.FunctionDef))
        if [*getattr(node, "decorator_list", ()), node][0].lineno == line
    ]


@functools.cache
def _records(package: Path) -> dict[str, tuple[str, _Module, ast.Call]]:
    """By operator, the call in a list `OPERATORS` whose first argument names it."""
    records: dict[str, tuple[str, _Module, ast.Call]] = {}
    for path in sorted(package.joinpath(*RECORDS.split(".")[1:]).glob("[!_]*.py")):
        source = _module(module := RECORDS + path.stem, package)
        assert source
        table: Any = source.statements["OPERATORS"][0]
        for entry in table.value.elts:
            call = getattr(entry, "value", entry)
            records |= dict.fromkeys(call.args[0].value.split(), (module, source, call))
    return records


def _digest(own_texts: list[str], names: set[Name], package: Path) -> str:
    """Digest some texts, and the definitions of some names with all that those use."""
    pending, seen, texts = list(names), set(names), set(own_texts)
    while pending:
        text, used = _definition(*pending.pop(), package)
        texts.add(text)
        pending += used - seen
        seen |= used
    return hashlib.sha256("\n".join(sorted(texts - {""})).encode()).hexdigest()[:12]


@functools.cache
def _definition(module: str, name: str, package: Path) -> tuple[str, frozenset[Name]]:
    """A name's statements as text, and the names of the suite that they use."""
    source = _module(module, package)
    if source is None:
        return "", frozenset()
    if name in source.imports:
        return "", frozenset([source.imports[name]])
    statements = source.statements.get(name, [])
    used = {each for node in statements for each in _uses(node, module, source)}
    data = [line for node in statements for line in _data(node, source.folder)]
    return "\n".join([*map(_text, statements), *data]), frozenset({*used, (module, "")})


def _data(statement: ast.stmt, folder: Path) -> Iterator[str]:
    """The lines, without comments, of the files in a folder that `with_name("FOLDER")` names."""
    for node in _walk(statement):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "with_name":
            for path in sorted(folder.glob(f"{getattr(node.args[0], 'value', '?')}/*.calls")):
                lines = path.read_text(encoding="utf-8").splitlines()
                yield from (line.partition("#")[0] for line in lines)


def _uses(statement: ast.AST, module: str, source: _Module) -> Iterator[Name]:
    for node in _walk(statement):
        if isinstance(node, ast.Name):
            yield module, node.id
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            owner, name = source.imports.get(node.value.id, ("", ""))
            yield f"{owner}.{name}".rstrip("."), node.attr
        elif isinstance(node, ast.ImportFrom):
            yield from ((node.module or "", alias.name) for alias in node.names)
        elif isinstance(node, ast.Constant) and str(node.value).startswith(CHECK_PACKAGES):
            owner, _, name = str(node.value).partition(":")
            yield owner, name.partition(".")[0]


@functools.cache
def _module(module: str, package: Path) -> _Module | None:
    if not f"{module}.".startswith(CHECK_PACKAGES):
        return None
    base = package.joinpath(*module.split(".")[1:])
    path = base / "__init__.py" if base.is_dir() else base.with_suffix(".py")
    if not path.is_file():
        return None
    found = _Module({}, {}, path.parent)
    for node in ast.parse(path.read_bytes()).body:
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                found.imports[alias.asname or alias.name] = node.module or "", alias.name
        elif isinstance(node, ast.Import):
            found.imports.update({x.asname: (x.name, "") for x in node.names if x.asname})
        elif not _is_docstring(node):
            for name in _bound_by(node) or [""]:
                found.statements.setdefault(name, []).append(node)
    return found


def _bound_by(node: ast.stmt) -> list[str]:
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return [node.name]
    if isinstance(node, (ast.Assign, ast.AnnAssign, ast.AugAssign)):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        return [x.id for target in targets for x in ast.walk(target) if isinstance(x, ast.Name)]
    return []


def _is_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _fields(node: ast.AST) -> Iterator[tuple[str, list[object]]]:
    """The fields that decide what a node does, each as a list."""
    is_check = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "check"
    for name, value in ast.iter_fields(node):
        items = value if isinstance(value, list) else [value]
        if name not in _IGNORED:
            yield (
                name,
                [
                    item
                    for item in items
                    if not _is_docstring(item)
                    and not (is_check and getattr(item, "arg", "") in _PROSE)
                    # Python 3.12 leaves empty pieces in some f-strings.
                    and not (isinstance(node, ast.JoinedStr) and getattr(item, "value", None) == "")
                ],
            )


def _walk(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    for _, items in _fields(node):
        for item in items:
            if isinstance(item, ast.AST):
                yield from _walk(item)


def _text(node: object) -> str:
    if not isinstance(node, ast.AST):
        return ascii(node)
    fields = (f"{name}={','.join(map(_text, items))}" for name, items in _fields(node) if items)
    return f"{type(node).__name__}({';'.join(fields)})"
