"""Features, which are the columns of the support table, as the host and the target share them.

features.json is the registry of the built-in ones, in the keys of a matrix's `features`. It is
JSON because the target has no YAML parser.
"""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from conformance.protocol.records import from_data

REGISTRY = Path(__file__).with_name("features.json")
# The edition whose runs this harness records.
NEWEST_EDITION = 3
# Recorded for a framework that is installed, and whose version cannot be read.
UNKNOWN_VERSION = "unknown"
# The only feature of a benchmark's run. It has no column.
BENCH = "bench"


@dataclass(frozen=True, kw_only=True)
class Package:
    """The framework that a feature needs."""

    # The name under which its version is recorded, and which waivers use.
    distribution: str
    module: str
    # Paths in the package, any of which tells it from a stranger's package of the same name.
    landmarks: tuple[str, ...] = ()
    # The file in which a checkout declares its version, from the package's folder.
    version_file: str | None = None


@dataclass(frozen=True, kw_only=True)
class Definition:
    """A feature after validation. `conformance.matrix.features.Feature` describes each key."""

    # The absolute folder from which its paths start.
    root: str
    checks: str | None = None
    calls: str | None = None
    pytest: list[str] = field(default_factory=list)
    command: list[str] = field(default_factory=list)
    junit: str | None = None
    metrics: dict[str, dict[str, Any]] = field(default_factory=dict)
    devices: int = 1
    timeout: int | None = None
    env: dict[str, str] = field(default_factory=dict)
    package: Package | None = None
    platforms: list[str] | None = None
    required: bool = False
    revision: int = 1


BUILT_IN = {
    name: from_data(Definition, {**entry, "root": str(REGISTRY.parent)})
    for name, entry in json.loads(REGISTRY.read_bytes()).items()
}
FEATURES = tuple(BUILT_IN)
CORE_FEATURES = tuple(name for name, each in BUILT_IN.items() if each.required)
# The edition from which a feature is core, where an older one has it as an integration.
CORE_SINCE = {"models": 3, "rollout": 3}
# These have columns of their own and no part in a platform's status.
INTEGRATIONS = tuple(name for name in FEATURES if name not in CORE_FEATURES)
FRAMEWORKS = {name: each.package for name, each in BUILT_IN.items() if each.package}
ENGINES = ("vllm", "sglang")
# Recorded with every run, and no part of its stack.
RECORDED = (*(each.distribution for each in FRAMEWORKS.values()), *ENGINES, "mindspeed")
