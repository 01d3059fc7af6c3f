"""Sorting a platform's runs into rows, and choosing the stack that each row shows."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from conformance.evidence.audit import Audit, impossible_date
from conformance.evidence.folder import Run
from conformance.evidence.reader import Reader
from conformance.evidence.record import Record
from conformance.evidence.rejection import Rejection
from conformance.matrix import Matrix
from conformance.protocol.checks import CheckId
from conformance.protocol.own_names import PYTEST
from conformance.protocol.results import Cause

Key = TypeVar("Key", bound=Hashable)
_NOT_REACHED = (Cause.FILTERED, Cause.ABORTED, Cause.BREAKER)


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """The runs behind one row. Each list is oldest first."""

    # The device models, and the name of one of the entry's `stacks`.
    models: tuple[str, ...] = ()
    stack: str | None = None
    # The runs of the stack that the row shows. Those that add a pass are read whole.
    audits: list[Audit] = field(default_factory=list)
    # Failing runs on a stack that cannot be told from it. Only their failures count.
    failing_runs: list[Audit] = field(default_factory=list)
    # Every sound run that belongs to the row, whatever its stack.
    history: list[Audit] = field(default_factory=list)


def gather(matrix: Matrix, runs: Sequence[Run]) -> tuple[list[Evidence], list[Rejection]]:
    """Sort the runs of one platform into rows, and say which of them are damaged."""
    reader, runs = Reader(matrix), sorted(runs, key=lambda run: run.order)
    while True:
        audits = reader.failures_of(runs)
        rejected = len(reader.rejections)
        rows = _rows(matrix, reader, audits)
        # A run that was found damaged on the way may have had a say.
        if len(reader.rejections) == rejected:
            return rows, reader.rejections


def newest_that_counts(
    groups: Iterable[Sequence[Audit]], reader: Reader | None = None, feature: str | None = None
) -> Sequence[Audit]:
    """Of the runs of several stacks or versions, those that replace the others.

    A spot check or a broken start replaces nothing, unless a check failed in it. Nor does a run
    whose date cannot be right.
    """
    prefix = f"{feature}/" if feature else ""

    def rank(group: Sequence[Audit]) -> tuple[bool, bool, object]:
        dated = [each for each in group if not impossible_date(each.run.record)]
        counting = [
            each
            for each in dated
            if each.run.record.is_whole or any(x.startswith(prefix) for x in each.unwaived)
        ]
        if not counting and reader and _add_up_to_a_whole(reader.representatives(dated)):
            counting = dated
        return bool(counting), bool(dated), (counting or dated or group)[-1].run.order

    return max(groups, key=rank, default=[])


def grouped(audits: Iterable[Audit], key: Callable[[Record], Key]) -> dict[Key, list[Audit]]:
    groups: dict[Key, list[Audit]] = {}
    for each in audits:
        groups.setdefault(key(each.run.record), []).append(each)
    return groups


def may_be_one_stack(one: Record, other: Record) -> bool:
    """Say whether two runs differ only in what one of them could not read, or did not ask for."""
    ours, theirs = one.stack, other.stack
    if ours is None or theirs is None or ours == theirs:
        return ours is not None and theirs is not None
    if (ours.models, ours.torch, ours.fault) != (theirs.models, theirs.torch, theirs.fault):
        return False
    pairs = [(getattr(ours, x), getattr(theirs, x)) for x in ("driver", "toolkit", "library")]
    for name in {name for name, _ in (*ours.packages, *theirs.packages)}:
        found = [x.observed.versions.get(name, "") for x in (one, other) if x.observed]
        # A package that the entry has begun or ceased to list may have been there all along.
        if all(found) or _lists(one, name) == _lists(other, name):
            pairs.append((found[0], found[1]))
    return all(None in pair or pair[0] == pair[1] for pair in pairs)


def _lists(record: Record, package: str) -> bool:
    lists = [record.entry.get(key) for key in ("imports", "packages")]
    return any(isinstance(names, list) and package in names for names in lists)


def _rows(matrix: Matrix, reader: Reader, audits: list[Audit]) -> list[Evidence]:
    platform = matrix.platforms.get(audits[0].run.record.platform) if audits else None
    declared = platform.stacks if platform else {}

    def stack_name(record: Record) -> str | None:
        # A stack that has left the matrix could never be replaced in a row of its own.
        return record.stack_name if record.stack_name in declared else None

    def is_set_apart(one: Record, other: Record) -> bool:
        # Two named stacks may differ in a switch alone. Each then answers for its own failures.
        seen = [(x.observed.variables, x.observed.image) for x in (one, other) if x.observed]
        names = {stack_name(one), stack_name(other)}
        return None not in names and len(names) == 2 and seen[0] != seen[1]

    rows = []
    failing = [each for each in audits if each.failures]
    for stack, named in grouped(audits, stack_name).items():
        by_models = grouped(named, lambda record: record.observed and record.observed.models)
        unseen = by_models.pop(None, [])
        for models, history in by_models.items():
            shown = _shown_stack(reader, history)
            reader.representatives(shown)
            others = set(map(id, shown))
            record = shown[-1].run.record
            rows.append(
                Evidence(
                    models=models or (),
                    stack=stack,
                    audits=reader.failures_of(each.run for each in shown),
                    failing_runs=[
                        each
                        for each in failing
                        if id(each) not in others and may_be_one_stack(each.run.record, record)
                        if not is_set_apart(each.run.record, record)
                    ],
                    history=sorted([*history, *unseen], key=lambda each: each.run.order),
                )
            )
        if not by_models:
            # A broken host says more than an absent one.
            newest = max(
                unseen, key=lambda each: (each.run.record.state == "error", each.run.order)
            )
            whole = reader.whole(newest.run)
            rows.append(Evidence(stack=stack, audits=[whole] if whole else [], history=unseen))
    return rows


def _shown_stack(reader: Reader, history: list[Audit]) -> Sequence[Audit]:
    # A run with a fault on shows what a failure looks like, and yields to any that measured.
    ordinary = [each for each in history if not each.run.record.fault] or history
    return newest_that_counts(grouped(ordinary, lambda record: record.stack).values(), reader)


def _add_up_to_a_whole(audits: Sequence[Audit]) -> bool:
    """Say whether shards, or resumed runs, have between them run all that they selected."""
    listed: set[str] = set()
    ran: set[str] = set()
    for results in (results for each in audits for results in each.by_feature.values()):
        results = {key: x for key, x in results.items() if x.cause is not Cause.FULL_TIER}
        # A pytest that was cut short is no check of its own.
        results = {key: x for key, x in results.items() if CheckId(key).name != PYTEST}
        listed |= results.keys()
        ran |= {key for key, x in results.items() if x.cause not in _NOT_REACHED}
    return bool(ran) and ran == listed
