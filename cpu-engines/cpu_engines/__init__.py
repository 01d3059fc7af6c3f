"""Plugins with which vLLM and SGLang run on stock CPU torch. See docs/rollout.md.

The entries `cpu-vllm` and `cpu-sglang` import this, and the engines find it by its entry points.
"""

from __future__ import annotations

import os
from pathlib import Path

# Where the engines' processes say how much they hold. The harness removes its working folder.
LEDGER = Path(os.environ.setdefault("CPU_ENGINES_LEDGER", str(Path.cwd() / "engine-memory")))


def vllm_platform() -> str:
    return "cpu_engines.vllm_platform.TorchPlatform"
