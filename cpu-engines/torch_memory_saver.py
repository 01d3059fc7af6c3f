"""Stands for the package of this name, with which SGLang gives up its memory in sleep."""

from __future__ import annotations

import contextlib
from contextlib import AbstractContextManager

from cpu_engines import memory
from cpu_engines.faults import Fault

if Fault.CANNOT_SLEEP.is_on:
    raise ImportError("torch_memory_saver has no build for this device")


class Saver:
    enabled = True

    def __init__(self) -> None:
        self._kept: set[str] = set()

    def region(self, tag: str, enable_cpu_backup: bool = False) -> AbstractContextManager[None]:
        if enable_cpu_backup:
            self._kept.add(tag)
        return memory.region(tag)

    def pause(self, tag: str) -> None:
        memory.release(tag, keep=tag in self._kept)

    def resume(self, tag: str) -> None:
        memory.restore(tag)


torch_memory_saver = Saver()
configure_subprocess = contextlib.nullcontext
