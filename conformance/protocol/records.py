"""Dataclasses as JSON. Their annotations say how to read them back."""

from __future__ import annotations

import dataclasses
import functools
import json
import types
import typing
from collections.abc import Callable
from enum import EnumMeta
from typing import Any, TypeVar

T = TypeVar("T")


def to_json(record: Any, **more: object) -> str:
    """Return one line with the keys of `more`, and then the record's fields."""
    return json.dumps({**more, **_fields(record)}, default=_fields)


def from_data(kind: Callable[..., T], data: object) -> T:
    """Make a record, and the records within it, from parsed JSON."""
    return typing.cast(T, _reader(kind)(data))


def _fields(record: Any) -> dict[str, Any]:
    # `dataclasses.asdict` copies every value, and takes ten times as long.
    return {name: getattr(record, name) for name in record.__dataclass_fields__}


@functools.cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        readers = {name: _reader(each) for name, each in typing.get_type_hints(kind).items()}
        return lambda data: kind(**{name: readers[name](x) for name, x in dict(data).items()})
    if origin is types.UnionType and arguments[1:] == (type(None),):
        return lambda data: None if data is None else _reader(arguments[0])(data)
    if origin is dict:
        return lambda data: {key: _reader(arguments[1])(x) for key, x in dict(data).items()}
    if origin is list or arguments[1:] == (...,):
        return lambda data: origin(map(_reader(arguments[0]), data))
    return kind if isinstance(kind, EnumMeta) else lambda data: data
