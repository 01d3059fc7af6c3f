import dataclasses
import re
import time
import tracemalloc
from types import SimpleNamespace

import pytest
import torch
from processes import eventually, is_running

from conformance.protocol.plan import Plan
from conformance.protocol.results import Cause, Outcome
from conformance.runtime import pool as pool_module
from conformance.runtime.messages import Call, Shape
from conformance.runtime.pool import BrokenEnvironment, RankPool, StartupError

PLAN = Plan(device="cpu", backend="gloo", devices=[0, 1, 2], hardware=False, startup_retry=0)
PAIR = Shape(world_size=2, group=True)


@pytest.fixture
def pool(tmp_path, monkeypatch):
    monkeypatch.setattr(pool_module, "GRACE_SECONDS", 0.5)
    pool = RankPool(PLAN, tmp_path)
    yield pool
    pool.close()


def run(pool, function, *, level="must", shape=PAIR, timeout=None, **arguments):
    """The levels `optional` and `hazard` are *should*, with that mark."""
    call = Call(
        function=f"misbehaving:{function}",
        arguments=arguments,
        optional=level in ("optional", "hazard"),
        hazard="torch promises nothing" if level == "hazard" else None,
    )
    level = "must" if level == "must" else "should"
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
    ("does", "level", "outcome", "cause"),
    [
        ("refuse", "optional", Outcome.UNSUPPORTED, Cause.REFUSED),
        ("raise", "optional", Outcome.UNSUPPORTED, Cause.REFUSED),
        ("raise", "hazard", Outcome.UNSUPPORTED, Cause.REFUSED),
        ("refuse", "should", Outcome.FAILED, Cause.EXCEPTION),
        ("refuse", "must", Outcome.FAILED, Cause.EXCEPTION),
        ("say-no", "should", Outcome.UNSUPPORTED, Cause.REFUSED),
        ("say-no", "must", Outcome.FAILED, Cause.REFUSED),
        ("sys-exit", "optional", Outcome.FAILED, Cause.EXCEPTION),
        ("wrong", "should", Outcome.FAILED, Cause.WRONG_ANSWER),
        ("wrong", "optional", Outcome.FAILED, Cause.WRONG_ANSWER),
        ("wrong", "hazard", Outcome.HAZARD, Cause.WRONG_ANSWER),
        ("lack", "must", Outcome.NOT_RUN, Cause.UNAVAILABLE),
        ("lack-a-member", "optional", Outcome.NOT_RUN, Cause.MISSING_MEMBER),
    ],
)
def test_an_ending_counts_by_the_cases_marks_and_sound_ranks_are_kept(
    pool, does, level, outcome, cause
):
    before = pids(run(pool, "sums"))
    result = run(pool, "every_rank", does=does, level=level)
    assert (result.outcome, result.cause) == (outcome, cause)
    assert pids(run(pool, "sums")) == before


def test_a_refusal_keeps_its_text(pool):
    assert (
        "KeyError: 'only here'" in run(pool, "every_rank", does="raise", level="optional").message
    )


def test_a_crash_is_no_hazard(pool):
    assert run(pool, "one_rank", does="segfault", level="hazard").outcome is Outcome.CRASHED


def test_a_refusal_does_not_excuse_another_ranks_wrong_answer(pool):
    result = run(pool, "refuses_here_and_is_wrong_there", level="optional")
    assert (result.outcome, result.cause) == (Outcome.FAILED, Cause.WRONG_ANSWER)


@pytest.mark.parametrize(
    "function", ["stops_the_kernels", "leaves_a_message_unread", "leaves_a_group"]
)
@pytest.mark.parametrize(
    ("level", "outcome"), [("optional", Outcome.UNSUPPORTED), ("should", Outcome.FAILED)]
)
def test_ranks_that_an_error_has_damaged_are_replaced(pool, function, level, outcome):
    before = pids(run(pool, "sums"))
    assert run(pool, function, level=level).outcome is outcome
    assert set(pids(run(pool, "sums"))).isdisjoint(before)


def test_ranks_are_replaced_when_a_check_says_that_it_spoiled_them(pool):
    before = pids(run(pool, "sums"))
    assert run(pool, "spoils_its_process", level="optional").outcome is Outcome.UNSUPPORTED
    assert set(pids(run(pool, "sums"))).isdisjoint(before)


@pytest.mark.parametrize("level", ["must", "optional"])
@pytest.mark.parametrize(
    ("does", "words"), [("fill-the-disk", "a disk is full"), ("open-too-much", "ulimit -n")]
)
def test_a_shortage_is_not_the_hardwares_failure(pool, does, words, level):
    with pytest.raises(BrokenEnvironment, match=words):
        run(pool, "every_rank", does=does, level=level)


