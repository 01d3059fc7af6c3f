"""Whether a platform's hardware is on this host, told from its nodes and its tool."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from typing import Literal

from conformance.launch import pci
from conformance.launch.host import ask_tool, host_glob, host_path, host_text
from conformance.matrix import Platform
from conformance.matrix.model import HostSignals

_NODES_ADVICE = (
    "This host has only some signs of {vendor}'s hardware. Check that its driver is loaded; "
    "in a container, pass the missing nodes with --device."
)
_TOOL_ADVICE = (
    "Run {tool} to see why it lists no device. If it does list one, correct `host.lists` in the "
    "matrix. If this machine has no such card, name the platforms that you want to run."
)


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
    """Look for the hardware. Signals that half match count as present: the preflight decides."""
    signals = platform.host
    if signals is None:
        return Detection(hardware="present" if platform.role == "reference" else "unknown")

    control = [node for node in signals.control if host_path(node).exists()]
    missing = [node for node in signals.control if node not in control]
    nodes = _device_nodes(signals)
    if signals.devices and not nodes:
        told_by_vendor = signals.pci_vendor and pci.is_shared(signals.devices)
        vendor = f" of PCI vendor {signals.pci_vendor}" if told_by_vendor else ""
        missing.append(signals.devices + vendor)
    found = [*control, *nodes]
    if found and not missing:
        return Detection(hardware="present", found=tuple(found), device_nodes=tuple(nodes))

    present = _nodes_half_match(signals, control, nodes)
    advice = [_NODES_ADVICE.format(vendor=platform.name)] if missing else []
    if signals.command and signals.lists:
        evidence = f"a device in `{' '.join(signals.command)}`"
        answer = ask_tool(signals.command)
        if re.search(signals.lists, answer.output, re.MULTILINE):
            present = True
            found.append(evidence)
        elif answer.installed:
            present = present or _tool_half_matches(signals)
            missing.append(f"{evidence}, which {answer.trouble or 'lists none in a known layout'}")
            advice.append(_TOOL_ADVICE.format(tool=signals.command[0]))
        else:
            missing.append(evidence)
    return Detection(
        hardware="present" if present else "absent",
        found=tuple(found),
        missing=tuple(missing),
        device_nodes=tuple(nodes),
        advice=" ".join(advice) if present else "",
    )


def driver_version(platform: Platform) -> str | None:
    signals = platform.host
    if signals is None or signals.driver is None:
        return None
    match = None
    if signals.driver_file:
        match = re.search(signals.driver, host_text(signals.driver_file), re.MULTILINE)
    if not match and signals.command:
        match = re.search(signals.driver, ask_tool(signals.command).output, re.MULTILINE)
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
    if signals.pci_vendor is None or not pci.is_shared(node):
        return True
    return bool(_own(pci.behind(node), signals))


def _nodes_half_match(signals: HostSignals, control: list[str], nodes: list[str]) -> bool:
    """Whether an incomplete set of nodes shows this vendor's accelerator."""
    if any(node not in signals.shared for node in control):
        return True
    if any(not pci.is_shared(node) for node in nodes):
        return True
    behind = _own([each for node in nodes for each in pci.behind(node)], signals)
    if any(not each.is_graphics for each in behind):
        return True
    cards = _own(pci.bus(), signals)
    return bool(control) and any(each.can_compute and not each.is_graphics for each in cards)


def _tool_half_matches(signals: HostSignals) -> bool:
    """Whether a tool that is installed, and lists nothing, shows this vendor's accelerator."""
    bus = pci.bus()
    cards = _own(bus, signals)
    # PPU ships an nvidia-smi, and two vendors ship an xpu-smi.
    if signals.command[0] in signals.shared:
        return any(each.can_compute for each in cards)
    # A vendor's image has the tool on any machine. Only the bus can show that there is no card.
    return bool(cards) or not (bus and signals.pci_vendor)


def _own(devices: list[pci.Device], signals: HostSignals) -> list[pci.Device]:
    vendor = signals.pci_vendor and signals.pci_vendor.lower()
    return [x for x in devices if x.vendor == vendor and x.address not in signals.pci_ignore]
