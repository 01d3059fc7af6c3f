"""Streams and events in the shape of `torch.cuda`'s, on torch's generic ones."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch

from conformance.sim import devices, native
from conformance.sim.devices import DeviceLike

_DEVICE_TYPE = int(torch._C._autograd.DeviceType.PrivateUse1.value)


class Stream(torch.Stream):
    def __new__(cls, device: DeviceLike = None, priority: int = 0, **identity: int) -> "Stream":
        create: Any = super().__new__
        if identity:
            made: Stream = create(cls, **identity)
        else:
            made = create(cls, torch.device("sim", devices.index_of(device)), priority=priority)
        return made

    def __init__(self, device: DeviceLike = None, priority: int = 0, **identity: int) -> None:
        """`__new__` did the work."""


class _EventType(type):
    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, torch.Event) and instance.device.type == "sim"

    def __call__(
        cls, enable_timing: bool = False, blocking: bool = False, interprocess: bool = False
    ) -> torch.Event:
        if interprocess:
            raise RuntimeError("sim error: interprocess events are not supported")
        return torch.Event("sim", enable_timing=enable_timing, blocking=blocking)


class Event(metaclass=_EventType):
    """Makes a plain `torch.Event`, whose `elapsed_time` refuses instances of a subclass."""


def current_stream(device: DeviceLike = None) -> Stream:
    index = devices.index_of(device)
    stream_id = native.current_stream(index)
    return Stream(stream_id=stream_id, device_index=index, device_type=_DEVICE_TYPE)


def default_stream(device: DeviceLike = None) -> Stream:
    return Stream(stream_id=0, device_index=devices.index_of(device), device_type=_DEVICE_TYPE)


def set_stream(stream: torch.Stream | None) -> None:
    """Make `stream` current, and its device too."""
    if stream is not None:
        torch.accelerator.set_stream(stream)


@contextmanager
def stream(stream: torch.Stream | None) -> Iterator[None]:
    if stream is None:
        yield
        return
    here, there = current_stream(), current_stream(stream.device_index)
    set_stream(stream)
    try:
        yield
    finally:
        set_stream(there)
        set_stream(here)
