"""Which calls the sweeps make. Every choice is seeded, and the same on every rank."""

from __future__ import annotations

import dataclasses
import functools
import itertools
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import torch

from conformance.oracles.inputs import TRAINING_DTYPES
from conformance.suite.collective import calls, sequences, values
from conformance.suite.collective.calls import PlannedCall
from conformance.suite.shared.pairwise import Choice, pairwise

COMMON = (torch.float32, torch.bfloat16)
NUMBERS = (*TRAINING_DTYPES, torch.int32, torch.int64)
EVERY_DTYPE = (*NUMBERS, torch.bool, torch.uint8)


@dataclass(frozen=True)
class Kind:
    """Names a collective with its operation, and the dtypes that are asked of it."""

    collective: str
    dtypes: tuple[torch.dtype, ...]
    op: str | None = None
    # Whether it carries most of training's bytes, and so is swept the furthest.
    bulk: bool = False
    optional: bool = False

    def __str__(self) -> str:
        only = [str(self.dtypes[0]).removeprefix("torch.")] if len(self.dtypes) == 1 else []
        return ".".join([self.collective, *([self.op] if self.op else []), *only])

    def blocks(self, ranks: int) -> int:
        """Count the blocks that go into or come out of one call."""
        single = ("broadcast", "all_reduce", "reduce", *calls.POINT_TO_POINT)
        return 1 if self.collective in single else ranks

    def call(self, numel: int, seed: int, dtype: torch.dtype | None = None) -> PlannedCall:
        """Plan one call. Without a `dtype`, successive seeds take each in turn."""
        dtype = dtype or self.dtypes[seed % len(self.dtypes)]
        return PlannedCall(
            collective=self.collective, op=self.op, numel=numel, dtype=dtype, seed=seed
        )


# What is optional here is optional in the checks of single calls too.
KINDS = (
    Kind("broadcast", EVERY_DTYPE, bulk=True),
    Kind("all_gather_into_tensor", EVERY_DTYPE, bulk=True),
    Kind("all_to_all_single", COMMON, bulk=True),
    Kind("all_reduce", NUMBERS, "SUM", bulk=True),
    Kind("reduce_scatter_tensor", TRAINING_DTYPES, "SUM", bulk=True),
    Kind("all_reduce", TRAINING_DTYPES, "AVG"),
    *(Kind("all_reduce", NUMBERS, op) for op in ("MIN", "MAX")),
    *(Kind("reduce_scatter_tensor", TRAINING_DTYPES, op) for op in ("AVG", "MIN", "MAX")),
    Kind("reduce_scatter_in_place", TRAINING_DTYPES, "SUM"),
    Kind("reduce", COMMON, "SUM"),
    *(Kind(name, EVERY_DTYPE) for name in ("all_gather", "all_gather_in_place", "scatter")),
    *(Kind(name, COMMON) for name in ("all_to_all", "all_to_all_uneven")),
    *(Kind(name, EVERY_DTYPE) for name in calls.POINT_TO_POINT),
    Kind("gather", EVERY_DTYPE, optional=True),
    Kind("reduce_scatter", COMMON, "SUM", optional=True),
)
# Each dtype has a case of its own, so that a refusal of one hides no other.
RARE_KINDS = (
    *(Kind("all_to_all_single", (each,), optional=True) for each in EVERY_DTYPE[2:]),
    *(Kind("reduce_scatter_tensor", (each,), "SUM", optional=True) for each in NUMBERS[3:]),
    Kind("all_reduce", (torch.float32,), "PRODUCT", optional=True),
)

# Past 256, so that every remainder by a vector's width or a warp's comes up.
SMALL = range(1, 261)
FIRST_OCTAVE = 8
SIZE_CLASSES = {
    "one": (1, 2),
    "few": (2, 64),
    "hundreds": (64, 1 << 10),
    "thousands": (1 << 10, 1 << 14),
    "many": (1 << 14, 1 << 17),
}

# The hidden width, the feed-forward width, the width of the keys, and the vocabulary.
MODELS = {
    "Qwen2.5-0.5B": (896, 4864, 128, 151_936),
    "Qwen2.5-1.5B": (1536, 8960, 256, 151_936),
    "Qwen2.5-7B": (3584, 18_944, 512, 152_064),
    "Qwen3-4B": (2560, 9728, 1024, 151_936),
    "Qwen3-32B": (5120, 25_600, 1024, 151_936),
    "Qwen3-30B-A3B": (2048, 768, 512, 151_936),
    "Llama-3.1-8B": (4096, 14_336, 1024, 128_256),
    "DeepSeek-V3": (7168, 2048, 576, 129_280),
}
TOKENS = (1, 37, 512, 4096)
SHARDS = (1, 2, 8, 64)


