"""flash-attn 2.1 and later: no mask tensor, and `causal` is bottom-right."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from conformance.suite.attention_mask import packing
from conformance.suite.attention_mask.adapters import Adapter
from conformance.suite.attention_mask.problems import Problem


class Dense(Adapter):
    def expresses(self, problem: Problem) -> bool:
        return within_limits(problem) and problem.visibility.banded

    def attend(self, problem: Problem, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        tensors = (tensor.transpose(1, 2) for tensor in (query, key, value))
        output: Tensor = self.library.flash_attn_func(*tensors, **options(problem))
        return output.transpose(1, 2)


class Varlen(Adapter):
    def expresses(self, problem: Problem) -> bool:
        return within_limits(problem)

    def attend(self, problem: Problem, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        queries, keys = packing.packings(problem.visibility)
        # By position, as transformers passes them: a port with another order must not pass.
        output = self.library.flash_attn_varlen_func(
            queries.pack(query),
            keys.pack(key),
            keys.pack(value),
            _offsets(queries, query.device),
            _offsets(keys, query.device),
            max(queries.lengths),
            max(keys.lengths),
            **options(problem),
        )
        return queries.unpack(output)


def options(problem: Problem) -> dict[str, Any]:
    seen = problem.visibility
    window = {"window_size": (seen.window - 1, 0)} if seen.window else {}
    return {"softmax_scale": problem.scale, "causal": bool(seen.causal), **window}


def within_limits(problem: Problem) -> bool:
    half = problem.dtype in (torch.float16, torch.bfloat16)
    return half and problem.visibility.causal != "top-left"


def _offsets(packed: packing.Packing, device: torch.device) -> Tensor:
    return torch.tensor([0, *packing.ends(packed.lengths)], dtype=torch.int32).to(device)


DENSE = Dense(name="flash-attn", module="flash_attn")
VARLEN = Varlen(name="flash-attn-varlen", module="flash_attn")
