"""The pool's guarantees, with ranks that a real launcher starts."""

import dataclasses
import os
import shutil
import sys
from pathlib import Path

import pytest
from lab import CHECKOUT, Lab
from processes import carrying, eventually, is_running

from conformance.protocol.plan import Plan
from conformance.protocol.results import Outcome
from conformance.runtime import pool as pool_module
from conformance.runtime.messages import Call, Shape
from conformance.runtime.pool import RankPool, StartupError

PLAN = Plan(device="cpu", backend="gloo", devices=[0, 1], hardware=False, startup_retry=0)
PAIR = Shape(world_size=2, group=True)
MPIRUN = ["mpirun", "--allow-run-as-root", "--oversubscribe", "-n", "{ranks}"]
TORCHRUN = ["torchrun", "--master-addr=127.0.0.1", "--master-port=0", "--nproc-per-node={ranks}"]

# `nox -s launchers` sets this, and then a launcher that is missing fails.
EVERY = bool(os.environ.get("CONFORMANCE_TEST_LAUNCHERS"))
slow = pytest.mark.skipif(not EVERY, reason="`nox -s launchers` runs it")
# Starts each rank in a session of its own, as torchrun does.
SHELL = ["sh", "-c", 'for n in $(seq 0 $(($0 - 1))); do PMI_RANK=$n setsid "$1" & done; wait']
LAUNCHERS = [
    pytest.param([*SHELL, "{ranks}"], id="shell"),
    pytest.param(MPIRUN, id="mpirun", marks=slow),
    pytest.param(TORCHRUN, id="torchrun", marks=slow),
]


@pytest.fixture
def pool_with(tmp_path, monkeypatch):
    monkeypatch.setattr(pool_module, "GRACE_SECONDS", 0.5)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, [CHECKOUT, Path(__file__).parent])))
    # As inside a job of a scheduler.
    monkeypatch.setenv("RANK", "5")
    # Longer than a socket's path may be.
    scratch = tmp_path / ("folder with spaces " * 6)
    scratch.mkdir()
    pools = []

    def make(launcher, **fields):
        pools.append(RankPool(dataclasses.replace(PLAN, launcher=launcher, **fields), scratch))
        return pools[-1]

    yield make
    for pool in pools:
        pool.close()
    assert list(scratch.iterdir()) == []


def run(pool, function, timeout=None, **arguments):
    call = Call(function=f"misbehaving:{function}", arguments=arguments)
    return pool.run(call, PAIR, "must", timeout)


@pytest.mark.parametrize("launcher", LAUNCHERS)
def test_launched_ranks_are_kept_watched_and_replaced(pool_with, launcher):
    pool = pool_with(launcher)
    pids = run(pool, "sums").properties["pid"].split("; ")
    assert run(pool, "tells_its_variables").properties["variables"] == "0 0 2 2; 1 1 2 2"
    assert run(pool, "every_rank", does="raise").outcome is Outcome.FAILED
    assert run(pool, "sums").properties == {"total": "3", "pid": "; ".join(pids)}

    crash = run(pool, "one_rank", does="segfault")
    assert (crash.outcome, crash.message) == (Outcome.CRASHED, "rank 1 was killed by SIGSEGV")
    assert "hello from rank 0" in crash.details
    assert "in string_at" in crash.details
    assert not any(map(is_running, pids))

    children = run(pool, "starts_a_child").properties["pid"].split("; ")
    hang = run(pool, "one_rank", timeout=1, does="hang")
    assert hang.outcome is Outcome.TIMED_OUT
    assert "in sleeping_forever" in hang.details
    assert eventually(lambda: not any(map(is_running, children)), 5)


@pytest.mark.parametrize(
    ("launcher", "words"),
    [
        (["no-such-launcher", "{ranks}"], "neither on PATH nor beside"),
        (
            ["sh", "-c", "echo no slots; exit 4", "{ranks}"],
            "code 4 after starting 0 of 2.*\nno slots",
        ),
        (["sh", "-c", 'PMI_RANK=0 "$1" & sleep 60', "{ranks}"], r"started 1 of 2 rank\(s\) in 2 s"),
        (["sh", "-c", '"$1"', "{ranks}"], "a rank numbered None, required one of 0, 1"),
        (["sh", "-c", 'export RANK=1; "$1" & "$1"', "{ranks}"], "numbered 1, required one of 0 in"),
    ],
    ids=["missing", "refuses", "too-few", "no-number", "same-number"],
)
def test_a_launcher_that_does_not_start_the_ranks_is_an_environment_fault(
    pool_with, monkeypatch, launcher, words
):
    monkeypatch.setattr("conformance.runtime.launcher.EXIT_SECONDS", 0.2)
    with pytest.raises(StartupError, match=words):
        run(pool_with(launcher, startup_timeout=2), "sums")


@pytest.mark.parametrize("launcher", LAUNCHERS)
def test_no_launched_process_outlives_a_killed_run(tmp_path, launcher):
    lab = Lab(tmp_path)
    source = """
        import os, pathlib, time
        if os.environ.get("RANK") == "1":
            pathlib.Path(__file__ + ".up").touch()
            time.sleep(600)
    """
    lab.vendor(source, launcher=launcher, role="reference")
    with lab.start("doctor", "acme") as process:
        assert eventually((tmp_path / "torch_acme.py.up").exists)
        process.kill()
    assert eventually(lambda: not carrying(lab.marker), 15)


@slow
def test_a_whole_feature_passes_under_mpirun(tmp_path):
    assert shutil.which("mpirun")
    lab = Lab(tmp_path)
    lab.vendor(launcher=[*MPIRUN, "{python}"], role="reference")
    done = lab.run(
        "run", "acme", "--feature=numerics", "-k", "not float16", "--python", sys.executable
    )
    assert done.returncode == 0, done.stderr
    assert (
        lab.cases("acme")["numerics/test_grpo_learns_as_on_the_host[world=2-dtype=float32]"] is None
    )