def octave_sizes(dense: int, top: int) -> list[int]:
    """Return sizes in every octave up to the one that starts at 2**top.

    Below 2**dense they lie on and beside each power of two, and in between. From there on each
    octave has one, never more than twice the last, with a remainder that changes.
    """
    draw = random.Random(0).random
    sizes = []
    for octave in range(FIRST_OCTAVE, top + 1):
        power = 1 << octave
        if octave < dense:
            sizes += [power - 1, power, power + 1, power + 8, power + int(draw() * power)]
            sizes.append(3 * power // 2)
        else:
            sizes.append(power + (8, 5, 7, 12)[octave % 4])
    return sizes


def model_sizes(largest: int, total: int) -> list[int]:
    """Return sizes of real parameters, shards and activations, which add up to `total` at most."""
    sizes = []
    for hidden, inner, keys, vocabulary in MODELS.values():
        weights = [hidden * rows for rows in (1, keys, hidden, inner, vocabulary)]
        layer = hidden * (2 * hidden + 2 * keys + 3 * inner + 2)
        sizes += [size // count for size in (*weights, layer) for count in SHARDS]
        sizes += [tokens * width for tokens in TOKENS for width in (hidden, keys, vocabulary)]
    draw = random.Random(0).random
    chosen = []
    for size in sorted(dict.fromkeys(sizes), key=lambda _: draw()):
        if size <= min(largest, total):
            chosen.append(size)
            total -= size
    return sorted(chosen)


def in_turn(kind: Kind, sizes: Iterable[int]) -> list[PlannedCall]:
    """Return one call of each size. Shuffled seeds keep a dtype from going with a remainder."""
    sizes = list(sizes)
    draw = random.Random(str(kind)).random
    seeds = sorted(range(len(sizes)), key=lambda _: draw())
    return [kind.call(size, seed) for size, seed in zip(sizes, seeds, strict=True)]


@functools.cache
def mixed(form: str, world_size: int, *, streams: bool, seed: int) -> dict[str, list[PlannedCall]]:
    """Return, for each of `sequences.GROUPS`, calls in which every two settings meet."""
    offered = calls.FORMS.get(form)
    kinds = [x for x in KINDS if not x.optional and (not offered or x.collective in offered)]
    places = ["default", "side"] if streams else ["default"]
    factors: dict[str, Sequence[object]] = {
        "kind": kinds,
        "dtype": EVERY_DTYPE,
        "values": (*values.ANY_DTYPE, *values.FLOAT_ONLY),
        "size": list(SIZE_CLASSES),
        "groups": sequences.GROUPS[: 3 if world_size > 2 else 2],
        "timing": [
            *((False, place, place) for place in places),
            *((True, *pair) for pair in itertools.product(places, repeat=2)),
        ],
        "layout": ("flat", "offset"),
    }

    def fits(kind: Kind, choice: Choice) -> bool:
        groups = choice.get("groups", "whole")
        if kind.collective in calls.POINT_TO_POINT:
            # With one member there is nobody to send to.
            if len(sequences.subsets(world_size, groups)[0]) == 1:
                return False
        # torch does not say whether the source of a functional broadcast is a global rank.
        elif (form, kind.collective) == ("functional", "broadcast") and groups != "whole":
            return False
        dtype = choice.get("dtype", torch.float32)
        return dtype in kind.dtypes and (
            dtype.is_floating_point or choice.get("values") not in values.FLOAT_ONLY
        )

    def allowed(choice: Choice) -> bool:
        return any(fits(kind, choice) for kind in ([choice["kind"]] if "kind" in choice else kinds))

    draw = random.Random(seed).random
    by_groups: dict[str, list[PlannedCall]] = {}
    for number, choice in enumerate(sorted(pairwise(factors, allowed, seed), key=lambda _: draw())):
        low, high = SIZE_CLASSES[choice["size"]]
        async_op, stream, reader = choice["timing"]
        call = dataclasses.replace(
            choice["kind"].call(int(low * (high / low) ** draw()), number, choice["dtype"]),
            values=choice["values"],
            layout=choice["layout"],
            form=form,
            async_op=async_op,
            stream=stream,
            reader=reader,
        )
        by_groups.setdefault(choice["groups"], []).append(call)
    return by_groups
