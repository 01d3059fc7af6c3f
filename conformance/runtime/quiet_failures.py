"""Failures of a check or a test that raise nothing in its own thread."""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import Any
from unittest import mock

# For threads that a check has started and not joined. A pool's idle workers never end.
JOIN_SECONDS = 2.0


def refuse_false(returned: Any) -> None:
    """Fail for `return a == b`, where an assertion was meant."""
    is_mask = str(getattr(returned, "dtype", "")).endswith("bool")
    if returned is False or (is_mask and not returned.all()):
        raise AssertionError("it returned False")


@contextlib.contextmanager
def thread_errors(*, wait: bool = True) -> Iterator[list[BaseException]]:
    """Collect what ends the threads that start within the block. With `wait`, let them end.

    A library's background threads are daemons, and count only if an assertion fails in them.
    """
    errors: list[BaseException] = []
    before, hook = set(threading.enumerate()), threading.excepthook

    def note(failure: threading.ExceptHookArgs) -> None:
        error, thread = failure.exc_value, failure.thread
        is_own = thread is not None and thread not in before and not thread.daemon
        if error and (is_a_verdict(error) or (is_own and isinstance(error, Exception))):
            errors.append(error)
        hook(failure)

    with mock.patch.object(threading, "excepthook", note), _unread_futures() as unread:
        yield errors
        deadline = time.monotonic() + JOIN_SECONDS
        for thread in set(threading.enumerate()) - before if wait else ():
            if not thread.daemon and thread.is_alive():
                thread.join(max(0.0, deadline - time.monotonic()))
    errors += unread.values()


@contextlib.contextmanager
def _unread_futures() -> Iterator[dict[Future[Any], BaseException]]:
    """Collect the assertions that fail in a pool's thread, and whose future nobody reads."""
    unread: dict[Future[Any], BaseException] = {}
    set_exception = Future.set_exception

    def fail(future: Future[Any], exception: BaseException | None) -> None:
        if exception and is_a_verdict(exception):
            unread[future] = exception
        set_exception(future, exception)

    def reading(real: Callable[..., Any]) -> Callable[..., Any]:
        def read(future: Future[Any], timeout: float | None = None) -> Any:
            try:
                return real(future, timeout)
            finally:
                unread.pop(future, None)

        return read

    readers = {name: reading(getattr(Future, name)) for name in ("result", "exception")}
    with mock.patch.multiple(Future, set_exception=fail, **readers):  # type: ignore[call-overload]
        yield unread


def is_a_verdict(error: BaseException) -> bool:
    # pytest.fail and an unmet pytest.raises raise `Failed`, which is no Exception.
    return isinstance(error, AssertionError) or type(error).__name__ == "Failed"
