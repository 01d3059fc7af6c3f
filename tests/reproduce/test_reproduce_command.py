"""`conformance reproduce`, typed as a vendor would."""

import subprocess
import sys

import pytest
from lab import CHECKOUT, Lab

# A vendor's defect: while the file exists, a sum of over 100 elements loses its last one.
LOSSY = """
    import os
    import torch.distributed as dist

    sound = dist.all_reduce

    def all_reduce(tensor, op=dist.ReduceOp.SUM, group=None, async_op=False):
        work = sound(tensor, op, group, async_op)
        if tensor.numel() > 100 and os.path.exists(os.path.dirname(__file__) + "/defect"):
            tensor[-1] = 0
        return work

    dist.all_reduce = dist.distributed_c10d.all_reduce = all_reduce
"""


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)


def exit_code(lab, script, **variables):
    command, env = [sys.executable, script], {**lab.env, **variables}
    return subprocess.run(command, cwd=lab.folder, env=env, timeout=240).returncode


@pytest.mark.slow
def test_a_vendors_defect_gets_a_script_that_needs_no_harness(lab):
    lab.vendor(LOSSY)
    (lab.folder / "defect").touch()
    lab.outcomes("collective", k="test_all_reduce[world=2-op=SUM-dtype=float32]", code=1)

    done = lab.run("reproduce", "reports/local", "--out", "scripts")

    assert done.returncode == 0, done.stdout + done.stderr
    assert "all_reduce on 2 rank(s), of up to 101 element(s)" in done.stdout
    (script,) = (lab.folder / "scripts").iterdir()
    assert "conformance" not in script.read_text()

    (lab.folder / "defect").unlink()
    assert exit_code(lab, script, PYTHONPATH=str(lab.folder)) == 0
    done = lab.run("reproduce", "reports/local", "--out", "later")
    assert done.returncode == 1, done.stdout + done.stderr
    assert "it passed this time" in done.stdout
    assert "rerun: " in done.stdout
    assert list((lab.folder / "later").iterdir()) == []

    done = lab.run("reproduce", "reports/local", "-k", "broadcast", "--out", "later")
    assert (done.returncode, "no failure matches" in done.stderr) == (2, True)


@pytest.mark.slow
def test_each_kind_of_case_fails_with_its_fault_and_passes_without(lab):
    faults = [
        *("maximum-drops-nan", "causal-flag-is-dropped", "sparse-mode-aligns-top-left"),
        *("repeated-replay-is-dropped", "collective-overtakes-earlier-kernels"),
    ]
    command = [sys.executable, CHECKOUT / "benchmarks/reproducers.py", "--shrink-time=1"]
    command += [f"--fault={each}" for each in faults]
    done = subprocess.run(command, cwd=lab.folder, env=lab.env, capture_output=True, text=True)
    assert "5 of 5 (100.0%) have both" in done.stdout, done.stdout + done.stderr


def test_a_folder_without_a_run_is_bad_input(lab):
    done = lab.run("reproduce", ".", "--out", "scripts")
    assert (done.returncode, (lab.folder / "scripts").exists()) == (2, False)
