"""A matrix's own checks, tests and command, on the simulator in an image that has no pytest."""

import json
import os
import subprocess
import sys

from podman_support import CHECKOUT, containers, record, run

FILES = {
    # In a subfolder, so that its paths leave its own folder.
    "ci/matrix.yaml": r"""
version: 1
include: [sim]
features:
  sums: {checks: ../checks}
  tests: {pytest: [../tests]}
  train:
    command: ["{python}", ../train.py]
    junit: out.xml
    metrics: {reward: {pattern: 'reward:(\S+)', rises_by: 2}}
  hangs: {command: [sleep, "600"], timeout: 1}
""",
    "checks/test_sums.py": """
import torch
from conformance.api import check

@check(level="must", ranks=2, guards="our gradients")
def test_sum(rank):
    value = rank.put(torch.ones(1))
    torch.distributed.all_reduce(value)
    assert value.item() == 2
""",
    "tests/test_devices.py": """
import torch

def test_it_sees_the_chosen_devices():
    assert torch.sim.device_count() == 2
""",
    "train.py": """
import os, pathlib, torch

for value in torch.arange(4.0).to(os.environ["CONFORMANCE_DEVICE"]):
    print(f"reward:{value.item()}")
pathlib.Path("out.xml").write_text('<testsuite><testcase name="saved"/></testsuite>')
""",
}


def test_each_kind_of_feature_runs_in_the_container(reference, tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    out, matrix = tmp_path / "out", ["--matrix", tmp_path / "ci/matrix.yaml"]
    features = ["sums", "tests", "train", "hangs"]
    done = run(out, "sim", *matrix, "--devices=1,3", *(f"--feature={each}" for each in features))
    assert done.returncode == 1, done.stderr
    assert record(out)["counts"] == {"passed": 6, "timed-out": 1}, done.stderr
    assert (tmp_path / "ci/out.xml").exists()
    assert containers() == []

    table = [sys.executable, "-m", "conformance", "table", out, *matrix, "--format=json"]
    cells = json.loads(subprocess.check_output(table, cwd=CHECKOUT))["platforms"]["sim"]["features"]
    assert [cells[each]["status"] for each in features] == [*["supported"] * 3, "failed"]


def test_a_job_is_shadowed_in_the_container(reference, tmp_path):
    (tmp_path / "train.py").write_text(FILES["train.py"])
    line = [sys.executable, "-m", "conformance", "shadow", "sim", "--out=out", "--no-pull"]
    line += ["--container", "--engine=podman", "--", "python3", "train.py"]
    env = {**os.environ, "PYTHONPATH": str(CHECKOUT)}
    done = subprocess.run(line, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout.split()[-1:]) == (0, ["reward:3.0"]), done.stderr
    assert json.loads((tmp_path / "out/shadow.json").read_text())["calls"]["checked"]
    assert containers() == []
