"""The entry `sim-flaggems`: what it records, and the calls that it keeps from FlagGems."""

import importlib.metadata
import importlib.util
import re
import subprocess
import sys
from pathlib import Path

import pytest

JOBS = Path(__file__).with_name("jobs")


@pytest.mark.skipif(bool(importlib.util.find_spec("flag_gems")), reason="FlagGems is installed")
def test_without_flaggems_the_platform_is_absent(lab):
    done = lab.run("run", "sim-flaggems")
    assert done.returncode == 0, done.stderr
    assert lab.record("sim-flaggems")["state"] == "skipped"
    assert "No module named 'flag_gems'" in done.stderr


@pytest.mark.usefixtures("releases")
def test_a_run_records_the_versions_and_the_operators_that_were_too_slow(lab):
    lab.env["SIM_MOST_PROGRAMS"] = "4"
    chosen = "test_gradients and (operator=_softmax] or operator=neg])"
    done = lab.run("run", "sim-flaggems", "--feature=operators", "-k", chosen)
    assert done.returncode == 0, done.stderr
    row = lab.row("sim-flaggems")
    assert row["status"] == "simulated"
    assert "_softmax" in row["features"]["operators"]["ran_on_host"]
    assert "neg" not in row["features"]["operators"]["ran_on_host"]
    record = (lab.only_run("sim-flaggems") / "run.json").read_text()
    for name in ("flag-gems", "triton"):
        assert f'"{name}": "{importlib.metadata.version(name)}"' in record


@pytest.mark.usefixtures("releases")
def test_a_kernel_whose_programs_wait_for_each_other_is_declined(lab):
    """FlagGems splits a long sum among programs, and the first waits for the others' parts."""
    chosen = "test_recorded_products[world=1-operator=mm-model=qwen2.5-32b]"
    done = lab.run("run", "sim-flaggems", "--feature=operators", "-k", chosen, "--require-run")
    assert done.returncode == 0, done.stderr
    logs = (lab.only_run("sim-flaggems") / "logs").iterdir()
    assert any("its programs wait for each other" in each.read_text() for each in logs)


@pytest.mark.usefixtures("releases")
def test_a_declined_call_is_right_and_gives_its_reason(lab):
    env = {**lab.env, "SIM_MOST_PROGRAMS": "4", "TRITON_INTERPRET": "1"}
    command = [sys.executable, JOBS / "declined_calls.py"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    reasons = dict(re.findall(r"'aten::(\S+)' will fall back .*: (.*)", done.stderr))
    assert "over 4 programs" in reasons["mul.Tensor"]
    assert "over 4 programs" in reasons["rms_norm"]
    assert "no libdevice.j0" in reasons["acos_"]
    assert "generator" in reasons["rand"]
    assert "neg" not in reasons
