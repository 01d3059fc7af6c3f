"""The problems that the checks pose."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch

from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.suite.attention_mask import shapes
from conformance.suite.attention_mask.problems import PATTERNS, Problem
from conformance.suite.shared.pairwise import Choice, pairwise

_ORDINARY = [pattern for pattern in PATTERNS if pattern != "overhang"]
_HIDING = [pattern for pattern in _ORDINARY if pattern not in ("full", "decode")]
_TENSOR_MASKS = ("bool", "inf", "lowest", "10000")
_MASKS = ("flag", *_TENSOR_MASKS)
_HALF = (torch.bfloat16, torch.float16)
_TENSORS: dict[str, Sequence[Any]] = {
    "backward": (False, True),
    "group": (1, 2),
    "dim": (64, 128),
    "layout": ("dense", "transposed", "sliced"),
    "scale": (None, 0.2),
}

# The values that only some patterns can take.
_ONLY_FOR = {
    ("length", 1): ("full", "causal", "decode"),
    ("mask", "flag"): ("full", "causal", "decode", "top_left_chunk"),
    ("shape", "qk"): ("causal", "packed", "window", "chunk"),
    ("shape", "11qk"): ("causal", "packed", "window", "chunk"),
    ("shape", "b11k"): ("full_padded", "padded_decode"),
}


def _allowed(choice: Choice) -> bool:
    limits = [_ONLY_FOR[item] for item in choice.items() if item in _ONLY_FOR]
    patterns = [choice["pattern"]] if "pattern" in choice else PATTERNS
    return any(all(pattern in limit for limit in limits) for pattern in patterns)


def _sample(**factors: Sequence[Any]) -> list[Problem]:
    return [Problem(**choice) for choice in pairwise(factors, _allowed)]


def _in_few_shapes(**factors: Sequence[Any]) -> list[Problem]:
    problems = _sample(**factors)
    return shapes.within(shapes.covering(problems), problems)


def _long(pattern: str, length: int, dtype: torch.dtype, **fields: Any) -> Problem:
    return Problem(pattern=pattern, length=length, dtype=dtype, heads=1, **fields)


# Kernels work in tiles of 16 to 512 positions.
_SHORT = _sample(
    pattern=_ORDINARY,
    length=(1, 3, 16, 63, 64, 65, 127, 128, 129, 257),
    mask=_MASKS,
    dtype=TRAINING_DTYPES,
    **_TENSORS,
)
_KNOWN_SHAPES = [
    # As training calls it, without pads and with them.
    Problem(pattern="causal", length=129, dtype=torch.bfloat16, backward=True, mask="flag"),
    Problem(pattern="left_padded", length=63, dtype=torch.bfloat16, backward=True, group=2),
    # ROCm misread the rows of such a mask (pytorch/pytorch#147460).
    Problem(pattern="left_padded", length=7, dtype=torch.float16, dim=128),
]
# Each dtype keeps every length and every kind of mask.
_SHORT_SHAPES = shapes.covering(_SHORT, lambda x: [(x.dtype, x.length), (x.dtype, shapes.kind(x))])
SHORT = shapes.within([*_KNOWN_SHAPES, *_SHORT_SHAPES], [*_KNOWN_SHAPES, *_SHORT])

# Too dear to sample. 2,048 is the size of Ascend's compressed mask, and decoding kernels split
# the keys into parts at about these lengths.
LONG = [
    _long("right_padded", 511, torch.float16, mask="lowest", backward=True),
    _long("causal", 512, torch.float32, mask="flag", backward=True, layout="transposed"),
    _long("left_padded", 513, torch.bfloat16, backward=True, group=2),
    _long("window", 1025, torch.float32, mask="inf", backward=True),
    _long("causal", 2049, torch.bfloat16, mask="flag", backward=True),
    _long("packed", 2100, torch.bfloat16, layout="transposed"),
    _long("chunk", 2047, torch.float16, mask="10000", backward=True),
    _long("top_left_chunk", 2048, torch.float16, mask="flag"),
    _long("chunk", 2177, torch.float32, backward=True, group=2),
    _long("decode", 4097, torch.bfloat16, mask="flag", group=7, layout="sliced"),
    _long("padded_decode", 4097, torch.float16, group=7),
]

LEAKS = [
    *_in_few_shapes(
        pattern=_HIDING, mask=_MASKS, dtype=TRAINING_DTYPES, length=(17, 129), group=(1, 2)
    ),
    _long("packed", 1025, torch.bfloat16),
    _long("chunk", 2177, torch.bfloat16, mask="lowest"),
    _long("padded_decode", 4097, torch.bfloat16),
]


def _mask_shapes(*names: str) -> list[Problem]:
    return _in_few_shapes(
        shape=names,
        pattern=("packed", "left_padded", "full_padded"),
        mask=("bool", "inf"),
        dtype=TRAINING_DTYPES,
        length=(8, 65),
        backward=(True,),
    )


COMMON_SHAPES = _mask_shapes("bhqk", "qk", "11qk")
# Ascend's kernel takes no mask with one row, and torch_npu did not always expand it.
RARE_SHAPES = _mask_shapes("b11k", "expanded", "sliced")

BIASED = _in_few_shapes(
    pattern=("full", "causal", "left_padded"),
    dtype=TRAINING_DTYPES,
    length=(8, 65),
    backward=(False, True),
    mask=("inf",),
    biased=(True,),
)

EMPTY_ROWS = _in_few_shapes(
    pattern=("left_padded", "overhang"),
    mask=("bool", "inf", "lowest"),
    dtype=TRAINING_DTYPES,
    length=(8, 129),
    backward=(False, True),
    empty_rows=(True,),
)

OTHER_MASK_DTYPE = [
    Problem(pattern="causal", length=65, dtype=dtype, mask="inf", mask_dtype=torch.float32)
    for dtype in (*_HALF, torch.float64)
]

EXTREME_SCALES = _sample(
    pattern=("causal",),
    length=(65,),
    dtype=(torch.float32,),
    scale=(2.0**-12, 4.0),
    mask=("flag", "bool"),
)

NAN_QUERIES = [
    Problem(pattern="full", length=length, dtype=dtype, mask="flag")
    for length in (3, 64)
    for dtype in TRAINING_DTYPES
]

# Two ranks cut each length into four chunks, and no chunk or document ends with a tile.
SPLIT = [
    Problem(pattern="causal", length=260, dtype=torch.bfloat16, backward=True, mask="flag"),
    Problem(pattern="packed", length=516, dtype=torch.bfloat16, backward=True, group=2),
    Problem(pattern="packed", length=68, dtype=torch.float32, backward=True),
]

# Half precision only: flash-attn takes nothing else, and would miss the pairs sampled in fp32.
ADAPTED = [
    *_sample(pattern=list(PATTERNS), length=(1, 17, 64, 129), dtype=_HALF, **_TENSORS),
    *(
        Problem(pattern=pattern, length=65, dtype=torch.float32, backward=True)
        for pattern in ("causal", "left_padded", "packed")
    ),
    _long("causal", 2049, torch.bfloat16),
    _long("chunk", 2177, torch.float16, backward=True),
    _long("padded_decode", 4097, torch.bfloat16, group=7),
]

ADAPTED_LEAKS = [
    *_sample(pattern=_HIDING, dtype=_HALF, length=(129,), group=(1, 2)),
    _long("chunk", 2177, torch.bfloat16),
]
