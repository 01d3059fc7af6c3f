"""Reaching a framework's code, and telling an API that moved from one that is broken."""

from __future__ import annotations

import contextlib
import functools
import importlib
import importlib.util
import inspect
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from conformance.features import FRAMEWORKS, Package
from conformance.runtime.check import Unavailable
from conformance.runtime.packages import locate, version_of
from conformance.runtime.rank import Rank
from conformance.suite.shared.offline import OFFLINE


@dataclass(frozen=True)
class Framework:
    """An installed framework. A name that has moved in it ends a check as not run."""

    package: Package

    def __str__(self) -> str:
        return f"{self.package.distribution} {version_of(self.package)}"

    def get(self, path: str) -> Any:
        """Return the object at `package.module:attribute`."""
        module, _, attributes = path.partition(":")
        with self._importing():
            found = importlib.import_module(module)
        return self.member(found, attributes) if attributes else found

    def member(self, owner: Any, attributes: str) -> Any:
        for attribute in attributes.split("."):
            if not hasattr(owner, attribute):
                name = getattr(owner, "__name__", type(owner).__name__)
                raise self.drift(f"{name} has no {attribute}")
            owner = getattr(owner, attribute)
        return owner

    def call(self, function: str | Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call a function, or the one at a path, if it still takes these arguments."""
        target = self.get(function) if isinstance(function, str) else function
        try:
            inspect.signature(target).bind(*args, **kwargs)
        except TypeError as error:
            raise self.drift(f"{target.__qualname__} takes other arguments ({error})") from None
        # Some helpers import what they need only now.
        with self._importing():
            return target(*args, **kwargs)

    def read(self, file: str) -> ModuleType:
        """Load one of its files, unchanged, without the packages above it."""
        with self._importing():
            return _read(self, file)

    def drift(self, what: str) -> Unavailable:
        return Unavailable(f"API drift in {self}: {what}")

    @contextlib.contextmanager
    def _importing(self) -> Iterator[None]:
        # For good: these ranks serve this framework alone.
        os.environ.update(OFFLINE)
        try:
            yield
        except ModuleNotFoundError as error:
            missing = error.name or ""
            if missing.partition(".")[0] == self.package.module:
                raise self.drift(f"there is no module {missing}") from error
            if not missing or "." in missing:
                # A dependency is there, and does not fit.
                raise
            raise Unavailable(f"{self} needs {missing} here, which is not installed") from error


@functools.cache
def _read(framework: Framework, file: str) -> ModuleType:
    folder = locate(framework.package)
    name = f"{framework.package.module}.{file.removesuffix('.py').replace('/', '.')}"
    spec = folder and importlib.util.spec_from_file_location(name, folder / file)
    if not (folder and (folder / file).is_file() and spec and spec.loader):
        raise framework.drift(f"there is no file {file}")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


VERL = Framework(FRAMEWORKS["verl"])
TWINKLE = Framework(FRAMEWORKS["twinkle"])
ROLL = Framework(FRAMEWORKS["roll"])
RELAX = Framework(FRAMEWORKS["relax"])
MEGATRON = Framework(FRAMEWORKS["megatron"])


def adapt_megatron(rank: Rank) -> None:
    """Import MindSpeed's adaptor, as a stack that has it does before Megatron."""
    # MindSpeed rewrites Megatron for its own devices, and is of no use on any other.
    if "torch_npu" in sys.modules and importlib.util.find_spec("mindspeed"):
        MEGATRON.get("mindspeed.megatron_adaptor")
        rank.record("adaptor", "mindspeed")
