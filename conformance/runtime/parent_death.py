"""Tie a process group's life to a pipe, so that nothing outlives the run."""

from __future__ import annotations

import fcntl
import os
import select
import signal
import subprocess
from collections.abc import Callable

# Passes the first line on, and then keeps its output open for as long as its input is.
_RELAY = "read -r _ && echo >&2; while read -r _; do :; done"


def die_with_host() -> Callable[[], bool]:
    """Tie this process group to standard input. Return a wait for the host's word to go on.

    That word would count as the pipe's end, so a shell takes it off the pipe.
    """
    pipe = subprocess.PIPE
    relay = subprocess.Popen(
        ["/bin/sh", "-c", _RELAY], stdout=pipe, stderr=pipe, start_new_session=True
    )
    assert relay.stdout
    # Nothing that the checks start may read the host's word.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    die_with(os.dup(relay.stdout.fileno()))
    return lambda: bool(relay.stderr and relay.stderr.readline())


def die_with(read_end: int) -> None:
    """Have the kernel kill this process and its descendants once the pipe's writer is gone.

    A watchdog thread would not do: it cannot run in a process that is stopped, or stuck in a
    driver call that holds the GIL. Nothing may be written to the pipe from now on.
    """
    if os.getpgrp() != os.getpid():
        os.setsid()
    fcntl.fcntl(read_end, fcntl.F_SETOWN, -os.getpid())
    # Where the signal cannot be chosen, the default is SIGIO.
    if hasattr(fcntl, "F_SETSIG"):
        fcntl.fcntl(read_end, fcntl.F_SETSIG, signal.SIGKILL)
    fcntl.fcntl(read_end, fcntl.F_SETFL, fcntl.fcntl(read_end, fcntl.F_GETFL) | os.O_ASYNC)

    writer_left_already = select.select([read_end], [], [], 0)[0]
    if writer_left_already:
        os.killpg(0, signal.SIGKILL)
