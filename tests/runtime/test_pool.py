import dataclasses
import time

import pytest
from processes import eventually, is_running

from conformance.runtime import pool as pool_module
from conformance.runtime.messages import Call, Shape
from conformance.runtime.plan import Plan
from conformance.runtime.pool import BrokenEnvironment, RankPool, StartupError
from conformance.runtime.results import Cause, Outcome

PLAN = Plan(device="cpu", backend="gloo", devices=[0, 1, 2], hardware=False, startup_retry=0)
PAIR = Shape(world_size=2, group=True)


@pytest.fixture
def pool(tmp_path, monkeypatch):
    monkeypatch.setattr(pool_module, "GRACE_SECONDS", 0.5)
    pool = RankPool(PLAN, tmp_path)
    yield pool
    pool.close()


def run(pool, function, *, level="must", shape=PAIR, timeout=None, **arguments):
    call = Call(function=f"misbehaving:{function}", arguments=arguments)
    return pool.run(call, shape, level, timeout)


def pids(result):
    assert result.outcome is Outcome.PASSED, result
    return result.properties["pid"].split("; ")


def test_ranks_serve_many_checks_until_the_shape_changes(pool):
    first, second = run(pool, "sums"), run(pool, "sums")
    assert first.properties["total"] == "3"
    assert pids(first) == pids(second)
    third = run(pool, "sums", shape=Shape(world_size=3, group=True))
    assert third.properties["total"] == "6"
    assert not any(map(is_running, pids(first)))


@pytest.mark.parametrize(
    ("does", "outcome", "message", "evidence"),
    [
        ("segfault", Outcome.CRASHED, "rank 1 was killed by SIGSEGV", "in string_at"),
        ("os-exit", Outcome.CRASHED, "rank 1 exited with code 0", "--- rank 0"),
        ("sys-exit", Outcome.FAILED, "rank 1: SystemExit: 0", "was still running"),
        ("raise", Outcome.FAILED, "rank 1: KeyError: 'only here'", "in barrier"),
        ("wrong", Outcome.FAILED, "rank 1: expected 1, actual 2", "in barrier"),
        ("hang", Outcome.TIMED_OUT, "rank 0, rank 1 did not finish", "in sleeping_forever"),
        ("hang-with-the-gil", Outcome.TIMED_OUT, "rank 0, rank 1 did not", "in <lambda>"),
        ("stop", Outcome.TIMED_OUT, "rank 0, rank 1 did not finish", "in barrier"),
    ],
)
def test_one_bad_rank_costs_one_check(pool, does, outcome, message, evidence):
    before = pids(run(pool, "sums"))
    result = run(pool, "one_rank", does=does, timeout=1 if outcome is Outcome.TIMED_OUT else 100)

    assert result.outcome is outcome
    assert result.message.startswith(message)
    assert result.seconds < 30
    for text in ("hello from rank 0", "hello from rank 1", evidence):
        assert text in result.details
    assert not any(map(is_running, before))
    assert run(pool, "sums").properties["total"] == "3"


@pytest.mark.parametrize(
    ("does", "level", "outcome", "ranks_kept"),
    [
        ("refuse", "should", Outcome.UNSUPPORTED, True),
        ("refuse", "must", Outcome.FAILED, True),
        ("wrong", "should", Outcome.FAILED, True),
        ("lack", "must", Outcome.NOT_RUN, True),
        ("raise", "should", Outcome.FAILED, False),
    ],
)
def test_how_an_ending_counts(pool, does, level, outcome, ranks_kept):
    before = pids(run(pool, "sums"))
    assert run(pool, "every_rank", does=does, level=level).outcome is outcome
    assert (pids(run(pool, "sums")) == before) is ranks_kept


def test_a_refusal_does_not_excuse_another_ranks_wrong_answer(pool):
    result = run(pool, "refuses_here_and_is_wrong_there", level="should")
    assert (result.outcome, result.cause) == (Outcome.FAILED, Cause.WRONG_ANSWER)


def test_a_device_error_that_reads_like_a_refusal_is_a_failure(pool):
    result = run(pool, "breaks_the_device_in_a_refusals_words", level="should")
    assert result.outcome is Outcome.FAILED
    assert "device-side assert" in result.message
    assert run(pool, "sums").properties["total"] == "3"


def test_a_full_disk_is_not_the_hardwares_failure(pool):
    with pytest.raises(BrokenEnvironment, match="a disk is full"):
        run(pool, "every_rank", does="fill-the-disk")


def test_a_half_done_collective_does_not_reach_the_next_check(pool, monkeypatch):
    monkeypatch.setattr(pool_module, "HEALTH_SECONDS", 0.5)
    assert run(pool, "leaves_a_collective_half_done").outcome is Outcome.FAILED
    assert run(pool, "sums").properties["total"] == "3"


def test_a_ranks_own_children_go_with_it(pool):
    children = pids(run(pool, "starts_a_child"))
    assert all(map(is_running, children))
    pool.close()
    assert eventually(lambda: not any(map(is_running, children)), 5)


def test_start_up_is_retried_and_then_given_up(tmp_path, monkeypatch):
    # As a port that is held for a while: the vendor's import fails until the file is gone.
    held = tmp_path / "held"
    held.touch()
    (tmp_path / "torch_busy.py").write_text(
        f"import os\nif os.path.exists({str(held)!r}):\n    raise OSError('port is in use')\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    plan = dataclasses.replace(PLAN, imports=["torch_busy"])
    with pytest.raises(StartupError, match="port is in use"):
        run(RankPool(plan, tmp_path), "sums")

    pauses, sleep = [], time.sleep

    def pause(seconds):
        if seconds < 1:
            return sleep(seconds)
        pauses.append(seconds)
        if len(pauses) == 3:
            held.unlink()

    monkeypatch.setattr(time, "sleep", pause)
    patient = RankPool(dataclasses.replace(plan, startup_retry=60), tmp_path)
    assert run(patient, "sums").outcome is Outcome.PASSED
    patient.close()
    assert pauses == [1, 2, 4]
