"""What the processes of an inference engine are given, and reading the log that they share."""

from __future__ import annotations

import functools
import os
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import TextIO

from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.shared.offline import OFFLINE
from conformance.suite.shared.visible_devices import in_force

LOOPBACK = "127.0.0.1"
# The share of a device that an engine may take, since the trainer's model is there too.
DEVICE_SHARE = 0.4
# A socket's path has at most 107 characters, and engines add up to 45.
LONGEST_FOLDER = 60
# An engine prints all of its settings on one line, which would crowd the cause out of an excerpt.
LONGEST_LINE = 500
# What engines put before a line: a process's name, a level, a time and a place.
_PREFIX = re.compile(r"^(?:\x1b\[[\d;]*m ?|\([^)]*\) ?|\[[^\]]*\]:? ?|[A-Z]+ [\d: -]+ )*")
_TRACEBACK = "Traceback (most recent call last)"
_RAISED = re.compile(r"[\w.]*(?:Error|Exception|Failed|Unsupported)\b(?:: .*)?$|Fatal Python.*")


def private_folder(rank: Rank) -> Path:
    """Make a new folder inside the one that this rank's engines share."""
    return Path(tempfile.mkdtemp(prefix="", dir=_shared_folder(rank.folder.parent)))


@functools.cache
def _shared_folder(parent: Path) -> Path:
    """It lasts as long as the rank, and has a path that sockets can have."""
    folder = tempfile.mkdtemp(prefix="", dir=parent)
    if len(os.fsencode(folder)) <= LONGEST_FOLDER:
        return Path(folder)
    return Path(f"/proc/{os.getpid()}/fd/{os.open(folder, os.O_RDONLY)}")


def device_mask(rank: Rank, count: int) -> dict[str, str]:
    """Leave the engine the run's first `count` devices, and the trainer any next one."""
    plan, devices = rank.plan, rank.plan.devices or []
    if plan.device == "cpu":
        return {}
    if count > len(devices):
        raise Unavailable(f"the engine needs {count} devices, found {len(devices)}")
    visible = rank.api.device_count()
    if plan.visible_devices_variable:
        variables, ids = in_force(plan.visible_devices_variable, plan.device, visible)
        return dict.fromkeys(variables, ",".join(ids[index] for index in devices[: count + 1]))
    if devices != list(range(visible)):
        raise Unavailable("the entry has no `visible_devices` to keep the engine on its devices")
    return {}


def engine_variables(folder: Path, own: Mapping[str, str]) -> dict[str, str]:
    # Engines put their sockets there, where no other user reaches them and none is left behind.
    # The compilers' caches are there too, which spares the later starts some work.
    private = dict.fromkeys(["TMPDIR", "VLLM_RPC_BASE_PATH"], str(folder.parent))
    variables = {**OFFLINE, **private, **own}
    # Engines send requests to themselves too.
    given = {**os.environ, **variables}
    direct = given.get("no_proxy") or given.get("NO_PROXY")
    direct = direct if direct == "*" else ",".join(filter(None, [direct, LOOPBACK, "localhost"]))
    return {**variables, "no_proxy": direct, "NO_PROXY": direct}


def pass_log_on(log: TextIO) -> list[str]:
    """Print the log's new lines, so that they are part of the rank's output. Return them."""
    lines = [line.rstrip("\n")[:LONGEST_LINE] for line in log.readlines()]
    if lines:
        print("\n".join(lines), flush=True)
    return lines


def with_first_error(lines: list[str], last: str) -> str:
    """Put the log's first error before the last, which often says only that a worker failed."""
    return "\nThen: ".join(dict.fromkeys(filter(None, [first_error(lines), last])))


def first_error(lines: list[str]) -> str | None:
    """Return the exception of the first traceback that is no mere warning."""
    has_traceback = False
    for index, line in enumerate(lines):
        text = _PREFIX.sub("", line)
        if _TRACEBACK in line:
            has_traceback = "WARNING" not in line
        elif _RAISED.match(text) and (has_traceback or text.startswith("Fatal")):
            # A compiler's or a validator's error has its cause on the next line.
            prefix, after = line.removesuffix(text), "".join(lines[index + 1 : index + 2])
            rest = _PREFIX.sub("", after)
            goes_on = after == prefix + rest and _TRACEBACK not in rest
            return f"{text} {rest.strip() if goes_on else ''}".strip()
    return None
