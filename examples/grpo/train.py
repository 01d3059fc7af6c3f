"""Train a small chat model with TRL's GRPO to answer with digits, and print each step's reward."""

from __future__ import annotations

import argparse
import os
import tempfile
from typing import Any

# Read when the libraries below are imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("USE_HUB_KERNELS", "0")

import torch
from datasets import Dataset
from peft import LoraConfig
from transformers import (
    AutoModelForCausalLM,
    AutoTokenizer,
    PrinterCallback,
    TrainerCallback,
    set_seed,
)
from trl import GRPOConfig, GRPOTrainer

# Each may go on with words or with a number.
PROMPTS = ["She has", "It costs", "We waited", "There are"]
# For each prompt in each step.
COMPLETIONS = 6


def share_of_digits(completions: list[str], **_: Any) -> list[float]:
    """The reward: how much of each completion is digits."""
    return [sum(map(str.isdigit, text)) / max(len(text), 1) for text in completions]


class PrintStep(TrainerCallback):
    """Print a step's figures in full, where the trainer's own log rounds them."""

    def on_log(self, args: Any, state: Any, control: Any, logs: Any = None, **_: Any) -> None:
        if "reward" in logs:
            figures = " ".join(f"{key}={logs[key]!r}" for key in ("loss", "grad_norm", "reward"))
            print(f"step={state.global_step} {figures}", flush=True)


def default_device() -> str:
    """The device that the caller names in the environment, or else torch's accelerator."""
    if kind := os.environ.get("CONFORMANCE_DEVICE"):
        index = os.environ.get("CONFORMANCE_DEVICES", "0").split(",")[0]
        return kind if kind == "cpu" else f"{kind}:{index}"
    found = torch.accelerator.current_accelerator(check_available=True)
    return f"{found.type}:0" if found else "cpu"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    model = os.environ.get("GRPO_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--model", default=model, help="a hub name or a folder")
    parser.add_argument("--device", help="such as npu:0; by default the accelerator")
    parser.add_argument("--steps", type=int, default=12)
    parser.add_argument("--tokens", type=int, default=3, help="the length of a completion")
    parser.add_argument("--learning-rate", type=float, default=1e-2)
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    device = torch.device(options.device or default_device())
    # For a device that transformers does not know by name.
    os.environ["ACCELERATE_TORCH_DEVICE"] = str(device)
    set_seed(options.seed)
    with tempfile.TemporaryDirectory() as folder:
        config = GRPOConfig(
            output_dir=folder,
            use_cpu=device.type == "cpu",
            max_steps=options.steps,
            learning_rate=options.learning_rate,
            lr_scheduler_type="constant",
            per_device_train_batch_size=len(PROMPTS) * COMPLETIONS,
            num_generations=COMPLETIONS,
            max_completion_length=options.tokens,
            seed=options.seed,
            bf16=False,
            gradient_checkpointing=False,
            dataloader_pin_memory=False,
            logging_steps=1,
            save_strategy="no",
            report_to="none",
            disable_tqdm=True,
        )
        # The trainer would otherwise spread one process over every CUDA device that it sees.
        config._n_gpu = min(config.n_gpu, 1)
        model = AutoModelForCausalLM.from_pretrained(options.model, dtype=torch.float32)
        # The last layers only, which keeps the backward pass short.
        layers = list(range(model.config.num_hidden_layers))[-4:]
        trainer = GRPOTrainer(
            model=model,
            processing_class=AutoTokenizer.from_pretrained(options.model, padding_side="left"),
            reward_funcs=share_of_digits,
            args=config,
            train_dataset=Dataset.from_dict({"prompt": PROMPTS}),
            peft_config=LoraConfig(target_modules=["down_proj"], layers_to_transform=layers),
            callbacks=[PrintStep()],
        )
        trainer.remove_callback(PrinterCallback)
        # The trainer falls back to the CPU without a word, and such a run would prove nothing.
        places = {weight.device for weight in trainer.model.parameters()}
        if places != {device}:
            raise SystemExit(f"the model is on {', '.join(map(str, places))}, not on {device}")
        print(f"training {options.model} on {device}", flush=True)
        trainer.train()


if __name__ == "__main__":
    main()
