"""Questions that only a new process can answer."""

from __future__ import annotations

import dataclasses
import importlib.metadata
import importlib.util
import os
import subprocess
import sys
from collections.abc import Mapping

from conformance.oracles.assertions import assert_equal, assert_true
from conformance.protocol.plan import Plan
from conformance.protocol.results import clip
from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.shared.offline import OFFLINE

# Vendors' libraries print too.
MARK = "conformance-answer="


def count_devices(plan: Plan, variables: Mapping[str, str]) -> int:
    # Every user of the host can read a command line.
    api = f"DeviceApi(Plan.from_json({dataclasses.replace(plan, key='').to_json()!r}))"
    return int(_evaluate(plan, f"{api}.device_count()", variables))


def assert_engine_imports(rank: Rank, engine: str) -> None:
    """In a child, since an engine's import loads kernels that may crash or patch the process."""
    if importlib.util.find_spec(engine) is None:
        raise Unavailable(f"{engine} is not installed")
    versions = [each.version for each in importlib.metadata.distributions(name=engine)]
    rank.record(engine, versions[0] if versions else "unknown")
    name = _evaluate(rank.plan, f"__import__({engine!r}).__name__", {**os.environ, **OFFLINE})
    assert_equal(name, engine, "the imported module")


def _evaluate(plan: Plan, expression: str, variables: Mapping[str, str]) -> str:
    program = (
        f"import {', '.join(['torch', *plan.imports])}\n"
        "from conformance.runtime.device import DeviceApi, Plan\n"
        f"print({MARK!r} + str({expression}))"
    )
    # It stays in the rank's process group, which the pool kills when the check times out.
    done = subprocess.run(
        [sys.executable, "-c", program],
        env=variables,
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert_true(
        done.returncode == 0 and MARK in done.stdout,
        f"a new process ended with code {done.returncode} on {expression[-60:]}\n"
        f"{clip(done.stderr, 1500)}",
    )
    return done.stdout.rpartition(MARK)[2].splitlines()[0]
