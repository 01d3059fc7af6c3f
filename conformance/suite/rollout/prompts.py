"""Arithmetic questions as prompts, from a few tokens to most of the context."""

from __future__ import annotations

import random

from conformance.suite.rollout.checkpoints import Checkpoint

_NAMES = ("Ada", "Ben", "Chen", "Dana", "Emil", "Farah")
_THINGS = ("apples", "books", "coins", "stamps", "tickets")
_QUESTION = (
    "Question: {name} has {first} {things} and buys {second} more. How many are there now?\n"
    "Answer: {name} starts with {first} {things}. Adding {second} gives {total}.\n\n"
)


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
