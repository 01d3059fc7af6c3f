"""The body of the preflight: run a real kernel on each device, and describe the stack."""

from __future__ import annotations

import contextlib
import importlib.metadata
import platform
import re
import shutil
import sys
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist

from conformance.runtime.device import device_module, select_device
from conformance.runtime.packages import FRAMEWORKS, version_of
from conformance.runtime.plan import Plan

# The CPU has no devices to count. Four ranks cover every world size that a check names.
CPU_RANKS = 4


def find_devices(plan: Plan) -> list[int]:
    """Return the torch indices that the run may use."""
    if plan.device == "cpu":
        return plan.devices or list(range(CPU_RANKS))
    module = device_module(plan.device)
    count = module.device_count() if module and module.is_available() else 0
    if not count or plan.devices is None:
        return list(range(count))
    if max(plan.devices) >= count:
        raise RuntimeError(
            f"torch sees {count} {plan.device} device(s), and --devices requires "
            f"{max(plan.devices) + 1}"
        )
    return plan.devices


def describe_stack(plan: Plan, devices: list[int]) -> dict[str, Any]:
    return {
        "device_type": plan.device,
        "device_names": [_device_name(plan.device, index) for index in devices],
        "device_count": len(devices),
        "backend": plan.backend,
        "torch": _torch_version(),
        # Vendors' builds give themselves away here: `hip`, `maca`, ...
        "torch_build": {
            key: value
            for key, value in vars(torch.version).items()
            if isinstance(value, str) and not key.startswith("_")
        },
        "packages": _package_versions(plan),
        "python": platform.python_version(),
        "machine": platform.machine(),
    }


def free_memory(plan: Plan, devices: list[int]) -> dict[str, Any]:
    """Free bytes of /dev/shm, and free and total bytes of each device, as far as they are told."""
    figures: dict[str, Any] = {"devices": {}}
    with contextlib.suppress(OSError):
        figures["shared_memory"] = shutil.disk_usage("/dev/shm").free
    for index in devices if plan.device != "cpu" else ():
        # A stack that cannot answer is for the checks to judge.
        with contextlib.suppress(Exception):
            select_device(plan.device, index)
            free, total = device_module(plan.device).mem_get_info(index)
            figures["devices"][index] = (int(free), int(total))
    return figures


def verify_kernel(device_type: str, index: int) -> None:
    """A stack can report a device as available and die at its first matrix product."""
    device = select_device(device_type, index)
    # Small integers are exact in every precision that a matrix unit may use.
    rows = [[(3 * row + 5 * column) % 7 - 3 for column in range(16)] for row in range(16)]
    expected = [[sum(a * b for a, b in zip(x, y, strict=True)) for y in rows] for x in rows]
    matrix = torch.tensor(rows, dtype=torch.float32).to(device)
    product = matrix @ matrix.T
    device_module(device_type).synchronize()
    if product.device != device:
        raise RuntimeError(f"a matrix product ran on {product.device}, required {device}")
    for found, required in zip(product.cpu().tolist(), expected, strict=True):
        if found != required:
            raise RuntimeError(f"a matrix product on {device} gave {found}, required {required}")


def verify_backend(plan: Plan) -> None:
    if not dist.is_available():
        raise RuntimeError("this torch was built without torch.distributed")
    dist.init_process_group(plan.backend, store=dist.HashStore(), rank=0, world_size=1)
    dist.destroy_process_group()


def _torch_version() -> str:
    """Some vendors put their suffix, as +corex.4.5.0, in the distribution's version alone."""
    version = str(torch.__version__)
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        installed = importlib.metadata.version("torch")
        if installed.startswith(f"{version}+"):
            return installed
    return version


def _device_name(device_type: str, index: int) -> str:
    if device_type != "cpu":
        get_name = getattr(device_module(device_type), "get_device_name", None)
        return str(get_name(index)) if get_name else device_type
    with contextlib.suppress(OSError):
        if model := re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.M):
            return model[1]
    return platform.machine()


def _package_versions(plan: Plan) -> dict[str, str]:
    versions = {}
    frameworks = {package.distribution: package for package in FRAMEWORKS.values()}
    for name in (*plan.imports, *plan.packages):
        if name in frameworks:
            if version := version_of(frameworks[name]):
                versions[name] = version
            continue
        try:
            versions[name] = importlib.metadata.version(name)
        except importlib.metadata.PackageNotFoundError:
            if name in sys.modules:
                versions[name] = str(getattr(sys.modules[name], "__version__", "unknown"))
    return versions