def test_ranks_get_torchruns_variables_for_their_own_device(pool, monkeypatch):
    monkeypatch.setenv("RANK", "7")
    last_two = Shape(world_size=2, group=True, first=1)
    found = run(pool, "tells_its_variables", shape=last_two).properties["variables"]
    assert found == "0 1 2 2; 1 2 2 2"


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


@pytest.fixture
def pool_of(tmp_path, monkeypatch):
    """Makes a patient pool whose vendor runs some source, and fails the test if it retries."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(pool_module, "time", SimpleNamespace(monotonic=time.monotonic))

    def make(source):
        (tmp_path / "torch_odd.py").write_text(f"import torch.distributed as dist\n{source}")
        plan = dataclasses.replace(PLAN, imports=["torch_odd"], startup_retry=60)
        return RankPool(plan, tmp_path)

    return make


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            "def no(*_): raise RuntimeError('No backend type associated with device type acme')\n"
            "dist.all_reduce = no",
            "would not start: .*No backend type",
        ),
        (
            "init = dist.init_process_group\n"
            "dist.init_process_group = lambda *_, **__: "
            "init('gloo', store=dist.HashStore(), rank=0, world_size=1)",
            r"did not join one group: .* rank 0 of 1, required \d of 2\n.*launcher",
        ),
        ("dist.all_reduce = lambda tensor: None", "did not join .* this rank's term alone"),
    ],
    ids=["certain-error", "worlds-of-one", "no-traffic"],
)
def test_a_start_that_cannot_pass_is_an_environment_fault_at_once(pool_of, source, words):
    with pytest.raises(StartupError, match=words):
        run(pool_of(source), "sums")


def test_a_wrong_first_sum_is_the_backends_failure_and_is_reported_once(pool_of):
    pool = pool_of("dist.all_reduce = lambda tensor: tensor.fill_(9)")
    first, second = run(pool, "sums", level="hazard"), run(pool, "sums")
    assert (first.outcome, second.outcome) == (Outcome.FAILED, Outcome.NOT_RUN)
    assert "expected 3, actual 9.0" in first.message


def test_an_odd_world_may_be_refused_in_any_words(pool_of):
    pool = pool_of(
        "import os\nif os.environ['WORLD_SIZE'] == '3':\n    raise IndexError('map::at')"
    )
    result = run(pool, "sums", level="optional", shape=Shape(world_size=3, group=True))
    assert result.outcome is Outcome.UNSUPPORTED
    assert "map::at" in result.message


def test_a_dead_device_ends_the_run(pool, tmp_path, monkeypatch):
    flag, product = tmp_path / "dead", torch.Tensor.__matmul__
    monkeypatch.setattr(
        torch.Tensor, "__matmul__", lambda a, b: product(a, b) + flag.exists(), raising=False
    )
    assert run(pool, "every_rank", does="segfault").outcome is Outcome.CRASHED
    assert run(pool, "sums").outcome is Outcome.PASSED

    assert run(pool, "kills_the_card", flag=str(flag)).outcome is Outcome.CRASHED
    with pytest.raises(BrokenEnvironment, match=r"no longer computes.*a matrix product on cpu"):
        run(pool, "sums")


def test_a_huge_log_is_read_from_both_ends_only(pool):
    pids(run(pool, "sums"))
    tracemalloc.start()
    try:
        result = run(pool, "floods_its_log", size=1 << 30)
        pool.close()
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert re.search(r"first words.*\[1073\d{6} bytes left out\].*last words", result.details, re.S)
    assert peak < 2 << 20


def test_the_breaker_withholds_the_backend_and_not_the_matrix_s_name_for_it(pool):
    names, asks = (
        pool.run(
            Call(function=f"misbehaving:{function}_the_backend", without_backend=True),
            Shape(world_size=1, group=False),
            "must",
        )
        for function in ("names", "asks_for")
    )
    assert (names.properties["named"], asks.cause) == ("gloo", Cause.NO_BACKEND)


@pytest.mark.parametrize(
    ("then", "outcome"),
    [("end", Outcome.PASSED), ("os-exit", Outcome.CRASHED), ("chatter", Outcome.TIMED_OUT)],
)
def test_a_long_check_has_its_time_for_each_step_and_a_failure_names_the_last(pool, then, outcome):
    run(pool, "sums")
    result = run(pool, "long_loop", then=then, timeout=0.8)
    assert result.outcome is outcome
    assert result.message.endswith("(at step 8)") is outcome.is_failure
