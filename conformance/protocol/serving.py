"""How an inference engine is started and driven, as the host and the target share it."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

ROLLOUT = "rollout"
PLACEHOLDER = re.compile(r"\{([A-Za-z_]+)\}")
# The properties under which each check of `rollout` says what it ran on.
ENGINE, ENGINE_VERSION, MODEL = "engine", "engine version", "model"


@dataclass(frozen=True, kw_only=True)
class Serving:
    """A `rollout` entry over its preset. `conformance.matrix.rollout.Rollout` explains the keys."""

    engine: str
    # An absolute folder, or a name on the hub.
    model: str
    command: list[str]
    dtype: str = "bfloat16"
    devices: int = 1
    start_timeout: float = 900
    env: dict[str, str] = field(default_factory=dict)
    python_module: str | None = None
    ready: str = "/health"
    version: dict[str, str] | None = None
    sleep: list[str] = field(default_factory=list)
    wake: list[str] = field(default_factory=list)
    update: list[str] = field(default_factory=list)


def fill(template: Any, values: Mapping[str, object]) -> Any:
    """Fill in the placeholders of a text, or of every text in JSON data. Values stay as text."""
    if isinstance(template, dict):
        return {key: fill(item, values) for key, item in template.items()}
    if isinstance(template, list):
        return [fill(item, values) for item in template]
    if isinstance(template, str):
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), template)
    return template


def parse_request(text: str) -> tuple[str, Any]:
    """Split `/route {"a": 1}` into its route and its JSON body, which by default is empty."""
    route, _, body = text.partition(" ")
    return route, json.loads(body.strip() or "{}")
