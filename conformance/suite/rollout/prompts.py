"""Arithmetic questions as prompts, from a few tokens to most of the context."""

from __future__ import annotations

import random
from collections.abc import Sequence

from conformance.runtime.rank import Rank
from conformance.suite.rollout.drivers.driver import Request
from conformance.suite.shared.checkpoints import Checkpoint

# The same before and after a change to the engine, and in part longer than a block of a prefix
# cache, so that a stale one shows. Every expert of a generated model gets dozens of their tokens.
ROUND = (0.01, 0.02, 0.03, 0.04, 0.05, 0.06, 0.1, 0.45)

_NAMES = ("Ada", "Ben", "Chen", "Dana", "Emil", "Farah")
_THINGS = ("apples", "books", "coins", "stamps", "tickets")
_QUESTION = (
    "Question: {name} has {first} {things} and buys {second} more. How many are there now?\n"
    "Answer: {name} starts with {first} {things}. Adding {second} gives {total}.\n\n"
)


def requests(rank: Rank, checkpoint: Checkpoint, shares: Sequence[float] = ROUND) -> list[Request]:
    """Return requests whose prompts' lengths are these shares of the longest."""
    longest, length = (1500, 128) if rank.full_size else (400, 32)
    length = min(length, checkpoint.context // 4)
    # SGLang keeps a few positions back.
    longest = min(longest, checkpoint.context - length - 8)
    return [
        Request(prompt=prompt(checkpoint, max(2, round(share * longest)), seed), length=length)
        for seed, share in enumerate(shares)
    ]


def prompt(checkpoint: Checkpoint, length: int, seed: int) -> list[int]:
    """Return the first `length` tokens of a list of questions and answers."""
    choose = random.Random(seed)
    parts = []
    # A question has well over ten tokens.
    for _ in range(length // 10 + 1):
        first, second = choose.randrange(2, 500), choose.randrange(2, 500)
        words = {"name": choose.choice(_NAMES), "things": choose.choice(_THINGS)}
        parts.append(_QUESTION.format(**words, first=first, second=second, total=first + second))
    return checkpoint.encode("".join(parts))[:length]
