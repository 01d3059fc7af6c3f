"""MindSpeed, which a stack that has it always imports before Megatron."""

from __future__ import annotations

import importlib.util
import sys

from conformance.runtime.rank import Rank
from conformance.suite.frameworks.access import MEGATRON


def adapt(rank: Rank) -> None:
    # MindSpeed rewrites Megatron for its own devices, and is of no use on any other.
    if "torch_npu" in sys.modules and importlib.util.find_spec("mindspeed"):
        MEGATRON.get("mindspeed.megatron_adaptor")
        rank.record("adaptor", "mindspeed")
