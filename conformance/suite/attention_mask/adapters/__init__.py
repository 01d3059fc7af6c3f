"""One adapter for each attention entry point: it says a `Problem` in that entry point's terms."""

from __future__ import annotations

import functools
import importlib
from abc import ABC, abstractmethod
from dataclasses import dataclass
from types import ModuleType

from torch import Tensor

from conformance.runtime.check import Unavailable
from conformance.suite.attention_mask.problems import Problem
from conformance.suite.shared.recording import recorder


class NotImported(Unavailable):
    """An adapter, or its library, would not load. That says nothing about the device."""


class NotOffered(Unavailable):
    """The device has no kernel of an optional kind for this call, as is common."""


@dataclass(frozen=True, kw_only=True)
class Adapter(ABC):
    # As the support table shows it. Without commas.
    name: str
    # The module that holds the entry point.
    module: str
    # Whether it is an engine's entry point, which has no backward pass.
    inference: bool = False

    def expresses(self, problem: Problem) -> bool:
        """Whether the entry point's documentation covers this problem."""
        return True

    def declines(self, error: Exception) -> bool:
        """Whether this error, from the forward or the backward pass, means `NotOffered`."""
        return False

    @abstractmethod
    def attend(self, problem: Problem, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        """All four tensors are (batch, heads, length, head dim), on the device."""

    @property
    def library(self) -> ModuleType:
        return imported(self.module)


def imported(module: str) -> ModuleType:
    """Import a library, or raise `NotImported`."""
    found = _import(module)
    if isinstance(found, str):
        raise NotImported(found)
    library: ModuleType = recorder().library(found, module)
    return library


@functools.cache  # A failing import can take seconds, and Python would try it again for each case.
def _import(module: str) -> ModuleType | str:
    try:
        return importlib.import_module(module)
    except Exception as error:
        return f"cannot import {module}: {type(error).__name__}: {error}"
