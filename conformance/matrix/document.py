"""Reading YAML into plain data that remembers its line numbers.

Scalars stay as their author wrote them, and the model decides what each is. YAML's own rules
would turn version 2.10 into 2.1 and PCI id 0x1002 into 4098.
"""

from __future__ import annotations

import codecs
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from conformance.errors import UsageError

MOST_BYTES = 1 << 20
MOST_VALUES = 100_000
MOST_DEPTH = 32

Location = tuple[str | int, ...]


class MatrixError(UsageError):
    """Each line of the message starts with `file:line:`."""


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any
    lines: dict[Location, int]
    # Top-level keys that hold an anchor which is used elsewhere.
    anchored: frozenset[str]

    def line(self, location: Location) -> int:
        while location and location not in self.lines:
            location = location[:-1]
        return self.lines.get(location, 1)

    def describe(self, location: Location, problem: str) -> str:
        where = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in location)
        prefix = f"{where[1:]}: " if where else ""
        return f"{self.path}:{self.line(location)}: {prefix}{problem}"

    def error(self, location: Location, problem: str) -> MatrixError:
        return MatrixError(self.describe(location, problem))


def read_document(path: Path) -> Document:
    root = _compose(path, _read_text(path))
    builder = _Builder(path)
    data = builder.build(root, (), 0) if root else None
    pairs = root.value if isinstance(root, yaml.MappingNode) else []
    anchored = frozenset(key.value for key, value in pairs if builder.visits[id(value)] > 1)
    return Document(path, data, builder.lines, anchored)


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise MatrixError(f"{path}: cannot read the matrix: {error.strerror}") from None
    if len(raw) > MOST_BYTES:
        raise MatrixError(f"{path}:1: the file is over 1 MiB, the most that a matrix may be")
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise MatrixError(f"{path}:{line}: this is not UTF-8; save the file as UTF-8") from None


class _Loader(yaml.SafeLoader):
    """Stops at once in deep brackets, where the scanner's time grows with the depth squared."""

    def fetch_flow_collection_start(self, kind: Any) -> None:
        if self.flow_level > MOST_DEPTH:
            raise RecursionError
        super().fetch_flow_collection_start(kind)


def _compose(path: Path, text: str) -> yaml.Node | None:
    try:
        # Not the C loader, which overflows its stack on deep nesting.
        node: yaml.Node | None = yaml.compose(text, Loader=_Loader)
        return node
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = str(error.problem)
        if error.context and error.context_mark:
            problem += f" ({error.context} from line {error.context_mark.line + 1})"
        if "\xa0" in "".join(text.split("\n")[max(0, line - 2) : line]):
            problem += "; there is a no-break space here, as in text copied from a web page"
        elif "'\\t'" in problem:
            problem = "found a tab; indent with spaces"
        elif "scanning a block scalar" in problem or "scanning an alias" in problem:
            problem += "; put quotes around a value that starts with '>' or '*'"
        raise MatrixError(f"{path}:{line}: bad YAML: {problem}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise MatrixError(f"{path}:{line}: bad YAML: found a control character") from None
    except RecursionError:
        raise MatrixError(f"{path}:1: nested more than {MOST_DEPTH} deep") from None


@dataclass
class _Builder:
    path: Path
    lines: dict[Location, int] = field(default_factory=dict)
    visits: Counter[int] = field(default_factory=Counter)
    values: int = 0

    def build(self, node: yaml.Node, location: Location, depth: int) -> Any:
        self.values += 1
        self.visits[id(node)] += 1
        if self.values > MOST_VALUES:
            raise self._error(node, f"aliases expand to more than {MOST_VALUES:,} values")
        if depth > MOST_DEPTH:
            raise self._error(node, f"nested more than {MOST_DEPTH} deep, or an alias holds itself")
        if not node.tag.startswith("tag:yaml.org,2002:") or "python/" in node.tag:
            raise self._error(node, f"found the tag {node.tag!r}; put quotes around the value")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, location, depth)
        if isinstance(node, yaml.SequenceNode):
            items = []
            for index, item in enumerate(node.value):
                self.lines[(*location, index)] = item.start_mark.line + 1
                items.append(self.build(item, (*location, index), depth + 1))
            return items
        return None if node.tag.endswith(":null") else node.value

    def _mapping(self, node: yaml.MappingNode, location: Location, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        # Merged keys first, and the earliest source last, so that the right one wins.
        for key, value in node.value:
            if key.tag.endswith(":merge"):
                sources = value.value if isinstance(value, yaml.SequenceNode) else [value]
                for source in reversed(sources):
                    if not isinstance(source, yaml.MappingNode):
                        raise self._error(key, "'<<' merges a mapping or a list of mappings")
                    mapping.update(self.build(source, location, depth + 1))

        seen: dict[str, int] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(key, "found a list or a mapping as a key, required text")
            if key.value in seen:
                raise self._error(
                    key, f"duplicate key {key.value!r}, first on line {seen[key.value]}"
                )
            seen[key.value] = key.start_mark.line + 1
            if not key.tag.endswith(":merge"):
                self.lines[(*location, key.value)] = seen[key.value]
                mapping[key.value] = self.build(value, (*location, key.value), depth + 1)
        return mapping

    def _error(self, node: yaml.Node, problem: str) -> MatrixError:
        return MatrixError(f"{self.path}:{node.start_mark.line + 1}: {problem}")


def mappings(data: Any, location: Location, steps: list[str]) -> Iterator[tuple[Location, Any]]:
    """Yield each mapping that the keys in `steps` lead to, with its place. `*` is any key."""
    if not isinstance(data, dict):
        return
    if not steps:
        yield location, data
        return
    for name in data if steps[0] == "*" else steps[:1]:
        yield from mappings(data.get(name), (*location, name), steps[1:])
