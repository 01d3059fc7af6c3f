"""Whether a platform's hardware is on this host, told from its nodes and its tool."""

from __future__ import annotations

import contextlib
import glob
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from conformance.matrix import Platform
from conformance.matrix.model import HostSignals

# Another folder to take as `/` when looking for nodes. The preflight has the last word anyway.
ROOT_VARIABLE = "CONFORMANCE_HOST_ROOT"
COMMAND_SECONDS = 20


@dataclass(frozen=True, kw_only=True)
class Detection:
    # "unknown" is for a platform without host signals: only torch can tell.
    hardware: Literal["present", "absent", "unknown"]
    found: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    device_nodes: tuple[str, ...] = ()
    # What to do about signals that half match. It is shown if the stack then does not work.
    advice: str = ""

    @property
    def reason(self) -> str:
        return f"no hardware: missing {', '.join(self.missing)}"


def detect(platform: Platform) -> Detection:
    signals = platform.host
    if signals is None:
        return Detection(hardware="present" if platform.role == "reference" else "unknown")

    found = [node for node in signals.control if host_path(node).exists()]
    missing = [node for node in signals.control if node not in found]
    nodes = _device_nodes(signals)
    if signals.devices and not nodes:
        vendor = f" of PCI vendor {signals.pci_vendor}" if signals.pci_vendor else ""
        missing.append(signals.devices + vendor)
    found += nodes
    present = bool(found) and not missing

    # A tool's name proves nothing: PPU ships an nvidia-smi, and two vendors ship an xpu-smi.
    if not present and signals.command and signals.lists:
        evidence = f"a device in `{' '.join(signals.command)}`"
        present = bool(re.search(signals.lists, tool_output(signals.command), re.MULTILINE))
        (found if present else missing).append(evidence)
    return Detection(
        hardware="present" if present else "absent",
        found=tuple(found),
        missing=tuple(missing),
        device_nodes=tuple(nodes),
    )


def driver_version(platform: Platform) -> str | None:
    signals = platform.host
    if signals is None or signals.driver is None:
        return None
    match = None
    if signals.driver_file:
        match = re.search(signals.driver, host_text(signals.driver_file), re.MULTILINE)
    if not match and signals.command:
        match = re.search(signals.driver, tool_output(signals.command), re.MULTILINE)
    return match[min(1, match.re.groups)] if match else None


def inaccessible(detection: Detection) -> list[str]:
    """The nodes that this user may not open."""
    nodes = [each for each in detection.found if each.startswith("/")]
    return [node for node in nodes if not os.access(host_path(node), os.R_OK | os.W_OK)]


def _device_nodes(signals: HostSignals) -> list[str]:
    if signals.devices is None:
        return []
    return [node for node in host_glob(signals.devices) if _is_vendors(node, signals)]


def _is_vendors(node: str, signals: HostSignals) -> bool:
    """Four vendors share render nodes, and so does any laptop's integrated graphics."""
    if signals.pci_vendor is None:
        return True
    device = f"/sys/class/drm/{Path(node).name}/device"
    vendor = host_text(f"{device}/vendor").strip().lower()
    address = host_path(device).resolve().name
    return vendor == signals.pci_vendor.lower() and address not in signals.pci_ignore


def host_path(absolute: str) -> Path:
    return Path(os.environ.get(ROOT_VARIABLE, "/")) / absolute.lstrip("/")


def host_glob(pattern: str) -> list[str]:
    """Matches in the order of their numbers."""
    names = glob.glob(pattern.lstrip("/"), root_dir=host_path("/"))  # noqa: PTH207
    return sorted((f"/{name}" for name in names), key=lambda node: (len(node), node))


def host_text(absolute: str) -> str:
    with contextlib.suppress(OSError):
        return host_path(absolute).read_text(errors="replace")
    return ""


def tool_output(command: list[str]) -> str:
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=COMMAND_SECONDS
        )
        return done.stdout.decode(errors="replace") if done.returncode == 0 else ""
    return ""
