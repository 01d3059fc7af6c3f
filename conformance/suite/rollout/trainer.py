"""The trainer's side: transformers' log-probabilities of the tokens that the engine drew."""

from __future__ import annotations

from collections.abc import Sequence

import torch

from conformance.oracles.assertions import assert_on, assert_true
from conformance.suite.rollout.checkpoints import Checkpoint, load_model
from conformance.suite.rollout.client import Sample


@torch.no_grad()
def score(
    checkpoint: Checkpoint, samples: Sequence[Sample], device: torch.device, dtype: torch.dtype
) -> list[torch.Tensor]:
    """Return each sample's log-probabilities, from one forward pass over all of its tokens."""
    network = load_model(checkpoint.folder, dtype).to(device)
    known = range(network.get_input_embeddings().num_embeddings)
    scores = []
    for sample in samples:
        # On a device, such an index could end the process.
        strange = [token for token in sample.tokens if token not in known]
        assert_true(not strange, f"the engine drew tokens outside the vocabulary: {strange[:5]}")
        ids = torch.tensor([[*sample.prompt, *sample.tokens]]).to(device)
        logits = network(input_ids=ids, use_cache=False).logits[0, len(sample.prompt) - 1 : -1]
        assert_on(logits, device, "the trainer's logits")
        chosen = logits.float().log_softmax(-1).gather(-1, ids[0, len(sample.prompt) :, None])
        scores.append(chosen.cpu().squeeze(-1))
    return scores
