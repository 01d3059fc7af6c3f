"""Finding a checkpoint, reading it with transformers, and writing one with other weights."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import os
import re
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from conformance.runtime.check import NotReady, load

MOST_CONTEXT = 2048
HUB_SECONDS = 20
# What transformers and the engines read. A repository may hold the weights in other formats too.
HUB_FILES = ["*.json", "*.safetensors", "*.txt", "*.model", "*.jinja"]
_TRAINED = (torch.bfloat16, torch.float16, torch.float32)


@dataclass(frozen=True, kw_only=True)
class Checkpoint:
    """A folder in transformers' format."""

    folder: Path
    tokenizer: Any
    # The most tokens in a prompt and its completion together.
    context: int
    parameters: int
    # The numbers that an engine's cache holds for each token.
    cache_width: int

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer(text, verbose=False)["input_ids"])

    def changed(self, folder: Path, share: float) -> Checkpoint:
        """Write a copy in which each weight has moved at random by about `share` of itself."""
        folder.mkdir()
        for path in self.folder.iterdir():
            if path.suffix == ".safetensors":
                tensors = load("safetensors.torch:load_file")(path)
                moved = {name: _moved(tensor, share) for name, tensor in tensors.items()}
                load("safetensors.torch:save_file")(moved, folder / path.name, {"format": "pt"})
            elif path.is_file():
                (folder / path.name).symlink_to(path)
        return dataclasses.replace(self, folder=folder)


@functools.cache
def open_checkpoint(model: str, most_bytes: int | None = None) -> Checkpoint:
    """Find a folder or a hub name's files, and make sure that the trainer can read them."""
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_PROGRESS_BARS="1")
    folder = Path(model) if model.startswith("/") else _from_hub(model)
    if not folder.is_dir():
        raise NotReady(f"the model's folder {folder} does not exist")
    if not _has_weights(folder):
        raise NotReady(f"{folder} is no checkpoint: it needs config.json and *.safetensors")
    size = sum(path.stat().st_size for path in folder.glob("*.safetensors"))
    if most_bytes and size > most_bytes:
        raise NotReady(
            f"the model {model} is too large: it has {size / 2**30:.1f} GiB of weights, and "
            f"{most_bytes / 2**30:.1f} fit beside the trainer's copy and the engine's cache"
        )
    try:
        load("transformers.utils.logging:disable_progress_bar")()
        network = load_model(folder, torch.bfloat16)
        tokenizer = load("transformers:AutoTokenizer").from_pretrained(
            folder, local_files_only=True, trust_remote_code=False
        )
    except Exception as error:
        raise NotReady(f"transformers cannot read {model}: {error}") from None
    config = network.config.get_text_config()
    positions = getattr(config, "max_position_embeddings", None) or MOST_CONTEXT
    heads = getattr(config, "num_key_value_heads", None) or config.num_attention_heads
    size = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    checkpoint = Checkpoint(
        folder=folder,
        tokenizer=tokenizer,
        context=min(positions, MOST_CONTEXT),
        parameters=network.num_parameters(),
        cache_width=2 * config.num_hidden_layers * heads * size,
    )
    # Without its files, transformers may make a tokenizer that knows no words.
    if len(set(checkpoint.encode("One and two make three."))) < 3:
        raise NotReady(f"{folder} has no tokenizer's files")
    return checkpoint


def load_model(folder: Path, dtype: torch.dtype) -> Any:
    """Read a checkpoint onto the host. Code that comes with it is never run."""
    version = tuple(map(int, re.findall(r"\d+", load("transformers:__version__"))[:2]))
    network, report = load("transformers:AutoModelForCausalLM").from_pretrained(
        folder,
        local_files_only=True,
        trust_remote_code=False,
        output_loading_info=True,
        **{"dtype" if version >= (4, 56) else "torch_dtype": dtype},
    )
    # transformers would fill these in at random, and the engine would get the blame.
    if missing := sorted(report["missing_keys"]):
        raise ValueError(f"it lacks {len(missing)} weight(s), as {missing[0]}")
    return network.eval()


def _has_weights(folder: Path) -> bool:
    return (folder / "config.json").is_file() and any(folder.glob("*.safetensors"))


def _from_hub(name: str) -> Path:
    hub = load("huggingface_hub")
    with contextlib.suppress(Exception):
        folder = Path(hub.snapshot_download(name, allow_patterns=HUB_FILES, local_files_only=True))
        if _has_weights(folder):
            return folder
    try:
        # A download would wait and retry for minutes where a firewall drops its packets.
        hub.get_hf_file_metadata(hub.hf_hub_url(name, "config.json"), timeout=HUB_SECONDS)
        return Path(hub.snapshot_download(name, allow_patterns=HUB_FILES))
    except Exception as error:
        raise NotReady(
            f"the model {name} is no folder, is not in the hub's cache, and cannot be downloaded\n"
            "With no network, copy it to this machine and give its folder as `rollout.model`.\n"
            f"{type(error).__name__}: {error}"
        ) from None


def _moved(tensor: torch.Tensor, share: float) -> torch.Tensor:
    if tensor.dtype not in _TRAINED:
        return tensor
    # Seeded by its values, so that tied weights which are stored twice stay equal.
    seed = zlib.crc32(repr(tensor.flatten()[:64].tolist()).encode())
    noise = torch.randn(tensor.shape, generator=torch.Generator().manual_seed(seed))
    return noise.mul_(share).add_(1).mul_(tensor).to(tensor.dtype)
