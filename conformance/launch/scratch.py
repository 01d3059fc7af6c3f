"""A temporary folder that goes away even if this process is killed."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

REMOVAL_SECONDS = 60

# Waits for its input to close, which it also does when this process is killed. Dying ranks may
# still be writing then, hence the second try.
_REAP = 'read -r _; dir=$1; shift; "$@"; rm -rf -- "$dir" || { sleep 1; rm -rf -- "$dir"; }'


@contextlib.contextmanager
def scratch_folder(removal: Sequence[str] = ()) -> Iterator[Path]:
    """Afterwards, come what may, run the command `removal` and delete the folder."""
    folder = Path(tempfile.mkdtemp(prefix="conformance-"))
    reaper = _start_reaper(folder, removal)
    try:
        yield folder
    finally:
        # The reaper can be stopped or killed like any other process.
        reaper.send_signal(signal.SIGCONT)
        with contextlib.suppress(subprocess.TimeoutExpired):
            reaper.communicate(timeout=REMOVAL_SECONDS)
            if reaper.returncode < 0:
                _start_reaper(folder, removal).communicate(timeout=REMOVAL_SECONDS)


def _start_reaper(folder: Path, removal: Sequence[str]) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        ["/bin/sh", "-c", _REAP, "reaper", folder, *removal],
        env={**os.environ, "PATH": os.pathsep.join([*os.get_exec_path(), os.defpath])},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
