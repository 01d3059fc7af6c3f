"""Putting the ranks' sides of each collective together, and judging it."""

from __future__ import annotations

import dataclasses
from collections import Counter
from collections.abc import Hashable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.assertions import Answer, assert_answer
from conformance.oracles.collectives import reduced, reduction_bound
from conformance.protocol.shadow import CHECKED, PARTLY, Finding
from conformance.reproduce.collectives.steps import Buffer, Part
from conformance.shadow.journal import take_data
from conformance.shadow.judging import NO_REFERENCE, without_values
from conformance.shadow.transfers import Side, name_of, step_for

INCOMPLETE = "a collective that was not seen to end on every rank"
MISMATCHED = "a collective whose ranks made different calls"
UNKNOWN_REDUCTION = "a reduction whose operation this torch does not show"
# The oldest one that still waits for a rank is given up when there are more.
MAX_WAITING = 1024


class Exchanges:
    """Collects the sides from the ranks' journals, and counts the outcomes."""

    def __init__(self) -> None:
        # By outcome and function.
        self.counts: Counter[tuple[str, str]] = Counter()
        self._waiting: dict[str, list[dict[str, Any]]] = {}

    def add(self, entry: dict[str, Any]) -> tuple[Finding, list[Side]] | None:
        """Take one side from a journal. If it is the last of a wrong exchange, return that."""
        entries = self._waiting.setdefault(entry["key"], [])
        entries.append(entry)
        if len(entries) < entry["parties"]:
            self.give_up(MAX_WAITING)
            return None
        sides = sorted(map(take_data, self._waiting.pop(entry["key"])), key=lambda x: x.rank)
        outcome, finding = judge(sides)
        self.counts[outcome, entry["function"]] += len(sides)
        return (finding, sides) if finding else None

    def give_up(self, kept: int = 0) -> None:
        while len(self._waiting) > kept:
            for entry in self._waiting.pop(next(iter(self._waiting))):
                self.counts[INCOMPLETE, entry["function"]] += 1
                Path(entry["file"]).unlink()


def judge(sides: list[Side]) -> tuple[str, Finding | None]:
    """Return the outcome of one call from its sides in rank order, and a finding if it is wrong."""
    if len(set(map(_call_of, sides))) > 1:
        return MISMATCHED, None
    members, sent = [x.rank for x in sides], {x.rank: x.sent for x in sides if x.sent}
    sizes = (n for x in sides for role in x.part.tensors for n in x.part.block_sizes(role, x.size))
    is_whole = all(step_for(each, sides[0].size) == 1 for each in sizes)
    try:
        blocks = [
            (side, sources[0].sender, actual, [sent[x.sender][x.place] for x in sources])
            for side in sides
            for sources, actual in zip(
                side.part.sources(side.rank, members), side.received, strict=True
            )
        ]
        if any(len(term) != len(actual) for *_, actual, terms in blocks for term in terms):
            return MISMATCHED, None
        for side, sender, actual, terms in blocks:
            what = "the result" if side.part.route.reduces else f"the data from rank {sender}"
            if problem := _problem(side.part, actual, terms, f"on rank {side.rank}, {what}"):
                if side.part.route.reduces and side.part.options["op"] is None:
                    return UNKNOWN_REDUCTION, None
                problem += "" if is_whole else ", in a sample of its elements"
                return CHECKED, dataclasses.replace(side.finding, problem=problem)
    except (RuntimeError, IndexError, KeyError, ValueError):
        return NO_REFERENCE, None
    return CHECKED if is_whole else PARTLY, None


def _call_of(side: Side) -> Hashable:
    """Return what the sides of one call have in common. A message's key has its ends."""
    part, dtype = side.part, (side.sent or side.received)[0].dtype
    return name_of(part), dtype, part.options.get("op"), part.key or part.root, side.sequence


def _problem(part: Part[Buffer], actual: Tensor, sent: list[Tensor], what: str) -> str | None:
    """Say, without any value, how a block differs from what the blocks `sent` must give."""
    answer = Answer(_comparable(sent[0]))
    if part.route.reduces:
        # An 8-bit float keeps its dtype here, since that decides its bound.
        terms = torch.stack([x.float() if x.dtype is torch.float64 else x for x in sent])
        op = "SUM" if part.options["op"] is None else part.options["op"]
        answer = Answer(reduced(terms, op), reduction_bound(terms, op))
    try:
        assert_answer(_comparable(actual), answer, what)
    except AssertionError as error:
        return without_values(error)
    return None


def _comparable(values: Tensor) -> Tensor:
    # A stack may narrow float64, and the host cannot compare 8-bit floats.
    return values.float() if values.is_floating_point() and values.itemsize in (1, 8) else values
