"""Seeded adapters, and what merging them gives in float64."""

from __future__ import annotations

from collections.abc import Mapping

import torch

from conformance.oracles.inputs import normal

Tensors = dict[str, torch.Tensor]
_ADAPTED = ("qkv.weight", "out.weight", "gate_up.weight", "down.weight")


def adapter(base: Mapping[str, torch.Tensor], *, seed: int, width: int = 8) -> Tensors:
    """Make a seeded adapter for `base`.

    It is half as large as the base, so that losing it shows in bf16 logits. No scale is 1.
    """
    tensors = {}
    scale = 2.0 + seed % 3
    for index, (name, weight) in enumerate(base.items()):
        if name.endswith(_ADAPTED):
            layer, (rows, columns) = name.removesuffix(".weight"), weight.shape
            a = normal(width, columns, seed=100 * seed + 2 * index) / columns**0.5
            b = normal(rows, width, seed=100 * seed + 2 * index + 1) / (2 * scale * width**0.5)
            tensors[f"{layer}/a"], tensors[f"{layer}/b"] = a.to(weight.dtype), b.to(weight.dtype)
            tensors[f"{layer}/scale"] = torch.tensor(scale)
    return tensors


def deltas(factors: Mapping[str, torch.Tensor]) -> Tensors:
    """`scale * b @ a`, by the name of the weight that it adds to."""
    wide = {name: tensor.double() for name, tensor in factors.items()}
    layers = [name.removesuffix("/a") for name in wide if name.endswith("/a")]
    return {
        f"{layer}.weight": wide[f"{layer}/scale"] * wide[f"{layer}/b"] @ wide[f"{layer}/a"]
        for layer in layers
    }


def merge(base: Mapping[str, torch.Tensor], factors: Mapping[str, torch.Tensor]) -> Tensors:
    """Return the base with the adapter added, in float64."""
    return {**base, **{name: base[name].double() + each for name, each in deltas(factors).items()}}


def wrapped_names(base: Mapping[str, torch.Tensor]) -> Tensors:
    """The base as a model with adapters names it."""
    return {
        name.replace(".weight", ".base_layer.weight") if name.endswith(_ADAPTED) else name: weight
        for name, weight in base.items()
    }
