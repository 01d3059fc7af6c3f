"""One step of reinforcement learning on a model, with the arithmetic that frameworks add to it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import torch
import transformers
from torch import Tensor, nn
from torch.nn import functional

from conformance.oracles.calls import Call
from conformance.tracing.architectures import Architecture
from conformance.tracing.recorder import Recorder

# Prompts in a batch, and answers to each.
PROMPTS, ANSWERS = 32, 8
# Patches of one image, of which four make a token.
GRID = (1, 16, 20)


def trace(name: str, architecture: Architecture, tokens: int) -> list[Call]:
    """The distinct calls of a whole step on sequences of `tokens`."""
    torch.manual_seed(0)
    with Recorder(name) as recorder:
        with recorder.phase("initialization" if architecture.every_setting else ""):
            model = _build(architecture)
        recorder.follow(model)
        for module in model.modules():
            if type(module).__name__.endswith("RMSNorm"):
                module.register_forward_pre_hook(_also_fused)
        # Training comes first, so that a call is stored with its token axis where it has one.
        _train(recorder, model.train(), tokens)
        with torch.inference_mode():
            with recorder.phase("log-probabilities"):
                inputs = _inputs(model.eval(), 1, tokens)
                _log_probabilities(model(**inputs, use_cache=False).logits, inputs["input_ids"])
            _roll_out(recorder, model, tokens)
        if architecture.every_setting:
            model.set_attn_implementation("eager")
            model.config._experts_implementation = "eager"
            _train(recorder, model.train(), tokens)
            with recorder.phase("advantages"):
                _advantages(tokens)
            with recorder.phase("padding"):
                _remove_padding(tokens, model.config.hidden_size)
        _update(recorder, list(model.parameters()), architecture.every_setting)
    return [each for call in recorder.calls.values() for each in _on_any_device(call)]


def _on_any_device(call: Call) -> list[Call]:
    """transformers counts tokens in int32, but on the CPU in fp32."""
    if call.name != "histc":
        return [call]
    return [call, call.changed(self=replace(call.arguments["self"], dtype=torch.int32))]


def _build(architecture: Architecture) -> Any:
    settings = {"num_hidden_layers": 1, **architecture.settings}
    config = transformers.AutoConfig.for_model(architecture.model_type, **settings)
    sees = hasattr(config, "vision_config")
    maker = transformers.AutoModelForImageTextToText if sees else transformers.AutoModelForCausalLM
    return maker.from_config(config, dtype=torch.bfloat16).eval()


def _also_fused(module: Any, inputs: tuple[Tensor, ...]) -> None:
    """Megatron, the engines and vendors' patches call the library's norm in place of this one."""
    if torch.is_inference_mode_enabled():
        functional.rms_norm(inputs[0], module.weight.shape, module.weight, 1e-6)


def _inputs(model: Any, batch: int, tokens: int) -> dict[str, Tensor]:
    ids = torch.randint(1, 1000, (batch, tokens))
    if not hasattr(model.config, "vision_config"):
        return {"input_ids": ids}
    patches = GRID[1] * GRID[2]
    ids[:, 20 : 20 + patches // 4] = model.config.image_token_id
    return {
        "input_ids": ids,
        "mm_token_type_ids": (ids == model.config.image_token_id).int(),
        "pixel_values": torch.rand(
            batch * patches, 3 * 2 * model.config.vision_config.patch_size**2
        ),
        "image_grid_thw": torch.tensor([GRID] * batch),
    }


def _roll_out(recorder: Recorder, model: Any, tokens: int) -> None:
    """Two padded prompts, and the first two tokens of their answers."""
    inputs, mask = _inputs(model, 2, tokens), torch.ones(2, tokens, dtype=torch.int64)
    mask[0, :9] = 0
    with recorder.phase("prefill"):
        state = model(**inputs, attention_mask=mask, use_cache=True, logits_to_keep=1)
    with recorder.phase("sampling"):
        chosen = _sample(inputs["input_ids"], state.logits[:, -1].float())
    with recorder.phase("decode"):
        mask = torch.cat([mask, mask.new_ones(2, 1)], dim=-1)
        positions = (mask.cumsum(-1) - 1).masked_fill(mask == 0, 1)[:, -1:]
        model(input_ids=chosen, attention_mask=mask, position_ids=positions, cache=state.cache)


def _sample(ids: Tensor, scores: Tensor) -> Tensor:
    for processor in (
        transformers.RepetitionPenaltyLogitsProcessor(1.1),
        transformers.TemperatureLogitsWarper(0.7),
        transformers.TopKLogitsWarper(50),
        transformers.TopPLogitsWarper(0.9),
        transformers.MinPLogitsWarper(0.05),
    ):
        scores = processor(ids, scores)
    probabilities = scores.softmax(dim=-1)
    # The engines' way, which does not make the host wait.
    greedy = (probabilities / torch.empty_like(probabilities).exponential_()).argmax(dim=-1)
    torch.isin(greedy, ids[0, :3]).any()
    return torch.multinomial(probabilities + 1, 1)


def _log_probabilities(logits: Tensor, ids: Tensor) -> tuple[Tensor, Tensor]:
    """Of each next token, in the three usual ways; and the entropy."""
    labels = ids.roll(-1, dims=1)
    logits = logits / 0.7
    wide = logits.float()
    total = wide.logsumexp(dim=-1)
    found = logits.log_softmax(dim=-1).gather(-1, labels[..., None])[..., 0].float()
    found = found + wide.gather(-1, labels[..., None])[..., 0] - total
    found = found - functional.cross_entropy(wide[0], labels[0], reduction="none")
    return found, total - (wide.softmax(dim=-1) * wide).sum(dim=-1)


def _train(recorder: Recorder, model: Any, tokens: int) -> None:
    """One packed sequence, under a clipped objective with a KL penalty and an entropy bonus."""
    inputs, (old, advantages) = _inputs(model, 1, tokens), torch.rand(2, 1, tokens)
    mask = old > 0.2
    with recorder.phase("forward"):
        logits = model(**inputs, use_cache=False).logits
    with recorder.phase("loss"):
        found, entropy = _log_probabilities(logits, inputs["input_ids"])
        change = (found - old).clamp(-20.0, 20.0)
        ratio = change.exp()
        losses = torch.maximum(-advantages * ratio, -advantages * ratio.clamp(0.8, 1.28))
        losses = torch.where(advantages < 0, torch.minimum(losses, -3 * advantages), losses)
        penalty = (-change).exp() + change - 1 + 0.5 * change.square() + change.abs()
        loss = ((losses + 0.001 * penalty - 0.01 * entropy) * mask).sum() / mask.sum().clamp(min=1)
        # As in a preference loss, and with a soft cap on a score.
        loss = loss - functional.logsigmoid(change.sum(-1)).mean() + (change / 30).tanh().sum()
    with recorder.phase("backward"):
        loss.backward()


def _advantages(tokens: int) -> None:
    """By group, as in GRPO, and by token, as in PPO; and the figures that a trainer logs."""
    with torch.inference_mode():
        rewards, values = torch.rand(2, PROMPTS * ANSWERS, tokens)
        mask, groups = values > 0.2, torch.arange(PROMPTS).repeat_interleave(ANSWERS)
        scores = (rewards * mask).sum(dim=-1)
        table = scores.view(PROMPTS, ANSWERS)
        (table - table.mean(dim=1, keepdim=True)) / (table.std(dim=1, keepdim=True) + 1e-6)
        sums = torch.zeros(PROMPTS).index_add_(0, groups, scores)
        torch.zeros(PROMPTS).scatter_add_(0, groups, scores) / torch.bincount(groups)
        sums[groups.unique(return_inverse=True)[1]]
        returns = (rewards * mask).flip(-1).cumsum(dim=-1).flip(-1)
        kept = torch.masked_select(returns - values, mask)
        torch.nan_to_num((returns - kept.mean()) * torch.rsqrt(kept.var() + 1e-8))
        kept.max(), kept.min(), kept.isfinite().all(), kept.isnan().any(), kept.log1p().tanh()
        ends = (mask.long() * torch.arange(tokens)).max(dim=-1).values
        torch.zeros_like(rewards)[torch.arange(len(ends)), ends] = scores
        mask.sum(dim=-1).argsort(descending=True), torch.randperm(len(ends))
        # Up to the first end token; and the places of tokens in a paged cache.
        ids = torch.full(mask.shape, 7).masked_fill(mask.logical_not() | (values > 0.9), 3)
        (ids != 3).long().cumprod(dim=-1), ids // 16 * 16 + ids % 16, torch.count_nonzero(mask)
        (
            functional.logsigmoid(scores),
            (rewards + 1).log().amin(dim=-1),
            functional.one_hot(groups, PROMPTS),
        )


def _remove_padding(tokens: int, width: int) -> None:
    """Pack a padded batch for an attention kernel that takes offsets, and pad it again."""
    mask = (torch.arange(tokens) < torch.tensor([[tokens - 50], [50]])).long()
    hidden = torch.rand(2 * tokens, width, dtype=torch.bfloat16).requires_grad_()
    lengths = mask.sum(dim=-1, dtype=torch.int32)
    kept = mask.flatten().nonzero().flatten()
    offsets = functional.pad(lengths.cumsum(dim=0, dtype=torch.int32), (1, 0))
    int(lengths.max()), torch.searchsorted(offsets, torch.arange(tokens, dtype=torch.int32))
    torch.arange(2).repeat_interleave(lengths.long())
    packed = hidden[kept] + hidden.index_select(0, kept) + hidden[mask.flatten().bool()]
    padded = torch.zeros_like(hidden)
    padded[kept] = functional.dropout(packed, 0.1)
    torch.stack([padded, padded]).sum().backward()
    with torch.inference_mode():
        # Megatron's attention scores, and dropout as a model calls it.
        heads = functional.dropout(packed, 0.1).view(tokens, -1, 128).transpose(0, 1)
        torch.baddbmm(
            heads.new_zeros(len(heads), tokens, tokens), heads, heads.mT, beta=0, alpha=0.125
        )


def _update(recorder: Recorder, weights: list[nn.Parameter], every_setting: bool) -> None:
    """Clip, and step fp32 master weights; with `every_setting`, the weights themselves too."""
    weights = [each for each in weights if each.grad is not None]
    with recorder.phase("optimizer"), torch.no_grad():
        masters = [nn.Parameter(each.float()) for each in weights]
        for master, weight in zip(masters, weights, strict=True):
            assert weight.grad is not None
            master.grad = weight.grad.float()
            weight.copy_(master)
        if every_setting:
            # What FSDP2 and a gradient scaler do to them.
            torch._foreach_copy_([*weights], [*masters])
            torch.empty_like(masters[1]).zero_(), torch.empty_like(weights[1]).zero_()
            torch._chunk_cat([x.grad for x in weights if x.grad is not None], 0, 8)
            gradients = [x.grad for x in masters if x.grad is not None]
            torch._amp_foreach_non_finite_check_and_unscale_(
                gradients, torch.zeros(()), torch.ones(())
            )
    ways: list[dict[str, Any]] = [{"fused": True}, {"foreach": True}, {"foreach": False}]
    for parameters in (masters, weights) if every_setting else (masters,):
        for way in ways if every_setting else ways[:1]:
            with recorder.phase("clipping"):
                nn.utils.clip_grad_norm_(parameters, 1.0, foreach=way.get("foreach", True))
            with recorder.phase("optimizer"):
                for decay in (0.1, 0.0) if every_setting else (0.1,):
                    torch.optim.AdamW(parameters, lr=1e-2, weight_decay=decay, **way).step()
                if every_setting:
                    torch.optim.Adam(parameters, lr=1e-2, **way).step()
