"""The hardware workflow's jobs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from conformance.errors import UsageError
from conformance.evidence.folder import Run
from conformance.matrix import Matrix

MAX_JOBS = 256


@dataclass(frozen=True, kw_only=True)
class Job:
    """One platform, or one of its stacks, on a self-hosted runner."""

    platform: str
    name: str
    runner: list[str]
    # Jobs of one pool use the same devices, and take turns.
    pool: str
    stack: str = ""
    # As I/N.
    shard: str = ""
    # GitHub's `container:` of the job, and the interpreter in it.
    container: dict[str, Any] | None = None
    python: str = ""


def platform_names(matrix: Matrix, text: str) -> list[str]:
    """From a repository variable or a workflow's input: names between commas or spaces."""
    names = list(dict.fromkeys(text.replace(",", " ").split()))
    for name in names:
        matrix.platform(name)
    return names


def plan_jobs(
    matrix: Matrix, enabled: Sequence[str], only: Sequence[str] = (), shards: int = 1
) -> list[Job]:
    # A job that no runner takes would wait for a day, and hold the table up.
    if strangers := [name for name in only if name not in enabled]:
        raise UsageError(
            f"{', '.join(strangers)}: not enabled. Enabled: {', '.join(enabled) or 'none'}"
        )
    jobs = [
        _job(matrix, name, stack) for name in only or enabled for stack in _stacks(matrix, name)
    ]
    if (count := len(jobs) * shards) > MAX_JOBS:
        raise UsageError(f"found {count} jobs, and GitHub allows at most {MAX_JOBS}")
    if shards == 1:
        return jobs
    # Each shard has a pool of its own, so that several runners take them at once.
    return [
        replace(job, shard=f"{index}/{shards}", pool=f"{job.pool}+{index}")
        for job in jobs
        for index in range(1, shards + 1)
    ]


def undelivered(
    matrix: Matrix, expected: Sequence[str], runs: Sequence[Run], only: str | None = None
) -> list[tuple[str, str | None]]:
    """The expected platforms, each with a stack, that have no run. `only` narrows the stacks."""
    found = {(x.record.platform, stack) for x in runs for stack in (None, x.record.stack_name)}
    jobs = [(name, x) for name in expected for x in ([only] if only else _stacks(matrix, name))]
    return [job for job in jobs if job not in found]


def undelivered_shards(runs: Sequence[Run]) -> list[tuple[str, str | None, str]]:
    """The shards with no run, of each platform and stack that has a run of some other shard."""
    records = (run.record for run in runs)
    found = [(x.platform, x.stack_name, x.selection.shard) for x in records if x.selection.shard]
    wanted = [
        (name, stack, f"{index}/{count}")
        for name, stack, shard in found
        for count in [min(int(shard.partition("/")[2]), MAX_JOBS)]
        for index in range(1, count + 1)
    ]
    return [each for each in dict.fromkeys(wanted) if each not in found]


def without_a_first_attempt(
    matrix: Matrix, expected: Sequence[str], runs: Sequence[Run], only: str | None = None
) -> list[tuple[str | None, ...]]:
    """The jobs whose run of the workflow's first attempt is missing, in which every job ran.

    "Re-run all jobs" hides all earlier artifacts, and the other reruns hide none. So while the
    first attempt's run is there, no rerun has taken one away.
    """
    first = [run for run in runs if run.record.attempt == 1]

    def jobs(some: Sequence[Run]) -> list[tuple[str | None, ...]]:
        return [(x.record.platform, x.record.stack_name, x.record.selection.shard) for x in some]

    absent: list[tuple[str | None, ...]] = [*undelivered(matrix, expected, first, only)]
    named = {job[0] for job in absent}
    return absent + [
        x for x in dict.fromkeys(jobs(runs)) if x not in jobs(first) and x[0] not in named
    ]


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
    job = Job(
        platform=name, name=platform.name, runner=platform.runner, pool=pool, stack=stack or ""
    )
    if platform.job_container is None:
        return job
    image = platform.job_container.image or (platform.container and platform.container.image)
    if not image:
        raise UsageError(f"{name} has a job_container with no image; add job_container.image")
    container = {**platform.job_container.model_dump(exclude_defaults=True), "image": image}
    # Naming an interpreter keeps the run from starting a container inside this one.
    python = (stack and platform.stacks[stack].python) or "python3"
    return replace(job, container=container, python=python)
