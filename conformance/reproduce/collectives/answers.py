"""What a collective must leave in each of a rank's tensors, worked out on the host."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import torch

from conformance.oracles.assertions import Answer
from conformance.oracles.collectives import Block, reduced, reduction_bound
from conformance.reproduce.collectives.steps import Buffer, Part


@dataclass(frozen=True)
class Repeated:
    """Stands for `length` elements that repeat an answer."""

    length: int
    answer: Answer


@dataclass(frozen=True)
class Exchange:
    """Holds every rank's part in one collective or message."""

    # By global rank, in ascending order.
    parts: Mapping[int, Part[Buffer]]
    period: int

    def results(self, rank: int) -> list[tuple[str, list[list[Repeated]]]]:
        """Return each role whose content is promised afterwards, with that of each tensor."""
        part, results = self.parts[rank], []
        if blocks := [self._received(part, x) for x in part.sources(rank, list(self.parts))]:
            role = part.role("output")
            tensors = [blocks] if role in part.route.joined else [[each] for each in blocks]
            lengths = [sum(each.length for each in tensor) for tensor in tensors]
            if lengths != [each.numel for each in part.buffers(role)]:
                raise ValueError("the ranks' tensors do not match")
            results.append((role, tensors))
        # A reduction's input is the backend's to work in.
        if not (part.route.reduces or part.in_place):
            results.append(("input", [[self._cut(x, 0, x.numel)] for x in part.buffers("input")]))
        return results

    def _received(self, part: Part[Buffer], sources: list[Block]) -> Repeated:
        blocks = [self._sent(each) for each in sources]
        if not part.route.reduces:
            return blocks[0]
        if len({each.length for each in blocks}) > 1:
            raise ValueError("the ranks' tensors do not match")
        terms, op = torch.stack([each.answer.expected for each in blocks]), part.options["op"]
        return Repeated(blocks[0].length, Answer(reduced(terms, op), reduction_bound(terms, op)))

    def _sent(self, block: Block) -> Repeated:
        part = self.parts[block.sender]
        role = part.role("input")
        sizes = part.block_sizes(role, len(self.parts))
        if role in part.route.joined:
            return self._cut(part.buffers(role)[0], sum(sizes[: block.place]), sizes[block.place])
        return self._cut(part.buffers(role)[block.place], 0, sizes[block.place])

    def _cut(self, buffer: Buffer, start: int, length: int) -> Repeated:
        values = buffer.values(start, min(length, self.period), self.period)
        return Repeated(length, Answer(values))
