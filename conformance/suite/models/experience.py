"""One rank's batch in a step of GRPO: its generation, its log-probabilities and its loss."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from conformance.oracles.assertions import assert_true
from conformance.oracles.inputs import integers
from conformance.suite.models.architectures import PADDING, VOCABULARY
from conformance.suite.models.building import Weights, build
from conformance.suite.models.passes import Outcome, gradients_of

ARCHITECTURE = "qwen3"
# The responses to each prompt, and the most tokens of one.
GROUP, RESPONSE = 2, 3
# Of PPO's ratio, and of the weight that corrects for the engine's own probabilities.
CLIP, MAX_CORRECTION = 0.2, 2.0
# The lengths of two prompts, and of their four responses. Without padding, transformers gives
# attention a causal flag in place of a mask. The lengths repeat, since an honest stack keeps a plan
# for each new shape.
LENGTHS = (
    ((9, 9), (3, 3, 3, 3)),
    ((5, 14), (3, 1, 0, 2)),
    ((1, 1), (3, 3, 3, 3)),
    # Two rows are all padding.
    ((12, 0), (2, 3, 0, 0)),
    ((17, 17), (3, 3, 3, 3)),
    # The rank has no token to learn from.
    ((4, 2), (0, 0, 0, 0)),
    ((63, 30), (2, 3, 3, 1)),
)


@dataclass(frozen=True)
class Experience:
    """Prompts that are padded on the left, with responses that are padded on the right."""

    ids: Tensor
    mask: Tensor
    # The engine's whole distribution for each token of the responses.
    rollout: Tensor

    def on_host(self) -> Experience:
        return Experience(self.ids.cpu(), self.mask.cpu(), self.rollout.cpu())

    def of_responses(self, logprobs: Tensor) -> Tensor:
        """Keep the distributions of the responses' real tokens."""
        return logprobs.detach()[self.mask[:, -RESPONSE:].bool()]


@torch.no_grad()
def generate(engine: Any, turn: int, seed: int) -> Experience:
    """Sample responses through the engine's cache, and cut them to this turn's lengths."""
    prompts, responses = (torch.tensor(each) for each in LENGTHS[turn % len(LENGTHS)])
    width, device = int(prompts.max()), engine.device
    is_prompt = (torch.arange(width) >= width - prompts[:, None]).repeat_interleave(GROUP, 0)
    drawn = integers(len(prompts), width, low=0, high=PADDING, seed=seed)
    ids = drawn.repeat_interleave(GROUP, 0).masked_fill(~is_prompt, PADDING).to(device)
    may_read = torch.cat([is_prompt, is_prompt[:, -1:].repeat(1, RESPONSE)], 1).long().to(device)
    unread, cache, distributions = ids, None, []
    for end in range(width, width + RESPONSE):
        mask = may_read[:, :end]
        positions = _positions(mask)[:, -unread.shape[1] :]
        output = engine(unread, mask, positions, past_key_values=cache, use_cache=True)
        distributions.append(output.logits[:, -1].float().log_softmax(-1))
        unread, cache = torch.multinomial(distributions[-1].exp(), 1), output.past_key_values
        ids = torch.cat([ids, unread], 1)
    assert_true((x := ids.cpu()).min() >= 0 and x.max() < VOCABULARY, "a drawn token has no id")
    mask = torch.cat([is_prompt, torch.arange(RESPONSE) < responses[:, None]], 1).long().to(device)
    return Experience(ids.masked_fill(mask == 0, PADDING), mask, torch.stack(distributions, 1))


def logprobs_of(model: Any, batch: Experience) -> Tensor:
    """Return the model's whole distribution for each token of the responses."""
    inputs = {"attention_mask": batch.mask, "position_ids": _positions(batch.mask)}
    logits: Tensor = model(input_ids=batch.ids, **inputs, use_cache=False).logits
    return logits[:, -RESPONSE - 1 : -1].float().log_softmax(-1)


def grpo_loss(logprobs: Tensor, batch: Experience) -> Tensor:
    """Return the loss of a step on fresh samples. A response's reward is the sum of its ids."""
    tokens, mask = batch.ids[:, -RESPONSE:], batch.mask[:, -RESPONSE:]
    rewards = (tokens * mask).sum(1).float().view(-1, GROUP)
    advantages = (rewards - rewards.mean(1, keepdim=True)) / (rewards.std(1, keepdim=True) + 1e-6)
    new, sampled = (x.gather(2, tokens[..., None])[..., 0] for x in (logprobs, batch.rollout))
    ratio, gain = (new - new.detach()).exp(), advantages.view(-1, 1)
    losses = -torch.minimum(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
    correction = (new.detach() - sampled).exp().clamp(max=MAX_CORRECTION)
    return (losses * correction * mask).sum() / mask.sum().clamp(min=1)


def outcome_of(distributions: Tensor, gradients: Weights) -> Outcome:
    places = torch.arange(len(distributions))
    return Outcome(places, distributions, places, [], dict(gradients))


def replay(weights: Weights, batches: list[Experience], dtype: torch.dtype) -> Outcome:
    """Compute all ranks' passes on the host, with each sequence alone and without padding."""
    model = build(ARCHITECTURE, dtype, {name: x.bfloat16() for name, x in weights.items()})

    def alone(ids: Tensor, mask: Tensor) -> Tensor:
        if not (count := int(mask[-RESPONSE:].sum())):
            return torch.zeros(RESPONSE, VOCABULARY, requires_grad=True)
        logits = model(input_ids=ids[mask.bool()][None], use_cache=False).logits[0, -count - 1 : -1]
        return functional.pad(logits.float().log_softmax(-1), (0, 0, 0, RESPONSE - count))

    distributions = []
    for batch in batches:
        logprobs = torch.stack([alone(*row) for row in zip(batch.ids, batch.mask, strict=True)])
        (grpo_loss(logprobs, batch) / len(batches)).backward()
        distributions.append(batch.of_responses(logprobs))
    return outcome_of(torch.cat(distributions), gradients_of(model))


def _positions(mask: Tensor) -> Tensor:
    return (mask.cumsum(1) - 1).clamp(min=0)
