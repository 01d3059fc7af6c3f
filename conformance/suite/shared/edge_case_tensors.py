"""Sets of tensors that break bucket code. They suit any packer, the suite's or a framework's."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import torch

from conformance.oracles.inputs import normal, random_bits
from conformance.runtime.check import Unsupported

Tensors = dict[str, torch.Tensor]
Put = Callable[[torch.Tensor], torch.Tensor]


@dataclass(kw_only=True)
class _Maker:
    """Gives every tensor its own values, so that none can pass for another."""

    bucket_bytes: int
    seed: int
    put: Put

    def bits(self, dtype: torch.dtype, *shape: int) -> torch.Tensor:
        self.seed += 1
        return self.put(random_bits(*shape, dtype=dtype, seed=self.seed))

    def numbers(self, dtype: torch.dtype, *shape: int) -> torch.Tensor:
        """For what passes through a kernel, which is free to tidy NaNs and denormals."""
        self.seed += 1
        return self.put((normal(*shape, seed=self.seed) + 8).to(dtype))


def _odd_offsets(make: _Maker) -> Tensors:
    narrow = (torch.bfloat16, torch.bool, torch.float16, torch.uint8, torch.int8)
    wide = (torch.float32, torch.int64, torch.int32, torch.bfloat16, torch.float16)
    tensors = {}
    for index, (before, after) in enumerate(zip(narrow, wide, strict=True)):
        tensors[f"narrow.{index}"] = make.bits(before, 3 + 2 * index)
        tensors[f"wide.{index}"] = make.bits(after, 5, 7)
    return tensors


def _special_values(make: _Maker) -> Tensors:
    tensors = {}
    for dtype in (torch.float32, torch.bfloat16, torch.float16):
        limits = torch.finfo(dtype)
        values = [-0.0, 0.0, torch.nan, torch.inf, -torch.inf, limits.max, limits.tiny / 4, 1.0]
        tensors[f"edges.{dtype}"] = make.put(torch.tensor(values, dtype=dtype).roll(make.seed))
        tensors[f"patterns.{dtype}"] = make.bits(dtype, 2048)
    return tensors


def _scalars(make: _Maker) -> Tensors:
    dtypes = (torch.int64, torch.float32, torch.bfloat16, torch.bool)
    return {f"scalar.{dtype}": make.bits(dtype) for dtype in dtypes}


def _empty(make: _Maker) -> Tensors:
    return {
        "first": make.bits(torch.float32, 0),
        "full": make.bits(torch.float32, 6),
        "no_rows": make.bits(torch.bfloat16, 0, 4),
        "no_columns": make.bits(torch.float32, 4, 0),
    }


def _strided(make: _Maker) -> Tensors:
    return {
        "transposed": make.numbers(torch.float32, 6, 10).t(),
        "square_transposed": make.numbers(torch.bfloat16, 16, 16).t(),
        "experts_transposed": make.numbers(torch.bfloat16, 3, 8, 8).transpose(1, 2),
        "columns": make.numbers(torch.float16, 6, 12)[:, 4:8],
        "later_rows": make.numbers(torch.float16, 7, 4)[3:],
        "every_other": make.numbers(torch.float32, 20)[::2],
        "expanded": make.numbers(torch.float32, 1, 6).expand(4, 6),
        "one_of_a_column": make.numbers(torch.float32, 1, 5)[:, 2],
    }


def _tied(make: _Maker) -> Tensors:
    shared, flat = make.bits(torch.bfloat16, 10, 4), make.bits(torch.float32, 24)
    return {"embedding": shared, "flat.head": flat[:8], "flat.tail": flat[8:], "head": shared}


def _around_bucket_size(make: _Maker) -> Tensors:
    count = make.bucket_bytes // 2
    return {
        "one_under": make.bits(torch.bfloat16, count - 1),
        "fills_the_rest": make.bits(torch.bfloat16, 1),
        "exact": make.bits(torch.bfloat16, count),
        "exact_again": make.bits(torch.bfloat16, count),
        "small": make.bits(torch.bfloat16, 4),
    }


def _over_bucket_size(make: _Maker) -> Tensors:
    count = make.bucket_bytes // 4
    return {
        "small": make.bits(torch.float32, 3),
        "one_over": make.bits(torch.float32, count + 1),
        "two_and_a_half": make.bits(torch.bfloat16, 5, count),
        "double": make.bits(torch.float32, 2, count),
    }


def _many_buckets(make: _Maker) -> Tensors:
    return {
        f"layer.{index}": make.bits(torch.float32, make.bucket_bytes // 4) for index in range(5)
    }


def _fp8(make: _Maker) -> Tensors:
    try:
        make.bits(torch.float8_e4m3fn, 1).clone().cpu()
    except Exception as error:
        # Found here, so that a framework's own exceptions on fp8 still fail.
        raise Unsupported(f"the device has no fp8: {error}") from error
    return {
        "e4m3": make.bits(torch.float8_e4m3fn, 33, 31),
        "scale": make.bits(torch.float32, 33),
        "e5m2": make.bits(torch.float8_e5m2, 1023),
    }


_SETS = {
    "odd-offsets": _odd_offsets,
    "special-values": _special_values,
    "scalars": _scalars,
    "empty": _empty,
    "strided": _strided,
    "tied": _tied,
    "around-bucket-size": _around_bucket_size,
    "over-bucket-size": _over_bucket_size,
    "many-buckets": _many_buckets,
    "fp8": _fp8,
}
KINDS = tuple(_SETS)
# Those in dtypes that every device has.
PORTABLE_KINDS = tuple(kind for kind in KINDS if kind != "fp8")


def tensors(*kinds: str, bucket_bytes: int, version: int = 0, put: Put = torch.clone) -> Tensors:
    """The named sets, the same on every call. Views are taken after `put` has moved their base."""
    make = _Maker(bucket_bytes=bucket_bytes, seed=1009 * version, put=put)
    return {f"{kind}.{name}": each for kind in kinds for name, each in _SETS[kind](make).items()}
