"""A buffer in /dev/shm, for stacks that cannot share device memory.

The file never has a name, so nothing is left behind even if both processes are killed.
"""

from __future__ import annotations

import contextlib
import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch

from conformance.runtime.check import Unavailable

FOLDER = Path("/dev/shm")


@dataclass(frozen=True)
class Segment:
    """Any process of this user can attach it while its creator holds it."""

    path: str
    size: int


@contextlib.contextmanager
def create(size: int) -> Iterator[Segment]:
    with contextlib.ExitStack() as scope:
        try:
            file = scope.enter_context(tempfile.TemporaryFile(dir=FOLDER))
            # A full /dev/shm would otherwise show as SIGBUS at the first write.
            os.posix_fallocate(file.fileno(), 0, size)
        except OSError as error:
            raise Unavailable(f"{FOLDER} cannot hold {size} bytes: {error.strerror}") from error
        yield Segment(f"{Path('/proc/self').resolve()}/fd/{file.fileno()}", size)


def attach(segment: Segment) -> torch.Tensor:
    return torch.from_file(segment.path, shared=True, size=segment.size, dtype=torch.uint8)
