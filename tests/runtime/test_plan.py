"""A plan reaches the target as the records that the host made."""

import typing

import pytest

from conformance.features import Definition, Package
from conformance.protocol import jobs
from conformance.protocol.faults import Fault
from conformance.protocol.plan import Plan
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.serving import Serving
from conformance.protocol.shadow import Shadowing

FAILURE = Result(outcome=Outcome.FAILED, cause=Cause.WRONG_ANSWER, properties={"a": "1"})
JOBS = [
    jobs.PreflightJob(join=True, attributes=["npu.Stream"]),
    jobs.ChecksJob(keyword="sum", checks=["a/b"], shuffle=0, workers="auto"),
    jobs.SelfTestJob([Fault(name="f", summary="", caught_by=["*"], symptom="crashed")]),
    jobs.BenchJob([1024]),
    jobs.ReproduceJob({"cause": {"a/b": FAILURE, "a/c": Result(outcome=Outcome.CRASHED)}}),
    Shadowing(every_call=True),
]


def test_every_job_has_a_sample():
    assert set(map(type, JOBS)) == set(typing.get_args(jobs.Job))


@pytest.mark.parametrize("job", JOBS, ids=lambda job: type(job).__name__)
def test_a_plan_survives_json(job):
    package = Package(distribution="verl", module="verl", landmarks=("trainer",))
    own = {"ours": Definition(root="/repo", command=["true"], package=package)}
    rollout = {"vllm": Serving(engine="vllm", model="lab/small", command=["vllm"])}
    plan = Plan(device="cpu", backend=None, job=job, own_features=own, rollout=rollout)
    assert Plan.from_json(plan.to_json()) == plan


def test_outcomes_and_causes_arrive_as_enums():
    plan = Plan(device="cpu", backend=None, job=jobs.ReproduceJob({"cause": {"a/b": FAILURE}}))
    result = Plan.from_json(plan.to_json()).job.causes["cause"]["a/b"]
    # Each also equals its text.
    assert result.outcome is Outcome.FAILED
    assert result.cause is Cause.WRONG_ANSWER
