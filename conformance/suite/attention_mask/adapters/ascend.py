"""Ascend's npu_fusion_attention: True drops a key, and `scale` defaults to 1."""

from __future__ import annotations

import functools
from typing import Any

import torch
from torch import Tensor

from conformance.suite.attention_mask import masks, packing
from conformance.suite.attention_mask.adapters import Adapter
from conformance.suite.attention_mask.problems import Problem, Visibility

# Values of `sparse_mode`.
DEFAULT_MASK, WHOLE_MASK, TOP_LEFT, BOTTOM_RIGHT, BAND = range(5)
# The side of the mask that the last three take, whatever the real lengths.
COMPRESSED = 2048
# The value of `inner_precise` that allows for rows without a key.
ALLOW_EMPTY_ROWS = 2


class Bnsd(Adapter):
    def attend(self, problem: Problem, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        seen = problem.visibility
        options = (sparse if seen.banded else explicit)(seen, query.device)
        output: Tensor = self.library.npu_fusion_attention(
            query, key, value, query.shape[1], "BNSD", scale=problem.softmax_scale, **options
        )[0]
        return output


class Tnd(Adapter):
    def expresses(self, problem: Problem) -> bool:
        # This layout forbids a row without a key.
        return problem.visibility.queries <= problem.visibility.keys

    def attend(self, problem: Problem, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        queries, keys = packing.packings(problem.visibility)
        output = self.library.npu_fusion_attention(
            queries.pack(query),
            keys.pack(key),
            keys.pack(value),
            query.shape[1],
            "TND",
            scale=problem.softmax_scale,
            actual_seq_qlen=packing.ends(queries.lengths),
            actual_seq_kvlen=packing.ends(keys.lengths),
            **sparse(problem.visibility, query.device),
        )[0]
        return queries.unpack(output)


def sparse(seen: Visibility, device: torch.device) -> dict[str, Any]:
    if not seen.causal:
        return {}
    # Without a mask, the mode is ignored and attention is silently bidirectional.
    mask = {"atten_mask": _compressed_mask().to(device, copy=True)}
    if seen.window:
        return {**mask, "sparse_mode": BAND, "pre_tockens": seen.window - 1, "next_tockens": 0}
    return {**mask, "sparse_mode": TOP_LEFT if seen.causal == "top-left" else BOTTOM_RIGHT}


def explicit(seen: Visibility, device: torch.device) -> dict[str, Any]:
    drop = masks.drop_mask(seen)
    if seen.padded:
        options = {"sparse_mode": DEFAULT_MASK, "inner_precise": ALLOW_EMPTY_ROWS}
        return {"atten_mask": drop.to(device), **options}
    return {"atten_mask": drop[0, 0].to(device), "sparse_mode": WHOLE_MASK}


@functools.cache
def _compressed_mask() -> Tensor:
    return torch.ones(COMPRESSED, COMPRESSED, dtype=torch.bool).triu_(1)


BNSD = Bnsd(name="npu-fusion-bnsd", module="torch_npu")
TND = Tnd(name="npu-fusion-tnd", module="torch_npu")
