"""Binding a worker to the CPUs nearest its device, as frameworks do at start-up.

They ask one vendor's management library. Linux has the same list for any PCI device.
"""

from __future__ import annotations

import os
from pathlib import Path

PCI_DEVICES = Path("/sys/bus/pci/devices")


def pci_folder(properties: object) -> Path | None:
    parts = [getattr(properties, f"pci_{part}_id", None) for part in ("domain", "bus", "device")]
    match parts:
        case [int(domain), int(bus), int(device)]:
            return PCI_DEVICES / f"{domain:04x}:{bus:02x}:{device:02x}.0"
    return None


def local_cpus(folder: Path | None) -> set[int]:
    """Empty where nothing is known, as in many containers and virtual machines."""
    if folder is None or not (listing := folder / "local_cpulist").is_file():
        return set()
    spans = (span.split("-") for span in listing.read_text().strip().split(",") if span)
    return {cpu for span in spans for cpu in range(int(span[0]), int(span[-1]) + 1)}


def bind(cpus: set[int]) -> None:
    """Keep to those of `cpus` that this thread may use. With none, stay as it is."""
    if usable := cpus & os.sched_getaffinity(0):
        os.sched_setaffinity(0, usable)
