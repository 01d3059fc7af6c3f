"""The trainer's side: transformers' log-probabilities of the tokens that the engine drew."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import torch

from conformance.oracles.assertions import assert_on, assert_true
from conformance.suite.rollout.drivers.driver import Sample
from conformance.suite.shared.checkpoints import Checkpoint, load_model


def trainer_of(checkpoint: Checkpoint, device: torch.device, dtype: torch.dtype) -> Any:
    return load_model(checkpoint.folder, dtype).to(device)


@torch.no_grad()
def logits_of(network: Any, samples: Sequence[Sample]) -> Iterator[torch.Tensor]:
    """Yield the logits before each of a sample's tokens, from one forward pass over all of them."""
    known = range(network.get_input_embeddings().num_embeddings)
    for sample in samples:
        # On a device, such an index could end the process.
        strange = [token for token in sample.tokens if token not in known]
        assert_true(not strange, f"the engine drew tokens outside the vocabulary: {strange[:5]}")
        ids = torch.tensor([[*sample.prompt, *sample.tokens[:-1]]]).to(network.device)
        output = network(input_ids=ids, use_cache=False, logits_to_keep=len(sample.tokens))
        assert_on(output.logits, network.device, "the trainer's logits")
        yield output.logits[0, -len(sample.tokens) :].float()


def score(network: Any, samples: Sequence[Sample]) -> list[torch.Tensor]:
    """Return the log-probability of each sample's tokens."""
    return [
        logits.log_softmax(-1)
        .gather(-1, torch.tensor(sample.tokens).to(logits.device)[:, None])
        .cpu()
        .squeeze(-1)
        for sample, logits in zip(samples, logits_of(network, samples), strict=True)
    ]
