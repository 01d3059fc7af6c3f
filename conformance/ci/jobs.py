"""The hardware workflow's jobs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from conformance.errors import UsageError
from conformance.evidence.folder import Run
from conformance.matrix import Matrix

MOST_JOBS = 256


@dataclass(frozen=True, kw_only=True)
class Job:
    """One platform, or one of its stacks, on a self-hosted runner."""

    platform: str
    name: str
    runner: list[str]
    # Jobs of one pool use the same devices, and take turns.
    pool: str
    stack: str = ""


def platform_names(matrix: Matrix, text: str) -> list[str]:
    """From a repository variable or a workflow's input: names between commas or spaces."""
    names = list(dict.fromkeys(text.replace(",", " ").split()))
    for name in names:
        matrix.platform(name)
    return names


def plan_jobs(matrix: Matrix, enabled: Sequence[str], only: Sequence[str] = ()) -> list[Job]:
    # A job that no runner takes would wait for a day, and hold the table up.
    if strangers := [name for name in only if name not in enabled]:
        raise UsageError(
            f"{', '.join(strangers)}: not enabled. Enabled: {', '.join(enabled) or 'none'}"
        )
    jobs = [
        _job(matrix, name, stack) for name in only or enabled for stack in _stacks(matrix, name)
    ]
    if len(jobs) > MOST_JOBS:
        raise UsageError(f"found {len(jobs)} jobs, and GitHub allows at most {MOST_JOBS}")
    return jobs


def undelivered(
    matrix: Matrix, expected: Sequence[str], runs: Sequence[Run], only: str | None = None
) -> list[tuple[str, str | None]]:
    """The expected platforms, each with a stack, that have no run. `only` narrows the stacks."""
    found = {(x.record.platform, stack) for x in runs for stack in (None, x.record.stack_name)}
    jobs = [(name, x) for name in expected for x in ([only] if only else _stacks(matrix, name))]
    return [job for job in jobs if job not in found]


def _stacks(matrix: Matrix, name: str) -> list[str | None]:
    return [*matrix.platform(name).stacks] or [None]


def _job(matrix: Matrix, name: str, stack: str | None) -> Job:
    matrix = matrix.on_stack(name, stack)
    platform = matrix.platform(name)
    if not platform.runner:
        raise UsageError(f"{name} has no runner; give it labels, as runner: [self-hosted, {name}]")
    # A layer runs on the devices of the platform beneath it.
    beneath = (matrix.known_platforms[each] for each in matrix.lineage(name))
    owner = next((each for each in beneath if each.runner and not each.layer), platform)
    pool = "+".join(sorted({label.lower() for label in owner.runner}))
    return Job(
        platform=name, name=platform.name, runner=platform.runner, pool=pool, stack=stack or ""
    )
