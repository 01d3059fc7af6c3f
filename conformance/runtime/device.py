"""Reaching a platform's device through torch, whoever made it."""

from __future__ import annotations

import importlib
import os
from typing import Any

import torch

from conformance.runtime.plan import Plan


def import_vendor(plan: Plan) -> None:
    # A lab's own host name often does not resolve. On a cluster, each node has set this already.
    os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo")
    for name in plan.imports:
        importlib.import_module(name)


def device_module(device_type: str) -> Any:
    """Return `torch.cuda`, `torch.npu` or their like, or None if torch has no such module."""
    return getattr(torch, device_type, None)


def torch_device(device_type: str, index: int) -> torch.device:
    # Host tensors carry no index.
    return torch.device("cpu") if device_type == "cpu" else torch.device(device_type, index)


def select_device(device_type: str, index: int) -> torch.device:
    if device_type != "cpu":
        device_module(device_type).set_device(index)
    return torch_device(device_type, index)
