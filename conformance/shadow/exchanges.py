"""Putting the ranks' sides of each collective together, and judging it."""

from __future__ import annotations

import dataclasses
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from conformance.oracles.assertions import Answer, assert_answer
from conformance.protocol.shadow import CHECKED, PARTLY, Finding
from conformance.reproduce.collectives.answers import reduced
from conformance.shadow.journal import take_data
from conformance.shadow.judging import NO_REFERENCE, without_values
from conformance.shadow.transfers import Side, step_for

INCOMPLETE = "a collective that was not seen to end on every rank"
MISMATCHED = "a collective whose ranks made different calls"
UNKNOWN_REDUCTION = "a reduction whose operation this torch does not show"
# The oldest one that still waits for a rank is given up when there are more.
MOST_WAITING = 1024


class Exchanges:
    def __init__(self) -> None:
        # By outcome and function.
        self.counts: Counter[tuple[str, str]] = Counter()
        self._waiting: dict[str, list[dict[str, Any]]] = {}

    def add(self, entry: dict[str, Any]) -> tuple[Finding, list[Side]] | None:
        """Take one side from a journal. If it is the last of a wrong exchange, return that."""
        entries = self._waiting.setdefault(entry["key"], [])
        entries.append(entry)
        if len(entries) < entry["parties"]:
            self.give_up(MOST_WAITING)
            return None
        sides = sorted(map(take_data, self._waiting.pop(entry["key"])), key=lambda x: x.rank)
        outcome, finding = _judge(sides)
        self.counts[outcome, entry["function"]] += len(sides)
        return (finding, sides) if finding else None

    def give_up(self, kept: int = 0) -> None:
        while len(self._waiting) > kept:
            for entry in self._waiting.pop(next(iter(self._waiting))):
                self.counts[INCOMPLETE, entry["function"]] += 1
                Path(entry["file"]).unlink()


def _judge(sides: list[Side]) -> tuple[str, Finding | None]:
    first = sides[0]
    if len({(x.function, x.dtype, x.op, x.root, x.sequence) for x in sides}) > 1:
        return MISMATCHED, None
    is_whole = all(step_for(n, x.size) == 1 for x in sides for each in x.sizes for n in each)
    try:
        expected = [(side, *each) for side in sides for each in _sources(side, sides)]
        if any(len(term) != len(found) for _, _, found, terms in expected for term in terms):
            return MISMATCHED, None
        for side, what, found, terms in expected:
            if problem := _problem(found, terms, first.op, f"on rank {side.rank}, {what}"):
                if first.op is None:
                    return UNKNOWN_REDUCTION, None
                problem += "" if is_whole else ", in a sample of its elements"
                return CHECKED, dataclasses.replace(side.finding, problem=problem)
    except (RuntimeError, IndexError, KeyError):
        return NO_REFERENCE, None
    return CHECKED if is_whole else PARTLY, None


def _sources(side: Side, sides: list[Side]) -> Iterator[tuple[str, Tensor, list[Tensor]]]:
    """For each block that a rank got: its name, its sample, and the samples that make it."""

    def sent_by(other: Side) -> Tensor:
        return other.sent[side.rank if len(other.sent) > 1 else 0]

    if side.op != "":
        yield from (("the result", x, list(map(sent_by, sides))) for x in side.received)
        return
    from_root = side.function in ("broadcast", "scatter", "send")
    senders = [x for x in sides if x.rank == side.root] if from_root else sides
    for sender, found in zip(senders, side.received, strict=False):
        yield f"the data from rank {sender.rank}", found, [sent_by(sender)]


def _problem(found: Tensor, terms: list[Tensor], op: str | float | None, what: str) -> str | None:
    # A stack may narrow float64, and the host cannot compare 8-bit floats.
    if found.dtype is torch.float64 or (found.is_floating_point() and found.itemsize == 1):
        found, terms = found.float(), [each.float() for each in terms]
    try:
        assert_answer(found, Answer(terms[0]) if op == "" else reduced(terms, op or "SUM"), what)
    except AssertionError as error:
        return without_values(error)
    return None
