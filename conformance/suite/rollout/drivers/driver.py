"""What a check can ask of an engine, whichever engine it is."""

from __future__ import annotations

import argparse
import sys
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NoReturn

import torch

from conformance.protocol.limits import Limit
from conformance.protocol.plan import Plan
from conformance.protocol.serving import Serving, fill
from conformance.runtime.check import NotInstalled, NotReady
from conformance.runtime.device import torch_device
from conformance.suite.rollout.starts import Option

MOST_REQUESTS = 32
MOST_ADAPTERS = 4
# How new weights reach an engine. "buckets" go by IPC, to an engine on the trainer's device.
Way = Literal["buckets", "collective", "disk"]
Part = Literal["weights", "kv_cache"]


@dataclass(frozen=True, kw_only=True)
class Launch:
    """All that one start of an engine is given."""

    plan: Plan
    serving: Serving
    model: Path
    dtype: str
    devices: int
    options: frozenset[Option]
    context: int
    # The tokens that its cache is to hold, or None for as many as fit, and the bytes of each.
    cache_tokens: int | None
    token_bytes: int
    # Whether the model is the matrix's, for which the matrix's arguments come last.
    is_named: bool
    # No other user can enter it, and its path is short enough for a socket.
    folder: Path

    def device(self, index: int) -> torch.device:
        """Return one of the devices that are left to the engine's process."""
        return torch_device(self.plan.device, index)

    @property
    def is_served(self) -> bool:
        """Whether the matrix's own command starts the engine."""
        return self.is_named and bool(self.serving.command)

    def own_arguments(self, **more: object) -> list[str]:
        """Return what the matrix adds to this start's arguments, or else its whole command."""
        serving = self.serving
        # Beside a command, they are for that command.
        sleeps = Option.SLEEP in self.options and self.is_served == bool(serving.command)
        words = serving.command if self.is_served else serving.arguments
        values = {"python": sys.executable, "model": self.model, "context": self.context}
        values |= {"dtype": self.dtype, "devices": self.devices, "port": "", "socket": ""}
        return list(fill([*words, *(serving.sleep_arguments if sleeps else ())], values | more))


@dataclass(frozen=True, kw_only=True)
class Request:
    """A prompt, and how its completion is drawn."""

    prompt: list[int]
    length: int
    temperature: float = 1.0
    top_k: int = -1
    top_p: float = 1.0
    adapter: str | None = None


@dataclass(frozen=True)
class Sample:
    """The tokens that the engine drew after a prompt, and its log-probability of each."""

    prompt: list[int]
    tokens: list[int]
    logprobs: list[float]
    # How many of the prompt's tokens came from the prefix cache.
    cached: int = 0


@dataclass(frozen=True, kw_only=True)
class Started:
    """What an engine says of itself."""

    version: str
    # Its graphs and compilation in words, "" if it runs eagerly, and None if it does not say.
    graphs: str | None = None
    # How many times as many tokens as it was asked for its cache holds.
    cache_factor: float = 1.0


class Driver:
    """One engine. Its methods raise if the engine reports an error."""

    # The releases against whose source this driver is written.
    KNOWN = ""

    def __init__(self, launch: Launch) -> None:
        self.launch = launch

    def start(self) -> Started:
        raise NotImplementedError

    def generate(self, requests: Sequence[Request]) -> list[Sample]:
        """Send all the requests at once."""
        raise NotImplementedError

    def sleep(self, level: int) -> None:
        """Give up the device's memory. Level 1 keeps a copy of the weights, and 2 need not."""
        raise NotImplementedError

    def wake(self, part: Part) -> None:
        """Take the memory back: first that of the weights, then that of the cache."""
        raise NotImplementedError

    def update(self, folder: Path, way: Way) -> Limit | None:
        """Load the checkpoint in `folder`. Return a limit if the weights had to go another way."""
        raise NotImplementedError

    def clear_cache(self) -> None:
        raise NotImplementedError

    def attach(self, name: str, folder: Path) -> None:
        """Load a LoRA adapter, in the place of any other of that name."""
        raise NotImplementedError

    def stop(self) -> None:
        """Let the engine tidy up before its processes are killed."""

    def require_device(self, found: str) -> None:
        """An engine for another kind of device would compute on one that the run does not hold."""
        if found != (device := self.launch.plan.device):
            engine = self.launch.serving.engine
            raise NotInstalled(f"{engine} computes on {found or 'nothing'} here, not on {device}")

    def parse(
        self, parser: argparse.ArgumentParser, general: list[str], of_start: list[str]
    ) -> argparse.Namespace:
        """Have the engine's parser read our arguments and the matrix's. A mistake is no defect."""
        launch, serving = self.launch, self.launch.serving

        def refuse(message: str) -> NoReturn:
            raise NotReady(f"{serving.engine} refuses its arguments: {message}")

        parser.error = refuse  # type: ignore[method-assign]
        own = launch.own_arguments()
        return parser.parse_args(
            [*general, *of_start, *own] if launch.is_named else [*general, *own, *of_start]
        )


def has_moved(error: BaseException) -> bool:
    """Say whether our own code asked the engine for a name or a form of call that it lacks."""
    modules = [x.f_globals.get("__name__", "") for x, _ in traceback.walk_tb(error.__traceback__)]
    is_ours = bool(modules) and modules[-1].startswith(__name__.rpartition(".")[0])
    return is_ours and isinstance(error, (ImportError, AttributeError, TypeError))
