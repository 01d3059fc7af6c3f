"""Turning pydantic's errors into lines that a matrix's author can act on."""

from __future__ import annotations

import difflib
import typing
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ValidationError

from conformance.errors import unknown_name
from conformance.matrix.document import Document, Location, MatrixError

MOST_COMPLAINTS = 20
_REQUIRED = {
    "list_type": "a list, as in [a, b]",
    "dict_type": "a mapping of keys to values",
    "model_type": "a mapping of keys to values",
    "string_type": "text",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "too_short": "at least one entry",
}


def complain(
    document: Document, prefix: Location, model: type[BaseModel], error: ValidationError
) -> MatrixError:
    problems = error.errors()
    # A misspelt key is also a missing one; say it once.
    unknown = [tuple(each["loc"]) for each in problems if each["type"] == "extra_forbidden"]
    misspelt = {
        (*location[:-1], name)
        for location in unknown
        for name in difflib.get_close_matches(str(location[-1]).lower(), _keys(model, location), 1)
    }
    lines = []
    for problem in problems:
        location = tuple(part for part in problem["loc"] if part != "[key]")
        if not (problem["type"] == "missing" and location in misspelt):
            text = _explain(model, location, problem)
            lines.append((document.line(prefix + location), prefix + location, text))
    lines.sort(key=lambda line: line[0])
    return MatrixError(
        "\n".join(document.describe(where, text) for _, where, text in lines[:MOST_COMPLAINTS])
    )


def _explain(model: type[BaseModel], location: Location, problem: Mapping[str, Any]) -> str:
    kind, found = problem["type"], problem["input"]
    if kind == "extra_forbidden":
        return unknown_name("key", str(location[-1]), _keys(model, location))
    if kind == "missing":
        return "this key is required"
    if kind == "value_error":
        return str(problem["ctx"]["error"])
    if kind == "literal_error" and isinstance(found, str):
        return unknown_name("value", found, problem["ctx"]["expected"].split("'")[1::2])
    if kind.startswith("date_"):
        return f"found {_show(found)}, required a date as YYYY-MM-DD"
    return f"found {_show(found)}, required {_REQUIRED.get(kind, problem['msg'])}"


def _show(value: object) -> str:
    if isinstance(value, str):
        return repr(value[:80])
    if not value:
        return "nothing"
    return "a list" if isinstance(value, list) else "a mapping"


def _keys(model: type[BaseModel], location: Location) -> list[str]:
    """The valid keys beside the last one of `location`."""
    for part in location[:-1]:
        if isinstance(part, str) and part in model.model_fields:
            model = _model_in(model.model_fields[part].annotation) or model
    return list(model.model_fields)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if not typing.get_args(annotation):
        is_model = isinstance(annotation, type) and issubclass(annotation, BaseModel)
        return annotation if is_model else None
    return next(filter(None, map(_model_in, typing.get_args(annotation))), None)
