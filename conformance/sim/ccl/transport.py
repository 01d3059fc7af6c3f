"""Moves tensors' bytes between ranks, over sockets."""

import contextlib
import ctypes
import select
import socket
import struct
import time
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field

import torch
import torch.distributed as dist

from conformance.sim.ccl import endpoints

# The operation's name, the payload's size and the sender's physical device.
_HEADER = struct.Struct("24sqq")
_GREETING = struct.Struct("qq")
_BUFFER_BYTES = 4 << 20
NO_DEVICE = -1


@dataclass(eq=False)
class Channel:
    """One ordered byte stream to each peer."""

    sockets: dict[int, socket.socket]
    timeout: float
    broken: str | None = None
    # The peers on other nodes, whose device numbers say nothing about this node's devices.
    distant: set[int] = field(default_factory=set)

    def __del__(self) -> None:
        for link in self.sockets.values():
            link.close()


def connect(store: dist.Store, rank: int, size: int, timeout: float) -> tuple[Channel, Channel]:
    """Join all ranks by two channels, so that collectives and messages cannot interleave."""
    channels = (Channel({}, timeout), Channel({}, timeout))
    if size == 1:
        return channels
    # A group made again on the same store must not find the old addresses.
    prefix = f"simccl/{store.add(f'simccl/joined/{rank}', 1)}"
    listener, address = endpoints.listen(store, backlog=2 * size)
    with listener:
        listener.settimeout(timeout)
        store.set(f"{prefix}/{rank}", address)
        for peer in range(rank):
            address = store.get(f"{prefix}/{peer}").decode()
            for number, channel in enumerate(channels):
                link = channel.sockets[peer] = endpoints.dial(address, timeout)
                link.sendall(_GREETING.pack(rank, number))
        for _ in range(2 * (size - 1 - rank)):
            try:
                link = listener.accept()[0]
            except TimeoutError:
                raise dist.DistBackendError(
                    f"simccl: timed out after {timeout:g} s waiting for {size} ranks to join"
                ) from None
            peer, number = _GREETING.unpack(link.recv(_GREETING.size, socket.MSG_WAITALL))
            channels[number].sockets[peer] = link
    for channel in channels:
        for peer, link in channel.sockets.items():
            if link.family != socket.AF_UNIX:
                link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                if link.getpeername()[0] != link.getsockname()[0]:
                    channel.distant.add(peer)
            link.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _BUFFER_BYTES)
            link.setblocking(False)
    return channels


def close(channel: Channel, reason: str) -> None:
    """Break the channel, waking whoever waits on it here or at a peer."""
    channel.broken = channel.broken or reason
    for link in channel.sockets.values():
        with contextlib.suppress(OSError):
            link.shutdown(socket.SHUT_RDWR)


def exchange(
    channel: Channel,
    name: str,
    device: int,
    sends: Mapping[int, torch.Tensor],
    receives: Mapping[int, torch.Tensor],
) -> dict[int, int]:
    """Send and receive dense host tensors, all at once. Returns each sender's device."""
    if channel.broken:
        raise dist.DistBackendError(f"simccl: {name} failed: {channel.broken}")
    senders: dict[int, int] = {}
    steps = [_send(channel.sockets[peer], name, device, data) for peer, data in sends.items()]
    steps += [
        _receive(channel.sockets[peer], peer, name, data, senders)
        for peer, data in receives.items()
    ]
    try:
        _drive(steps, channel.timeout)
    except OSError as error:
        close(channel, str(error))
        raise dist.DistBackendError(f"simccl: {name} failed: {channel.broken}") from error
    return {peer: NO_DEVICE if peer in channel.distant else x for peer, x in senders.items()}


# A step runs until its socket would block, then yields the socket and the event that it needs.
_Step = Generator[tuple[socket.socket, int], None, None]


def _drive(steps: list[_Step], timeout: float) -> None:
    deadline = time.monotonic() + timeout
    while steps:
        blocked = [(step, need) for step in steps if (need := next(step, None))]
        steps = [step for step, _ in blocked]
        events: dict[socket.socket, int] = {}
        for _, (link, event) in blocked:
            events[link] = events.get(link, 0) | event
        poller = select.poll()
        for link, event in events.items():
            poller.register(link, event)
        if steps and not poller.poll(max(deadline - time.monotonic(), 0) * 1000):
            raise TimeoutError(f"timed out after {timeout:g} s")


def _memory_of(tensor: torch.Tensor) -> memoryview:
    if not tensor.nbytes:
        return memoryview(b"")
    return memoryview((ctypes.c_char * tensor.nbytes).from_address(tensor.data_ptr())).cast("B")


def _send(link: socket.socket, name: str, device: int, tensor: torch.Tensor) -> _Step:
    header = memoryview(_HEADER.pack(name.encode(), tensor.nbytes, device))
    payload = _memory_of(tensor)
    while header or payload:
        try:
            sent = link.sendmsg([header, payload], [], socket.MSG_NOSIGNAL)
        except BlockingIOError:
            yield link, select.POLLOUT
        else:
            header, payload = header[sent:], payload[max(sent - len(header), 0) :]


def _receive(
    link: socket.socket, peer: int, name: str, tensor: torch.Tensor, senders: dict[int, int]
) -> _Step:
    header = bytearray(_HEADER.size)
    yield from _fill(link, peer, memoryview(header))
    padded, nbytes, senders[peer] = _HEADER.unpack(header)
    found = padded.rstrip(b"\0").decode()
    if (found, nbytes) != (name, tensor.nbytes):
        raise ConnectionError(
            f"rank {peer} sent {nbytes} bytes for {found}, "
            f"and this rank expected {tensor.nbytes} bytes for {name}"
        )
    yield from _fill(link, peer, _memory_of(tensor))


def _fill(link: socket.socket, peer: int, space: memoryview) -> _Step:
    while space:
        try:
            count = link.recv_into(space)
        except BlockingIOError:
            yield link, select.POLLIN
        else:
            if count == 0:
                raise ConnectionError(f"rank {peer} closed the connection")
            space = space[count:]
