"""The descriptors and threads of this process. A communicator shows as some of each."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable
from pathlib import Path

from conformance.suite.assertions import assert_true

_FOLDERS = {"open descriptors": Path("/proc/self/fd"), "threads": Path("/proc/self/task")}
WARM_UPS = 2
ROUNDS = 8
# A backend may close a communicator in the background.
PATIENCE_SECONDS = 2.0


def count() -> dict[str, int]:
    return {kind: len(list(folder.iterdir())) for kind, folder in _FOLDERS.items()}


def assert_steady(action: Callable[[], None], what: str) -> None:
    """A leak takes at least one handle each round. A pool that fills up lazily takes fewer."""
    for _ in range(WARM_UPS):
        action()
    # Earlier garbage, freed midway, would hide a leak.
    gc.collect()
    before = count()
    for _ in range(ROUNDS):
        action()
    give_up = time.monotonic() + PATIENCE_SECONDS
    while (leaks := _leaks(before)) and time.monotonic() < give_up:
        gc.collect()
        time.sleep(0.2)
    assert_true(not leaks, f"over {ROUNDS} {what}, {' and '.join(leaks)}")


def _leaks(before: dict[str, int]) -> list[str]:
    return [
        f"{kind} grew from {before[kind]} to {now}"
        for kind, now in count().items()
        if now - before[kind] >= ROUNDS
    ]
