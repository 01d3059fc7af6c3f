"""Settings of the process that would fail a sound stack, hide its warnings, or slow it down."""

from __future__ import annotations

import gc
import os
import resource
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from conformance.protocol.plan import Plan

ENOUGH_OPEN_FILES = 1 << 16


def prepare_process() -> None:
    """Undo them for this process and its children. Call this before torch is imported."""
    os.environ.pop("PYTHONWARNINGS", None)
    # multiprocessing hands these to the processes that it spawns.
    sys.warnoptions.clear()
    show_warnings()
    if os.environ.get("TORCH_CPP_LOG_LEVEL", "").upper() in ("2", "ERROR", "3", "FATAL"):
        del os.environ["TORCH_CPP_LOG_LEVEL"]

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = ENOUGH_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, ENOUGH_OPEN_FILES)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def show_warnings() -> None:
    """Let no warning raise, and have torch's and the vendors' printed."""
    kept = [rule for rule in warnings.filters if rule[0] != "error"]
    warnings.filters[:] = kept  # type: ignore[index]
    warnings.simplefilter("default", UserWarning)


def keep_one_mask(plan: Plan) -> None:
    """Leave one variable to hide devices, since a stronger one would override what we set."""
    for name in plan.other_mask_variables:
        if (mask := os.environ.pop(name, None)) is not None and plan.visible_devices_variable:
            os.environ.setdefault(plan.visible_devices_variable, mask)


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """For imports, whose objects stay: walking them takes a fifth of torch's import time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
