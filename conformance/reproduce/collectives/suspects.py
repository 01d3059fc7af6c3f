"""From what each rank has done to cases that are small enough to try."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from conformance.oracles.collectives import MESSAGES
from conformance.reproduce.collectives.collective_case import CollectiveCase
from conformance.reproduce.collectives.steps import Group, Step

# A case holds all its tensors at once.
MAX_CALLS, MAX_ELEMENTS = 64, 1 << 24


def suspects_among(
    steps: Sequence[Sequence[Step]], *, has_streams: bool
) -> Iterator[CollectiveCase]:
    """Yield cases of the ranks' steps. Every call is in a plain case, and then in a race."""
    whole = CollectiveCase(steps=tuple(map(tuple, steps)))
    whole = _with_every_destruction(whole.without(_unanswered(whole)))
    cases = list(_pieces(whole))
    yield from cases
    if has_streams:
        yield from (replace(case, races=True) for case in cases)


def _unanswered(case: CollectiveCase) -> list[Hashable]:
    """List the calls and groups that some rank did not get to. Any stack would hang on them."""
    reached: Counter[Hashable] = Counter()
    required: dict[Hashable, int] = {}
    for step in (step for steps in case.steps for step in steps):
        if step.kind == "create":
            reached[step.group] += 1
            required[step.group] = len(case.steps)
        for part in step.parts:
            reached[part.key] += 1
            required[part.key] = 2 if part.function in MESSAGES else len(step.group.ranks)
    return [key for key, count in required.items() if reached[key] != count]


def _with_every_destruction(case: CollectiveCase) -> CollectiveCase:
    """Have every member destroy a group that one did, since a sound backend may wait for that."""
    due = {x.group: x for steps in case.steps for x in steps if x.kind == "destroy"}
    completed = []
    for rank, steps in enumerate(case.steps):
        done = {step.group for step in steps if step.kind == "destroy"}
        missing = (x for group, x in due.items() if rank in group.ranks and group not in done)
        completed.append((*steps, *missing))
    return replace(case, steps=tuple(completed))


def _pieces(case: CollectiveCase) -> Iterator[CollectiveCase]:
    sizes: dict[Hashable, int] = {}
    for part in case.parts:
        size = sum(each.numel for role in part.tensors for each in part.buffers(role))
        sizes[part.key] = max(size, sizes.get(part.key, 0))
    calls = [key for key in case.keys if not isinstance(key, Group)]
    pieces: list[list[Hashable]] = [[]]
    for key in calls:
        total = sizes[key] + sum(sizes[each] for each in pieces[-1])
        if pieces[-1] and (len(pieces[-1]) == MAX_CALLS or total > MAX_ELEMENTS):
            pieces.append([])
        pieces[-1].append(key)
    for piece in pieces if case.keys else ():
        yield case.without(set(calls) - set(piece))
