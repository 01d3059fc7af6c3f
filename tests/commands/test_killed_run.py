"""A run that is killed or cut short keeps what it has shown, and can be resumed."""

import json
import shlex
import subprocess
import sys
import time

import pytest
from lab import Lab
from processes import carrying

SUMS_FOR_THE_MEAN = """
    import time
    import torch.distributed as dist

    honest = dist.all_reduce

    def all_reduce(tensor, op=dist.ReduceOp.SUM, **options):
        if op == dist.ReduceOp.AVG:
            return honest(tensor, **options)
        return honest(tensor, op, **options)

    dist.all_reduce = all_reduce
    dist.reduce_scatter_tensor = lambda *_, **__: time.sleep(600)
"""


def test_its_failure_can_be_published_and_colours_the_cell(tmp_path):
    lab = Lab(tmp_path)
    lab.vendor(SUMS_FOR_THE_MEAN, role="reference")
    chosen = "world=2-op=AVG-dtype=float32 and (test_all_reduce[ or test_reduce_scatter_tensor[)"
    with lab.start("run", "acme", "--feature=collective", "-k", chosen) as process:
        assert any("FAILED collective/test_all_reduce" in line for line in process.stderr)
        process.kill()
    assert lab.record("acme")["state"] == "running"
    assert lab.run("publish", lab.only_run("acme")).returncode == 0
    assert "❌" in lab.run("table", "reports/published").stdout.splitlines()[2]


HANGS_UNTIL_MENDED = """
    import ctypes, pathlib, signal, subprocess, torch, torch.distributed as dist
    honest, folder = dist.broadcast, pathlib.Path(__file__).parent

    def broadcast(tensor, *args, **kwargs):
        if tensor.dtype is torch.int64 and not (folder / "mended").exists():
            subprocess.Popen(["sleep", "600"], start_new_session=True)
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            ctypes.PyDLL(None).pause()
        return honest(tensor, *args, **kwargs)

    dist.broadcast = broadcast
"""
BROADCASTS = ("--feature=collective", "-k", "test_broadcast[world=2")
OWN_TESTS = """
import os, pathlib, signal, time

def test_first():
    with open("starts", "a") as file:
        file.write("x")

def test_second():
    if not pathlib.Path("mended").exists():
        # Time for the first result to reach the command.
        time.sleep(0.5)
        os.kill(int(pathlib.Path("command").read_text()), signal.SIGKILL)
        time.sleep(600)
"""


def shell(lab, command):
    """Paste a command into a shell."""
    function = f'conformance() {{ {shlex.quote(sys.executable)} -m conformance "$@"; }}'
    arguments = ["bash", "-o", "pipefail", "-c", f"{function}; {command}"]
    return subprocess.run(arguments, cwd=lab.folder, env=lab.env, capture_output=True, text=True)


@pytest.mark.slow
def test_max_time_ends_a_hanging_check_and_the_printed_command_runs_the_rest(tmp_path):
    lab = Lab(tmp_path)
    lab.vendor(HANGS_UNTIL_MENDED, role="reference")
    started = time.monotonic()
    done = lab.run("run", "acme", *BROADCASTS, "--max-time", 15)

    # The command's clock starts after Python's own start.
    assert time.monotonic() - started < 17
    assert (done.returncode, carrying(lab.marker)) == (3, [])
    assert "dtype=int64] was running" in done.stderr
    hung = lab.cases("acme")["collective/test_broadcast[world=2-dtype=int64]"]
    assert (hung.get("type"), hung.get("message")) == (
        "not-run/aborted",
        "the run reached its --max-time of 15 s",
    )
    assert lab.row("acme")["features"]["collective"]["status"] == "partial"

    (tmp_path / "mended").touch()
    again = shell(lab, done.stderr.partition("To run the rest: ")[2].strip() + " --require-run")
    assert again.returncode == 0, again.stderr


@pytest.mark.slow
def test_a_closed_pipe_interrupts_the_run(tmp_path):
    lab = Lab(tmp_path)
    lab.vendor(role="reference")
    done = shell(lab, f"conformance run acme {shlex.join(BROADCASTS)} 2>&1 | head -1")
    assert (done.returncode, carrying(lab.marker)) == (130, [])
    assert lab.record("acme")["reason"] == "the run's output was closed"
    assert lab.run("verify", "reports/local").returncode == 0


@pytest.mark.slow
def test_own_features_are_resumed_and_their_failure_is_rerun_as_printed(tmp_path):
    lab = Lab(tmp_path)
    lab.vendor(role="reference")
    lab.env["HOME"] = str(tmp_path)
    features = {"tests": {"pytest": ["test_own.py"]}, "last": {"command": ["false"]}}
    matrix = json.loads((tmp_path / "matrix.yaml").read_text()) | {"features": features}
    (tmp_path / "matrix.yaml").unlink()
    (path := tmp_path / "our lab.yaml").write_text(json.dumps(matrix))
    (tmp_path / "test_own.py").write_text(OWN_TESTS)
    with lab.start("run", "acme", "--matrix", path, "--feature=tests", "--feature=last") as process:
        (tmp_path / "command").write_text(str(process.pid))
        process.communicate()
    (tmp_path / "mended").touch()

    done = lab.run("run", "--matrix", path, "--resume", lab.only_run("acme"))
    assert (done.returncode, (tmp_path / "starts").read_text()) == (1, "x")
    table = json.loads(lab.run("table", "--matrix", path, "--format=json").stdout)
    assert table["platforms"]["acme"]["features"]["tests"]["status"] == "supported"
    rerun = done.stderr.partition("Rerun: ")[2].splitlines()[0]
    assert "--matrix ~/'our lab.yaml'" in rerun
    assert shell(lab, rerun).returncode == 1
