"""Generated problems, many to a case, in which every two values of different factors meet."""

from __future__ import annotations

import dataclasses
import functools
import typing
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import torch

from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.suite.attention_mask import shapes
from conformance.suite.attention_mask.problems import PATTERNS, TILE, Layout, Problem, Values
from conformance.suite.shared.pairwise import Choice, pairwise

# A length is some whole tiles and one of these. Kernels choose their path by the length modulo
# 8, 16, 32, 64 or 128.
_REMAINDERS = (1, 2, 8, 16, 32, 63, 64, 65, 96, 127, 128)
_TILES = (0, 1, 2, 4, 8, 16, 32)
# Key and value heads, and how many query heads share each. 14:2, 28:4 and 64:8 are Qwen's and
# Llama's, and 16:1 is a slice under tensor parallelism.
_HEADS = ((1, 1), (3, 1), (2, 7), (4, 7), (8, 4), (8, 8), (1, 16))
# Of the query and key, and of the value where that differs, as in DeepSeek-V3.
_DIMS = ((64, None), (80, None), (96, None), (128, None), (192, 128), (256, None))
_ONE_DIM = tuple(dims for dims in _DIMS if dims[1] is None)
_HALF = (torch.bfloat16, torch.float16)
_MASKS = ("flag", "bool", "inf", "lowest", "10000")
_ORDINARY = [pattern for pattern in PATTERNS if pattern != "overhang"]
_UNPADDED = ("full", "causal", "decode", "top_left_chunk")
_USUAL_LAYOUTS = ("dense", "transposed", "sliced", "fused", "sequence_first")
_VALUES = [values for values in typing.get_args(Values) if values != "extreme"]


def _each_operand(layouts: Sequence[str]) -> dict[str, Sequence[str]]:
    return dict.fromkeys(("layout", "key_layout", "value_layout", "upstream_layout"), layouts)


_FACTORS: dict[str, dict[str, Sequence[Any]]] = {
    # Real models' heads, with every kind of value and each operand in a usual layout.
    "models": {
        "pattern": _ORDINARY,
        "remainder": _REMAINDERS,
        "tiles": _TILES[:3],
        "values": _VALUES,
        "heads": _HEADS,
        "dims": _DIMS,
        "mask": _MASKS,
        "dtype": TRAINING_DTYPES,
        "backward": (False, True),
        **_each_operand(_USUAL_LAYOUTS),
    },
    # Few heads, so that the lengths reach thousands.
    "lengths": {
        "remainder": _REMAINDERS,
        "tiles": _TILES[2:],
        "pattern": ("causal", "left_padded", "packed", "chunk", "padded_decode"),
        "heads": ((1, 1), (1, 2)),
        "dims": (_DIMS[0], _DIMS[3]),
        "mask": _MASKS[:4],
        "dtype": TRAINING_DTYPES,
        "backward": (False, True),
    },
    # Every call has very low and very high rows and a backward pass. A kernel is chosen by the
    # dtype and the mask together, so each such pair meets each remainder.
    "extremes": {
        "remainder": _REMAINDERS,
        "kernel": [(dtype, mask) for dtype in TRAINING_DTYPES for mask in _MASKS[:3]],
        "pattern": ("full", "causal", "left_padded", "right_padded", "chunk"),
        "tiles": _TILES[:3],
        "dims": _DIMS,
        "heads": ((1, 1), (1, 2)),
        "values": ("extreme",),
        "backward": (True,),
    },
    # What a stack may refuse: any layout, views of a mask, and rows that see nothing.
    "layouts": {
        **_each_operand(typing.get_args(Layout)),
        "shape": ("b1qk", "bhqk", "expanded", "sliced", "columns", "offset"),
        "remainder": (1, 8, 32, 63, 64, 128),
        "pattern": ("causal", "left_padded", "packed", "overhang", "padded_decode"),
        "mask": _MASKS[:3],
        "empty_rows": (False, True),
        "heads": ((2, 1), (2, 2)),
        "dims": (_DIMS[0], _DIMS[3]),
        "dtype": TRAINING_DTYPES,
        "backward": (False, True),
    },
    "training": {
        "remainder": _REMAINDERS,
        "pattern": ("full", "causal", "packed", "window", "chunk"),
        "values": ("normal", "extreme", "sink", "ties", "small"),
        "tiles": _TILES[:3],
        "ragged": (0, 5),
        "heads": _HEADS[:3],
        "dims": _ONE_DIM,
        "dtype": _HALF,
        "backward": (True,),
        **_each_operand(_USUAL_LAYOUTS),
    },
    "inference": {
        "remainder": _REMAINDERS,
        "pattern": ("decode", "padded_decode", "chunk", "causal", "full", "packed", "window"),
        "tiles": (0, 1, 2, 8, 32),
        "heads": _HEADS[:6],
        "values": ("normal", "extreme", "sink", "sharp"),
        "ragged": (0, 2, 7),
        "dims": (_DIMS[0], _DIMS[3], _DIMS[5]),
        "scale": (None, 0.2),
        "dtype": _HALF,
        "layout": ("dense", "fused"),
    },
}

