"""Random numbers: a generator for each device, whose state host kernels borrow."""

import functools
from collections.abc import Iterator
from contextlib import contextmanager

import torch


@functools.cache
def default_generator(device: int) -> torch.Generator:
    return torch.Generator(device=torch.device("sim", device))


def seed(device: int, value: int) -> None:
    default_generator(device).manual_seed(value)


def get_state(device: int) -> torch.Tensor:
    return default_generator(device).get_state()


def set_state(device: int, state: torch.Tensor) -> None:
    default_generator(device).set_state(state.cpu())


@contextmanager
def lend(generator: torch.Generator, host: torch.Generator) -> Iterator[None]:
    """Let `host` draw the numbers of `generator`, and leave its own sequence as it was."""
    own = host.get_state()
    host.set_state(generator.get_state())
    try:
        yield
    finally:
        generator.set_state(host.get_state())
        host.set_state(own)
