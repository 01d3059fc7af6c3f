"""How many workers a host has room for, within the limits of this process and its container."""

from __future__ import annotations

import contextlib
import math
import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from conformance.protocol.plan import Plan

MIB, GIB = 1 << 20, 1 << 30
# Below this, collectives fail in ways that look like the backend's fault.
LEAST_SHARED_MEMORY = GIB
# The CPU and the simulator need little, and pass in an engine's default of 64 MiB.
LEAST_SHARED_MEMORY_ON_HOST = 32 * MIB
# The host's memory that is set aside for a rank: with references at the hardware's sizes and a
# vendor's libraries, and with shrunk cases.
RANK_BYTES, SMALL_RANK_BYTES = 8 * GIB, 2 * GIB
# In each version of cgroups: the file of the limit, of the use, and the key of the idle cache.
_MEMORY_FILES = (
    ("memory.max", "memory.current", "inactive_file"),
    ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
)


@dataclass(frozen=True, kw_only=True)
class Room:
    """The most that may run at once. One worker always may."""

    workers: int
    # None for the CPU, which all workers share.
    devices: int | None
    ranks: float = math.inf
    # Workers of several ranks, each of which needs a run's share of /dev/shm.
    teams: float = math.inf


def room_for(plan: Plan, *, measure: bool = True) -> Room | None:
    """Return the room for workers, or None if the run is to have none.

    Unless it is to `measure` this host, it assumes a core and enough memory for each device.
    """
    workers, count = plan.selection.workers, len(plan.devices or ())
    devices = None if plan.device == "cpu" else count
    if workers == 1 or devices == 1 or plan.nodes > 1:
        return None
    if workers != "auto":
        return Room(workers=workers, devices=devices)
    # A launcher has ports and bindings of its own. A worker must not see the others' devices.
    if plan.launcher or plan.ray_address or (devices and not plan.visible_devices_variable):
        return None
    if not measure:
        return Room(workers=count, devices=devices)
    teams = math.inf
    with contextlib.suppress(OSError):
        least = LEAST_SHARED_MEMORY if plan.hardware else LEAST_SHARED_MEMORY_ON_HOST
        teams = shutil.disk_usage("/dev/shm").free // least
    ranks = available_memory() // (RANK_BYTES if plan.full_size else SMALL_RANK_BYTES)
    room = Room(workers=usable_cores(), devices=devices, ranks=ranks, teams=teams)
    return room if min(room.workers, room.ranks) > 1 else None


def usable_cores(root: Path = Path("/")) -> int:
    """Count the cores that this process may run on, and has the quota to keep busy."""
    has_affinity = hasattr(os, "sched_getaffinity")
    counts = [len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1]
    for folder in _cgroups(root, "cpu"):
        words = _read(folder / "cpu.max").split() or [
            _read(folder / f"cpu.cfs_{name}_us") for name in ("quota", "period")
        ]
        # With no quota, the first word is "max" or "-1".
        if len(words) == 2 and all(map(str.isdecimal, words)):
            counts.append(int(words[0]) // int(words[1]))
    return max(1, min(counts))


def available_memory(root: Path = Path("/")) -> int:
    """Return the bytes that the host and every cgroup above this process can still give out."""
    amounts = [_figure(root / "proc/meminfo", "MemAvailable:") << 10]
    for folder in _cgroups(root, "memory"):
        for limit_file, used_file, cache in _MEMORY_FILES:
            limit, used = _read(folder / limit_file), _read(folder / used_file)
            if limit.isdecimal() and used.isdecimal():
                amounts.append(int(limit) - int(used) + _figure(folder / "memory.stat", cache))
    return max(0, min(amounts))


def _cgroups(root: Path, controller: str) -> Iterator[Path]:
    """Yield the folders of this process's cgroup and of those above it.

    A container may know its cgroup by the host's path, and have only the top folder.
    """
    for line in _read(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            own = PurePosixPath(path.lstrip("/"))
            top = root / "sys/fs/cgroup" / (controllers and controller)
            yield from (top / each for each in (own, *own.parents))


def _figure(path: Path, key: str) -> int:
    found = re.search(rf"^{key}\s+(\d+)", _read(path), re.MULTILINE)
    return int(found[1]) if found else 0


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
