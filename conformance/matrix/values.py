"""The kinds of value that a matrix may hold."""

from __future__ import annotations

import contextlib
import math
import re
from collections.abc import Callable
from typing import Annotated, Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from conformance.errors import unknown_name
from conformance.features import FEATURES
from conformance.protocol.members import MEMBERS, parse_member
from conformance.protocol.results import MOST_POINTS

_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def shaped(pattern: str, required: str) -> Any:
    """Return a validator of text that must match `pattern`, which `required` puts in words."""

    def validate(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise ValueError(f"found {value!r}, required {required}")
        return value

    return AfterValidator(validate)


def _not_a_windows_device(name: str) -> str:
    if _WINDOWS_DEVICES.fullmatch(name):
        raise ValueError(f"{name!r} is not a safe folder name on Windows")
    return name


def _regex(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"{pattern!r} is not a regular expression: {error}") from None
    return pattern


def _seconds(value: object) -> object:
    if not (re.fullmatch(r"[0-9]{1,5}", str(value)) and 1 <= int(str(value)) <= 86_400):
        raise ValueError(f"found {value!r}, required whole seconds from 1 to 86400")
    return value


def _capturing(pattern: str) -> str:
    if not re.compile(pattern).groups:
        raise ValueError(f"found {pattern!r}, required a group around the number, as in (\\S+)")
    return pattern


def _number(value: object) -> object:
    with contextlib.suppress(TypeError, ValueError):
        if math.isfinite(float(value)):  # type: ignore[arg-type]
            return value
    raise ValueError(f"found {value!r:.80}, required a number such as 0.1")


def _count(value: object) -> object:
    if not re.fullmatch(r"[1-9][0-9]{0,5}", str(value)):
        raise ValueError(f"found {value!r:.80}, required a whole number from 1")
    return value


def _not_negative(value: float) -> float:
    if value < 0:
        raise ValueError(f"found {value}, required 0 or more")
    return value


def curve(values: object) -> list[float]:
    """Return a list of numbers as floats."""
    if not isinstance(values, list):
        raise ValueError(f"found {values!r:.80}, required a list of numbers or a file's path")
    if not 1 <= len(values) <= MOST_POINTS:
        raise ValueError(f"found {len(values)} values, required 1 to {MOST_POINTS:,}")
    return [float(str(_number(value))) for value in values]


def _member_name(name: str) -> str:
    if name not in MEMBERS:
        raise ValueError(unknown_name("member", name, MEMBERS))
    return name


def _member(text: str) -> str:
    parse_member(text)
    return text


def quoted(example: str) -> Callable[[object], object]:
    """Return a validator that refuses a placeholder which YAML has read as a mapping."""

    def validate(word: object) -> object:
        if isinstance(word, dict):
            raise ValueError(f'found braces without quotes, required a word as in "{example}"')
        return word

    return validate


def _launcher(words: list[str]) -> list[str]:
    if words and not any("{ranks}" in word for word in words):
        raise ValueError('found no {ranks}, required a command as in [mpirun, -n, "{ranks}"]')
    return words


def _check_pattern(pattern: str) -> str:
    _, slash, name = pattern.partition("/")
    if not (slash and name):
        raise ValueError(f"found {pattern!r}, required FEATURE/CHECK, as in collective/test_x[*]")
    return pattern


def _version_range(text: str) -> str:
    if re.fullmatch(r"\d+(\.\d+)*", text):
        text = f"=={text}.*"
    try:
        if len(SpecifierSet(text)):
            return text
    except InvalidSpecifier:
        pass
    raise ValueError(f"found {text!r}, required a version or a range such as '>=2.5,<2.9'")


# Scalars are read as they are written, so editors should accept `2.10` and `1` unquoted.
_ANY_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})
_MODULE = r"[A-Za-z_]\w*(\.[A-Za-z_]\w*)*"
IMPORT_PATH = rf"{_MODULE}:{_MODULE}"

Text = Annotated[str, shaped(r"[^\0]*", "text without NUL"), _ANY_SCALAR]
Words = Annotated[str, shaped(r"[^\0]*[^\0\s][^\0]*", "some text"), _ANY_SCALAR]
PlatformName = Annotated[
    str,
    shaped(
        r"[A-Za-z0-9]([A-Za-z0-9._-]{0,62}[A-Za-z0-9])?",
        "a safe folder name: up to 64 ASCII letters and digits, with '.', '_' or '-' between",
    ),
    AfterValidator(_not_a_windows_device),
]
DeviceType = Annotated[
    str, shaped(r"(?!true$|false$)[a-z][a-z0-9_]*", "a torch device type such as 'npu'")
]
Backend = Annotated[
    str, shaped(r"(?!true$|false$)[A-Za-z][\w:,.-]*", "a backend string such as 'hccl'")
]
Module = Annotated[str, shaped(_MODULE, "a module name such as 'torch_npu'")]
ImportPath = Annotated[str, shaped(IMPORT_PATH, "'package.module:name'")]
Variable = Annotated[str, shaped(r"[A-Za-z_][A-Za-z0-9_]*", "an environment variable's name")]
AbsolutePath = Annotated[str, shaped(r"/[^\0\n]*", "an absolute path")]
Link = Annotated[str, shaped(r"https?://\S+|[^\s:]+", "an http(s) address or a relative path")]
Regex = Annotated[Words, AfterValidator(_regex)]
Capturing = Annotated[Regex, AfterValidator(_capturing)]
FeatureName = Annotated[
    str,
    shaped(
        r"[A-Za-z]([A-Za-z0-9_-]{0,62}[A-Za-z0-9])?",
        "a name of up to 64 ASCII letters and digits, with '_' or '-' between",
    ),
]
# Whether it exists is checked once the matrix's own features are known.
Feature = Annotated[str, WithJsonSchema({"type": "string", "examples": list(FEATURES)})]
Number = Annotated[float, BeforeValidator(_number)]
Distance = Annotated[Number, AfterValidator(_not_negative)]
Count = Annotated[int, BeforeValidator(_count)]
VariablePattern = Annotated[str, shaped(r"[A-Za-z_][\w*]*", "a variable's name, or as HCCL_*")]
MemberName = Annotated[str, AfterValidator(_member_name), WithJsonSchema({"enum": list(MEMBERS)})]
Member = Annotated[str, AfterValidator(_member)]
Launcher = Annotated[
    list[Annotated[Words, BeforeValidator(quoted("{ranks}"))]], AfterValidator(_launcher)
]
Seconds = Annotated[int, BeforeValidator(_seconds)]
CheckPattern = Annotated[str, AfterValidator(_check_pattern)]
VersionRange = Annotated[str, AfterValidator(_version_range), _ANY_SCALAR]

# A container engine would take a leading '-' for an option, and a ':' in a path for a separator.
IMAGE_PATTERN = r"[A-Za-z0-9][\w./:@+-]*"
Image = Annotated[str, shaped(IMAGE_PATTERN, "an image reference such as 'acme/torch:2.8'")]
HostPath = Annotated[AbsolutePath, shaped(r"[^:]*", "a path without ':'")]
