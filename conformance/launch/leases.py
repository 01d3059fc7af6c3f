"""Host-wide leases, so that two runs never share a device. The kernel frees a dead run's."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from conformance.errors import EnvironmentFault
from conformance.launch.masks import chosen_ids
from conformance.matrix import Platform

FOLDER_VARIABLE = "CONFORMANCE_LEASES"
# Not under TMPDIR, which differs between the users and the jobs of one host.
DEFAULT_FOLDER = "/tmp/rl-conformance-leases"


@contextlib.contextmanager
def leased(platform: Platform, devices: list[int] | None) -> Iterator[None]:
    """Hold the devices, waiting for any that another run has.

    Taking whichever are free would make a run's result depend on its neighbours.
    """
    if platform.device == "cpu":
        yield
        return
    ids = _numbers(platform, devices)
    with contextlib.ExitStack() as locks:
        # A run on some devices shares the lock that a run on all of them takes for itself.
        _lock(locks, platform.device, f"the {platform.device} devices", shared=bool(ids))
        # Always in one order, so that two runs cannot wait for each other.
        for each in sorted(set(ids)):
            _lock(locks, f"{platform.device}-{each}", f"{platform.device} device {each}")
        yield


def _numbers(platform: Platform, devices: list[int] | None) -> list[int]:
    """The devices that the run takes, or nothing if that may be any of them."""
    ids = chosen_ids(platform, devices) or []
    return [int(each) for each in ids] if all(each.isdecimal() for each in ids) else []


def _lock(locks: contextlib.ExitStack, name: str, what: str, *, shared: bool = False) -> None:
    # Imported late: the commands that only read evidence also work on Windows.
    import fcntl

    descriptor = _open(Path(os.environ.get(FOLDER_VARIABLE, DEFAULT_FOLDER), name))
    locks.callback(os.close, descriptor)
    mode = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    try:
        fcntl.flock(descriptor, mode | fcntl.LOCK_NB)
    except BlockingIOError:
        print(f"waiting for {what}: another run holds the lease", file=sys.stderr, flush=True)
        fcntl.flock(descriptor, mode)


def _open(path: Path) -> int:
    """Open a lock file that every user of the host can open too."""
    flags = os.O_RDONLY | os.O_NOFOLLOW
    try:
        with contextlib.suppress(FileExistsError):
            path.parent.mkdir(parents=True)
            path.parent.chmod(0o1777)
        try:
            descriptor = os.open(path, flags | os.O_CREAT | os.O_EXCL)
        except FileExistsError:
            return os.open(path, flags)
        os.fchmod(descriptor, 0o444)
        return descriptor
    except OSError as error:
        raise EnvironmentFault(
            f"cannot open the lease {path}: {error.strerror}. "
            f"Set {FOLDER_VARIABLE} to a folder that all runs on this host share."
        ) from None
