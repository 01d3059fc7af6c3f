"""Two processes on one device, passing buckets through one buffer that both can reach."""

from __future__ import annotations

import contextlib
import itertools
import os
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import torch

from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.shared import buckets
from conformance.suite.shared.buckets import Bucket, Weight
from conformance.suite.shared.side_group import Mailbox

FOLDER = Path("/dev/shm")


def send(rank: Rank, mailbox: Mailbox, buffer: torch.Tensor, weights: Iterable[Weight]) -> None:
    """Pass weights through the buffer, waiting for each bucket to be read."""
    for _, manifest in buckets.pack(weights, itertools.repeat(buffer)):
        # No stream orders the work of two processes.
        rank.synchronize()
        mailbox.post("manifest", manifest)
        mailbox.take("read")


def receive(rank: Rank, mailbox: Mailbox, buffer: torch.Tensor) -> Iterator[Weight]:
    """Yield tensors on the device. Each is valid only until the next is asked for."""
    return buckets.unpack(_arrivals(rank, mailbox, buffer))


def _arrivals(rank: Rank, mailbox: Mailbox, buffer: torch.Tensor) -> Iterator[Bucket]:
    while True:
        manifest = mailbox.take("manifest")
        yield buffer.to(rank.device), manifest
        rank.synchronize()
        mailbox.post("read")
        if manifest.last:
            return


@dataclass(frozen=True)
class Segment:
    """Shared host memory. Any process of this user can attach it while its creator holds it."""

    path: str
    size: int


@contextlib.contextmanager
def create_segment(size: int) -> Iterator[Segment]:
    """Make a segment in /dev/shm, for stacks that cannot share device memory.

    Its file never has a name, so nothing is left behind even if both processes are killed.
    """
    with contextlib.ExitStack() as scope:
        try:
            file = scope.enter_context(tempfile.TemporaryFile(dir=FOLDER))
            # A full /dev/shm would otherwise show as SIGBUS at the first write.
            os.posix_fallocate(file.fileno(), 0, size)
        except OSError as error:
            raise Unavailable(f"{FOLDER} cannot hold {size} bytes: {error.strerror}") from error
        yield Segment(f"{Path('/proc/self').resolve()}/fd/{file.fileno()}", size)


def attach_segment(segment: Segment) -> torch.Tensor:
    """Map a segment as a tensor of bytes."""
    return torch.from_file(segment.path, shared=True, size=segment.size, dtype=torch.uint8)
