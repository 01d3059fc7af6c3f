"""Real workers, with pools that only pretend to run the checks."""

import dataclasses
import multiprocessing
import os
import signal
import time

import pytest

from conformance.protocol import room
from conformance.protocol.events import Ended, Error
from conformance.protocol.jobs import ChecksJob
from conformance.protocol.plan import Plan
from conformance.protocol.results import Cause, Outcome, Result
from conformance.runtime import device_partition, plugin
from conformance.runtime.breaker import Breaker
from conformance.runtime.check import Spec
from conformance.runtime.collection import Case
from conformance.runtime.device_partition import share_of, tasks_of
from conformance.runtime.messages import Call
from conformance.runtime.pool import DEAD, BrokenEnvironment, StartupError
from conformance.runtime.workers import run_on_workers

PLAN = Plan(
    device="acme",
    backend="accl",
    devices=[0, 1, 2, 3],
    visible_devices_variable="ACME_VISIBLE",
    job=ChecksJob(workers=4),
)
PASSED = Result(outcome=Outcome.PASSED)
CRASHED = Result(outcome=Outcome.CRASHED, message="rank 0 was killed by SIGABRT")


def case(name, world=1, feature="operators", full=False, start="dense", **spec):
    spec = {"devices": 1, "group": False, **spec}
    return Case(
        feature=feature,
        name=f"test_a[world={world}-operator={name}]",
        level="must",
        world=world,
        devices=max(spec["devices"], world if isinstance(world, int) else 2),
        spec=Spec(level="must", worlds=(world,), guards="", **spec),
        proves="",
        full=full,
        call=Call(function=name, arguments={"start": start}),
    )


