"""The host's PCI devices, as sysfs shows them: also without a driver, and inside a container."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import PurePosixPath

from conformance.launch.host import host_glob, host_path, host_text

# The folders whose nodes may be any vendor's, and where sysfs has the devices behind one.
_BEHIND = {
    "/dev/dri": "/sys/class/drm/{}/device",
    "/dev/vfio": "/sys/kernel/iommu_groups/{}/devices/*",
}
# PCI class codes, by their first digits.
_DISPLAY, _VGA, _ACCELERATOR = "0x03", "0x0300", "0x12"


@dataclass(frozen=True, kw_only=True)
class Device:
    address: str
    vendor: str
    # False for the bridges, network cards and disks that the same vendors make.
    can_compute: bool
    # Whether it is there to drive a screen.
    is_graphics: bool


def bus() -> list[Device]:
    """Every device. There is none where sysfs is hidden."""
    return _read("/sys/bus/pci/devices/*")


def is_shared(node: str) -> bool:
    """Whether a node's name leaves its vendor open."""
    return str(PurePosixPath(node).parent) in _BEHIND


def behind(node: str) -> list[Device]:
    """The devices that a render node or a VFIO group opens."""
    path = PurePosixPath(node)
    return _read(_BEHIND[str(path.parent)].format(path.name)) if is_shared(node) else []


def _read(pattern: str) -> list[Device]:
    devices = []
    for folder in host_glob(pattern):
        kind = host_text(f"{folder}/class")
        # Some laptops' graphics are not of the VGA class, but they have the built-in panel.
        panel = kind.startswith(_DISPLAY) and bool(host_glob(f"{folder}/drm/card*/card*-eDP-*"))
        device = Device(
            address=host_path(folder).resolve().name,
            vendor=host_text(f"{folder}/vendor").strip().lower(),
            can_compute=kind.startswith((_DISPLAY, _ACCELERATOR)),
            is_graphics=kind.startswith(_VGA) or panel,
        )
        devices.append(device)
    return devices
