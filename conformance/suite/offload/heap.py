"""Cheap garbage collection, for checks that read memory figures many times."""

from __future__ import annotations

import contextlib
import gc
from collections.abc import Iterator


@contextlib.contextmanager
def young_only() -> Iterator[None]:
    """Collect only what is created inside. A pass over all of torch's objects is slow."""
    gc.freeze()
    try:
        yield
    finally:
        gc.collect()
        gc.unfreeze()
