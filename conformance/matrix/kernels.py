"""A platform's `kernels`: the libraries that it must have, and the kernels of its own."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

from conformance.errors import unknown_name
from conformance.matrix import values as v
from conformance.matrix.entry import Entry, key
from conformance.protocol.kernels import catalogue, own_name


def _name_or_path(text: str, kind: str, names: Sequence[str]) -> str:
    if ":" not in text and text not in names:
        raise ValueError(unknown_name(kind, text[:200], names))
    if ":" in text and not re.fullmatch(v.IMPORT_PATH, text):
        raise ValueError(f"found {text!r:.200}, required a {kind}'s name or 'package.module:name'")
    return text


def _formula(text: str) -> str:
    return _name_or_path(text, "formula", catalogue().formulas)


Name = Annotated[str, v.shaped(r"[A-Za-z0-9_]{1,64}", "up to 64 ASCII letters, digits and '_'")]


class OwnKernel(Entry):
    """Your own fused kernel, described by the formula that it computes."""

    call: v.ImportPath = key("The function, as `package.module:name`.", ...)
    like: Annotated[str, AfterValidator(_formula)] = key(
        "A shipped formula's name, or the import path of a `Formula`.", ...
    )
    takes: v.Words | None = key(
        "Its arguments by the formula's names, such as `input, eps, gamma=weight`. By default, "
        "the required ones in order."
    )
    name: Name | None = key("The name in its checks. By default, the function's name.")
    revision: v.Count = key("Raise it after you mend the kernel, to end earlier failures.", 1)
    forms: list[v.Words] = key(
        "The formula's named shapes that it accepts. By default, the first.", []
    )
    unusual_forms: list[v.Words] = key(
        "Other shapes to try, on which a wrong answer is only a hazard.", []
    )
    only: dict[v.Words, list[v.Words | None]] = key(
        "For an option of the formula, the values that it accepts.", {}
    )
    dtypes: list[Literal["bfloat16", "float16", "float32"]] | None = key(
        "The dtypes that it accepts, the usual one first. By default, `bfloat16`, `float16` and"
        " `float32`.",
        min_length=1,
    )
    views: list[v.Words] | None = key(
        "The operands that may be views. By default, the activations."
    )
    sizes: dict[v.Words, v.Count] = key(
        "For an axis, the number that its size must be a multiple of.", {}
    )
    gives: v.Count | None = key("How many of the formula's results it returns. By default, all.")
    differentiable: bool = key("Whether it has a backward pass.", True)
    constants: list[v.Words] = key("The operands for which it gives no gradient.", [])
    overwrites: list[v.Words] = key(
        "The operands that it may overwrite. `upstream` is the incoming gradient.", []
    )

    @property
    def full_name(self) -> str:
        return own_name(self.call, self.name)


def _item(value: object) -> object:
    """Choose the form here, or a mistake would be reported once for each form."""
    if isinstance(value, str):
        return _name_or_path(value, "library", catalogue().libraries)
    if not isinstance(value, (dict, OwnKernel)):
        raise ValueError("required a library's name, an import path, or {call: ..., like: ...}")
    return OwnKernel.model_validate(value)


def _distinct(items: list[str | OwnKernel]) -> list[str | OwnKernel]:
    names = [each.full_name if isinstance(each, OwnKernel) else each for each in items]
    for item, name in zip(items, names, strict=True):
        if names.count(name) > 1:
            advice = "; give one a `name`" if isinstance(item, OwnKernel) else ""
            raise ValueError(f"found {name} twice{advice}")
    return items


Kernels = Annotated[
    list[Annotated[str | OwnKernel, BeforeValidator(_item)]], AfterValidator(_distinct)
]


def libraries_in(items: Sequence[object]) -> list[str]:
    """Return the items that name a shipped library."""
    return [each for each in items if isinstance(each, str) and ":" not in each]


def as_data(items: Sequence[str | OwnKernel]) -> Iterator[Any]:
    """Yield each item as a plan and a run's record hold it."""
    for each in items:
        yield each if isinstance(each, str) else each.model_dump(mode="json", exclude_defaults=True)
