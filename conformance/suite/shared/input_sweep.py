"""Trying many inputs in one case, and naming the one that fails."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from conformance.runtime.check import Spoiled, Unavailable, is_judgement
from conformance.runtime.health import still_computes
from conformance.runtime.rank import Rank

Input = TypeVar("Input")


class InputError(Exception):
    """The stack raised on one of a case's inputs."""


def sweep(
    rank: Rank,
    inputs: Iterable[Input],
    judge: Callable[[Input], None],
    name: Callable[[Input], str] = str,
) -> None:
    """Judge each input, up to the first wrong answer.

    It goes on after an exception for as long as the device works, since in an optional case
    one refusal would otherwise hide every later wrong answer. It then raises the first.
    """
    right = 0
    raised: list[tuple[str, Exception]] = []
    not_run = Unavailable("the case has no input")
    for each in inputs:
        try:
            judge(each)
            right += 1
        except Unavailable as error:
            not_run = error
        except Spoiled as error:
            raise Spoiled(f"{error} in {name(each)}") from error
        except Exception as error:
            if is_judgement(error):
                raise AssertionError(f"{error} in {name(each)}") from error
            raised.append((name(each), error))
            if not still_computes(rank):
                break

    rank.record("inputs", f"{right} right, {len(raised)} raised")
    if raised:
        where, first = raised[0]
        raise InputError(f"{type(first).__name__}: {first} in {where}") from first
    if not right:
        raise not_run