def many(count, prefix="op", **fields):
    return [case(f"{prefix}{number}", **fields) for number in range(count)]


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Run cases, each of which ends as `act(name)` says. Return their results."""
    monkeypatch.chdir(tmp_path)
    before = set(multiprocessing.active_children())

    def run(cases, act=lambda name: PASSED, plan=PLAN, breaker=None):
        class Pool:
            is_broken = False

            def __init__(self, *_):
                pass

            def close(self):
                pass

            def run(self, call, *_):
                result = act(call.function.rpartition(":")[2]) or PASSED
                self.is_broken = result.outcome is Outcome.CRASHED
                return dataclasses.replace(result, properties={"mask": os.getenv("ACME_VISIBLE")})

        monkeypatch.setattr(plugin, "RankPool", Pool)
        ended = run_on_workers(cases, plan, breaker or Breaker(), run.events.append)
        results = [(x.id, x.result) for x in run.events if isinstance(x, Ended)]
        assert sorted(ended) == sorted(key for key, _ in results)
        return dict(results)

    run.events = []
    yield run
    assert set(multiprocessing.active_children()) <= before


def test_each_check_runs_once_and_has_its_devices_alone(run, tmp_path):
    def hold_the_devices(name):
        locks = [tmp_path / each for each in os.environ["ACME_VISIBLE"].split(",")]
        for lock in locks:
            lock.touch(exist_ok=False)
        time.sleep(0.002)
        for lock in locks:
            lock.unlink()

    cases = [*many(40), *many(10, world=2, group=True), *many(10, "own", world=2)]
    results = run(cases, hold_the_devices)
    assert results.keys() == {each.id for each in cases}
    for each in cases:
        assert len(results[each.id].properties["mask"].split(",")) == each.world


def test_a_check_that_needs_the_whole_host_is_left_to_the_serial_pass(monkeypatch):
    monkeypatch.setattr(device_partition, "absence", lambda *_: None)
    engine = case("engine", feature="rollout", setup=print)
    largest = case("largest", full=True)
    others = [
        *(case("a", world) for world in ("all", "last", 4, 8)),
        case("looks", devices=2),
        case("counts", alone=True),
        case("starts", feature="ray"),
        case("named", feature="rollout", start="named", setup=print),
    ]
    cases = [*others, engine, largest, case("a", 3)]
    tasks = tasks_of(cases, PLAN)
    assert [each.id for each in tasks] == [each.id for each in cases[-3:]]
    assert [each.in_order for each in tasks] == [True, False, False]
    assert len(tasks_of(cases, dataclasses.replace(PLAN, hardware=False))) == 1


def test_auto_leaves_a_small_run_and_a_users_checks_alone(run, monkeypatch):
    monkeypatch.setattr(room, "usable_cores", lambda: 4)
    monkeypatch.setattr(room, "available_memory", lambda: 1 << 40)
    plan = dataclasses.replace(PLAN, job=ChecksJob(workers="auto"), hardware=False)
    assert not run(many(50), plan=plan)
    own = dataclasses.replace(plan, own_features={"ours": None})
    assert not run(many(200, feature="ours"), plan=own)
    assert len(run(many(200), plan=plan)) == 200


def test_a_failure_stands_and_names_its_device(run):
    wrong = Result(outcome=Outcome.FAILED, cause=Cause.WRONG_ANSWER)

    def act(name):
        return name.startswith("op") and os.environ["ACME_VISIBLE"] == "2" and wrong

    failures = [x for x in run(many(20), act).values() if x.outcome is Outcome.FAILED]
    assert {x.details.strip() for x in failures} == {"It ran on a worker with the device(s) 2."}


def test_a_check_that_lacked_a_condition_is_left_to_the_serial_pass(run):
    early = Result.not_run(Cause.UNAVAILABLE, "the queued work ended too early")
    cases = many(5)
    assert run(cases, lambda name: name == "op4" and early).keys() == {x.id for x in cases[:4]}


def test_workers_whose_mask_does_not_work_run_nothing(run):
    ignored = Result.not_run(Cause.UNAVAILABLE, "ACME_VISIBLE left 4 devices, required 1")
    assert not run(many(20), lambda name: name == "probe_share" and ignored)
    assert not any(isinstance(event, Error) for event in run.events)


def test_a_backend_that_does_not_start_is_not_blamed_on_checks_with_their_own_groups(run):
    def act(name):
        if name.startswith("op"):
            raise StartupError("2 rank(s) would not start")

    assert not run([*many(4, world=2, group=True), *many(4, "own", world=2)], act)
    assert not any(isinstance(event, Error) for event in run.events)


@pytest.mark.parametrize(("number", "left"), [(signal.SIGKILL, 1), (signal.SIGSTOP, 0)])
def test_a_worker_that_is_killed_or_stopped_costs_no_other_check(run, number, left):
    assert (
        len(run(many(20), lambda name: name == "op9" and os.kill(os.getpid(), number))) == 20 - left
    )


def test_after_a_crash_only_that_operation_is_left_to_the_breaker(run):
    like = [dataclasses.replace(case("bad"), name=f"test_a[operator=bad-n={n}]") for n in range(30)]
    breaker, others = Breaker(), many(30)
    results = run([*like, *others], lambda name: name == "bad" and CRASHED, breaker=breaker)
    assert 1 <= sum(each.id in results for each in like) <= 4
    assert {results[each.id].outcome for each in others} == {Outcome.PASSED}
    assert not any(map(breaker.refusal, others))


def test_when_everything_crashes_the_workers_stop(run):
    assert 2 <= len(run(many(50), lambda name: name.startswith("op") and CRASHED)) <= 8


def test_a_device_that_a_workers_last_check_leaves_dead_ends_the_run(run):
    seen = []

    def act(name):
        if "op0" in seen:
            raise BrokenEnvironment(DEAD)
        seen.append(name)
        return name == "op0" and CRASHED

    with pytest.raises(pytest.exit.Exception):
        run(many(1), act)
    assert run.events[-1] == Error(f"{DEAD}\nThe worker had the device(s) 0.")


@pytest.mark.parametrize(("mask", "own"), [("2,3,6,7", "6,7"), ("", "2,3"), ("all", "2,3")])
def test_a_share_is_cut_from_the_callers_mask(mask, own):
    share = share_of(PLAN, range(2, 4), {"ACME_VISIBLE": mask})
    assert (share.devices, share.variables) == ([0, 1], {"ACME_VISIBLE": own})


def test_without_a_mask_a_worker_takes_other_indices():
    plan = dataclasses.replace(PLAN, visible_devices_variable=None)
    assert share_of(plan, range(2, 4), {}).devices == [2, 3]
