"""Reading how much memory is in use, and judging how that changed.

Libraries take workspaces at their first call and keep them. Run a computation once before the
first reading, so that these do not count as a change.
"""

from __future__ import annotations

import contextlib
import ctypes
import gc
import mmap
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance.oracles.assertions import assert_true
from conformance.oracles.tolerances.device import MEMORY_SLACK
from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.shared.requirements import require_accelerator

MIB = 1 << 20
# The driver's figure is optional, and other jobs move it. One check judges it.
DEVICE_FIGURES = ("allocated", "reserved")
# A driver may take freed memory back in the background.
SETTLE_SECONDS = 0.1
SETTLE_ATTEMPTS = 20
# How often the driver's figure is read to see whether another job moves it.
WATCH_READINGS = 20
# glibc's numbers for two settings of malloc, and the values to which it raises them by itself.
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
_USUAL_TRIM, _USUAL_MMAP = 64 * MIB, 32 * MIB

LABELS = {
    "allocated": "allocated memory",
    "reserved": "reserved memory",
    "driver": "memory in use according to the driver",
    "host": "resident host memory",
}


@dataclass(frozen=True, kw_only=True)
class Reading:
    """Bytes in use."""

    allocated: int
    reserved: int
    # The driver's total less its free figure. It counts other processes too. 0 if unknown.
    driver: int
    host: int


def block_bytes(rank: Rank) -> int:
    """A size whose coming and going stands out from the noise in every figure."""
    return (256 if rank.plan.hardware else 16) * MIB


def slack(nbytes: int) -> float:
    """The noise that is allowed beside a change of `nbytes`."""
    return nbytes * MEMORY_SLACK


def require_figures(rank: Rank) -> None:
    require_accelerator(rank)
    rank.api.require("memory_allocated", "memory_reserved", "empty_cache", "synchronize")


def free_bytes(rank: Rank) -> int | None:
    """What the driver reports as free, if it does."""
    with contextlib.suppress(Exception):
        return int(rank.api.mem_get_info()[0])
    return None


def is_moved_by_others(rank: Rank) -> bool:
    """Say whether the driver's figure moves while this process does nothing."""
    readings = []
    for _ in range(WATCH_READINGS):
        time.sleep(SETTLE_SECONDS if rank.plan.hardware else 0)
        readings.append(_driver_bytes(rank))
    # Less than the slack, since a measurement may last longer than this.
    return max(readings) - min(readings) > slack(block_bytes(rank)) / 8


def peek(rank: Rank) -> Reading:
    """The current device's figures as they stand, with whatever the allocator has cached."""
    require_figures(rank)
    rank.synchronize()
    driver = _driver_bytes(rank)
    for _ in range(SETTLE_ATTEMPTS if rank.plan.hardware else 0):
        time.sleep(SETTLE_SECONDS)
        earlier, driver = driver, _driver_bytes(rank)
        if abs(driver - earlier) < MIB:
            break
    return Reading(
        allocated=rank.api.memory_allocated(),
        reserved=rank.api.memory_reserved(),
        driver=driver,
        host=host_bytes(),
    )


def read(rank: Rank) -> Reading:
    """The figures once garbage is collected, work has ended and the cache is emptied."""
    require_figures(rank)
    gc.collect()
    rank.synchronize()
    rank.api.empty_cache()
    return peek(rank)


def host_bytes() -> int:
    """This process's resident memory, without what malloc keeps for later."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE


def host_available() -> int:
    """The bytes that the machine can still give out without swapping."""
    return _kibibytes(Path("/proc/meminfo"), "MemAvailable") << 10


def host_peak(action: Callable[[], object]) -> int:
    """The most resident memory that this process had during `action`."""
    # Returns what malloc has kept, which would count towards the peak.
    host_bytes()
    try:
        Path("/proc/self/clear_refs").write_text("5")
    except OSError as error:
        raise Unavailable(f"the peak of resident memory cannot be reset: {error}") from error
    action()
    return _kibibytes(Path("/proc/self/status"), "VmHWM") << 10


def _kibibytes(path: Path, name: str) -> int:
    return int(path.read_text().partition(f"{name}:")[2].split()[0])


def assert_rose(
    before: Reading, after: Reading, nbytes: int, what: str, figures: Sequence[str] = DEVICE_FIGURES
) -> None:
    """Each figure rose by about `nbytes`, or more. `nbytes` should be a block or more."""
    _assert_changes(before, after, what, figures, low=nbytes - slack(nbytes))


def assert_fell(
    before: Reading, after: Reading, nbytes: int, what: str, figures: Sequence[str] = DEVICE_FIGURES
) -> None:
    """Each figure fell by about `nbytes`, or more. `nbytes` should be a block or more."""
    _assert_changes(before, after, what, figures, high=slack(nbytes) - nbytes)


def assert_no_growth(
    before: Reading, after: Reading, nbytes: int, what: str, figures: Sequence[str] = DEVICE_FIGURES
) -> None:
    """No figure rose by more than the noise that is allowed beside a block of `nbytes`."""
    _assert_changes(before, after, what, figures, high=slack(nbytes))


def _driver_bytes(rank: Rank) -> int:
    with contextlib.suppress(Exception):
        free, total = rank.api.mem_get_info()
        return int(total - free)
    return 0


def _assert_changes(
    before: Reading,
    after: Reading,
    what: str,
    figures: Sequence[str],
    *,
    low: float = float("-inf"),
    high: float = float("inf"),
) -> None:
    for figure in figures:
        change = getattr(after, figure) - getattr(before, figure)
        side, limit = ("at least", low) if change < low else ("at most", high)
        assert_true(
            low <= change <= high,
            f"{what}: {LABELS[figure]} changed by {change / MIB:+.1f} MiB, "
            f"required {side} {limit / MIB:+.1f} MiB",
        )


@contextlib.contextmanager
def reusing_pages() -> Iterator[None]:
    """Have malloc keep what is freed inside. New pages take a quarter of a reference's time."""
    set_option = getattr(ctypes.CDLL(None), "mallopt", lambda *_: None)
    set_option(_MMAP_THRESHOLD, _USUAL_MMAP)
    set_option(_TRIM_THRESHOLD, 1024 * MIB)
    try:
        yield
    finally:
        set_option(_TRIM_THRESHOLD, _USUAL_TRIM)


@contextlib.contextmanager
def young_only() -> Iterator[None]:
    """Collect only what is created inside. A pass over all of torch's objects is slow."""
    gc.freeze()
    try:
        yield
    finally:
        gc.collect()
        gc.unfreeze()
