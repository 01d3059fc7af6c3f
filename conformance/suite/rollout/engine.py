"""An engine that has started, and the steps that RL takes with it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import torch

from conformance.oracles.assertions import assert_true
from conformance.oracles.tolerances.rollout import HELD_SHARE
from conformance.protocol.limits import LIMIT
from conformance.runtime.check import Unavailable, Unsupported
from conformance.runtime.rank import Rank
from conformance.suite.rollout.drivers.driver import Launch, Request, Sample, Started, Way
from conformance.suite.rollout.drivers.worker import EngineFailure
from conformance.suite.rollout.process import EngineProcess
from conformance.suite.rollout.starts import STARTS, Option
from conformance.suite.shared.checkpoints import Checkpoint
from conformance.suite.shared.generated_models import Family

VERSIONS = 3
_DOING = {
    "generate": "asked for tokens with their log-probabilities",
    "sleep": "put to sleep",
    "wake": "woken",
    "update": "given new weights",
    "clear_cache": "asked to clear its prefix cache",
    "attach": "given a LoRA adapter",
    "train": "asleep, and the trainer in its process took a step",
}


@dataclass(kw_only=True)
class Engine:
    # Of its start.
    name: str
    launch: Launch
    process: EngineProcess
    started: Started
    family: Family
    # The weights that it has now, and those before its last update.
    weights: Checkpoint
    earlier: Checkpoint | None = None
    # The bytes of the rank's device that it took on starting, where those can be seen.
    taken: int | None
    # Why it runs without each of its start's other options.
    refused: dict[Option, str] = field(default_factory=dict)
    # Whether it has done more than generate since the current check began.
    is_changed: bool = False
    _version: int = 0

    def __str__(self) -> str:
        return f"{self.launch.serving.engine} with {STARTS[self.name].about} in {self.launch.dtype}"

    @property
    def dtype(self) -> torch.dtype:
        dtype: torch.dtype = getattr(torch, self.launch.dtype)
        return dtype

    @property
    def least_for_weights(self) -> int:
        """The fewest bytes of each of its devices that its weights hold."""
        return int(HELD_SHARE * self.weights.parameters * self.dtype.itemsize / self.launch.devices)

    @property
    def least_held(self) -> int:
        """The same with its cache, where the size of that is known."""
        launch = self.launch
        tokens = 0 if launch.is_named else (launch.cache_tokens or 0) * self.started.cache_factor
        return self.least_for_weights + int(
            HELD_SHARE * tokens * launch.token_bytes / launch.devices
        )

    def require(self, rank: Rank, option: Option) -> None:
        """End the check with a limit of the row, if the engine started without an option."""
        if option in self.refused:
            rank.record(LIMIT, option.value.value)
            raise Unsupported(f"{option.value.value}: {self.refused[option]}")

    def call(self, method: str, *arguments: object) -> Any:
        self.is_changed |= method != "generate"
        try:
            return self.process.call(method, *arguments)
        except EngineFailure as failure:
            raise EngineFailure(f"{self} failed when {_DOING[method]}: {failure}") from None

    def generate(self, requests: Sequence[Request]) -> list[Sample]:
        samples: list[Sample] = self.call("generate", requests)
        for request, sample in zip(requests, samples, strict=True):
            count = min(len(sample.tokens), len(sample.logprobs))
            assert_true(
                count == request.length,
                f"the reply of {self} is cut short: it has {count} tokens with their "
                f"log-probabilities, required {request.length}",
            )
        return samples

    def sleep(self, rank: Rank, level: int) -> None:
        self.require(rank, Option.SLEEP)
        try:
            self.call("sleep", level)
        except Unsupported as refusal:
            self.refused[Option.SLEEP] = str(refusal)
            self.require(rank, Option.SLEEP)

    def wake(self, rank: Rank, weights: Checkpoint | None = None, way: Way = "buckets") -> None:
        """Wake it in the frameworks' order, in which new weights come before the cache's memory."""
        self.call("wake", "weights")
        self.finish_waking(rank, weights, way)

    def finish_waking(self, rank: Rank, weights: Checkpoint | None, way: Way = "buckets") -> None:
        if weights:
            self.load(rank, weights, way)
        self.call("wake", "kv_cache")
        self.call("clear_cache")

    def load(self, rank: Rank, weights: Checkpoint, way: Way) -> None:
        if not self.launch.serving.may_update:
            raise Unavailable(f"the matrix gives {self.launch.serving.engine} no `update`")
        if limit := self.call("update", weights.folder, way):
            rank.record(LIMIT, limit.value)
        self.earlier, self.weights = self.weights, weights

    def update(self, rank: Rank, weights: Checkpoint, way: Way) -> None:
        """Give it new weights. On the trainer's device it sleeps first, if it can."""
        if way == "collective" or self.launch.is_served or Option.SLEEP in self.refused:
            self.load(rank, weights, way)
            self.call("clear_cache")
        else:
            self.sleep(rank, 1)
            self.wake(rank, weights, way)

    def next_version(self) -> Checkpoint:
        """Return generated weights that differ from the last two that were asked for."""
        self._version = (self._version + 1) % VERSIONS
        return self.family.version(self._version)


def free_bytes(rank: Rank) -> int | None:
    """Return the device's free memory, or None where no other process's use of it shows."""
    is_card = rank.plan.hardware and rank.device.type != "cpu"
    if not ((is_card and rank.api.has("mem_get_info")) or "mem_get_info" in rank.plan.members):
        return None
    # The rank's own context and cache must not count as the engine's.
    rank.put(torch.zeros(1)).cpu()
    if is_card and rank.api.has("empty_cache"):
        rank.api.empty_cache()
    return int(rank.api.mem_get_info()[0])
