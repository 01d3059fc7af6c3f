"""A GRPO job for verl's own trainer: a task that a generated model learns in a few steps."""

from __future__ import annotations

import inspect
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.protocol.serving import Serving
from conformance.runtime.check import Unavailable, load
from conformance.suite.shared.engine_surroundings import DEVICE_SHARE

STEPS, PROMPTS, GROUP, RESPONSE_TOKENS = 8, 8, 16, 4
CONTEXT, CACHE_TOKENS = 128, 1 << 14
_ACTOR, _REFERENCE, _ROLLOUT = (f"actor_rollout_ref.{x}" for x in ("actor", "ref", "rollout"))


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """What differs from one stack to another."""

    folder: Path
    model: Path
    serving: Serving
    device: str
    ranks: int
    has_flash_attention: bool
    compiles: bool

    @property
    def metrics_file(self) -> Path:
        return self.folder / "metrics.jsonl"

    def write_task(self) -> None:
        (self.folder / "reward.py").write_text(inspect.getsource(compute_score))
        rows = [
            {
                "data_source": "capitals",
                "prompt": [{"role": "user", "content": f"Say something about {number}."}],
                "reward_model": {"style": "rule", "ground_truth": ""},
            }
            for number in range(STEPS * PROMPTS)
        ]
        load("pandas:DataFrame")(rows).to_parquet(self.folder / "prompts.parquet")

    def settings(self) -> dict[str, Any]:
        """Those that every release of verl has. The others stay at its defaults."""
        prompts, micro_batch = str(self.folder / "prompts.parquet"), PROMPTS * GROUP // 4
        return {
            "algorithm.adv_estimator": "grpo",
            "data.train_files": prompts,
            "data.val_files": prompts,
            "data.train_batch_size": PROMPTS,
            "data.max_prompt_length": CONTEXT // 2,
            "data.max_response_length": RESPONSE_TOKENS,
            "data.dataloader_num_workers": 0,
            "reward.custom_reward_function.path": str(self.folder / "reward.py"),
            "reward.num_workers": 1,
            "actor_rollout_ref.model.path": str(self.model),
            f"{_ACTOR}.strategy": "fsdp2",
            f"{_ACTOR}.optim.lr": 1e-3,
            f"{_ACTOR}.ppo_mini_batch_size": PROMPTS,
            f"{_ACTOR}.ppo_micro_batch_size_per_gpu": micro_batch,
            f"{_ACTOR}.use_kl_loss": True,
            **{
                f"{role}{part}.use_torch_compile": self.compiles
                for role in (_ACTOR, _REFERENCE)
                for part in ("", ".fsdp_config")
            },
            f"{_REFERENCE}.strategy": "fsdp2",
            f"{_REFERENCE}.log_prob_micro_batch_size_per_gpu": micro_batch,
            f"{_ROLLOUT}.name": self.serving.engine,
            f"{_ROLLOUT}.n": GROUP,
            f"{_ROLLOUT}.tensor_model_parallel_size": 1,
            f"{_ROLLOUT}.gpu_memory_utilization": DEVICE_SHARE,
            f"{_ROLLOUT}.max_model_len": CONTEXT,
            f"{_ROLLOUT}.max_num_seqs": 32,
            f"{_ROLLOUT}.calculate_log_probs": True,
            f"{_ROLLOUT}.log_prob_micro_batch_size_per_gpu": micro_batch,
            f"{_ROLLOUT}.agent.num_workers": 1,
            # Several buckets, each of which holds the largest tensor in float32.
            f"{_ROLLOUT}.checkpoint_engine.update_weights_bucket_megabytes": 5,
            "trainer.device": self.device,
            "trainer.n_gpus_per_node": self.ranks,
            "trainer.total_training_steps": STEPS,
            "trainer.val_before_train": False,
            "trainer.resume_mode": "disable",
            "trainer.logger": ["console", "file"],
            "trainer.default_local_dir": str(self.folder / "checkpoints"),
        }

    def additions(self) -> dict[str, Any]:
        """Those that verl's files leave out, and its classes take."""
        found: dict[str, Any] = {}
        if not self.has_flash_attention:
            found["actor_rollout_ref.model.override_config.attn_implementation"] = "sdpa"
        if not self.serving.may_sleep:
            found |= {f"{_ROLLOUT}.{x}": False for x in ("free_cache_engine", "enable_sleep_mode")}
        for name, value in self._engine_arguments().items():
            is_verls = name == "enforce_eager"
            place = _ROLLOUT if is_verls else f"{_ROLLOUT}.engine_kwargs.{self.serving.engine}"
            found[f"{place}.{name}"] = value
        return found

    def _engine_arguments(self) -> dict[str, Any]:
        """Return a cache that suits a small model, and the matrix's arguments as settings."""
        found: dict[str, Any] = {"max_total_tokens": CACHE_TOKENS}
        if self.serving.engine == "vllm":
            # The CPU's worker needs a size, and not every other obeys one.
            found = {
                "num_gpu_blocks_override": CACHE_TOKENS // 16,
                "kv_cache_memory_bytes": 1 << 28,
            }
        name = None
        for word in self.serving.arguments:
            if word.startswith("--"):
                flag, _, value = word.removeprefix("--").partition("=")
                found[name := flag.replace("-", "_")] = _typed(value) if value else True
            elif name and not re.match("-[A-Za-z]", word):
                found[name] = _typed(word)
            else:
                raise Unavailable(
                    f"verl takes the engine's arguments only as --NAME, not as {word}"
                )
        return found


def _typed(text: str) -> object:
    return load("yaml:safe_load")(text)


def compute_score(solution_str: str, **_: object) -> float:
    """Return the reward: the share of capital letters, which starts at about 0.4."""
    return sum(map(str.isupper, solution_str)) / max(len(solution_str), 1)
