"""Random numbers: a generator for each device, which seeds the host's for each kernel."""

import functools
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

import torch

# Offsets are multiples of 4, as on CUDA.
_STEP = 4


@functools.cache
def default_generator(device: int) -> torch.Generator:
    return torch.Generator(device=torch.device("sim", device))


def seed(device: int, value: int) -> None:
    default_generator(device).manual_seed(value)


def get_state(device: int) -> torch.Tensor:
    return default_generator(device).get_state()


def set_state(device: int, state: torch.Tensor) -> None:
    default_generator(device).set_state(state.cpu())


def next_seed(generator: torch.Generator) -> int:
    """Advance `generator` by one kernel, and return the seed of that kernel's numbers."""
    offset = generator.get_offset()
    generator.set_offset(offset + _STEP)
    # Hashed, because the host's engine reads only the low 32 bits of a seed.
    position = f"{generator.initial_seed()} {offset}".encode()
    return int.from_bytes(hashlib.blake2s(position, digest_size=4).digest(), "little")


@contextmanager
def host_seeded(value: int) -> Iterator[None]:
    """For kernels that take no generator: borrow the host's, and leave it as it was."""
    own = torch.default_generator.get_state()
    torch.default_generator.manual_seed(value)
    try:
        yield
    finally:
        torch.default_generator.set_state(own)
