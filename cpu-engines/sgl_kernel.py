"""Stands for SGLang's compiled kernels, which it imports by name even where it runs none."""

from __future__ import annotations

from collections.abc import Callable
from typing import NoReturn


def __getattr__(name: str) -> Callable[..., NoReturn]:
    if name.startswith("__"):
        raise AttributeError(name)

    def absent(*_: object, **__: object) -> NoReturn:
        raise NotImplementedError(f"the CPU plugin has no sgl_kernel.{name}")

    return absent
