"""Failures of a check or a test that raise nothing in its own thread."""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Iterator
from typing import Any

# For threads that a check has started and not joined. A pool's idle workers never end.
JOIN_SECONDS = 2.0


def refuse_false(returned: Any) -> None:
    """Fail for `return a == b`, where an assertion was meant."""
    is_mask = str(getattr(returned, "dtype", "")).endswith("bool")
    if returned is False or (is_mask and not returned.all()):
        raise AssertionError("it returned False")


@contextlib.contextmanager
def thread_errors() -> Iterator[list[BaseException]]:
    """Collect what ends the threads that start within the block.

    A library's background threads are daemons, and count only if an assertion fails in them.
    """
    errors: list[BaseException] = []
    before, hook = set(threading.enumerate()), threading.excepthook

    def note(failure: threading.ExceptHookArgs) -> None:
        error, thread = failure.exc_value, failure.thread
        is_own = thread is not None and thread not in before and not thread.daemon
        if isinstance(error, AssertionError) or (is_own and isinstance(error, Exception)):
            errors.append(error)
        hook(failure)

    threading.excepthook = note
    try:
        yield errors
        deadline = time.monotonic() + JOIN_SECONDS
        for thread in set(threading.enumerate()) - before:
            if not thread.daemon and thread.is_alive():
                thread.join(max(0.0, deadline - time.monotonic()))
    finally:
        if threading.excepthook is note:
            threading.excepthook = hook
