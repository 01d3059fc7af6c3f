"""Where a rank listens for its peers: on the network only if the group's store is."""

import secrets
import socket

import torch.distributed as dist


def listen(store: dist.Store, *, backlog: int) -> tuple[socket.socket, str]:
    """Return a listening socket, and its address for `dial`."""
    while isinstance(store, dist.PrefixStore):
        store = store.underlying_store
    if isinstance(store, dist.TCPStore):
        family, host = _facing(store.host, store.port)
        listener = socket.create_server((host, 0), family=family, backlog=backlog)
        return listener, f"{host} {listener.getsockname()[1]}"
    # An abstract address leaves no file behind.
    name = f"simccl-{secrets.token_hex(16)}"
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(f"\0{name}")
    listener.listen(backlog)
    return listener, name


def dial(address: str, timeout: float) -> socket.socket:
    host, _, port = address.partition(" ")
    if port:
        return socket.create_connection((host, int(port)), timeout)
    link = socket.socket(socket.AF_UNIX)
    link.connect(f"\0{address}")
    return link


def _facing(host: str, port: int) -> tuple[socket.AddressFamily, str]:
    """This machine's address on the way to the store, which every rank can reach."""
    family, kind, _, _, target = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)[0]
    with socket.socket(family, kind) as probe:
        # Connecting a datagram socket only chooses the route.
        probe.connect(target)
        return family, probe.getsockname()[0]
