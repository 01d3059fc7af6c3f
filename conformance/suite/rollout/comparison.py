"""Holding an engine's log-probabilities to the trainer's, and saying why they differ."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import torch

from conformance.runtime.rank import Rank
from conformance.suite.rollout import gap
from conformance.suite.rollout.drivers.driver import Sample
from conformance.suite.rollout.engine import Engine
from conformance.suite.rollout.trainer import score, trainer_of
from conformance.suite.shared.checkpoints import Checkpoint

HOST = torch.device("cpu")
# A larger model would take the host too long, and too much memory, to score in float32.
MOST_HOST_PARAMETERS = 2 * 10**9


def reported(samples: Sequence[Sample]) -> list[torch.Tensor]:
    """Return the engine's log-probabilities."""
    return [torch.tensor(sample.logprobs) for sample in samples]


def assert_agrees(
    rank: Rank,
    engine: Engine,
    samples: Sequence[Sample],
    when: str,
    weights: Checkpoint | None = None,
) -> None:
    """Record the samples' gap and hold it to its bounds, by default on the engine's weights."""
    weights = weights or engine.weights
    ours, theirs = score(trainer_of(weights, rank.device, engine.dtype), samples), reported(samples)
    for name, value in gap.figures(theirs, ours).items():
        rank.record(name, f"{value:.6g}")
    if problems := gap.excesses(theirs, ours, engine.dtype):
        index = gap.worst(theirs, ours)
        if broken := sum(int((~each.isfinite()).sum()) for each in theirs):
            total = sum(map(len, theirs))
            problem = f"{broken} of its {total} log-probabilities are NaN or infinite"
            raise AssertionError(f"{engine} answers wrongly {when}: {problem}")
        blame = "\n".join(_blame(engine, weights, samples[index], ours[index]))
        raise AssertionError(
            f"{engine} disagrees with the trainer {when}: {'; '.join(problems)}\n{blame}".strip()
        )


def _blame(
    engine: Engine, weights: Checkpoint, sample: Sample, trainer: torch.Tensor
) -> Iterator[str]:
    """Say which side is further from the host's float32, and which old weights would explain it."""
    if weights.parameters > MOST_HOST_PARAMETERS:
        return
    network, theirs = trainer_of(weights, HOST, torch.float32), reported([sample])
    exact = score(network, [sample])
    sides = {"engine": theirs, "trainer": [trainer]}
    gaps = [f"{gap.figures(x, exact)[gap.K3_KL]:.3g} for the {name}" for name, x in sides.items()]
    yield f"Against float32 on the host, the worst completion's k3_kl is {' and '.join(gaps)}."
    if engine.earlier is None or not gap.excesses(theirs, exact, engine.dtype):
        return

    def explains(candidate: Any) -> bool:
        return not gap.excesses(theirs, score(candidate, [sample]), engine.dtype)

    old = trainer_of(engine.earlier, HOST, torch.float32)
    if explains(old):
        yield "It still answers as the model before the update."
    elif not engine.launch.is_named:
        for (name, part), (_, stale) in zip(_parts(network), _parts(old), strict=True):
            kept = part.clone()
            part.copy_(stale)
            if explains(network):
                yield f"It answers as if the update had missed {name}."
                return
            part.copy_(kept)


def _parts(network: Any) -> Iterator[tuple[str, torch.Tensor]]:
    """Yield the weights as a checkpoint has them. transformers 5 joins the experts' together."""
    for name, weight in network.state_dict().items():
        if weight.ndim < 3:
            yield name, weight
            continue
        prefix, _, joined = name.rpartition(".")
        kinds = joined.removesuffix("_proj").split("_")
        for index, expert in enumerate(weight):
            for kind, part in zip(kinds, expert.chunk(len(kinds)), strict=True):
                yield f"{prefix}.{index}.{kind}_proj.weight", part
