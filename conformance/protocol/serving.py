"""Which inference engines a run checks and how each is started, as the host and target share it."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

ROLLOUT = "rollout"
PLACEHOLDER = re.compile(r"\{([A-Za-z_]+)\}")
# A check's `engine` is vllm, sglang, or this for any other.
OWN_ENGINE = "own"
# The `start` of the checks that use the matrix's model.
NAMED = "named"
# The properties under which each check of `rollout` says what it ran on.
ENGINE, ENGINE_VERSION, MODEL, ARGUMENTS = "engine", "engine version", "model", "engine arguments"


@dataclass(frozen=True, kw_only=True)
class Serving:
    """One engine of a `rollout` entry. `conformance.matrix.rollout.Rollout` explains the keys."""

    engine: str
    # Whether the matrix names it. Otherwise it is checked if it is installed.
    is_named: bool = False
    arguments: list[str] = field(default_factory=list)
    sleep_arguments: list[str] = field(default_factory=list)
    env: dict[str, str] = field(default_factory=dict)
    start_timeout: float = 900
    # False where the entry has `sleep: []` or `update: []`.
    may_sleep: bool = True
    may_update: bool = True

    # An absolute folder, or a name on the hub. The rest is about this model alone.
    model: str | None = None
    dtype: str = "bfloat16"
    devices: int = 1
    # Without one, the engine is used as a library, and has no routes.
    command: list[str] = field(default_factory=list)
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
