"""The body of the preflight: count the devices, and describe the stack."""

from __future__ import annotations

import contextlib
import importlib.metadata
import os
import platform
import re
import shutil
import sys
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist

from conformance.features import FRAMEWORKS
from conformance.protocol.plan import Plan
from conformance.runtime.device import DeviceApi, torch_device
from conformance.runtime.packages import version_of
from conformance.runtime.stack_facts import stack_facts

# The CPU has no devices to count. Four ranks cover every world size that a check names.
CPU_RANKS = 4


def find_devices(plan: Plan) -> list[int]:
    """Return the torch indices that the run may use."""
    if plan.device == "cpu":
        return plan.devices or list(range(CPU_RANKS))
    count = _count_devices(plan)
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
        "device_names": [_device_name(plan, index) for index in devices],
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
        **stack_facts(plan),
    }


def free_memory(plan: Plan, devices: list[int]) -> dict[str, Any]:
    """Free bytes of /dev/shm, the limit of open files, and each device's free and total bytes."""
    api = DeviceApi(plan)
    figures: dict[str, Any] = {"devices": {}, "open_files": os.sysconf("SC_OPEN_MAX")}
    with contextlib.suppress(OSError):
        figures["shared_memory"] = shutil.disk_usage("/dev/shm").free
    for index in devices if plan.device != "cpu" else ():
        # A stack that cannot answer is for the checks to judge.
        with contextlib.suppress(Exception):
            api.select(index)
            free, total = api.mem_get_info(index)
            figures["devices"][index] = (int(free), int(total))
    return figures


def verify_backend(plan: Plan) -> None:
    if not dist.is_available():
        raise RuntimeError("this torch was built without torch.distributed")
    # A launcher's backend may work only under it. The pool then reports what goes wrong.
    if plan.backend and not plan.launcher:
        dist.init_process_group(plan.backend, store=dist.HashStore(), rank=0, world_size=1)
        dist.destroy_process_group()


def _count_devices(plan: Plan) -> int:
    api = DeviceApi(plan)
    available = not api.has("is_available") or api.is_available()
    if available and api.has("device_count") and (count := int(api.device_count())):
        return count
    # A stack that cannot count its devices has one, if it can make a tensor there.
    with contextlib.suppress(Exception):
        return torch.zeros(1).to(torch_device(plan.device, 0)).numel()
    return 0


def _torch_version() -> str:
    """Some vendors put their suffix, as +corex.4.5.0, in the distribution's version alone."""
    version = str(torch.__version__)
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        installed = importlib.metadata.version("torch")
        if installed.startswith(f"{version}+"):
            return installed
    return version


def _device_name(plan: Plan, index: int) -> str:
    if plan.device != "cpu":
        api = DeviceApi(plan)
        return str(api.get_device_name(index)) if api.has("get_device_name") else plan.device
    with contextlib.suppress(OSError):
        if model := re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.M):
            return model[1]
    return platform.machine()


def _package_versions(plan: Plan) -> dict[str, str]:
    versions = {}
    own = [each.package for each in plan.own_features.values()]
    frameworks = {each.distribution: each for each in (*own, *FRAMEWORKS.values()) if each}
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
