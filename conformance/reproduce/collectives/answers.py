"""What a collective must leave in each of a rank's tensors, worked out on the host."""

from __future__ import annotations

import functools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.assertions import Answer
from conformance.reproduce.collectives.steps import SPLITS, Buffer, Part

_COMBINE: dict[str, Any] = {
    "SUM": torch.add,
    "AVG": torch.add,
    "PRODUCT": torch.mul,
    "MIN": torch.minimum,
    "MAX": torch.maximum,
    "BAND": torch.bitwise_and,
    "BOR": torch.bitwise_or,
    "BXOR": torch.bitwise_xor,
}


@dataclass(frozen=True)
class Stretch:
    """`length` elements that repeat an answer."""

    length: int
    answer: Answer


@dataclass(frozen=True)
class Exchange:
    """One collective or message."""

    # By global rank, in ascending order.
    parts: Mapping[int, Part]
    period: int

    def results(self, rank: int) -> list[tuple[str, list[list[Stretch]]]]:
        """For each role whose content is promised afterwards, that of each of its tensors."""
        part, found = self.parts[rank], self._written(rank)
        role = "tensor" if "tensor" in part.tensors else "output"
        if found is not None:
            lengths = [sum(each.length for each in stretches) for stretches in found]
            if lengths != [each.numel for each in part.buffers(role)]:
                raise ValueError("the ranks' tensors do not match")
        results = [] if found is None else [(role, found)]
        # A reduction's input is the backend's to work in.
        if "op" not in part.options and not part.in_place:
            results.append(("input", [[self._cut(x, 0, x.numel)] for x in part.buffers("input")]))
        return results

    def _written(self, rank: int) -> list[list[Stretch]] | None:
        part, everyone = self.parts[rank], list(self.parts)
        root = part.options.get("src", part.options.get("dst"))
        match part.function:
            case "broadcast" | "scatter" | "recv" | "irecv":
                return [[self._sent(part.options["src"], rank)]]
            case "gather" | "reduce" if rank != root:
                return None
            case "all_reduce" | "reduce" | "reduce_scatter" | "reduce_scatter_tensor":
                terms = [self._sent(src, rank) for src in everyone]
                if len({each.length for each in terms}) > 1:
                    raise ValueError("the ranks' tensors do not match")
                answer = reduced([each.answer.expected for each in terms], part.options["op"])
                return [[Stretch(terms[0].length, answer)]]
            case "all_gather" | "gather" | "all_to_all":
                return [[self._sent(src, rank)] for src in everyone]
            case "all_gather_into_tensor" | "all_to_all_single":
                return [[self._sent(src, rank) for src in everyone]]
        return None

    def _sent(self, src: int, dst: int) -> Stretch:
        part, place, count = self.parts[src], list(self.parts).index(dst), len(self.parts)
        buffers = part.buffers("tensor") or part.buffers("input")
        buffer = buffers[place if isinstance(part.tensors.get("input"), list) else 0]
        if part.function not in ("reduce_scatter_tensor", "all_to_all_single"):
            return self._cut(buffer, 0, buffer.numel)
        row = math.prod(buffer.shape[1:])
        blocks = [rows * row for rows in part.options.get(SPLITS["input"], ())]
        blocks = blocks or [buffer.numel // count] * count
        if sum(blocks) != buffer.numel:
            raise ValueError("the input cannot be divided among the ranks")
        return self._cut(buffer, sum(blocks[:place]), blocks[place])

    def _cut(self, buffer: Buffer, start: int, length: int) -> Stretch:
        values = buffer.values(start, min(length, self.period), self.period)
        return Stretch(length, Answer(values))


def reduced(terms: Sequence[Tensor], op: str | float) -> Answer:
    dtype, count = terms[0].dtype, len(terms)
    combine = _COMBINE[op if isinstance(op, str) else "SUM"]
    if not dtype.is_floating_point:
        total = functools.reduce(combine, terms)
        if op != "AVG":
            return Answer(total)
        # Backends differ in where they divide, and in how they round a mean that is not whole.
        is_whole = (total % count == 0) & (torch.stack(list(terms)) % count == 0).all(0)
        return Answer(total // count, torch.where(is_whole, 0.0, float(count + 1)))

    # A stack may narrow float64.
    info = torch.finfo(torch.float32 if dtype is torch.float64 else dtype)
    wide = torch.stack([each.double() for each in terms])
    wide = wide * (1 / count if op == "AVG" else 1 if isinstance(op, str) else op)
    total = functools.reduce(combine, wide)
    if op in ("MIN", "MAX"):
        # Backends differ on a NaN, and may flush a denormal.
        is_tiny = ((wide != 0) & (wide.abs() < info.tiny)).any(0)
        within = torch.where(is_tiny, info.tiny, 0.0).masked_fill(total.isnan(), math.inf)
        return Answer(total, within)
    # Each hop may round, and so may a division or a factor, which can also come last.
    size = total.abs() if op == "PRODUCT" else wide.abs().sum(0)
    roundings = count if op in ("SUM", "PRODUCT") else count + 2
    within = (roundings * info.eps / 2 * size + count * info.tiny).nan_to_num(0, 0)
    largest = wide.abs().clamp(min=1).prod(0) if op == "PRODUCT" else size * count
    may_overflow = total.isfinite() & (largest > info.max) & (size > 0)
    if op == "SUM":
        may_overflow &= size > info.max
    return Answer(total, within.masked_fill(may_overflow, math.inf))
