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

    @property
    def reason(self) -> str:
        return f"no hardware: missing {', '.join(self.missing)}"


def detect(platform: Platform) -> Detection:
    signals = platform.host
    if signals is None:
        return Detection(hardware="present" if platform.role == "reference" else "unknown")

    found = [node for node in signals.control if _path(node).exists()]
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
        present = bool(re.search(signals.lists, _output(signals.command), re.MULTILINE))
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
        match = re.search(signals.driver, _text(_path(signals.driver_file)), re.MULTILINE)
    if not match and signals.command:
        match = re.search(signals.driver, _output(signals.command), re.MULTILINE)
    return match[min(1, match.re.groups)] if match else None


def inaccessible(detection: Detection) -> list[str]:
    """The nodes that this user may not open."""
    nodes = [each for each in detection.found if each.startswith("/")]
    return [node for node in nodes if not os.access(_path(node), os.R_OK | os.W_OK)]


def _device_nodes(signals: HostSignals) -> list[str]:
    if signals.devices is None:
        return []
    names = glob.glob(signals.devices.lstrip("/"), root_dir=_path("/"))  # noqa: PTH207
    nodes = sorted((f"/{name}" for name in names), key=lambda node: (len(node), node))
    return [node for node in nodes if _is_vendors(node, signals)]


def _is_vendors(node: str, signals: HostSignals) -> bool:
    """Four vendors share render nodes, and so does any laptop's integrated graphics."""
    if signals.pci_vendor is None:
        return True
    device = _path(f"/sys/class/drm/{Path(node).name}/device")
    vendor = _text(device / "vendor").strip().lower()
    return vendor == signals.pci_vendor.lower() and device.resolve().name not in signals.pci_ignore


def _path(absolute: str) -> Path:
    return Path(os.environ.get(ROOT_VARIABLE, "/")) / absolute.lstrip("/")


def _text(path: Path) -> str:
    with contextlib.suppress(OSError):
        return path.read_text(errors="replace")
    return ""


def _output(command: list[str]) -> str:
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=COMMAND_SECONDS
        )
        return done.stdout.decode(errors="replace") if done.returncode == 0 else ""
    return ""
