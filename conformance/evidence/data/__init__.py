"""The shipped tables of limits and of known defects."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import yaml

from conformance.protocol.records import from_data

T = TypeVar("T")
# The parser in C is ten times as fast, and some builds of PyYAML lack it.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_shipped(kind: Callable[..., T], name: str) -> T:
    """Read the records of one of this folder's files."""
    text = Path(__file__).with_name(f"{name}.yaml").read_bytes()
    return from_data(kind, yaml.load(text, _LOADER))
