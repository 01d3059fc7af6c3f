"""Making torch use the address under which Ray knows a node."""

from __future__ import annotations

import os
import socket
from typing import Any

from conformance.runtime.check import load


def interfaces() -> dict[str, list[str]]:
    """This machine's addresses. Ray brings psutil with it."""
    families = (socket.AF_INET, socket.AF_INET6)
    return {
        name: [each.address.partition("%")[0] for each in addresses if each.family in families]
        for name, addresses in load("psutil").net_if_addrs().items()
    }


def point_gloo_at(address: str) -> None:
    for name, addresses in interfaces().items():
        if address in addresses:
            os.environ.setdefault("GLOO_SOCKET_IFNAME", name)


def serve_store(address: str) -> Any:
    """A TCPStore on a free port. Left to itself, it would listen on every interface."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    listener = socket.create_server((address, 0), family=family)
    return load("torch.distributed:TCPStore")(
        address,
        listener.getsockname()[1],
        is_master=True,
        wait_for_workers=False,
        master_listen_fd=listener.detach(),
    )
