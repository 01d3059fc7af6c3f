"""Takes every point to the rank pool, and reports each to the host as a check with its times."""

from __future__ import annotations

import dataclasses
import json
from pathlib import Path

from conformance.bench.points import Point, obstacle, points, size_words
from conformance.protocol.events import Collected, Emit, Ended, Error, Log, Started
from conformance.protocol.jobs import BenchJob
from conformance.protocol.plan import Plan
from conformance.protocol.results import SECONDS, Cause, Outcome, Result
from conformance.runtime.check import NoBackend
from conformance.runtime.messages import Call, Shape, largest_world
from conformance.runtime.pool import BrokenEnvironment, RankPool


def run(plan: Plan, job: BenchJob, emit: Emit) -> None:
    assert plan.devices, "the preflight fills these in"
    # One shape serves every point, so the ranks start once.
    world_size = largest_world(len(plan.devices)) if plan.backend else 1
    shape = Shape(world_size=world_size, group=world_size > 1)
    planned = list(points(job.sizes, world_size, hardware=plan.hardware))
    emit(Collected([point.check for point in planned]))

    pool = RankPool(plan, Path.cwd(), lambda rank, text: emit(Log(f"rank-{rank}", text)))
    given_up: dict[tuple[str, str], str] = {}
    try:
        for point in planned:
            series = (point.kind, point.name)
            emit(Started(point.check.id))
            if reason := _obstacle(point, plan) or given_up.get(series):
                result = Result.not_run(Cause.UNAVAILABLE, reason)
            else:
                call = Call(
                    function="conformance.bench.measurement:measure",
                    arguments={"point": point},
                    optional=point.is_optional,
                )
                result = pool.run(call, shape, "should")
            if result.outcome.is_failure and result.cause is not Cause.WRONG_ANSWER:
                # Each larger size would cost another time-out, and another start of the ranks.
                given_up[series] = f"not tried after the failure at {size_words(point.size)}"
            times = {SECONDS: json.dumps(slowest(point, result))}
            emit(Ended(point.check.id, dataclasses.replace(result, properties=times)))
    except BrokenEnvironment as error:
        emit(Error(str(error)))
    finally:
        pool.close()


def _obstacle(point: Point, plan: Plan) -> str | None:
    if plan.backend is None and point.kind in ("collective", "weight-sync"):
        return str(NoBackend())
    return obstacle(point, plan.device)


def slowest(point: Point, result: Result) -> list[float]:
    """Each round's time on its slowest rank, and none unless every rank's results were right."""
    if result.outcome is not Outcome.PASSED:
        return []
    ranks = [json.loads(result.properties[f"{SECONDS}/{index}"]) for index in range(point.ranks)]
    return [float(f"{max(times):.5g}") for times in zip(*ranks, strict=True)]
