"""Tie a process group's life to a pipe, so that nothing outlives the run."""

from __future__ import annotations

import fcntl
import os
import select
import signal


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
