"""From a job's wrong call to a script, on made-up values unless the user gives the job's own."""

from __future__ import annotations

import base64
import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from conformance.protocol.events import Emit, Reproduced, Started
from conformance.protocol.plan import Plan
from conformance.protocol.shadow import Finding
from conformance.reproduce.cases import Case
from conformance.reproduce.shrinking import NotReproduced, Shrinker, Symptom
from conformance.runtime.messages import Shape
from conformance.runtime.pool import BrokenEnvironment, RankPool
from conformance.shadow.collective_cases import collective_case
from conformance.shadow.kernel_checks import WrongCall
from conformance.shadow.operator_cases import operator_cases

# The first findings get a script each.
MOST_SCRIPTS = 3
ADVICE = "with made-up values, {}; --with-values uses the job's own"


def write(plan: Plan, emit: Emit, findings: Sequence[tuple[Finding, Any]]) -> None:
    with contextlib.closing(RankPool(plan, Path.cwd())) as pool:
        for finding, source in findings[:MOST_SCRIPTS]:
            shrinker = Shrinker(
                plan=plan,
                pool=pool,
                folder=Path.cwd(),
                seconds=plan.shrink_seconds,
                # The host takes a long silence for a dead target.
                on_step=lambda: emit(Started("reproducer")),
            )
            try:
                emit(_reproduce(shrinker, finding.operator, source))
            except (NotReproduced, BrokenEnvironment) as error:
                is_made_up = isinstance(source, WrongCall) and source.values is None
                problem = ADVICE.format(error) if is_made_up else str(error)
                emit(Reproduced(cause=finding.operator, problems=[problem]))


def _reproduce(shrinker: Shrinker, operator: str, source: Any) -> Reproduced:
    cases: Iterator[Case]
    if isinstance(source, WrongCall):
        cases, shape = operator_cases(source), Shape(world_size=1, group=False)
    elif not source:
        raise NotReproduced("the call could not be stored")
    elif source[0].size > (count := len(shrinker.plan.devices or ())):
        raise NotReproduced(f"it needs {source[0].size} devices, found {count}")
    else:
        cases, shape = (
            iter([collective_case(source)]),
            Shape(world_size=source[0].size, group=True),
        )
    found = shrinker.reproduce(cases, shape, Symptom("wrong answer"))
    return Reproduced(
        cause=operator,
        script=found.text,
        data=base64.b64encode(found.data or b"").decode(),
        summary=found.summary,
        verdict=found.verdict,
        is_smallest=found.is_smallest,
    )
