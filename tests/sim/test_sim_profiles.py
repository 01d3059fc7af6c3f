"""Runs the cases in inner/ in child processes, since importing the device is for good."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


@pytest.mark.parametrize("profile", ["default", "strict"])
def test_inner_cases_pass(profile, tmp_path):
    environment = {
        **{name: value for name, value in os.environ.items() if not name.startswith("SIM_")},
        "SIM_PROFILE": profile,
        "OMP_NUM_THREADS": "1",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONPATH": str(ROOT),
    }
    done = subprocess.run(
        [sys.executable, HERE / "inner" / "sim_driver.py", tmp_path],
        env=environment,
        capture_output=True,
        text=True,
        timeout=300,
    )
    if done.returncode == 77:
        pytest.skip(done.stdout)
    assert done.returncode == 0, done.stdout + done.stderr
