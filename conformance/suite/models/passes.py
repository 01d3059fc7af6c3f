"""Running a model over batches, and listing what it computed by token."""

from __future__ import annotations

import contextlib
import inspect
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.assertions import assert_equal, assert_on
from conformance.oracles.inputs import integers, normal
from conformance.suite.models.architectures import PADDING
from conformance.suite.models.batches import NOWHERE, TOKENS, Batch
from conformance.suite.models.routing import Choice, Routing

DECODED_TOKENS = 5


@dataclass(frozen=True)
class Outcome:
    """What a model computed, on the host."""

    # The places of the tokens that it scored, and a whole distribution for each.
    scored: Tensor
    logprobs: Tensor
    # The places of the tokens that it read, and each router's choice for them.
    read: Tensor
    choices: list[Choice]
    gradients: dict[str, Tensor] = field(default_factory=dict)


def join(parts: Sequence[Outcome]) -> Outcome:
    """Put several calls' tokens in the order of their places, and drop the padding."""

    def ordered(places: list[Tensor], rows: list[Tensor]) -> Tensor:
        values, order = torch.cat(places).sort()
        return torch.cat(rows)[order[values != NOWHERE]]

    scored, read = [each.scored for each in parts], [each.read for each in parts]
    choices = [
        Choice(ordered(read, [x.scores for x in calls]), ordered(read, [x.chosen for x in calls]))
        for calls in zip(*(each.choices for each in parts), strict=True)
    ]
    logprobs = ordered(scored, [each.logprobs for each in parts])
    return Outcome(ordered(scored, scored), logprobs, ordered(read, read), choices)


def score(
    model: Any,
    batches: Sequence[Batch],
    routed: Outcome | None = None,
    *,
    loss_scale: float = 1,
    autocast: torch.dtype | None = None,
) -> Outcome:
    """Run the forward pass, and unless gradients are off, the backward pass of a policy loss.

    With `routed`, each token goes to the experts that it went to there.
    """
    actions = integers(TOKENS, low=0, high=PADDING, seed=9)
    advantages = loss_scale * normal(TOKENS, seed=9)
    has_experts = any("experts" in name for name, _ in model.named_parameters())
    parts, device = [], next(model.parameters()).device
    for batch in batches:
        places = batch.places.flatten()
        imposed = [each.chosen[places] for each in routed.choices] if routed else None
        routing = Routing(imposed)
        # The compiler would trace into the recording.
        with (
            routing if has_experts else contextlib.nullcontext(),
            torch.autocast(device.type, autocast) if autocast else contextlib.nullcontext(),
        ):
            logits = model(**_placed(model, batch), use_cache=False).logits
        assert_on(logits, device, "the logits")
        logprobs = logits.flatten(0, 1).float().log_softmax(-1)
        if torch.is_grad_enabled():
            taken = logprobs.gather(1, actions[places, None].to(device))[:, 0]
            (taken * (advantages[places] * (places != NOWHERE)).to(device)).sum().backward()
        parts.append(Outcome(places, logprobs.detach().cpu(), places, routing.choices))
    return replace(join(parts), gradients=gradients_of(model) if torch.is_grad_enabled() else {})


def gradients_of(model: Any) -> dict[str, Tensor]:
    """Copy every weight's gradient to the host."""
    return {
        name: on_host(torch.zeros_like(weight) if weight.grad is None else weight.grad)
        for name, weight in model.named_parameters()
    }


def decode(model: Any, batches: Sequence[Batch]) -> Outcome:
    """Have `generate` write the last tokens of left-padded sequences, through its cache.

    The tokens are forced, since rounding may change which one is the likeliest.
    """
    (batch,) = batches
    ids, start = batch.inputs["input_ids"], batch.places.shape[1] - DECODED_TOKENS
    prompt = {
        key: value[:, :start] if value.shape == ids.shape else value
        for key, value in batch.inputs.items()
        if key != "position_ids"
    }
    # One more, so that the last token is read too.
    wanted = torch.cat([ids, ids[:, -1:]], dim=1)
    parts: list[Outcome] = []

    def force(so_far: Tensor, logits: Tensor) -> Tensor:
        end = so_far.shape[1]
        read = batch.places[:, end - 1 if parts else 0 : end].flatten()
        logprobs = logits.cpu().float().log_softmax(-1)
        parts.append(Outcome(batch.places[:, end - 1], logprobs, read, routing.choices))
        routing.choices = []
        only = torch.full(logits.shape, -torch.inf).scatter(1, wanted[:, end, None], 0.0)
        return only.to(logits.device)

    with Routing() as routing:
        written = model.eval().generate(
            **_placed(model, Batch(prompt, batch.places[:, :start])),
            logits_processor=[force],
            max_new_tokens=DECODED_TOKENS + 1,
            do_sample=False,
            use_cache=True,
            pad_token_id=PADDING,
        )
    assert_equal(written.tolist(), wanted.tolist(), "the generated tokens")
    return join(parts)


def on_host(tensor: Any) -> Tensor:
    """Copy a tensor to the host in fp32, and a sharded one whole."""
    whole: Tensor = tensor.full_tensor() if hasattr(tensor, "full_tensor") else tensor
    return whole.detach().to("cpu", copy=True).float()


def _placed(model: Any, batch: Batch) -> dict[str, Tensor]:
    device, inputs = next(model.parameters()).device, dict(batch.inputs)
    # Newer versions require it, and older ones refuse it.
    if "mm_token_type_ids" not in inspect.signature(model.forward).parameters:
        inputs.pop("mm_token_type_ids", None)
    return {key: value.to(device) for key, value in inputs.items()}
