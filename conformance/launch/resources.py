"""Whether the machine has room for a run. Without it, checks fail and good hardware is blamed."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Any

from conformance.matrix import Platform
from conformance.protocol.room import GIB, LEAST_SHARED_MEMORY, LEAST_SHARED_MEMORY_ON_HOST, MIB

# An idle Ascend 910B shows about 3 of 32 GiB in use, and a desktop takes some too.
IDLE_SHARE, IDLE_BYTES = 0.25, 2 * GIB
# What the checks take on a card, with room to spare. With this much free, others may use the rest.
ENOUGH_FREE = 8 * GIB
# A rank holds a pipe or a socket for each peer and group, and a vendor's libraries take far more.
LEAST_OPEN_FILES, LEAST_OPEN_FILES_ON_HOST = 1024, 128
ALLOW_BUSY_VARIABLE = "CONFORMANCE_ALLOW_BUSY"


@dataclass(frozen=True)
class Shortage:
    reason: str
    advice: str


def find_shortage(platform: Platform, figures: dict[str, Any]) -> Shortage | None:
    """`figures` are the preflight's. One that is missing or absurd is for the checks to judge."""
    memory = {} if os.environ.get(ALLOW_BUSY_VARIABLE) == "1" else figures.get("devices", {})
    busy = [
        f"device {index} has {(total - free) // MIB} of {total // MIB} MiB in use"
        for index, (free, total) in memory.items()
        if 0 <= free < ENOUGH_FREE and total - free > max(IDLE_SHARE * total, IDLE_BYTES)
    ]
    if busy:
        return Shortage(
            f"a device is busy: {'; '.join(busy)}, required at most {IDLE_SHARE:.0%}, "
            f"or {ENOUGH_FREE // MIB} MiB free",
            "End the process that holds it, or choose idle devices with --devices. "
            f"If this is the idle figure, set {ALLOW_BUSY_VARIABLE}=1.",
        )

    free = figures.get("shared_memory")
    least = LEAST_SHARED_MEMORY if platform.is_hardware else LEAST_SHARED_MEMORY_ON_HOST
    least = platform.shared_memory * MIB if platform.shared_memory else least
    if free is not None and free < least:
        return Shortage(
            f"too little /dev/shm: found {free // MIB} MiB free, required {least // MIB} MiB",
            "Clear or enlarge it: container.shm_size in the matrix, --shm-size for a container of "
            "your own, or an emptyDir volume with medium Memory on Kubernetes. If the backend "
            "needs less, set shared_memory in the matrix.",
        )

    limit = figures.get("open_files")
    least = LEAST_OPEN_FILES if platform.is_hardware else LEAST_OPEN_FILES_ON_HOST
    if limit is not None and 0 <= limit < least:
        return Shortage(
            f"too few open files are allowed: found a hard limit of {limit}, required {least}",
            "Raise it with `ulimit -Hn`, or with container.ulimits in the matrix.",
        )
    return None