# The largest `_cost` of a problem, on the CPU and the simulator, and at real sizes.
_SHRUNK = 60_000
_REAL = {"lengths": 4_500_000, "inference": 1_500_000}
_REAL_ELSEWHERE = 400_000


def _masked_remainder(problem: Problem) -> list[Hashable]:
    # cuDNN gave NaN gradients with a mask and half of a last tile (pytorch/pytorch#196678).
    remainder = problem.length % TILE
    counts = problem.mask != "flag" and (problem.dtype is torch.bfloat16 or remainder == TILE // 2)
    return [(problem.dtype, remainder)] if counts else []


def _mask_view(problem: Problem) -> list[Hashable]:
    _, queries, mask = shapes.kind(problem)
    return [] if queries == "one" else [(problem.dtype, mask)]


# SDPA's sweeps, each with what must still meet when its problems share their shapes.
_SHARING: dict[str, Callable[[Problem], list[Hashable]]] = {
    "models": lambda problem: [(problem.dtype, problem.dim), problem.pattern == "padded_decode"],
    "lengths": lambda problem: [(problem.dtype, problem.backward, problem.mask == "flag")],
    "extremes": _masked_remainder,
    "layouts": _mask_view,
}


def problems(
    sweep: str, dtype: torch.dtype, *, full_size: bool, every_shape: bool = False
) -> list[Problem]:
    """The problems of one of the sweeps that have this dtype.

    With `every_shape`, each keeps the shape that was drawn for it.
    """
    found = [_fitted(one, sweep, full_size) for one in _sample(sweep)]
    if sweep in _SHARING and not every_shape:
        # Chosen at real sizes, so that a fault on the simulator meets what hardware is sent.
        real = {_fitted(one, sweep, True): one for one in _sample(sweep)}
        chosen = shapes.covering(real, _SHARING[sweep])
        found = shapes.within([_fitted(real[one], sweep, full_size) for one in chosen], found)
    return [one for one in found if one.dtype is dtype]


@functools.cache
def _sample(sweep: str) -> list[Problem]:
    return [_problem(choice) for choice in pairwise(_FACTORS[sweep], _allowed)]


def _allowed(choice: Choice) -> bool:
    mask = choice["kernel"][1] if "kernel" in choice else choice.get("mask")
    return mask != "flag" or choice.get("pattern", "causal") in _UNPADDED


def _problem(choice: Choice) -> Problem:
    fields = dict(choice)
    if "kernel" in fields:
        fields["dtype"], fields["mask"] = fields.pop("kernel")
    fields["heads"], fields["group"] = fields["heads"]
    fields["dim"], fields["value_dim"] = fields.pop("dims")
    if fields["pattern"] == "packed":
        fields["ragged"] = 0
    length = fields.pop("tiles", 0) * TILE + fields.pop("remainder")
    # A pattern with pads or documents needs three tokens.
    return Problem(length=length + TILE * (length < _shortest(fields["pattern"])), **fields)


def _shortest(pattern: str) -> int:
    return 1 if pattern in ("full", "causal", "decode") else 3


def _cost(problem: Problem) -> int:
    """About how many numbers the reference handles."""
    seen = problem.visibility
    per_head = seen.queries * seen.keys + (seen.queries + seen.keys) * problem.dim // 2
    return seen.batch * problem.heads * problem.group * per_head


def _fitted(problem: Problem, sweep: str, full_size: bool) -> Problem:
    """Take whole tiles away until the problem is cheap enough.

    At real sizes only a long problem loses heads first.
    """
    limit = _REAL.get(sweep, _REAL_ELSEWHERE) if full_size else _SHRUNK
    if not full_size and _cost(problem) > limit:
        problem = dataclasses.replace(problem, heads=1, group=min(problem.group, 2))
    elif _cost(problem) > limit and problem.length > 8 * TILE:
        problem = dataclasses.replace(problem, heads=1)
    while _cost(problem) > limit:
        shorter = problem.length - TILE * max(1, problem.length // TILE // 2)
        if shorter < _shortest(problem.pattern):
            break
        problem = dataclasses.replace(problem, length=shorter)
    return problem
