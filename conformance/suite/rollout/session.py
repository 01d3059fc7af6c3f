"""The engine that a rank keeps for all checks, and its comparison with the trainer."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import torch

from conformance.oracles.tolerances import rollout as bounds
from conformance.protocol.serving import ENGINE, ENGINE_VERSION, MODEL, Serving
from conformance.runtime.check import Unavailable
from conformance.runtime.rank import Rank
from conformance.suite.rollout import gap, server
from conformance.suite.rollout.checkpoints import Checkpoint, open_checkpoint
from conformance.suite.rollout.client import Client, Sample
from conformance.suite.rollout.prompts import prompt
from conformance.suite.rollout.trainer import score

HOST = torch.device("cpu")
# A larger model would take the host too long, and too much memory, to score in float32.
MOST_HOST_PARAMETERS = 2 * 10**9


@dataclass(frozen=True, kw_only=True)
class Engine:
    """An engine that has started."""

    serving: Serving
    checkpoint: Checkpoint
    client: Client
    stop: Callable[[], None]
    version: str
    # The bytes of the rank's device that it took on starting, where those can be seen.
    taken: int | None

    @property
    def dtype(self) -> torch.dtype:
        return _dtype(self.serving)

    @property
    def least_held(self) -> int:
        """The fewest bytes of each of its devices that it must hold while it is awake."""
        weights = self.checkpoint.parameters * self.dtype.itemsize
        return int(bounds.HELD_SHARE * weights / self.serving.devices)


_started: list[Engine] = []


def start_engine(rank: Rank) -> Engine:
    """Return this rank's engine, which the first call starts."""
    if not _started:
        serving = rank.plan.rollout
        assert serving, "without one, the checks are not run"
        mask = server.device_mask(rank, serving.devices)
        checkpoint = open_checkpoint(serving.model, _dtype(serving))
        before = free_bytes(rank)
        client, stop = server.start(serving, checkpoint, mask)
        after = free_bytes(rank)
        _started.append(
            Engine(
                serving=serving,
                checkpoint=checkpoint,
                client=client,
                stop=stop,
                version=server.version_of(serving, client),
                taken=None if before is None or after is None else before - after,
            )
        )
    return _started[0]


def free_bytes(rank: Rank) -> int | None:
    """Return the device's free memory, or None where no other process's use of it shows."""
    if not rank.plan.hardware or rank.device.type == "cpu":
        return None
    # The rank's own context is made first, so that it does not count as the engine's.
    rank.put(torch.zeros(1)).cpu()
    return int(rank.api.mem_get_info()[0])


@contextlib.contextmanager
def using_engine(rank: Rank, *, needs: str | None = None) -> Iterator[Engine]:
    """Yield the engine, and have it replaced if the check may have left it in another state.

    `needs` is the key of `rollout` whose requests the check sends.
    """
    engine = start_engine(rank)
    rank.record(ENGINE, engine.serving.engine)
    rank.record(ENGINE_VERSION, engine.version)
    rank.record(MODEL, engine.serving.model)
    rank.record("dtype", engine.serving.dtype)
    if engine.checkpoint.folder.parent.name == "snapshots":
        rank.record("model revision", engine.checkpoint.folder.name)
    if engine.taken is not None and engine.taken < engine.least_held:
        raise Unavailable(
            f"the engine does not compute on {rank.device}: it took {max(engine.taken, 0) >> 20} "
            f"MiB there, and its weights need at least {engine.least_held >> 20}"
        )
    if needs and not getattr(engine.serving, needs):
        raise Unavailable(f"the matrix gives {engine.serving.engine} no `{needs}` requests")
    try:
        yield engine
    except Exception as error:
        if needs or not isinstance(error, AssertionError):
            rank.spoil("the engine may be asleep, dead or on other weights")
            engine.stop()
        raise


def draw(rank: Rank, engine: Engine, shares: Sequence[float], *, together: bool) -> list[Sample]:
    """Have the engine complete prompts whose lengths are these shares of the longest."""
    longest, length = (1500, 128) if rank.full_size else (180, 20)
    context = engine.checkpoint.context
    length = min(length, context // 4)
    # SGLang keeps a few positions back.
    longest = min(longest, context - length - 8)
    prompts = [
        prompt(engine.checkpoint, max(2, round(share * longest)), seed)
        for seed, share in enumerate(shares)
    ]
    if together:
        return engine.client.sample_together(prompts, length)
    return [engine.client.sample(each, length, seed) for seed, each in enumerate(prompts)]


def reported(samples: Sequence[Sample]) -> list[torch.Tensor]:
    """Return the engine's log-probabilities."""
    return [torch.tensor(sample.logprobs) for sample in samples]


def assert_agrees(
    rank: Rank, engine: Engine, samples: Sequence[Sample], when: str, weights: Checkpoint
) -> None:
    """Record the samples' gap to the trainer on `weights`, and hold it to its bounds."""
    ours, theirs = score(weights, samples, rank.device, engine.dtype), reported(samples)
    for name, value in gap.figures(theirs, ours).items():
        rank.record(f"{when}: {name}", f"{value:.6g}")
    if problems := gap.excesses(theirs, ours, engine.dtype):
        index = gap.worst(theirs, ours)
        blame = _blame(weights, samples[index], ours[index])
        raise AssertionError(
            f"the engine and the trainer disagree {when}: {'; '.join(problems)}\n{blame}".strip()
        )


def _blame(weights: Checkpoint, sample: Sample, trainer: torch.Tensor) -> str:
    """Say which side is further from the host's float32, on one completion."""
    if weights.parameters > MOST_HOST_PARAMETERS:
        return ""
    exact = score(weights, [sample], HOST, torch.float32)
    sides = {"engine": reported([sample]), "trainer": [trainer]}
    gaps = [f"{gap.figures(x, exact)[gap.K3_KL]:.3g} for the {name}" for name, x in sides.items()]
    return f"Against float32 on the host, the worst completion's k3_kl is {' and '.join(gaps)}."


def _dtype(serving: Serving) -> torch.dtype:
    dtype: torch.dtype = getattr(torch, serving.dtype)
    return dtype
