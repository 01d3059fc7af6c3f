"""What every mapping of a matrix has in common. The descriptions become the JSON Schema."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ConfigDict, Field


class Entry(BaseModel):
    """A mapping that refuses unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def key(description: str, default: Any = None, **limits: Any) -> Any:
    """Declare a key of an entry. A default of `...` makes it required."""
    return Field(default=default, description=description, **limits)
