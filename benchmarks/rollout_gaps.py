"""How far do rounding and real defects move a pretrained model's log-probabilities?

    python benchmarks/rollout_gaps.py [MODEL]

transformers samples completions in bf16, as an engine would. A changed copy of the model then
scores the same tokens, as a trainer would.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from typing import Any

import torch
import transformers
from torch import Tensor

from conformance.suite.rollout import gap

QUESTIONS = (
    "Why is the sky blue?",
    "Write a short story about a lighthouse.",
    "What is 17 times 23? Show your steps.",
    "How do I sort a list in Python?",
)
SAMPLES, LENGTH = 4, 48
FIGURES = ("training/rollout_probs_diff_mean", "rollout_corr/k3_kl")


def load(name: str, dtype: torch.dtype = torch.bfloat16, **options: Any) -> Any:
    return transformers.AutoModelForCausalLM.from_pretrained(name, dtype=dtype, **options)


def changed_copies(name: str) -> Iterator[tuple[str, Any]]:
    yield "eager attention", load(name, attn_implementation="eager")
    yield "float32", load(name, torch.float32)
    rope = {"rope_type": "default", "rope_theta": 10_000.0}
    yield "a RoPE base of 10,000", load(name, rope_parameters=rope)
    for share in (0.02, 0.1):
        model = load(name)
        for weight in model.parameters():
            weight.copy_(weight * (1 + share * torch.randn(weight.shape)))
        yield f"weights off by {share:.0%}", model


def logprobs(model: Any, batches: list[Tensor]) -> list[Tensor]:
    """Return those of each completion's tokens."""
    found: list[Tensor] = []
    for ids in batches:
        logits = model(ids[:, :-1], logits_to_keep=LENGTH).logits.float()
        found.extend(logits.log_softmax(-1).gather(2, ids[:, -LENGTH:, None])[..., 0])
    return found


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("model", nargs="?", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    name = parser.parse_args().model
    torch.manual_seed(0)
    engine, tokenizer = load(name), transformers.AutoTokenizer.from_pretrained(name)
    settings = {"do_sample": True, "top_k": 0, "num_return_sequences": SAMPLES}
    settings |= {"min_new_tokens": LENGTH, "max_new_tokens": LENGTH}
    batches = []
    for question in QUESTIONS:
        chat = [{"role": "user", "content": question}]
        prompt = tokenizer.apply_chat_template(
            chat, add_generation_prompt=True, return_tensors="pt"
        )
        batches.append(engine.generate(**prompt, **settings))
    sampled = logprobs(engine, batches)
    for change, trainer in changed_copies(name):
        figures = gap.figures(sampled, logprobs(trainer, batches))
        print(f"{change}: {', '.join(f'{key} {figures[key]:.2g}' for key in FIGURES)}", flush=True)


if __name__ == "__main__":
    main()
